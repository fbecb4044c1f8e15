// The files that operators hand in: class lists in any encoding, the exports that come back as such, and the settings.

#include "server/net/http/csv.hpp"

#include <array>

#include <unicode/unistr.h>

#include "server/app/settings/file.hpp"
#include "server/app/settings/sources.hpp"
#include "server/class_list/class_list.hpp"
#include "server/class_list/preview/preview.hpp"
#include "server/net/addresses/hosts.hpp"
#include "server/operator/encoding.hpp"
#include "server/operator/terminal.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

namespace {

/// As Windows saves "Unicode text".
std::string inUtf16(std::string_view utf8) {
    const auto units = icu::UnicodeString::fromUTF8(utf8);
    std::string bytes = "\xff\xfe";
    for (int index = 0; index < units.length(); ++index) {
        bytes += {static_cast<char>(units[index] & 0xff), static_cast<char>(units[index] >> 8)};
    }
    return bytes;
}

void checkRows(std::string_view text, char separator) {
    int line = 0;
    for (const net::CsvRow& row : net::parseCsv(text, separator)) {
        require(std::exchange(line, row.line) < row.line, "each row starts on a later line");
        const auto again = net::parseCsv(net::csvLine(row.cells, separator), separator);
        require(again.size() == 1 && again[0].cells == row.cells && !again[0].unclosed,
                "a row survives writing and reading");
    }
}

void checkClassList(std::string_view text, const lists::ListHints& hints) {
    const lists::ClassList list = lists::readClassList(text, hints);
    const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
    for (const auto* notes : {&list.faults, &list.notes}) {
        for (const auto& [line, sentence] : *notes) {
            require(line >= 1 && line <= lines && isSentence(sentence),
                    "a note is a sentence about a line of the file");
        }
    }
    int last = 0;
    for (const auto& [line, name, password] : list.entries) {
        require(std::exchange(last, line) < line && line <= lines, "each player comes from a line of their own");
        require(!name.empty() && isUtf8(name) && isUtf8(password.value_or("")), "names and passwords are UTF-8");
        require(password != "", "an empty cell is no password");
    }
}

void checkPreview(std::string_view text, const proto::ClassReadList& choices) {
    const auto preview = lists::previewOf(text, choices);
    if (!preview) return require(isSentence(preview.error().english), "a refusal is a sentence");
    require(!preview->question || preview->rows.empty(), "nobody is listed while a question is open");
    int last = 0;
    for (const proto::ListedRow& row : preview->rows) {
        require(std::exchange(last, row.line) < row.line, "each row has a line of its own");
        require(row.verdict == proto::RowVerdict::Unusable || !row.name.empty(), "whoever can be added has a name");
        require(row.verdict == proto::RowVerdict::Pupil || isSentence(row.reason), "every other row has a reason");
        require(isUtf8(row.name) && isUtf8(row.givenName), "names are UTF-8");
    }
}

void checkSheet(std::string_view bytes, const std::string& encoding) {
    const auto text = ops::textOf(bytes, encoding);
    if (!text) return require(isSentence(text.error()), "a refusal is a sentence");
    const std::string& utf8 = text->utf8;
    require(isUtf8(utf8) && utf8.find('\0') == std::string::npos, "a file's text is UTF-8 without NUL");
    if (!utf8.starts_with("\ufeff")) {
        require(ops::textOf(inUtf16(utf8), "utf-16").value().utf8 == utf8, "UTF-16 gives the same text");
    }
    require(encoding != "UTF-8" || bytes.ends_with(utf8), "UTF-8 is taken as it is");
    checkRows(utf8, bytes.size() % 2 == 0 ? ',' : ';');
    checkClassList(utf8, {});
    checkClassList(utf8, {.headerLine = 0, .nameColumns = {2, 1}, .passwordColumn = 3, .skippedLines = {2}});
    using enum proto::ColumnUse;
    checkPreview(utf8, {.purpose = proto::ListPurpose::Players});
    checkPreview(utf8, {.across = true, .headerLine = 1});
    checkPreview(utf8, {.purpose = proto::ListPurpose::Classes,
                        .headerLine = 0,
                        .columns = std::vector<proto::ChosenColumn>{{0, Surname}, {1, GivenName}, {2, Class}}});
}

/// A line with a choice of encoding, and then the file.
void checkEncodedSheet(std::string_view input) {
    constexpr std::array kEncodings{"windows-1251", "windows-1252", "shift_jis", "utf-16",
                                    "utf-32",       "utf-7",        "gb18030",   "cp437"};
    const auto* encoding = std::ranges::find(kEncodings, takeLine(input));
    if (encoding != kEncodings.end()) checkSheet(input, *encoding);
}

/// Someone's text as an export writes it.
void checkExportedCell(std::string_view text) {
    const std::string shown = ops::printable(text);
    require(isFitForTerminal(shown) && ops::printable(shown) == shown, "printable text is fit for a terminal");
    const std::string cell = net::defused(shown);
    require(net::undefused(cell) == shown, "an import takes back what an export put in front");
    const std::string line = net::csvLine({cell, "1"}, ',');
    require(net::parseCsv(line, ',').at(0).cells.size() == 2, "a text stays in its cell");
    // The spreadsheet may have been told to split at any of these, and to trim spaces.
    for (const char separator : {',', ';', '\t'}) {
        const auto rows = net::parseCsv(net::csvLine({cell}, ','), separator);
        require(rows.size() <= 1 && (rows.empty() || rows[0].cells.size() == 1), "no separator splits a text");
        require(rows.empty() || rows[0].cells[0].find_first_of("=+-@") != 0, "no cell is a formula");
    }
}

void checkOptions(const app::Options& options) {
    require(isFitForTerminal(options.host), "the host to listen on is one line");
    const std::string& name = options.core.server.name;
    require(!name.empty() && isUtf8With(name, [](UChar32 each) { return each >= ' '; }), "the name is one line");
    const std::string address = options.site.publicOrigin + options.site.pathPrefix;
    require(
        isFitForTerminal(address) && address.find_first_of("\"\\<> ?#") == std::string::npos && !address.ends_with('/'),
        "the public address can stand in JSON, a page or a header as it is");
    for (const std::string& origin : options.site.allowedOrigins) {
        require(net::normalOrigin(origin) == origin, "an allowed origin is as browsers send it");
    }
}

/// Each setting with its value, or the refusal.
std::string readingOf(std::string_view bytes) try {
    const app::Source source = app::settingsIn(bytes, "a.conf");
    checkOptions(app::optionsFromFlags(source));
    std::string reading;
    for (const app::Given& given : source) reading += given.source + '=' + given.value + '\n';
    return reading;
} catch (const app::BadSetting& fault) {
    require(isFitForTerminal(fault.what()), "a refusal is one line that is fit for a terminal");
    return fault.what();
}

void checkSettings(std::string_view bytes) {
    const std::string reading = readingOf(bytes);
    if (!bytes.starts_with("\ufeff")) {
        require(readingOf("\ufeff" + std::string(bytes)) == reading, "a byte-order mark changes nothing");
    }
}

void checkCsv(std::string_view input) {
    if (isFor("encoded", input)) return checkEncodedSheet(input);
    if (isFor("export", input)) return checkExportedCell(input);
    if (isFor("settings", input)) return checkSettings(input);
    checkSheet(input, "UTF-8");
}

}  // namespace

NOUGHTS_FUZZ_TARGET(csv, checkCsv)

}  // namespace noughts::fuzz
