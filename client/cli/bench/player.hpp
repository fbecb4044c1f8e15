// A bot that plays random moves at a person's pace.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/cli/bench/account_file.hpp"
#include "client/cli/bench/context.hpp"
#include "client/cli/bench/watcher.hpp"

namespace noughts::cli::bench {

/// Rests, gets a game, plays it out, and rests again. Players meet by challenge or in their own arena, so they never
/// meet a stranger.
class Player {
public:
    /// `seek` is called whenever this wants a game, and leads to challenge() or playComputer().
    Player(Context& context, const Account& account, std::function<void(Player&)> seek);

    /// Starts a game with `opponent`: if `rated`, a rated one until the two have had their share for the day.
    void challenge(Player& opponent, bool rated);
    void playComputer();

    void addWatcher(Watcher& watcher);

    /// Reads the top of a leaderboard or, once it is on it, its own place.
    void readLeaderboard(const std::function<void()>& done);

    /// Resigns its game, and starts no other.
    void leave();

    /// Whether it has a game, or one on its way, that it could end.
    [[nodiscard]] bool isBusy() const { return connected_ && (times_ || !awaited_.empty()); }

    /// Whether the server refused its token.
    [[nodiscard]] bool isUnknown() const { return unknown_; }

private:
    void hear(const sdk::Connected& event);
    void hear(const sdk::Disconnected& event);
    void hear(const proto::GameStarted& event) { consider(event.own); }
    void hear(const proto::GameMoved& event);
    void hear(const proto::GameOver& event);
    void hear(const auto& /*event*/) {}

    void await(std::string opponent);
    void giveUpWaiting();

    /// Takes up a game that it awaits or has. Any other is left from an earlier run, and is resigned.
    void consider(const proto::OwnGame& own);
    void think(const proto::Position& position);
    void rest();

    Context* context_;
    std::string name_;
    std::function<void(Player&)> seek_;
    sdk::Client client_;
    sdk::Timer timer_;  ///< For whichever is next: a move, the end of a rest, or giving up on a game's start.
    std::vector<Watcher*> watchers_;
    std::string awaited_;  ///< The opponent in the game that is on its way.
    std::shared_ptr<MoveTimes> times_;
    Side side_ = Side::X;
    bool againstComputer_ = false;
    bool connected_ = false;
    bool seeking_ = false;
    bool ranked_ = false;
    bool unknown_ = false;
};

}  // namespace noughts::cli::bench
