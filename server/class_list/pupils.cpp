#include "server/class_list/pupils.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/class_list/pupil_name.hpp"
#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

class PupilRows {
public:
    PupilRows(const Sheet& sheet, const Layout& layout, const std::set<int>& keptLines)
        : sheet_(&sheet), layout_(&layout), keptLines_(&keptLines) {}

    std::vector<JudgedRow> judge() {
        std::vector<JudgedRow> all;
        std::vector<NamedRow> likely;
        for (const net::CsvRow& row : sheet_->body) {
            const NamedRow named{&row, pupilNameIn(row, *layout_)};
            if (auto why = whyLeftOut(named)) {
                all.push_back({&row, named.name, Verdict::LeftOut, std::move(why)});
            } else if (auto fault = faultOf(named)) {
                all.push_back({&row, named.name, Verdict::Faulty, std::move(fault)});
            } else {
                all.push_back({&row, named.name});
                likely.push_back(named);
            }
        }
        const std::set<int> odd = oddLinesAmong(likely, *sheet_, *layout_);
        const auto doubtful = doubtsAbout(likely, *sheet_, *layout_);
        for (JudgedRow& judged : all) {
            const int line = judged.row->line;
            if (keptLines_->contains(line)) continue;
            if (odd.contains(line)) {
                judged.verdict = Verdict::Odd;
                judged.why = Unclear{
                    phrase("list_row_maybe_no_pupil", "\"{name}\" may be no pupil.")
                        .with({{"name", excerpt(judged.name)}}),
                    fmt::format("Give --skip-lines {0} to leave it out, or --keep-lines {0} to import it.", line)};
            } else if (doubtful.contains(line)) {
                judged.verdict = Verdict::Doubtful;
                judged.why = doubtful.at(line);
            }
        }
        return all;
    }

private:
    [[nodiscard]] std::string_view passwordCell(const net::CsvRow& row) const {
        return layout_->password ? cellAt(row, *layout_->password) : std::string_view();
    }

    /// The ids and addresses that are the pupil's alone. A short number may be only a place in the register.
    [[nodiscard]] Row identifiersIn(const net::CsvRow& row) const {
        constexpr std::size_t kShortestId = 4;
        Row cells;
        for (std::size_t column = 0; column < widthOf(row); ++column) {
            const Role role = sheet_->roles[column];
            if ((role == Role::Id || role == Role::Mail) && row.cells[column].size() >= kShortestId) {
                cells.push_back(row.cells[column]);
            }
        }
        return cells;
    }

    std::optional<Unclear> whyLeftOut(const NamedRow& named) {
        const net::CsvRow& row = *named.row;
        if (keptLines_->contains(row.line)) return std::nullopt;
        if (const auto why = whyNoPupil(named, *sheet_)) {
            return Unclear{*why, fmt::format("--keep-lines {} would import it.", row.line)};
        }
        Row identity = identifiersIn(row);
        if (named.name.empty() && identity.empty() && passwordCell(row).empty()) return Unclear{kRowWithoutName};
        if (named.name.empty() || identity.empty()) return std::nullopt;
        // Exports repeat a pupil for each course or parent.
        identity.insert(identity.end(), {named.name, std::string(passwordCell(row))});
        const auto [first, isNew] = firstLineOf_.try_emplace(identity, row.line);
        if (isNew) return std::nullopt;
        return Unclear{phrase("list_row_again", "This is the pupil of line {line} again.")
                           .with({{"line", std::to_string(first->second)}})};
    }

    /// Whether a separator in a cell may have pushed the others to the right. Some exports end each row in one.
    [[nodiscard]] bool isShifted(const net::CsvRow& row) const {
        if (!sheet_->header) return false;
        const std::size_t headers = sheet_->header->cells.size();
        if (row.cells.size() <= headers || widthOf(row) == 1) return false;
        return widthOf(row) > headers || row.cells.size() != sheet_->body.front().cells.size() ||
               row.cells.size() != sheet_->body.back().cells.size();
    }

    [[nodiscard]] std::optional<Unclear> faultOf(const NamedRow& named) const {
        const net::CsvRow& row = *named.row;
        if (isShifted(row)) {
            return Unclear{phrase(
                "list_row_shifted",
                "This row has more cells than the header. Put a cell in quotes if it holds a comma or a semicolon.")};
        }
        if (named.name.empty()) {
            return Unclear{kRowWithoutName, fmt::format("Give it one, or give --skip-lines {}.", row.line)};
        }
        if (std::max(named.name.size(), passwordCell(row).size()) > core::kLongestTypedBytes) {
            return Unclear{phrase("list_cell_far_too_long", "This is far too long for a name or a password.")};
        }
        return std::nullopt;
    }

    const Sheet* sheet_;
    const Layout* layout_;
    const std::set<int>* keptLines_;
    std::map<Row, int> firstLineOf_;
};

}  // namespace

std::vector<JudgedRow> judgeRows(const Sheet& sheet, const Layout& layout, const std::set<int>& keptLines) {
    return PupilRows(sheet, layout, keptLines).judge();
}

}  // namespace noughts::lists
