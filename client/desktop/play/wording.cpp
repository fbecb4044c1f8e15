#include "client/desktop/play/wording.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ctime>

namespace noughts::desktop {

namespace {

using std::to_string;

const NamedVariant* named(std::string_view variant) {
    const auto* found = std::ranges::find(kNamedVariants, variant, &NamedVariant::id);
    return found == kNamedVariants.end() ? nullptr : found;
}

std::string timeName(const std::optional<proto::TimeControl>& time) {
    if (!time) return "No clock";
    if (const auto* quick = std::get_if<proto::Quick>(&*time)) return to_string(quick->quickS) + " s a move";
    const auto [initial, increment] = std::get<proto::Fischer>(*time);
    return (initial % 60 == 0 ? to_string(initial / 60) + " min" : to_string(initial) + " s") +
           (increment > 0 ? " + " + to_string(increment) + " s" : "");
}

}  // namespace

std::optional<Grid> gridOf(std::string_view variant) {
    if (variant == "classic") return Grid{3, 3, 3};
    if (variant == "gomoku") return Grid{15, 15, 5};
    if (!variant.starts_with("grid-")) return std::nullopt;
    Grid grid;
    const char* at = variant.begin() + 4;
    for (int* number : {&grid.rows, &grid.cols, &grid.line, &grid.marks}) {
        if (at != variant.end()) at = std::from_chars(at + 1, variant.end(), *number).ptr;
        *number = std::clamp(*number, 1, 99);
    }
    return grid;
}

std::string variantOf(const Grid& grid) {
    std::string name = "grid-" + to_string(grid.rows) + 'x' + to_string(grid.cols) + '-' + to_string(grid.line);
    if (grid.marks > 1) return name + '-' + to_string(grid.marks);
    if (name == "grid-3x3-3") return "classic";
    return name == "grid-15x15-5" ? "gomoku" : name;
}

proto::Position emptyPosition(std::string_view variant) {
    const auto grid = gridOf(variant);
    const auto empty = [](std::size_t rows, std::size_t cols) {
        return proto::Rows{std::string(rows * cols, '.'), cols};
    };
    if (grid) return {.board = empty(grid->rows, grid->cols)};
    return {.board = empty(9, 9), .boards = empty(3, 3)};
}

std::string variantName(std::string_view variant) {
    const auto grid = gridOf(variant);
    if (named(variant) != nullptr || !grid)
        return std::string(named(variant) != nullptr ? named(variant)->name : variant);
    return to_string(grid->line) + " in a row on " + to_string(grid->rows) + "×" + to_string(grid->cols) +
           (grid->marks > 1 ? ", " + to_string(grid->marks) + " a turn" : "");
}

std::string howToWin(std::string_view variant) {
    const auto grid = gridOf(variant);
    if (named(variant) != nullptr || !grid) return std::string(named(variant) != nullptr ? named(variant)->about : "");
    return "Get " + to_string(grid->line) + " in a row" +
           (grid->marks > 1 ? ", placing " + counted(grid->marks, "mark") + " a turn." : ".");
}

std::string fairness(std::string_view variant) {
    constexpr std::array kDrawn{"classic", "grid-4x4-4", "grid-5x5-4", "grid-5x5-5", "grid-6x6-5", "grid-6x6-6"};
    const auto grid = gridOf(variant);
    const bool threeOnASquare =
        grid && grid->line == 3 && grid->marks == 1 && grid->rows == grid->cols && grid->rows >= 4;
    if (threeOnASquare || variant == "grid-6x6-4" || variant == "gomoku") return "The first player wins by force.";
    return std::ranges::count(kDrawn, variant) > 0 ? "Best play draws." : "";
}

std::string termsOf(std::string_view variant, const std::optional<proto::TimeControl>& time, bool rated) {
    return variantName(variant) + " · " + timeName(time) + (rated ? " · Rated" : "");
}

std::string termsOf(const proto::Puzzle& puzzle) {
    return (puzzle.daily ? "Daily puzzle · " : "Missile puzzle · ") + std::string(proto::nameOf(puzzle.difficulty)) +
           " · par " + to_string(puzzle.par);
}

std::string termsOf(const proto::Game& game) {
    if (game.puzzle) return termsOf(*game.puzzle);
    const std::string terms = termsOf(game.variant, game.time, game.rated);
    if (!game.tournament) return terms + (game.startPly > 0 ? " · Practice" : "");
    return terms + (game.tournament->round > 0 ? " · Round " + to_string(game.tournament->round) : " · Arena");
}

std::string clockFace(double seconds) {
    const int tenths = static_cast<int>(std::ceil(seconds * 10 - 1e-6));
    if (tenths < 100) return "0:0" + to_string(tenths / 10) + '.' + to_string(tenths % 10);
    const int whole = (tenths + 9) / 10;
    return to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + to_string(whole % 60);
}

double lowTime(const proto::TimeControl& time) {
    const auto* quick = std::get_if<proto::Quick>(&time);
    return quick != nullptr ? std::min(3.0, quick->quickS * 0.4)
                            : std::min(20.0, std::get<proto::Fischer>(time).initialS * 0.2);
}

std::string counted(std::int64_t count, std::string_view thing) {
    return to_string(count) + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

std::string dayAndTime(proto::Timestamp moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm here{};
    std::array<char, 64> text{};
    if (localtime_r(&seconds, &here) == nullptr) return "";
    return to_string(here.tm_mday) +
           std::string(text.data(), std::strftime(text.data(), text.size(), " %b %Y, %H:%M", &here));
}

std::string shownName(const proto::Player& player) {
    return player.nickname.value_or(player.user.name);
}

std::string capital(Side side) {
    return side == Side::X ? "X" : "O";
}

}  // namespace noughts::desktop
