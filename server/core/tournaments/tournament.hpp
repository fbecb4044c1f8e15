// An unfinished tournament in memory. Only the code in this folder sees it.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "server/core/games/games.hpp"
#include "server/core/tournaments/pairing/pairs.hpp"

namespace noughts::core {

class TournamentTable;

struct Entrant : Contender {
    const Account* holder = nullptr;
    const Account* owner = nullptr;  ///< Of a bot. It is held in memory too.
    std::string nameKey;             ///< Of the name that the standings show. Empty once removed.
    std::string look;                ///< Of the same name.
    bool isPaired = false;
    std::optional<GameNumber> game;
    int automaticMoves = 0;  ///< Those that quick mode has made for them in `game`.
    Instant readyAt;         ///< The end of their break in an arena or a knockout.
    Instant expectedTill;    ///< Until then, a round pairs them even though they are not connected.

    [[nodiscard]] bool hasLeft() const { return part == Participation::Withdrawn || part == Participation::Removed; }
};

struct Tournament {
    Runtime& runtime;
    Games& games;
    TournamentTable& table;
    TournamentRow row;
    const Account* organiser = nullptr;
    std::map<int, Entrant> entrants;  ///< By number.
    std::unordered_map<AccountId, Entrant*> byAccount;
    std::unordered_map<std::string, Entrant*> byName;
    std::set<std::pair<std::string, int>> byLook;  ///< With each entrant's number.
    std::int64_t lastSerial = 0;
    std::deque<PairingRow> unstarted;
    std::map<GameNumber, PairingRow> playing;
    Instant due = kNever;  ///< Its entry among the timers.
    Instant nextPortion;
    Instant earliestStart;  ///< By itself. After a restart, its players need time to come back.

    // An arena
    std::optional<Instant> endsAt;  ///< While its time runs.
    Instant savedAt;
    std::set<std::pair<Instant, int>> queue;  ///< `readyAt` and number. It may hold some who can no longer be paired.
    Pairs pairs;
    Instant nextGameOfABot;  ///< In a ladder.

    // Rounds
    std::optional<Instant> nextRoundAt;
    int roundsAhead = 0;  ///< Of a Swiss: those still to begin, as far as its players can be paired for them.
    std::size_t playersOfTheRound = 0;
    Instant lastComingOrGoing;
    bool isHeldUp = false;
    Instant heldUpSince = kNever;  ///< With someone there to wait.

    // A knockout
    std::map<std::int64_t, PairingRow> history;  ///< All of its pairings, by serial.

    // What is shown
    std::vector<Contender*> ranking;  ///< Each is an Entrant. Empty when it must be worked out again.
    std::set<int> toTell;             ///< Those who are owed their entry.
    std::map<ConnectionId, std::optional<proto::Entrant>> watchers;  ///< With the entry that each last got.
    bool hasMissedItsTime = false;
    bool hasUpdate = false;
    Instant nextUpdate;

    /// Has the tournament looked at by then.
    void wakeAt(Instant time);

    [[nodiscard]] Entrant* entrantOf(AccountId account) const {
        const auto found = byAccount.find(account);
        return found == byAccount.end() ? nullptr : found->second;
    }
    [[nodiscard]] bool isRunning() const { return row.state == proto::TournamentState::Running; }
    [[nodiscard]] bool isWaiting() const { return row.state == proto::TournamentState::Waiting; }
};

}  // namespace noughts::core
