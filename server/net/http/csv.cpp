#include "server/net/http/csv.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/chrono.h>

namespace noughts::net {

namespace {

std::string withoutOuterSpace(std::string_view text) {
    // The no-break space comes from pasted pages, and the byte-order mark from files that were joined.
    constexpr std::array<std::string_view, 7> kSpaces{" ", "\t", "\r", "\n", "\u00a0", "\u200b", "\ufeff"};
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view space : kSpaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return std::string(text);
}

/// Takes the next character off `text`, with any line ending as LF.
char takeCharacter(std::string_view& text, int& line) {
    const char taken = text.front();
    text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    if (taken != '\r' && taken != '\n') return taken;
    ++line;
    return '\n';
}

/// Takes a cell's quoted start off `text`, if it has one. A quote further on is a plain character.
std::string takeQuoted(std::string_view& text, int& line, bool& unclosed) {
    std::string cell;
    const auto start = text.find_first_not_of(' ');
    if (start == std::string_view::npos || text[start] != '"') return cell;
    text.remove_prefix(start + 1);
    while (!text.empty()) {
        const char next = takeCharacter(text, line);
        if (next == '"' && !text.starts_with('"')) return cell;
        if (next == '"') text.remove_prefix(1);
        cell += next;
    }
    unclosed = true;
    return cell;
}

/// Apostrophes are looked past, so that a name which starts with one survives the way back.
bool startsLikeFormula(std::string_view text) {
    constexpr std::array<std::string_view, 11> kStarts{"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of("' "), text.size()));
    return std::ranges::any_of(kStarts, [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

std::vector<CsvRow> parseCsv(std::string_view text, char separator) {
    std::vector<CsvRow> rows;
    const std::string ends{separator, '\r', '\n'};
    for (int line = 1; !text.empty();) {
        CsvRow row{.line = line};
        for (bool goesOn = true; goesOn;) {
            std::string cell = takeQuoted(text, line, row.unclosed);
            const auto rest = text.substr(0, text.find_first_of(ends));
            text.remove_prefix(rest.size());
            row.cells.push_back(withoutOuterSpace(cell.append(rest)));
            goesOn = !text.empty() && takeCharacter(text, line) == separator;
        }
        if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
    }
    return rows;
}

std::string csvLine(const std::vector<std::string>& cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != &cells.front()) line += separator;
        // A spreadsheet may split at another separator than ours.
        if (cell.find_first_of("\",;\t\r\n") == std::string::npos) {
            line += cell;
            continue;
        }
        line += '"';
        for (const char each : cell) line.append(each == '"' ? 2 : 1, each);
        line += '"';
    }
    return line + "\r\n";
}

std::string defused(const std::string& text) {
    return startsLikeFormula(text) ? '\'' + text : text;
}

std::string undefused(const std::string& text) {
    return text.starts_with('\'') && startsLikeFormula(text) ? text.substr(1) : text;
}

std::string timeText(std::chrono::sys_seconds moment) {
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(moment.time_since_epoch().count()));
}

}  // namespace noughts::net
