// How well and how fast the computer plays.

#include <cstdio>
#include <functional>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include "tests/bench/computer/blame.hpp"
#include "tests/bench/computer/deadlines.hpp"
#include "tests/bench/computer/match.hpp"
#include "tests/bench/computer/puzzles.hpp"

namespace noughts::bench {
namespace {

using ai::Level;

constexpr std::uint64_t kLevelNodes = 2000;
constexpr std::uint64_t kTheoryNodes = 20'000;
constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

rules::Variant named(std::string_view name) {
    return rules::parseVariant(name).value();
}

/// Runs the measurements whose names contain a filter, and prints each as it ends.
class Programme {
public:
    Programme(std::string filter, int games, int firstGame)
        : filter_(std::move(filter)), games_(games), firstGame_(firstGame) {}

    void measure(const std::string& name, const std::function<std::string()>& run) {
        if (name.find(filter_) == std::string::npos) return;
        std::cout << fmt::format("{:<44} {}\n", name, run()) << std::flush;
        ranAny_ = true;
    }

    void match(std::string_view group, std::string_view variant, std::string_view pair, const Entrant& first,
               const Entrant& second, Seating seating = Seating::Alternating) {
        measure(fmt::format("{}/{}/{}", group, variant, pair),
                [&] { return playMatch(named(variant), first, second, games_, seating, firstGame_).summary(); });
    }

    [[nodiscard]] bool ranAny() const { return ranAny_; }

private:
    std::string filter_;
    int games_;
    int firstGame_;
    bool ranAny_ = false;
};

void playReleased(Programme& programme, Milliseconds time) {
    for (const auto* variant : {"super", "ultimate", "ultimate-count", "gomoku"}) {
        programme.match("released", variant, "hard", computer(Level::Hard, time),
                        computer(Level::Hard, time, Version::Released), Seating::PairedOpenings);
    }
}

void playLevels(Programme& programme) {
    const auto at = [](Level level) { return computer(level, kLevelNodes); };
    for (const auto* variant : {"classic", "grid-5x5-4", "gomoku", "grid-7x7-5-2", "grid-20x20-5", "drop", "connect6",
                                "super", "ultimate", "ultimate-count"}) {
        programme.match("levels", variant, "hard-medium", at(Level::Hard), at(Level::Medium));
        programme.match("levels", variant, "medium-easy", at(Level::Medium), at(Level::Easy));
    }
}

/// The grids whose result with best play is known.
void playTheory(Programme& programme) {
    const Entrant hard = computer(Level::Hard, kTheoryNodes);
    for (const auto& [pair, level] : {std::pair{"hard-hard", Level::Hard}, std::pair{"hard-medium", Level::Medium}}) {
        const Entrant opponent = computer(level, kTheoryNodes);
        for (const auto* variant : {"grid-4x4-3", "grid-6x6-4"}) {
            programme.match("won", variant, pair, hard, opponent, Seating::AlwaysX);
        }
        for (const auto* variant : {"grid-4x4-4", "grid-5x5-4"})
            programme.match("drawn", variant, pair, hard, opponent);
    }
}

void playLadder(Programme& programme) {
    const auto at = [](int step) { return computer(ai::ladderLevel(step), kNoLimit); };
    programme.match("ladder", "super", "1-medium", at(1), computer(Level::Medium, kLevelNodes));
    for (int step = 2; step <= ai::kLadderSteps; ++step) {
        programme.match("ladder", "super", fmt::format("{}-{}", step, step - 1), at(step), at(step - 1));
    }
}

void timeAnswers(Programme& programme) {
    for (const std::string variant : {"grid-20x20-5", "grid-20x20-10-4", "super"}) {
        for (const bool keep : {true, false}) {
            const auto name = fmt::format("deadline/{}/{}", variant, keep ? "kept" : "new");
            programme.measure(name + "/3ms",
                              [&] { return measureOvershoot(named(variant), Milliseconds(3), 500, keep); });
            programme.measure(name + "/500ms",
                              [&] { return measureOvershoot(named(variant), Milliseconds(500), 10, keep); });
        }
    }
    for (const std::string variant : {"grid-5x5-4", "gomoku", "grid-20x20-10", "drop", "connect6", "super"}) {
        programme.measure("review/" + variant, [&] { return timeReview(named(variant)); });
    }
}

void checkBlame(Programme& programme, int games) {
    for (const std::string variant : {"super", "gomoku", "drop"}) {
        programme.measure("blame/" + variant, [&] { return measureBlame(named(variant), games); });
    }
}

void timePuzzles(Programme& programme) {
    programme.measure("puzzle/any", [] { return timeGenerator(std::nullopt); });
    programme.measure("puzzle/easy", [] { return timeGenerator(ai::Difficulty::Easy); });
    programme.measure("puzzle/medium", [] { return timeGenerator(ai::Difficulty::Medium); });
    programme.measure("puzzle/hard", [] { return timeGenerator(ai::Difficulty::Hard); });
}

int run(int argc, char** argv) {
    std::string filter;
    int games = 200;
    int firstGame = 0;
    double milliseconds = 50;
    CLI::App app("Measures the computer player. Scores are the first player's, with 95% confidence intervals.");
    app.add_option("filter", filter,
                   "Part of a name, such as released, levels, won, drawn, ladder, deadline or puzzle");
    app.add_option("--games", games, "Games in each match")->check(CLI::PositiveNumber)->capture_default_str();
    app.add_option("--first-game", firstGame, "The number of the first game, so that several runs can share a match")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--ms", milliseconds, "The CPU time for a move against the released engine")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    CLI11_PARSE(app, argc, argv);

    Programme programme(filter, games, firstGame);
    playReleased(programme, Milliseconds(milliseconds));
    playLevels(programme);
    playTheory(programme);
    playLadder(programme);
    timeAnswers(programme);
    checkBlame(programme, games);
    timePuzzles(programme);
    if (!programme.ranAny()) std::cerr << "No measurement has \"" << filter << "\" in its name.\n";
    return programme.ranAny() ? 0 : 1;
}

}  // namespace
}  // namespace noughts::bench

int main(int argc, char** argv) try { return noughts::bench::run(argc, argv); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
