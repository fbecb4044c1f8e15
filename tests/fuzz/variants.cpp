// The names of variants, as the server and the SDK read them, and the layouts of puzzles.

#include <array>
#include <set>

#include "client/sdk/variants.hpp"
#include "common/games/grid/custom.hpp"
#include "common/games/position.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

namespace {

bool isWithinRules(int rows, int cols, int line, int marks) {
    return std::min(rows, cols) >= 3 && std::max(rows, cols) <= 20 && line >= 3 && line <= std::max(rows, cols) &&
           marks >= 1 && marks < line;
}

std::string spelling(int rows, int cols, int line, int marks) {
    using std::to_string;
    return "grid-" + to_string(rows) + 'x' + to_string(cols) + '-' + to_string(line) + '-' + to_string(marks);
}

std::string withoutLeadingZeros(std::string_view name) {
    std::string kept;
    for (const char each : name) {
        if (each != '0' || !(kept.ends_with('-') || kept.ends_with('x'))) kept += each;
    }
    return kept;
}

void checkGrid(std::string_view name, rules::GridShape shape) {
    const auto [rows, cols, line, marks, firstMarks, gravity] = shape;
    if (gravity || firstMarks != marks) return require(rules::nameOf(shape) == name, "such a grid has one name");
    require(isWithinRules(rows, cols, line, marks), "an accepted grid is within the rules");
    const std::string typed = withoutLeadingZeros(name);
    const std::string full = spelling(rows, cols, line, marks);
    require(typed == rules::nameOf(shape) || typed == full || typed + "-1" == full, "the grid is the one named");
    require(std::ssize(rules::Position(shape).legalMoves()) == long{rows} * cols, "every cell is free at the start");
}

/// With no listed games, the SDK knows exactly the custom grids.
void checkSdkGrid(std::string_view name) {
    const auto read = sdk::findVariant({.customGrids = {.minSide = 3, .maxSide = 20, .minLine = 3}}, name);
    const auto grid = rules::parseGrid(name);
    require(read.has_value() == (grid && grid->has_value()), "the SDK accepts the grids that the server does");
    if (read) require(read->name == rules::spellGrid(**grid), "the SDK reads the same grid");
}

void checkVariantName(std::string_view name) {
    checkSdkGrid(name);
    const auto variant = rules::parseVariant(name);
    if (!variant) return require(isSentence(variant.error().english), "a refusal is a sentence");
    require(rules::parseVariant(rules::nameOf(*variant)) == *variant, "the reported name gives the same game");
    if (const auto* shape = std::get_if<rules::GridShape>(&*variant)) return checkGrid(name, *shape);
    require(rules::nameOf(*variant) == name, "a 9x9 game has one spelling");
}

/// The other direction: four bytes as a grid's numbers.
void checkGridNumbers(std::string_view bytes) {
    if (bytes.size() != 4) return;
    const std::array<int, 4> numbers{bytes[0], bytes[1], bytes[2], bytes[3]};
    const auto [rows, cols, line, marks] = numbers;
    require(
        rules::parseVariant(spelling(rows, cols, line, marks)).has_value() == isWithinRules(rows, cols, line, marks),
        "a grid is accepted exactly if the rules allow it");
}

/// The symbols, and then a byte for each move.
void checkLayout(std::string_view input) {
    const std::string_view symbols = takeLine(input);
    const auto layout = rules::Layout::parse(symbols);
    if (!layout) return;
    require(std::set(layout->columns.begin(), layout->columns.end()).size() == 3, "each piece has a cell of its own");
    rules::Missile position({*layout});
    require(position.symbols() == symbols, "a layout gives its symbols back");
    for (const unsigned char choice : input) {
        const auto moves = position.legalMoves();
        if (moves.empty()) break;
        position.place(moves[choice % moves.size()]);
    }
}

void checkVariants(std::string_view input) {
    if (isFor("layout", input)) return checkLayout(input);
    checkVariantName(input);
    checkGridNumbers(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(variants, checkVariants)

}  // namespace noughts::fuzz
