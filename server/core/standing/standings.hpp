// Standing: what games are worth. Stats, points, ratings, achievements, leaderboards and profiles.
#pragma once

#include "server/core/accounts/accounts.hpp"
#include "server/core/games/hooks.hpp"
#include "server/core/standing/achievements.hpp"

namespace noughts::core {

/// The standing of each account in memory. So a result and all that it earns are decided in one step.
class Standings final : public PastResults {
public:
    explicit Standings(Accounts& accounts)
        : runtime_(accounts.runtime), accounts_(accounts.table), all_(accounts_.slots) {}

    void adopt(const Account& account, Standing standing) { all_[account] = std::move(standing); }
    [[nodiscard]] const Standing& of(const Account& account) const { return all_[account]; }

    // Scoring, in scoring.cpp.

    [[nodiscard]] bool givesPoints(const Account& one, const Account& another) const override;
    [[nodiscard]] rating::Glicko ratingOf(const Account& account, const rules::Variant& variant) const override;
    [[nodiscard]] int ladderStepOf(const Account& account, const rules::Variant& variant) const override {
        return of(account).ladderIn(variant).climbed;
    }
    [[nodiscard]] int leanToX(const Account& account) const override { return of(account).row.leanToX; }

    /// The open step of a game's ladder, or the highest above it that an upload has already beaten.
    [[nodiscard]] int nextStepOf(const Account& account, const rules::Variant& variant) const {
        const LadderRow ladder = of(account).ladderIn(variant);
        return ladder.climbed + 1 + ladder.ahead;
    }

    /// Counts a new game towards its pair's games of the day.
    void countStart(const Game& game) { countOpponent(game, 1); }

    /// Stores all that a result changes, apart from awards. Gives the new ratings of a rated game.
    [[nodiscard]] std::optional<BySide<proto::SeatRating>> score(const Game& game);

    /// Lists a win of the daily puzzle, unless it is a guest's.
    void listDailyWin(const Account& account, Day day, int moves);

    /// Takes a banned account off the leaderboards, or puts it back.
    void followBan(const Account& account) { accounts_.store(account, HideEntries{account.id(), account.row.banned}); }

    // Awards, in awards.cpp. Each is stored in the step that earns it, and its owner is told.

    /// Gives out the achievements and the step of the ladder that a scored game has earned.
    void awardFor(const Game& game);
    void awardForRefusedName(const Account& account, std::string_view typed, NameFault fault, std::optional<Side> seat);
    void noteActivity(const Account& account, const proto::ActivityReport& report);

    /// The reward must be one that the account has unlocked, or none.
    void chooseStyle(const Account& account, proto::Slot slot, const std::optional<std::string>& reward);

private:
    void save(const Account& account);
    void countOpponent(const Game& game, int change);
    void addResult(const Game& game, Side side);
    [[nodiscard]] BySide<proto::SeatRating> rate(const Game& game);

    /// Unlocks what the counters have reached, and what `game` or `deed` earns.
    void unlock(const Account& account, const Played* game, std::optional<Deed> deed);
    void climbLadder(const Game& game);

    Runtime& runtime_;
    AccountTable& accounts_;
    PerAccount<Standing> all_;
};

}  // namespace noughts::core
