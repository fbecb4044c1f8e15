// Counting and showing the results of a match.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "client/cli/match/score.hpp"
#include "client/cli/system/terminal.hpp"
#include "proto/shared/names.hpp"

namespace noughts::cli {

inline constexpr std::array<std::string_view, 2> kBotNames{"Bot A", "Bot B"};

/// Progress goes to standard error: one line that is rewritten on a screen, and otherwise a line for each tenth.
class Scoreboard {
public:
    explicit Scoreboard(int games) : games_(games) {}

    [[nodiscard]] int played() const { return wins_[0] + wins_[1] + draws_; }

    /// Counts a game of this pair, in which the first bot had `side`.
    void add(int pair, Side side, const Outcome& outcome) {
        double share = 0.5;
        if (outcome.winner) {
            const int winner = outcome.winner == side ? 0 : 1;
            share = 1 - winner;
            ++wins_[winner];
            if (outcome.reason >= Reason::Resign) ++forfeits_[1 - winner][outcome.reason];
        } else {
            ++draws_;
        }
        if (const auto first = halfPairs_.extract(pair)) {
            pairs_.push_back((first.mapped() + share) / 2);
        } else {
            halfPairs_[pair] = share;
        }
        showProgress();
    }

    /// Whether this bot has lost a game other than on the board, which often means a fault.
    [[nodiscard]] bool hasForfeited(int bot) const { return !forfeits_[bot].empty(); }

    void showResult() const {
        if (screen_) printRaw("\r\033[K", stderr);
        if (played() == 0) return;
        printLine(fmt::format("Bot A against Bot B, {} games: {} wins, {} draws, {} losses ({:.1f}%)", played(),
                              wins_[0], draws_, wins_[1], 100 * (wins_[0] + (draws_ / 2.0)) / played()));
        if (!pairs_.empty()) printLine("Elo difference: " + describe(eloDifference(pairs_)));
        for (const int bot : {0, 1}) {
            for (const auto& [reason, count] : forfeits_[bot]) {
                printLine(fmt::format("{} lost {} by {}.", kBotNames[bot], count,
                                      reason == Reason::Resign ? "resigning" : proto::nameOf(reason)));
            }
        }
    }

private:
    void showProgress() const {
        const std::string line = fmt::format("{}/{} games: +{} ={} -{}", played(), games_, wins_[0], draws_, wins_[1]);
        if (screen_) {
            printRaw("\r\033[K" + line, stderr);
        } else if (played() * 10 / games_ > (played() - 1) * 10 / games_) {
            printLine(line, stderr);
        }
    }

    int games_;
    bool screen_ = isScreen(stderr);
    std::array<int, 2> wins_{};
    int draws_ = 0;
    std::array<std::map<Reason, int>, 2> forfeits_;
    std::map<int, double> halfPairs_;
    std::vector<double> pairs_;
};

}  // namespace noughts::cli
