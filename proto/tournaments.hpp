// What messages say of tournaments.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/model.hpp"

namespace noughts::proto {

/// How a tournament pairs its players.
enum class TournamentFormat : std::uint8_t { Arena, Swiss, RoundRobin };
template <>
inline constexpr auto kNames<TournamentFormat> = names("arena", "swiss", "round-robin");

/// How far a tournament has come.
enum class TournamentState : std::uint8_t { Waiting, Running, Paused, Over };
template <>
inline constexpr auto kNames<TournamentState> = names("waiting", "running", "paused", "over");

/// Who may join a tournament. Guests are people.
enum class Admits : std::uint8_t { All, People, Bots };
template <>
inline constexpr auto kNames<Admits> = names("all", "people", "bots");

/// What a tournament's player is doing. Away is not connected or has no room for a game; Idle missed a game while
/// connected, and must join again.
enum class EntrantStatus : std::uint8_t { Waiting, Playing, Resting, Bye, Away, Idle, Withdrawn, Removed, Finished };
template <>
inline constexpr auto kNames<EntrantStatus> =
    names("waiting", "playing", "resting", "bye", "away", "idle", "withdrawn", "removed", "finished");

/// What came of a pairing. A walkover names the side that it goes to.
enum class PairingResult : std::uint8_t { Playing, X, O, Draw, WalkoverX, WalkoverO, Void, Bye };
template <>
inline constexpr auto kNames<PairingResult> =
    names("playing", "x", "o", "draw", "walkover_x", "walkover_o", "void", "bye");

/// What a player has done in a tournament.
struct EntrantTally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int byes = 0;
    int walkovers = 0;  ///< Games won without play.
    int bonus = 0;      ///< For streaks, in an arena.
    int streak = 0;     ///< Wins in a row.

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] int score() const { return (2 * (wins + byes + walkovers)) + draws + bonus; }

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
        field("byes", self.byes);
        field("walkovers", self.walkovers);
        field("bonus", self.bonus);
        field("streak", self.streak);
    }
    bool operator==(const EntrantTally&) const = default;
};

/// A line of the standings.
struct Entrant {
    int rank = 0;    ///< 0 for one who was removed.
    int number = 0;  ///< Theirs alone in this tournament.
    std::string name;
    Kind kind = Kind::Guest;  ///< Guest for everyone under a nickname.
    bool deleted = false;
    int score = 0;
    int games = 0;
    EntrantTally tally;
    std::optional<int> buchholz;
    EntrantStatus status = EntrantStatus::Waiting;

    static void fields(auto& self, auto& field) {
        field("rank", self.rank);
        field("number", self.number);
        field("name", self.name);
        field("kind", self.kind);
        field("deleted", self.deleted, OmitEmpty{});
        field("score", self.score);
        field("games", self.games);
        EntrantTally::fields(self.tally, field);
        field("buchholz", self.buchholz);
        field("status", self.status);
    }
    bool operator==(const Entrant&) const = default;
};

/// Two players who were paired, or one with a bye.
struct Pairing {
    std::optional<std::string> gameId;
    int round = 0;
    std::string x;
    std::optional<std::string> o;
    PairingResult result = PairingResult::Playing;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("round", self.round);
        field("x", self.x);
        field("o", self.o);
        field("result", self.result);
    }
};

/// A tournament without its players.
struct TournamentSummary {
    std::optional<std::string> code;  ///< Empty where the receiver may not learn it.
    std::string name;
    TournamentFormat format = TournamentFormat::Arena;
    std::string variant;
    TimeControl time;
    bool rated = false;
    Admits admits = Admits::All;
    bool isPublic = false;
    User organiser;
    TournamentState state = TournamentState::Waiting;
    std::optional<int> minutes;
    std::optional<int> rounds;  ///< For a round robin, as many as its present players need.
    int breakS = 0;
    int round = 0;  ///< The latest that has begun. Always 0 in an arena.
    int players = 0;
    int playing = 0;  ///< Games.
    std::optional<Millis> timeLeft;
    std::optional<Millis> nextRoundIn;
    Timestamp createdAt;
    std::optional<Timestamp> startedAt;
    std::optional<Timestamp> endedAt;
    bool joinable = false;  ///< Whether it has room and time for a new player.

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("name", self.name);
        field("format", self.format);
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("admits", self.admits);
        field("public", self.isPublic);
        field("organiser", self.organiser);
        field("state", self.state);
        field("minutes", self.minutes);
        field("rounds", self.rounds);
        field("break_s", self.breakS);
        field("round", self.round);
        field("players", self.players);
        field("playing", self.playing);
        field("time_left_ms", self.timeLeft);
        field("next_round_ms", self.nextRoundIn);
        field("created_at", self.createdAt);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("joinable", self.joinable);
    }
};

/// A tournament, its standings with the best first, and the games that its best players are playing.
struct Tournament : TournamentSummary {
    std::vector<Entrant> standings;
    std::vector<Pairing> boards;

    static void fields(auto& self, auto& field) {
        TournamentSummary::fields(self, field);
        field("standings", self.standings);
        field("boards", self.boards);
    }
};

/// A tournament in a list.
struct ListedTournament : TournamentSummary {
    std::optional<Entrant> entry;  ///< The receiver's; in user.tournaments, that user's.
    bool yours = false;            ///< Whether the receiver is its organiser.

    static void fields(auto& self, auto& field) {
        TournamentSummary::fields(self, field);
        field("entry", self.entry);
        field("yours", self.yours);
    }
};

/// The code of a new tournament.
struct TournamentMade {
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// A tournament, and the receiver's part in it.
struct TournamentShown {
    Tournament tournament;
    std::optional<Entrant> entry;
    bool yours = false;  ///< Whether the receiver is its organiser.

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("entry", self.entry);
        field("yours", self.yours);
    }
};

/// Tournaments, and the cursor of the next page.
struct TournamentsPage {
    std::vector<ListedTournament> tournaments;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("tournaments", self.tournaments);
        field("next", self.next);
    }
};

/// A tournament's pairings, newest first, and the cursor of the next page.
struct PairingsPage {
    std::vector<Pairing> pairings;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("pairings", self.pairings);
        field("next", self.next);
    }
};

/// To a tournament's watchers, at most once a second, with the top of its standings.
struct TournamentChanged {
    static constexpr std::string_view kType = "tournament.changed";
    Tournament tournament;

    static void fields(auto& self, auto& field) { field("tournament", self.tournament); }
};

/// To a tournament's players and organiser: it has started, paused, resumed or ended.
struct TournamentStateChanged {
    static constexpr std::string_view kType = "tournament.state";
    std::string code;
    TournamentState state = TournamentState::Waiting;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("state", self.state);
    }
};

/// The receiver's own line of the standings. It is empty when they have left before the start.
struct TournamentEntryChanged {
    static constexpr std::string_view kType = "tournament.entry";
    std::string code;
    std::optional<Entrant> entry;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("entry", self.entry);
    }
};

}  // namespace noughts::proto
