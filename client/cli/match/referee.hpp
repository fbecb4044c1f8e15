// Playing the games of a match on a private server.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <stop_token>
#include <vector>

#include "client/cli/match/bots/contestant.hpp"
#include "client/cli/match/running_game.hpp"
#include "client/cli/system/private_server.hpp"

namespace noughts::cli {

/// Starts the bots and their games, and ends a game for a bot that crashes, stalls or plays an illegal move.
class Referee {
public:
    /// Gets each game as it ends. False ends the match.
    using OnGame = std::function<bool(const PlayedGame&)>;

    Referee(const MatchPlan& plan, const std::vector<Entry>& entries, Schedule schedule,
            const std::filesystem::path& logs, const std::stop_token& stop);
    ~Referee();
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// Fails if it is interrupted, if the server fails, or if too few bots can be started for any game.
    void run(OnGame onGame);

private:
    using GameNumber = std::int64_t;

    void tick();
    void advance();
    void tend(std::size_t bot);
    bool startNext();
    void forfeitUnplayed(RunningGame game, Side absent);
    void hear(std::size_t bot, const sdk::Event& event);
    void judge(GameNumber number);
    [[nodiscard]] std::optional<Forfeit> illegalMoveIn(RunningGame& running);
    [[nodiscard]] std::optional<Forfeit> forfeitBehind(const RunningGame& running);
    void checkPlayers(GameNumber number);
    void endGamesOf(std::size_t crashed);
    [[nodiscard]] Forfeit forfeitOf(const RunningGame& running, Side side, Fault fault, const std::string& cause);
    void finish(GameNumber number, std::optional<Forfeit> forfeit);
    void checkTheField() const;
    [[nodiscard]] std::vector<GameNumber> begunGames() const;
    [[nodiscard]] Contestant& at(const RunningGame& running, Side side) { return bots_[running.fixture().bots[side]]; }

    const MatchPlan* plan_;
    Schedule schedule_;
    std::stop_token stop_;
    PrivateServer server_;
    sdk::Loop loop_;
    sdk::Timer ticker_{loop_};
    Contestant::Setting setting_;
    std::deque<Contestant> bots_;
    std::map<GameNumber, RunningGame> games_;
    GameNumber started_ = 0;
    OnGame onGame_;
    bool goesOn_ = true;
};

}  // namespace noughts::cli
