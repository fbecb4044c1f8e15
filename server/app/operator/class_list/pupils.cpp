#include "server/app/operator/class_list/pupils.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/app/operator/class_list/non_pupils.hpp"
#include "server/app/operator/class_list/pupil_name.hpp"
#include "server/app/operator/class_list/words.hpp"
#include "server/core/text.hpp"

namespace noughts::app::ops {

namespace {

/// Whether an export has put this in place of a password.
bool isMasked(std::string_view cell) {
    for (const std::string_view run : {"***", "•••", "●●●", "···", "∗∗∗"}) {
        if (cell.find(run) != std::string_view::npos) return true;
    }
    return cell.find_first_not_of("*xX#-_.? ") == std::string_view::npos ||
           isAmong(core::lettersAndDigits(cell),
                   " na null none hidden masked redacted encrypted unchanged notset notshown notavailable ");
}

class PupilRows {
public:
    PupilRows(ClassList& list, const Sheet& sheet, const Layout& layout, const std::set<int>& keptLines)
        : list_(&list), sheet_(&sheet), layout_(&layout), keptLines_(&keptLines) {}

    void read() {
        std::vector<NamedRow> rows;
        for (const net::CsvRow& row : sheet_->body) {
            NamedRow named{&row, pupilNameIn(row, *layout_)};
            if (!leaveOut(named) && !refuse(named)) rows.push_back(std::move(named));
        }
        const std::set<int> odd = oddLinesAmong(rows, *sheet_, *layout_);
        for (const auto& [row, name] : rows) {
            if (odd.contains(row->line) && !keptLines_->contains(row->line)) {
                list_->faults.push_back(
                    {row->line, fmt::format("\"{0}\" may be no pupil. Give --skip-lines {1} to leave it out, or "
                                            "--keep-lines {1} to import it.",
                                            excerpt(name), row->line)});
            } else {
                list_->entries.push_back({row->line, name, takePassword(*row)});
            }
        }
        if (masked_.empty()) return;
        list_->notes.push_back({masked_.front(), fmt::format("A masked password is none, so {} from here on will get "
                                                             "a generated one.",
                                                             counted(std::ssize(masked_), "player"))});
    }

private:
    [[nodiscard]] std::string_view passwordCell(const net::CsvRow& row) const {
        return layout_->password ? cellAt(row, *layout_->password) : std::string_view();
    }

    std::optional<std::string> takePassword(const net::CsvRow& row) {
        const auto cell = passwordCell(row);
        if (cell.empty()) return std::nullopt;
        if (!isMasked(cell)) return std::string(cell);
        masked_.push_back(row.line);
        return std::nullopt;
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

    bool leaveOut(const NamedRow& named) {
        const net::CsvRow& row = *named.row;
        if (keptLines_->contains(row.line)) return false;
        const auto note = [&](const std::string& text) {
            list_->notes.push_back({row.line, "Left out: " + text});
            return true;
        };
        if (const auto why = whyNoPupil(named, *sheet_)) {
            return note(fmt::format("{}. --keep-lines {} would import it.", *why, row.line));
        }
        Row identity = identifiersIn(row);
        if (named.name.empty()) return identity.empty() && passwordCell(row).empty() && note("it has no name.");
        if (identity.empty()) return false;
        // Exports repeat a pupil for each course or parent.
        identity.insert(identity.end(), {named.name, std::string(passwordCell(row))});
        const auto [first, isNew] = firstLineOf_.try_emplace(identity, row.line);
        return !isNew && note(fmt::format("it is the pupil of line {} again.", first->second));
    }

    /// Whether a separator in a cell may have pushed the others to the right. Some exports end each row in one.
    [[nodiscard]] bool isShifted(const net::CsvRow& row) const {
        if (!sheet_->header) return false;
        const std::size_t headers = sheet_->header->cells.size();
        if (row.cells.size() <= headers || widthOf(row) == 1) return false;
        return widthOf(row) > headers || row.cells.size() != sheet_->body.front().cells.size() ||
               row.cells.size() != sheet_->body.back().cells.size();
    }

    bool refuse(const NamedRow& named) {
        const net::CsvRow& row = *named.row;
        std::string fault;
        if (isShifted(row)) {
            fault = "This row has more cells than the header. Put a cell in quotes if it holds a comma or a semicolon.";
        } else if (named.name.empty()) {
            fault = fmt::format("This row has no name. Give it one, or give --skip-lines {}.", row.line);
        } else if (std::max(named.name.size(), passwordCell(row).size()) > core::kLongestTypedBytes) {
            fault = "This is far too long for a name or a password.";
        } else {
            return false;
        }
        list_->faults.push_back({row.line, std::move(fault)});
        return true;
    }

    ClassList* list_;
    const Sheet* sheet_;
    const Layout* layout_;
    const std::set<int>* keptLines_;
    std::map<Row, int> firstLineOf_;
    std::vector<int> masked_;
};

}  // namespace

void addPupils(ClassList& list, const Sheet& sheet, const Layout& layout, const std::set<int>& keptLines) {
    PupilRows(list, sheet, layout, keptLines).read();
}

}  // namespace noughts::app::ops
