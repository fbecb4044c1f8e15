#include "server/operator/class_list/pupils.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/core/accounts/names/text.hpp"
#include "server/operator/class_list/doubts.hpp"
#include "server/operator/class_list/pupil_name.hpp"
#include "server/operator/class_list/words.hpp"

namespace noughts::ops {

namespace {

class PupilRows {
public:
    PupilRows(ClassList& list, const Sheet& sheet, const Layout& layout, const ListHints& hints)
        : list_(&list), sheet_(&sheet), layout_(&layout), hints_(&hints) {}

    void read() {
        std::vector<NamedRow> rows;
        for (const net::CsvRow& row : sheet_->body) {
            NamedRow named{&row, pupilNameIn(row, *layout_)};
            if (!leaveOut(named) && !refuse(named)) rows.push_back(std::move(named));
        }
        const std::set<int> odd = oddLinesAmong(rows, *sheet_, *layout_);
        const auto doubtful = doubtsAbout(rows, *sheet_, *layout_);
        Doubts doubts;
        std::vector<const net::CsvRow*> pupils;
        for (const auto& [row, name] : rows) {
            const bool isKept = hints_->keptLines.contains(row->line);
            if (!isKept && odd.contains(row->line)) {
                list_->faults.push_back(
                    {row->line, fmt::format("\"{0}\" may be no pupil. Give --skip-lines {1} to leave it out, or "
                                            "--keep-lines {1} to import it.",
                                            excerpt(name), row->line)});
            } else if (!isKept && doubtful.contains(row->line)) {
                doubts.add(row->line, doubtful.at(row->line));
            } else {
                list_->entries.push_back({row->line, name, std::nullopt});
                pupils.push_back(row);
            }
        }
        doubts.report(*list_, "Give --skip-lines {0} to leave them out, or --keep-lines {0} to import them.");
        if (layout_->password) addPasswords(*list_, pupils, *sheet_, *layout_->password, *hints_);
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

    bool leaveOut(const NamedRow& named) {
        const net::CsvRow& row = *named.row;
        if (hints_->keptLines.contains(row.line)) return false;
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
    const ListHints* hints_;
    std::map<Row, int> firstLineOf_;
};

}  // namespace

void addPupils(ClassList& list, const Sheet& sheet, const Layout& layout, const ListHints& hints) {
    PupilRows(list, sheet, layout, hints).read();
}

}  // namespace noughts::ops
