#include "server/operator/terminal.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace noughts::ops {

namespace {

/// Broken UTF-8 gives U+FFFD.
void forEachCharacter(std::string_view text, auto use) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    for (int index = 0; index < units.length(); index = units.moveIndex32(index, 1)) use(units.char32At(index));
}

std::size_t columnsOf(std::string_view text) {
    std::size_t columns = 0;
    forEachCharacter(text, [&](UChar32 character) {
        if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return;
        const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
        columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    });
    return columns;
}

}  // namespace

std::string tableOf(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(printable(row[column])));
        }
    }
    std::string table;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            table += cell + std::string(widths[column] - columnsOf(cell) + 2, ' ');
        }
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace noughts::ops
