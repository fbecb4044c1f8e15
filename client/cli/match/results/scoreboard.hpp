// Showing how a match goes, and how it went.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "client/cli/match/bots/entries.hpp"
#include "client/cli/match/results/played_game.hpp"
#include "client/cli/match/results/tally.hpp"

namespace noughts::cli {

/// Progress goes to standard error: one line that is rewritten on a screen, and otherwise a line for each tenth.
/// So do the first few forfeits of each bot and kind.
class Scoreboard {
public:
    Scoreboard(const MatchPlan& plan, const std::vector<Entry>& entries, std::int64_t games,
               std::filesystem::path logs);

    void add(const PlayedGame& played);

    [[nodiscard]] std::int64_t played() const { return played_; }

    /// Whether the match is an SPRT that has its verdict.
    [[nodiscard]] bool isSure() const { return verdict_ != SprtVerdict::Open; }

    void showResult() const;

private:
    struct Forfeits {
        std::int64_t count = 0;
        std::string first;
    };

    void addForfeit(const PlayedGame& played);
    void clearProgress() const;
    void showProgress() const;
    void showDuel() const;
    void showSprt() const;

    const MatchPlan* plan_;
    std::vector<std::string> names_;
    std::int64_t games_;
    std::filesystem::path logs_;
    bool screen_;
    Tally tally_;
    std::int64_t played_ = 0;
    SprtVerdict verdict_ = SprtVerdict::Open;
    std::map<std::pair<std::size_t, Fault>, Forfeits> forfeits_;
};

}  // namespace noughts::cli
