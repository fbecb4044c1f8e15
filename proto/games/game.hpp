// A game and its parts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/preferences.hpp"
#include "proto/accounts/user.hpp"
#include "proto/games/time.hpp"
#include "proto/puzzles/puzzle.hpp"

namespace noughts::proto {

struct Sitter {
    static constexpr std::string_view kSchemaName = "PastPlayer";
    static constexpr std::string_view kAbout = "Who sits in a seat of a game.";
    User user;
    bool deleted = false;
    std::optional<ai::Level> level;

    /// The puzzle's O has no name, and is null on the wire.
    [[nodiscard]] bool isNobody() const { return user.name.empty(); }

    static void fields(auto& self, auto& field) {
        field("name", self.user.name);
        field("kind", self.user.kind);
        field("deleted", self.deleted, OmitEmpty{}, "The account is gone, and has no profile.");
        field("level", self.level, OmitEmpty{}, "Only a computer has one.");
    }
};

struct Player : Sitter {
    static constexpr std::string_view kSchemaName = "Player";
    static constexpr std::string_view kAbout = "Who sits in a seat of a game in play, and whether they are there.";
    bool present = false;
    std::optional<std::string> nickname;
    bool looking = false;

    static void fields(auto& self, auto& field) {
        Sitter::fields(self, field);
        field("present", self.present, "Whether whoever moves for this seat is connected.");
        field("looking", self.looking, "Whether one of their connections shows this game.");
        field("nickname", self.nickname, OmitEmpty{},
              "What a guest is called in this game's tournament. Show it in place of the name.");
    }
};

inline constexpr Named kPlayers{"Players"};

struct SeatRating {
    static constexpr std::string_view kAbout =
        "A player's rounded rating before a rated game, and how the game changed it.";
    int rating = 0;
    bool provisional = false;
    std::optional<int> change;

    static void fields(auto& self, auto& field) {
        field("rating", self.rating, kAnyNumber);
        field("provisional", self.provisional);
        field("change", self.change, kAnyNumber, "Null until the game is over.");
    }
};

inline constexpr Named kGameRatings{"GameRatings"};

using noughts::Worth;
template <>
inline constexpr auto kNames<Worth> = names("no_points", "nothing");
template <>
inline constexpr std::string_view kMeaning<Worth> =
    "What a result is worth that came too early to count in full. no_points: a draw agreed in the first ten plies. "
    "nothing: an online game resigned or agreed before both sides had moved.";

struct GameResult {
    static constexpr std::string_view kSchemaName = "Result";
    static constexpr std::string_view kAbout = "How a game ended.";
    Outcome outcome;
    std::vector<Cell> line;
    std::optional<Worth> worth;

    static void fields(auto& self, auto& field) {
        field("winner", self.outcome.winner);
        field("reason", self.outcome.reason);
        field("line", self.line, "Every cell of the winner's lines, in row order; small boards on the 9x9 games.");
        field("worth", self.worth, OmitEmpty{});
    }
};

struct Series {
    static constexpr std::string_view kAbout = "Games won in this run of rematches by whoever now sits at x and at o.";
    BySide<int> wins;
    int draws = 0;

    static void fields(auto& self, auto& field) {
        field("x", self.wins.x);
        field("o", self.wins.o);
        field("draws", self.draws);
    }
    bool operator==(const Series&) const = default;
};

/// What a player can offer.
enum class OfferKind : std::uint8_t { Draw, Rematch, TakeBack };
template <>
inline constexpr auto kNames<OfferKind> = names("draw", "rematch", "take_back");

struct Offer {
    static constexpr std::string_view kAbout = "An offer that awaits its answer.";
    OfferKind kind = OfferKind::Draw;
    Side by = Side::X;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("by", self.by);
    }
};

struct GameTournament {
    static constexpr std::string_view kAbout = "The tournament that a game belongs to.";
    std::optional<std::string> code;
    int round = 0;

    static void fields(auto& self, auto& field) {
        field("code", self.code, "Null unless the receiver plays in the game or the tournament is public.");
        field("round", self.round, "0 in an arena.");
    }
};

inline constexpr const char* kOpeningPlies =
    "How many of the moves its tournament drew at random. The game counts as any other.";

struct Game {
    static constexpr std::string_view kAbout = "A game, running or finished.";
    std::string id;
    std::string variant;
    bool rated = false;
    std::optional<TimeControl> time;
    BySide<Player> players;
    std::vector<Move> moves;
    Position position;
    std::optional<Clock> clock;
    std::optional<GameResult> result;
    Series series;
    bool online = false;
    bool canAbort = false;
    std::optional<Offer> offer;
    std::optional<std::string> rematchId;
    std::optional<BySide<SeatRating>> ratings;
    bool scored = false;
    int startPly = 0;
    Timestamp movedAt;
    bool paused = false;
    std::optional<Puzzle> puzzle;
    std::optional<GameTournament> tournament;
    bool fromDevice = false;
    std::optional<Timestamp> claimAt;
    std::optional<int> openingPlies;
    bool takenBack = false;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("variant", self.variant, kVariantName);
        field("rated", self.rated);
        field("time", self.time);
        field("players", self.players, kPlayers);
        field("moves", self.moves);
        field("position", self.position);
        field("clock", self.clock);
        field("result", self.result);
        field("series", self.series);
        field("online", self.online, "False for a game at one device or against the computer.");
        field("can_abort", self.canAbort, "True until both sides have moved.");
        field("offer", self.offer);
        field("rematch_id", self.rematchId, "The game that followed this one.");
        field("ratings", self.ratings, kGameRatings, "Null in a game that is unrated or was aborted.");
        field("scored", self.scored, "Whether its result gives points: 2 for a win, 1 for a draw.");
        field("start_ply", self.startPly,
              "How many of the moves were given at the start. Above 0, the game counts for nothing.");
        field("opening_plies", self.openingPlies, OmitEmpty{}, Range{.min = 1}, kOpeningPlies);
        field("moved_at", self.movedAt, "The time of its last move, or else of its start.");
        field("paused", self.paused, OmitEmpty{}, "Its clock stands until game.resume or a move.");
        field("puzzle", self.puzzle, OmitEmpty{});
        field("tournament", self.tournament, OmitEmpty{});
        field("from_device", self.fromDevice, OmitEmpty{},
              "It was played on a device and uploaded, so it gives no points.");
        field("claim_at", self.claimAt, OmitEmpty{},
              "In an online game without a clock: the earliest time for game.claim. The next move makes it void.");
        field("taken_back", self.takenBack, OmitEmpty{},
              "It was aborted for an agreed take-back, and goes on as its rematch.");
    }
};

inline constexpr Named kOwnSides{"You", "The sides that the receiver moves."};

inline constexpr Named kOwnMarks{
    "Marks", "The own marks that the receiver is to see. Left out if there is none, and in lists of games."};

struct OwnGame {
    static constexpr std::string_view kAbout = "A game, and what only the receiver is told about it.";
    Game game;
    std::vector<Side> you;
    std::optional<std::string> name;
    std::optional<BySide<std::optional<Mark>>> marks;
    std::optional<User> host;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("you", self.you, kOwnSides);
        field("name", self.name, OmitEmpty{}, "What the receiver has called the game.");
        field("marks", self.marks, OmitEmpty{}, kOwnMarks);
        field("host", self.host, OmitEmpty{}, "Who moves for a receiver who is seated at another's device.");
    }
};

inline constexpr Named kOpening{
    "Opening",
    "Moves to start from. They must be legal and leave the game unfinished, and the game then counts for nothing."};

struct GameMade {
    static constexpr std::string_view kAbout = "The game that a request has started.";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

}  // namespace noughts::proto
