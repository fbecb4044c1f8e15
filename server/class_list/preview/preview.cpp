#include "server/class_list/preview/preview.hpp"

#include <algorithm>

#include "server/class_list/preview/columns.hpp"
#include "server/class_list/preview/rows.hpp"
#include "server/class_list/typing.hpp"
#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

using proto::ListQuestion;

// These keep a preview well below what a connection may have unread.
constexpr std::size_t kMostListedRows = 2000;
constexpr std::size_t kMostListedColumns = 200;
constexpr std::size_t kMostListedBytes = std::size_t{400} * 1024;
constexpr std::ptrdiff_t kMostPupils = 1000;
constexpr std::size_t kSampleRows = 4;

/// The cells of a list that is a single line with several of them.
Row cellsOfOneLine(std::string_view text) {
    const auto start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    if (text.find_first_of("\r\n", start) < text.find_last_not_of(" \t\r\n")) return {};
    const auto sheet = sheetOf(withAsciiCommas(withPlainMarks(text)), {.headerLine = 0});
    if (!sheet || sheet->body.size() != 1 || filledIn(sheet->body[0]) < 2) return {};
    Row cells = sheet->body[0].cells;
    std::erase(cells, std::string());
    return cells;
}

/// "Ada, Bea, Cy" are three pupils. "Ruiz, Zoë" may be one or two, and a spreadsheet's cells may be anything.
bool arePlainlyPupils(const Row& cells, std::string_view text) {
    const auto isName = [](const std::string& cell) {
        return looksLikeName(cell) && std::ranges::none_of(wordsOf(cell), isTypicalOfHeadings);
    };
    return cells.size() > 2 && text.find('\t') == std::string_view::npos && std::ranges::all_of(cells, isName);
}

std::string oneOnEachLine(const Row& cells) {
    std::string text;
    for (const std::string& cell : cells) text += net::csvLine({cell}, '\t');
    return text;
}

/// A heading of one cell above wider rows is a title, and says nothing of their width.
void widenTitle(Sheet& sheet) {
    if (!sheet.header || sheet.header->cells.size() > 1 || sheet.roles.size() < 2 || givesName(sheet.roles[0])) return;
    sheet.header->cells.resize(sheet.roles.size());
    sheet.roles[0] = Role::Unknown;
}

Uses chosenUses(const std::vector<proto::ChosenColumn>& chosen, const Sheet& sheet, proto::ListPurpose purpose) {
    using enum proto::ColumnUse;
    Uses uses;
    for (const auto& [index, use] : chosen) {
        const auto column = static_cast<std::size_t>(index);
        const bool isOffered = use != Ignore && use != (purpose == proto::ListPurpose::Players ? Class : Password);
        if (isOffered && column < sheet.roles.size() && !sheet.cellsIn(column).empty()) uses[column] = use;
    }
    return uses;
}

std::vector<proto::ListedColumn> listedColumnsOf(const Sheet& sheet, const Uses& uses) {
    std::vector<proto::ListedColumn> columns;
    for (const std::size_t index : sheet.filledColumns()) {
        proto::ListedColumn& column = columns.emplace_back();
        column.index = static_cast<int>(index);
        if (uses.contains(index)) column.use = uses.at(index);
        if (sheet.header) column.heading = excerpt(cellAt(*sheet.header, index));
        const bool isSecret = column.use == proto::ColumnUse::Password || sheet.roles[index] == Role::Password;
        for (std::size_t row = 0; row < std::min(kSampleRows, sheet.body.size()); ++row) {
            const std::string_view cell = cellAt(sheet.body[row], index);
            column.cells.push_back(isSecret && !cell.empty() ? "••••" : excerpt(cell));
        }
    }
    return columns;
}

void askForColumns(proto::ListPreview& preview, const Sentence& why) {
    preview.question = ListQuestion::Columns;
    preview.reason = why.english;
    preview.reasonPhrase = proto::phraseOf(why);
}

bool isTooLong(const std::vector<proto::ListedRow>& rows) {
    std::size_t bytes = 0;
    for (const proto::ListedRow& row : rows) {
        // A phrase is about as long as its sentence.
        bytes += (2 * row.reason.size()) + row.name.size() + row.givenName.size() + row.className.size() +
                 row.playerName.size() + row.password.value_or("").size();
    }
    const auto isLikely = [](const proto::ListedRow& row) { return row.verdict <= proto::RowVerdict::Doubtful; };
    return bytes > kMostListedBytes || std::ranges::count_if(rows, isLikely) > kMostPupils;
}

Result<proto::ListPreview, Sentence> previewOfRows(std::string_view text, const proto::ClassReadList& choices) {
    auto sheet = sheetOf(text, {.headerLine = choices.headerLine});
    if (!sheet) return tl::unexpected(sheet.error().why);
    if (sheet->body.empty() && !sheet->header) {
        return tl::unexpected<Sentence>(phrase("list_without_names", "The list has no names."));
    }
    if (sheet->above.size() + sheet->body.size() > kMostListedRows) {
        return tl::unexpected<Sentence>(
            phrase("list_too_many_rows", "The list has over 2,000 rows. Add a part of it at a time."));
    }
    if (sheet->filledColumns().size() > kMostListedColumns) {
        return tl::unexpected<Sentence>(
            phrase("list_too_many_columns", "The list has over 200 columns. Delete those that are not needed."));
    }
    proto::ListPreview preview{.firstLine = sheet->firstLine(), .hasHeading = sheet->header.has_value()};
    if (sheet->body.empty()) return preview;

    widenTitle(*sheet);
    const Presets presets = presetsOf(*sheet, choices.purpose);
    const Uses uses = choices.columns ? chosenUses(*choices.columns, *sheet, choices.purpose) : presets.uses;
    preview.columns = listedColumnsOf(*sheet, uses);
    const auto columns = applyUses(*sheet, uses, presets, choices.purpose);
    if (!choices.headerLine && presets.mayStartWithHeading) {
        preview.question = ListQuestion::Heading;
    } else if (!choices.columns && presets.doubt) {
        askForColumns(preview, *presets.doubt);
    } else if (!columns) {
        askForColumns(preview, columns.error());
    } else {
        addRows(preview, *sheet, *columns, choices);
    }
    if (isTooLong(preview.rows)) {
        return tl::unexpected<Sentence>(
            phrase("list_too_many_names", "Up to 1,000 names can be added at a time. Split the list."));
    }
    return preview;
}

}  // namespace

Result<proto::ListPreview, Sentence> previewOf(std::string_view utf8, const proto::ClassReadList& choices) {
    const Row cells = cellsOfOneLine(utf8);
    if (cells.empty()) return previewOfRows(utf8, choices);
    const bool isPlain = arePlainlyPupils(cells, utf8);
    if (!choices.across && !isPlain) return proto::ListPreview{.question = ListQuestion::Across};
    const bool across = choices.across.value_or(true);
    proto::ClassReadList settled = choices;
    if (!settled.headerLine) settled.headerLine = 0;
    auto preview = previewOfRows(across ? oneOnEachLine(cells) : std::string(utf8), settled);
    if (preview) preview->across = across;
    return preview;
}

}  // namespace noughts::lists
