// A tournament and its parts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"
#include "proto/tournaments/bracket.hpp"

namespace noughts::proto {

/// How a tournament pairs its players.
enum class TournamentFormat : std::uint8_t { Arena, Swiss, RoundRobin, Knockout };
template <>
inline constexpr auto kNames<TournamentFormat> = names("arena", "swiss", "round-robin", "knockout");

/// How far a tournament has come.
enum class TournamentState : std::uint8_t { Waiting, Running, Paused, Over };
template <>
inline constexpr auto kNames<TournamentState> = names("waiting", "running", "paused", "over");

enum class Admits : std::uint8_t { All, People, Bots };
template <>
inline constexpr auto kNames<Admits> = names("all", "people", "bots");
template <>
inline constexpr std::string_view kMeaning<Admits> = "Who may join a tournament. Guests are people.";

enum class RankedBy : std::uint8_t { Points, Strength };
template <>
inline constexpr auto kNames<RankedBy> = names("points", "strength");
template <>
inline constexpr std::string_view kMeaning<RankedBy> =
    "What orders the standings. An arena that ranks by strength is a ladder: it also paces the games of bots, and "
    "pairs those who have met least.";

inline constexpr Range kArenaMinutes{1, std::int64_t{31} * 24 * 60};
inline constexpr Range kPliesOfAnOpening{0, 20};
inline constexpr Range kSecondsToAStart{1, std::int64_t{31} * 24 * 60 * 60};

enum class EntrantStatus : std::uint8_t {
    Waiting,
    Playing,
    Resting,
    Bye,
    Away,
    Idle,
    Withdrawn,
    Removed,
    Finished,
    Out
};
template <>
inline constexpr auto kNames<EntrantStatus> =
    names("waiting", "playing", "resting", "bye", "away", "idle", "withdrawn", "removed", "finished", "out");
template <>
inline constexpr std::string_view kMeaning<EntrantStatus> =
    "What a tournament's player is doing. away: not connected, or no room for a game. idle: missed a game while "
    "connected, and must join again. out: has no more games in a knockout that goes on.";

/// What came of a pairing. A walkover names the side that it goes to.
enum class PairingResult : std::uint8_t { Playing, X, O, Draw, WalkoverX, WalkoverO, Void, Bye };
template <>
inline constexpr auto kNames<PairingResult> =
    names("playing", "x", "o", "draw", "walkover_x", "walkover_o", "void", "bye");

struct EntrantTally {
    static constexpr std::string_view kAbout = "What a player has done in a tournament.";
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int byes = 0;
    int walkovers = 0;
    int bonus = 0;
    int streak = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] int score() const { return (2 * (wins + byes + walkovers)) + draws + bonus; }

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
        field("byes", self.byes);
        field("walkovers", self.walkovers, "Games won without play.");
        field("bonus", self.bonus, "The part of the score that streaks have earned in an arena.");
        field("streak", self.streak, "Wins in a row.");
    }
    bool operator==(const EntrantTally&) const = default;
};

struct Entrant {
    static constexpr std::string_view kAbout = "A line of the standings.";
    int rank = 0;
    int number = 0;
    std::string name;
    Kind kind = Kind::Guest;
    bool deleted = false;
    int score = 0;
    int games = 0;
    EntrantTally tally;
    std::optional<int> buchholz;
    EntrantStatus status = EntrantStatus::Waiting;
    std::optional<std::string> owner;
    std::optional<int> strength;
    std::optional<int> margin;

    static void fields(auto& self, auto& field) {
        field("rank", self.rank, "0 for one who was removed.");
        field("number", self.number, "Identifies the player within this tournament.");
        field("name", self.name);
        field("kind", self.kind, kAccountKinds, "guest for everyone under a nickname.");
        field("deleted", self.deleted, OmitEmpty{});
        field("score", self.score, "2 for each win, bye and walkover, 1 for each draw, and the bonus.");
        field("games", self.games, "Wins, draws and losses.");
        EntrantTally::fields(self.tally, field);
        field("buchholz", self.buchholz, "In a Swiss, the sum of the opponents' scores.");
        field("status", self.status);
        field("owner", self.owner, OmitEmpty{}, "The name of a bot's owner. A private server shows it to no guest.");
        field("strength", self.strength, OmitEmpty{}, kAnyNumber,
              "In a ladder, after the first result: an estimate in Elo points around 1500, less the margin.");
        field("margin", self.margin, OmitEmpty{}, "Two standard errors of that estimate.");
    }
    bool operator==(const Entrant&) const = default;
};

struct Pairing {
    static constexpr std::string_view kAbout = "Two players who were paired, or one with a bye.";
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
        field("result", self.result, "A walkover names the side that it goes to.");
    }
};

struct TournamentSummary {
    static constexpr std::string_view kAbout = "A tournament without its players.";
    std::optional<std::string> code;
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
    std::optional<int> rounds;
    int breakS = 0;
    int round = 0;
    int players = 0;
    int playing = 0;
    std::optional<Millis> timeLeft;
    std::optional<Millis> nextRoundIn;
    Timestamp createdAt;
    std::optional<Timestamp> startedAt;
    std::optional<Timestamp> endedAt;
    bool joinable = false;
    RankedBy rankedBy = RankedBy::Points;
    int openingPlies = 0;
    int botsOpeningPlies = 0;
    bool oneBotPerOwner = false;
    std::optional<Millis> pace;
    std::optional<int> tieBreakPlies;
    std::optional<Timestamp> startsAt;
    std::optional<Millis> startsIn;
    std::optional<std::string> classId;
    std::optional<int> plannedRounds;

    static void fields(auto& self, auto& field) {
        field("code", self.code, "Null where the receiver may not learn it.");
        field("name", self.name);
        field("format", self.format);
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated);
        field("admits", self.admits);
        field("public", self.isPublic);
        field("organiser", self.organiser);
        field("state", self.state);
        field("minutes", self.minutes);
        field("rounds", self.rounds, "For a round robin or a knockout, as many as its present players need.");
        field("planned_rounds", self.plannedRounds, OmitEmpty{}, "The rounds that were asked for in a Swiss.");
        field("class_id", self.classId, OmitEmpty{}, "The class that it belongs to.");
        field("break_s", self.breakS);
        field("ranked_by", self.rankedBy);
        field("opening_plies", self.openingPlies, "How many random moves a game with a person in it starts from.");
        field("bots_opening_plies", self.botsOpeningPlies, "The same for a game between two bots.");
        field("tie_break_plies", self.tieBreakPlies, OmitEmpty{},
              "The same from the third game of a knockout's match.");
        field("one_bot_per_owner", self.oneBotPerOwner);
        field("pace_ms", self.pace, "In a ladder, the least time from one start of a game with a bot to the next.");
        field("round", self.round, "The latest that has begun. Always 0 in an arena.");
        field("players", self.players);
        field("playing", self.playing, "How many games are running.");
        field("time_left_ms", self.timeLeft, "Only an arena has it. It counts down while the state is running.");
        field("next_round_ms", self.nextRoundIn, "During the break between two rounds.");
        field("created_at", self.createdAt);
        field("starts_at", self.startsAt, OmitEmpty{}, "The time that was set for its start.");
        field("starts_in_ms", self.startsIn, OmitEmpty{},
              "While it is going to start by itself. It is 0 while it waits for two players to be there.");
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("joinable", self.joinable, "Whether it has room and time for a new player.");
    }
};

struct Tournament : TournamentSummary {
    static constexpr std::string_view kAbout = "A tournament with its standings and its best running games.";
    std::vector<Entrant> standings;
    std::vector<Pairing> boards;
    std::optional<std::vector<BracketMatch>> bracket;

    static void fields(auto& self, auto& field) {
        TournamentSummary::fields(self, field);
        field("standings", self.standings, "The best first.");
        field("boards", self.boards, "Up to 12 running games, the best players' first.");
        field("bracket", self.bracket, OmitEmpty{},
              "Of a knockout that has begun: all matches, round by round and from the top. The winners of two "
              "neighbours meet in the next round.");
    }
};

struct OwnTournament {
    static constexpr std::string_view kAbout =
        "A tournament that an account has joined or created. tournament.get has its results.";
    std::string code;
    std::string name;
    Timestamp createdAt;
    bool organised = false;
    bool joined = false;
    std::optional<std::string> nickname;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("name", self.name);
        field("created_at", self.createdAt);
        field("organised", self.organised);
        field("joined", self.joined);
        field("nickname", self.nickname);
    }
};

}  // namespace noughts::proto
