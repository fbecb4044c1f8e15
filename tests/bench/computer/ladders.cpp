#include "tests/bench/computer/ladders.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <limits>

#include <fmt/core.h>

#include "common/ai/ladder.hpp"
#include "common/ai/random.hpp"

namespace noughts::bench {

namespace {

/// What step 1 should score against the beginner, and each other step against the one before.
constexpr double kAgainstTheBeginner = 0.35;
constexpr double kAgainstTheStepBefore = 0.74;

/// What the first and the last step of super should score against their released selves. The slope makes the first
/// easier for children, and keeps the steps further apart than equal scores would.
constexpr double kAgainstTheFirstReleased = 0.38;
constexpr double kAgainstTheLastReleased = 0.62;

rules::Position replayed(const rules::Variant& variant, std::span<const Cell> moves) {
    rules::Position position(variant);
    for (const Cell move : moves) position = position.play(move).value();
    return position;
}

/// Whether a mark of `side` on this empty cell would complete a line.
bool completesALine(const rules::Grid& grid, int lineLength, Side side, Cell cell) {
    const auto run = [&](int down, int right) {
        int length = 0;
        for (Cell at{cell.row + down, cell.col + right};
             at.row >= 0 && at.row < grid.rows() && at.col >= 0 && at.col < grid.cols() && grid.at(at) == side;
             at = {at.row + down, at.col + right}) {
            ++length;
        }
        return length;
    };
    return 1 + std::max({run(0, 1) + run(0, -1), run(1, 0) + run(-1, 0), run(1, 1) + run(-1, -1),
                         run(1, -1) + run(-1, 1)}) >=
           lineLength;
}

Cell beginnersMove(const rules::Variant& variant, std::span<const Cell> moves, ai::Random& random) {
    const rules::Position position = replayed(variant, moves);
    const Side side = position.turn().value();
    std::vector<Cell> choices = marksOf(position.legalMoves());
    const auto prefer = [&](unsigned percent, const auto& isWanted) {
        if (random.below(100) >= percent || std::ranges::none_of(choices, isWanted)) return;
        std::erase_if(choices, [&](Cell cell) { return !isWanted(cell); });
    };
    if (const auto* shape = std::get_if<rules::GridShape>(&variant)) {
        const auto& grid = position.as<rules::Grid>();
        const Cell own = moves.size() < 2 ? Cell{grid.rows() / 2, grid.cols() / 2} : moves[moves.size() - 2];
        prefer(75, [&](Cell cell) { return completesALine(grid, shape->lineLength, side, cell); });
        prefer(50, [&](Cell cell) { return completesALine(grid, shape->lineLength, other(side), cell); });
        for (int length = shape->lineLength - 1; length > 2; --length) {
            prefer(75, [&](Cell cell) { return completesALine(grid, length, side, cell); });
        }
        prefer(100, [&](Cell cell) { return std::abs(cell.row - own.row) <= 1 && std::abs(cell.col - own.col) <= 1; });
    } else {
        prefer(75, [&](Cell cell) {
            const rules::Position next = position.play(cell).value();
            return next.as<rules::Nested>().smallBoard({cell.row / 3, cell.col / 3}) != rules::SmallBoard::Open;
        });
    }
    return choices[random.below(choices.size())];
}

/// The habits of a player whose skill is from 0 to 1. Blunders go first, and then the player looks further ahead.
ai::Habits habitsAt(const rules::Variant& variant, double skill) {
    const auto* shape = std::get_if<rules::GridShape>(&variant);
    const bool isDrop = shape != nullptr && shape->gravity;
    // Three searches of so many nodes must take under 50 ms.
    const double mostNodesOnAGrid = isDrop ? 80'000 : 10'000;
    const double mostNodes = shape == nullptr ? 30'000 : mostNodesOnAGrid;
    const int mostMoves = isDrop ? shape->cols : 14;
    const auto fading = [&](double from, double end) { return from * std::pow(std::max(0.0, 1 - (skill / end)), 2); };
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    return {.oversight = whole(fading(75, 0.7)),
            .haste = whole(std::min(100.0, fading(150, 0.75))),
            .moves = std::min(mostMoves, whole(2 * std::pow(7, skill))),
            .nodes = static_cast<std::uint64_t>(whole(8 * std::pow(mostNodes / 8, skill * skill))),
            .slack = whole(fading(24, 1.2))};
}

Entrant playerWith(const ai::Habits& habits) {
    return [=](const rules::Variant& variant, std::uint64_t seed) -> Player {
        return [=](std::span<const Cell> moves) {
            const auto last = moves.empty() ? std::nullopt : std::optional(moves.back());
            return ai::chooseByHabit(habits, variant, replayed(variant, moves), last, seed);
        };
    };
}

/// The skill that scores `target`, by Robbins and Monro's method: each pair of games corrects it by less than the last.
double skillThatScores(const rules::Variant& variant, const Entrant& opponent, double target, double skill, int games) {
    // These are not the games that measure the result.
    constexpr int kFirstGame = 1'000'000;
    for (int game = 0; game < games; game += 2) {
        const Tally pair = playMatch(variant, playerWith(habitsAt(variant, skill)), opponent, 2, Seating::Alternating,
                                     kFirstGame + game);
        const double score = (pair.wins + (0.5 * pair.draws)) / 2;
        skill = std::clamp(skill + ((target - score) * 1.5 / (game + 16)), 0.0, 1.0);
    }
    return skill;
}

}  // namespace

Entrant beginner() {
    return [](const rules::Variant& variant, std::uint64_t seed) -> Player {
        return [variant, random = ai::Random(seed)](std::span<const Cell> moves) mutable {
            return beginnersMove(variant, moves, random);
        };
    };
}

Entrant ladderStep(int step, Version version) {
    return computer(ai::ladderLevel(step), std::numeric_limits<std::uint64_t>::max(), version);
}

std::string tuneLadder(const rules::Variant& variant, int games) {
    const bool wasReleased = rules::nameOf(variant) == "super";
    std::string skills = "skills";
    Entrant opponent = beginner();
    double skill = 0;
    for (int step = 1; step <= ai::kLadderSteps; ++step) {
        double target = step == 1 ? kAgainstTheBeginner : kAgainstTheStepBefore;
        if (wasReleased) {
            opponent = ladderStep(step, Version::Released);
            target =
                std::lerp(kAgainstTheFirstReleased, kAgainstTheLastReleased, (step - 1.0) / (ai::kLadderSteps - 1));
        }
        skill = skillThatScores(variant, opponent, target, std::min(skill + 0.1, 1.0), games);
        const ai::Habits habits = habitsAt(variant, skill);
        std::cout << fmt::format("    {{{:2}, {:3}, {:2}, {:5}, {:2}}},\n", habits.oversight, habits.haste,
                                 habits.moves, habits.nodes, habits.slack)
                  << std::flush;
        skills += fmt::format(" {:.2f}", skill);
        opponent = playerWith(habits);
    }
    return skills;
}

}  // namespace noughts::bench
