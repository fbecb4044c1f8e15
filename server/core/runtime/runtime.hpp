// All of the core's state. The files beside this one each change one part of it.
#pragma once

#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "proto/matchmaking/lobby.hpp"
#include "server/core/calendar.hpp"
#include "server/core/census.hpp"
#include "server/core/gate.hpp"
#include "server/core/live.hpp"
#include "server/core/memory.hpp"
#include "server/core/random.hpp"
#include "server/core/settings.hpp"
#include "server/core/throttle.hpp"
#include "server/core/tournaments/live.hpp"

namespace noughts::core {

struct Lobby {
    std::list<Account*> online;  ///< The latest to arrive come first.
    std::set<ConnectionId> watchers;
    proto::Lobby shown;
    Instant workedOut;
    bool stale = false;    ///< Whether anything has changed since `shown` was worked out.
    Instant due = kNever;  ///< When the watchers are next told.
};

struct LiveGames {
    std::vector<proto::Game> games;
    Instant workedOut;
};

struct World {
    World(const Settings& chosen, Startup startup, Now start)
        : settings(chosen),
          now(start),
          calendar(std::move(startup.daysRun)),
          random(chosen.seed),
          admins(startup.admins),
          needsFirstAdmin(!startup.hasHadAdmin),
          memory(gate, std::move(startup)),
          throttle(chosen.rateLimits, chosen.rateScale,
                   [this](std::string line) { gate.send(LogLine{.text = std::move(line), .warning = true}); }) {}

    Settings settings;
    Now now;  ///< Its instant is play time.
    Calendar calendar;
    Random random;
    int admins;
    bool needsFirstAdmin;  ///< True until the server has had an admin.
    Gate gate;
    Memory memory;
    Throttle throttle;
    std::unordered_map<ConnectionId, Connection> connections;
    std::map<Terms, std::list<Place>> queue;  ///< Each list has the longest wait first.
    Instant pairingDue = kNever;              ///< When those who wait are next compared.
    std::set<std::pair<Instant, GameNumber>> timers;
    std::deque<std::pair<BatchNumber, GameNumber>> heldTimers;  ///< By Game::turnBatch, in order.
    std::deque<std::pair<Instant, ConnectionId>> lookers;       ///< Those that show one game, by their next check.
    Instant comebackEnds;                                       ///< After the last restart or long stall.
    TournamentId lastInterrupted{};                             ///< The newest tournament at that time.
    Tournaments tournaments;
    Lobby lobby;
    LiveGames liveGames;
    Timestamp startedAt = now.date;
    Totals totals;
    std::optional<Instant> restartAt;                   ///< As announced.
    std::optional<ai::missile::Generated> dailyPuzzle;  ///< The one last asked for.

    /// The date by which to judge whether something that lasts for `life` has expired.
    [[nodiscard]] Timestamp dateFor(std::chrono::days life) const { return calendar.dateFor(life, now.date); }

    /// False while the disk refuses writes: nothing may then be stored, and clocks stand.
    [[nodiscard]] bool isWritable() const { return settings.writable; }

    /// Whether clocks run and the server moves.
    [[nodiscard]] bool isPlaying() const { return settings.writable && settings.serving; }

    void tell(const Connection& connection, proto::Event&& event) {
        gate.send(Announcing{{connection.id}, std::move(event)});
    }

    void tell(const Account& account, proto::Event&& event) {
        Announcing announcing{.event = std::move(event)};
        for (const Connection* connection : account.connections) announcing.to.push_back(connection->id);
        gate.send(std::move(announcing));
    }

    template <class... Values>
    void log(fmt::format_string<Values...> format, Values&&... values) {
        gate.send(LogLine{fmt::format(format, std::forward<Values>(values)...)});
    }
};

}  // namespace noughts::core
