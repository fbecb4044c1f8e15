// One game of a match, as the referee follows and judges it.
#pragma once

#include <optional>
#include <string>

#include "client/cli/match/bots/bot_process.hpp"
#include "client/cli/match/results/played_game.hpp"
#include "client/sdk/events.hpp"

namespace noughts::cli {

class RunningGame {
public:
    /// It stands at the end of its opening until the server has started it.
    RunningGame(const MatchPlan& plan, const Fixture& fixture, const BySide<std::string>& names);

    [[nodiscard]] const Fixture& fixture() const { return played_.fixture; }
    [[nodiscard]] const proto::Game& game() const { return played_.game; }
    [[nodiscard]] bool hasBegun() const { return !game().id.empty(); }
    [[nodiscard]] Side lastToMove() const { return turn_; }
    [[nodiscard]] Instant madeAt() const { return madeAt_; }
    [[nodiscard]] Instant turnBeganAt() const { return turnBeganAt_; }

    void begin(const std::string& id);

    /// False if the event is about something else.
    bool hear(const sdk::Event& event);

    /// If this side sent the move on its turn and it is illegal: the forfeit, and the game goes back to that turn.
    [[nodiscard]] std::optional<Forfeit> judge(Side side, const sdk::SentMove& attempt);

    /// The game with its result, which a forfeit replaces.
    [[nodiscard]] PlayedGame finished(std::optional<Forfeit> forfeit) &&;

private:
    PlayedGame played_;
    Side turn_ = Side::X;
    Instant madeAt_ = now();
    Instant turnBeganAt_ = now();
};

}  // namespace noughts::cli
