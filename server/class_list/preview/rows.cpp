#include "server/class_list/preview/rows.hpp"

#include "server/class_list/pupil_name.hpp"
#include "server/class_list/pupils.hpp"
#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/classes/limits.hpp"

namespace noughts::lists {

namespace {

using core::limits::kLongestClassName;
using core::limits::kLongestRealName;
using proto::RowVerdict;

RowVerdict shownVerdictOf(const JudgedRow& judged) {
    if (judged.name.empty() || judged.verdict == Verdict::Faulty) return RowVerdict::Unusable;
    if (judged.verdict == Verdict::Pupil) return RowVerdict::Pupil;
    return judged.verdict == Verdict::LeftOut ? RowVerdict::LeftOut : RowVerdict::Doubtful;
}

/// Empty for a dash, or anything else without a letter or digit.
std::string textIn(const net::CsvRow& row, std::optional<std::size_t> column) {
    std::string cell(column ? cellAt(row, *column) : "");
    if (cell.size() > core::kLongestTypedBytes) return cell;
    return core::hasLetterOrDigit(cell) ? core::tidied(net::undefused(cell)) : "";
}

bool fits(std::string_view text, std::size_t longest) {
    return text.size() <= core::kLongestTypedBytes && core::codePoints(text) <= longest && core::isOneLine(text);
}

std::optional<Sentence> whyUnusable(const proto::ListedRow& row, proto::ListPurpose purpose) {
    if (!fits(row.name, kLongestRealName)) {
        return phrase("list_name_too_long",
                      "A name has up to {count, plural, one {# character} other {# characters}}, on one line.")
            .with({{"count", kLongestRealName}});
    }
    if (!core::hasLetterOrDigit(row.name)) return kRowWithoutName;
    if (!fits(row.className, kLongestClassName)) {
        return phrase("list_class_too_long",
                      "A class's name has up to {count, plural, one {# character} other {# characters}}, on one line.")
            .with({{"count", kLongestClassName}});
    }
    if (purpose == proto::ListPurpose::Classes && row.className.empty())
        return phrase("list_row_without_class", "This row has no class.");
    return std::nullopt;
}

proto::ListedRow listedRowOf(const JudgedRow& judged, const Columns& columns, proto::ListPurpose purpose) {
    const net::CsvRow& cells = *judged.row;
    proto::ListedRow row{.line = cells.line,
                         .verdict = shownVerdictOf(judged),
                         .name = judged.name,
                         .givenName = givenNameIn(cells, columns.layout),
                         .className = textIn(cells, columns.className),
                         .playerName = textIn(cells, columns.playerName)};
    const auto fault = whyUnusable(row, purpose);
    // That a row is a total says more than that it has no class.
    const bool hasBetterReason = row.verdict == RowVerdict::Unusable || row.verdict == RowVerdict::LeftOut;
    if (fault || row.verdict == RowVerdict::Unusable) {
        row = {.line = row.line, .verdict = RowVerdict::Unusable, .name = excerpt(row.name)};
    }
    if (fault && !hasBetterReason) {
        row.addReason(*fault);
    } else if (judged.why) {
        row.addReason(judged.why->reason);
    }
    return row;
}

/// `judged` has one for each of the preview's rows. A row without a password is left for the core to give one.
void addListedPasswords(proto::ListPreview& preview, const std::vector<JudgedRow>& judged, const Sheet& sheet,
                        std::size_t column, bool keepDoubtful) {
    // A pupil who is listed again shares a password only with themselves, so rows that are left out get new ones.
    std::vector<proto::ListedRow*> rows;
    std::vector<const net::CsvRow*> cells;
    for (std::size_t index = 0; index < judged.size(); ++index) {
        if (preview.rows[index].verdict > RowVerdict::Doubtful) continue;
        rows.push_back(&preview.rows[index]);
        cells.push_back(judged[index].row);
    }
    const auto passwords = judgePasswords(cells, sheet, column);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [cell, standIn, doubt] = passwords[index];
        preview.hasDoubtfulPasswords |= doubt.has_value();
        if (cell.empty() || !standIn.empty()) continue;
        if (doubt && rows[index]->reason.empty()) rows[index]->addReason(*doubt);
        if (!doubt || keepDoubtful) rows[index]->password = std::string(cell);
    }
}

}  // namespace

void addRows(proto::ListPreview& preview, const Sheet& sheet, const Columns& columns,
             const proto::ClassReadList& choices) {
    std::vector<JudgedRow> judged;
    judged.reserve(sheet.above.size() + sheet.body.size());
    for (const net::CsvRow& row : sheet.above) {
        judged.push_back({&row, pupilNameIn(row, columns.layout), Verdict::LeftOut,
                          Unclear{phrase("list_row_above_heading", "This row stands above the heading.")}});
    }
    for (JudgedRow& each : judgeRows(sheet, columns.layout, {})) judged.push_back(std::move(each));
    for (const JudgedRow& each : judged) preview.rows.push_back(listedRowOf(each, columns, choices.purpose));
    if (const auto column = columns.layout.password) {
        addListedPasswords(preview, judged, sheet, *column, choices.keepPasswords == true);
    }
}

}  // namespace noughts::lists
