// The things that messages speak of. Each struct lists its JSON fields once, in `fields`, for the codec.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/ai/levels.hpp"
#include "common/rules/basics.hpp"
#include "proto/wire.hpp"

namespace noughts::proto {

template <>
inline constexpr auto kNames<Side> = names("x", "o");
template <>
inline constexpr auto kNames<Reason> =
    names("line", "full", "count", "resign", "timeout", "abandoned", "agreed", "aborted", "reached", "hit", "stuck");

template <>
inline constexpr auto kNames<ai::Level> = names("easy", "medium", "hard", "ladder-1", "ladder-2", "ladder-3",
                                                "ladder-4", "ladder-5", "ladder-6", "ladder-7", "ladder-8");

template <>
inline constexpr auto kNames<ai::Difficulty> = names("easy", "medium", "hard");

/// The `variant` of the missile puzzle.
inline constexpr std::string_view kPuzzle = "missile";

/// What sits in a seat. Local is someone without an account at another's device.
enum class Kind : std::uint8_t { Person, Guest, Bot, Local, Computer };
template <>
inline constexpr auto kNames<Kind> = names("person", "guest", "bot", "local", "computer");

/// The side that a challenge's creator wants.
enum class SideChoice : std::uint8_t { X, O, Random };
template <>
inline constexpr auto kNames<SideChoice> = names("x", "o", "random");

/// What a player can offer.
enum class OfferKind : std::uint8_t { Draw, Rematch };
template <>
inline constexpr auto kNames<OfferKind> = names("draw", "rematch");

/// Who must look at a game before its timers run.
enum class Awaited : std::uint8_t { X, O, Both };
template <>
inline constexpr auto kNames<Awaited> = names("x", "o", "both");

/// What a result is worth that came too early to count in full.
enum class Worth : std::uint8_t {
    NoPoints,  ///< A draw that was agreed in the first ten plies.
    Nothing,   ///< An online game that was resigned or agreed before both sides had moved.
};
template <>
inline constexpr auto kNames<Worth> = names("no_points", "nothing");

/// All that players can say to each other.
enum class Emote : std::uint8_t { Hello, GoodLuck, WellPlayed, Wow, Oops, Thanks, GoodGame };
template <>
inline constexpr auto kNames<Emote> = names("hello", "good_luck", "well_played", "wow", "oops", "thanks", "good_game");

/// Joins a list of cells with the list beside it, such as `legal` with `legalTo`.
[[nodiscard]] inline std::vector<AnyMove> joined(const std::vector<Cell>& cells, const std::vector<Cell>& to) {
    std::vector<AnyMove> moves(cells.begin(), cells.end());
    for (std::size_t i = 0; i < moves.size() && i < to.size(); ++i) moves[i].to = to[i];
    return moves;
}

/// Adds a move to a list of cells and the list beside it.
inline void append(const AnyMove& move, std::vector<Cell>& cells, std::vector<Cell>& to) {
    cells.push_back(move.cell);
    if (move.to) to.push_back(*move.to);
}

/// A clock for each side, with an increment after each turn.
struct Fischer {
    int initialS = 0;
    int incrementS = 0;

    static void fields(auto& self, auto& field) {
        field("initial_s", self.initialS, Range{1, 10'800});
        field("increment_s", self.incrementS, Range{0, 180});
    }
    auto operator<=>(const Fischer&) const = default;
};

/// A fixed time for each move, after which the server moves.
struct Quick {
    int quickS = 0;

    static void fields(auto& self, auto& field) { field("quick_s", self.quickS, Range{1, 60}); }
    auto operator<=>(const Quick&) const = default;
};

/// How a game is timed.
using TimeControl = std::variant<Fischer, Quick>;

/// An account, as others see it.
struct User {
    std::string name;
    Kind kind = Kind::Guest;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("kind", self.kind);
    }
};

/// Who sits in a seat. The puzzle's O has no name, and is null on the wire.
struct Sitter {
    User user;
    bool deleted = false;
    std::optional<ai::Level> level;  ///< Of a computer.

    static void fields(auto& self, auto& field) {
        User::fields(self.user, field);
        field("deleted", self.deleted, OmitEmpty{});
        field("level", self.level, OmitEmpty{});
    }
};

/// Who sits in a seat of a game in play, whether they are connected, and whether they look at the game.
struct Player : Sitter {
    bool present = false;
    std::optional<std::string> nickname;  ///< What a guest is called in this game's tournament.
    bool looking = false;

    static void fields(auto& self, auto& field) {
        Sitter::fields(self, field);
        field("present", self.present);
        field("looking", self.looking);
        field("nickname", self.nickname, OmitEmpty{});
    }
};

/// A player's rounded rating before a rated game, and once that is over what it changed.
struct SeatRating {
    int rating = 0;
    bool provisional = false;
    std::optional<int> change;

    static void fields(auto& self, auto& field) {
        field("rating", self.rating);
        field("provisional", self.provisional);
        field("change", self.change);
    }
};

/// Rows of equal length, kept as one string and sent as one string a row.
struct Rows {
    std::string cells;
    std::size_t width = 1;
};

/// A board, where a cell is x, o or a dot, and its legal moves. On the 9x9 games `boards` has the small boards too,
/// with = for a drawn one. The puzzle's cells are a dot, # for a hole, S the sphere, C the cube and P the cylinder.
struct Position {
    int ply = 0;
    std::optional<Side> turn;
    Rows board;
    std::vector<Cell> legal;
    std::optional<Rows> boards;
    std::vector<Cell> legalTo;  ///< In the puzzle, where the piece on each cell of `legal` would go.
    std::optional<Cell> launcher;
    std::optional<Cell> missile;

    [[nodiscard]] bool isPuzzle() const { return board.cells.find('S') != std::string::npos; }

    static void fields(auto& self, auto& field) {
        field("ply", self.ply);
        field("turn", self.turn);
        field("board", self.board);
        field("legal", self.legal, GoingTo{&self.legalTo});
        field("boards", self.boards, OmitEmpty{});
        if (!self.isPuzzle()) return;
        field("launcher", self.launcher);
        field("missile", self.missile);
    }
};

/// Time left when the message was made. In quick mode it is for this move.
struct Clock {
    BySide<Millis> left;
    bool running = false;
    std::optional<Millis> abortIn;
    std::optional<Millis> abandonIn;
    std::optional<Awaited> waitsFor;
    std::optional<Millis> startsIn;  ///< After this long the timers run, even if nobody has looked.

    static void fields(auto& self, auto& field) {
        field("x_ms", self.left.x);
        field("o_ms", self.left.o);
        field("running", self.running);
        field("abort_ms", self.abortIn, OmitEmpty{});
        field("abandon_ms", self.abandonIn, OmitEmpty{});
        field("waits_for", self.waitsFor, OmitEmpty{});
        field("starts_ms", self.startsIn, OmitEmpty{});
    }
};

/// How a game ended, and the cells (on the 9x9 games, small boards) of the winner's lines.
struct GameResult {
    Outcome outcome;
    std::vector<Cell> line;
    std::optional<Worth> worth;  ///< Empty for most results.

    static void fields(auto& self, auto& field) {
        field("winner", self.outcome.winner);
        field("reason", self.outcome.reason);
        field("line", self.line);
        field("worth", self.worth, OmitEmpty{});
    }
};

/// Games won in this run of rematches by whoever now sits at each side.
struct Series {
    BySide<int> wins;
    int draws = 0;

    static void fields(auto& self, auto& field) {
        field("x", self.wins.x);
        field("o", self.wins.o);
        field("draws", self.draws);
    }
    bool operator==(const Series&) const = default;
};

/// An offer that awaits its answer.
struct Offer {
    OfferKind kind = OfferKind::Draw;
    Side by = Side::X;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("by", self.by);
    }
};

/// The day of a daily puzzle.
struct PuzzleDay {
    Timestamp endsAt;                      ///< Until then, only its player sees the attempt.
    bool ranked = false;                   ///< Whether this is the player's first attempt of that day.
    std::optional<Timestamp> countsUntil;  ///< A win before then counts for that day. Empty if it began after the day.

    static void fields(auto& self, auto& field) {
        field("ends_at", self.endsAt);
        field("ranked", self.ranked);
        field("counts_until", self.countsUntil, OmitEmpty{});
    }
};

/// Which puzzle a game is.
struct Puzzle {
    int par = 0;  ///< The fewest moves that win wherever the launchers appear.
    ai::Difficulty difficulty = ai::Difficulty::Easy;
    std::optional<int> seed;  ///< It gives this puzzle again. A daily one has none.
    std::optional<PuzzleDay> daily;
    Rows start;
    std::vector<Cell> launchers;  ///< Those that have appeared so far.

    static void fields(auto& self, auto& field) {
        field("par", self.par);
        field("difficulty", self.difficulty);
        field("seed", self.seed);
        field("daily", self.daily);
        field("start", self.start);
        field("launchers", self.launchers);
    }
};

/// The tournament that a game belongs to.
struct GameTournament {
    std::optional<std::string> code;  ///< For the game's players, and for everyone if the tournament is public.
    int round = 0;                    ///< 0 in an arena.

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("round", self.round);
    }
};

/// A game, running or finished.
struct Game {
    std::string id;
    std::string variant;
    bool rated = false;
    std::optional<TimeControl> time;
    BySide<Player> players;
    std::vector<Cell> moves;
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
    int startPly = 0;   ///< How many of the moves were given at the start. Above 0, the game counts for nothing.
    Timestamp movedAt;  ///< Of its last move, or else its start.
    bool paused = false;
    std::vector<Cell> movesTo;  ///< In the puzzle, where each of `moves` went.
    std::optional<Puzzle> puzzle;
    std::optional<GameTournament> tournament;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("variant", self.variant);
        field("rated", self.rated);
        field("time", self.time);
        field("players", self.players);
        field("moves", self.moves, GoingTo{&self.movesTo});
        field("position", self.position);
        field("clock", self.clock);
        field("result", self.result);
        field("series", self.series);
        field("online", self.online);
        field("can_abort", self.canAbort);
        field("offer", self.offer);
        field("rematch_id", self.rematchId);
        field("ratings", self.ratings);
        field("scored", self.scored);
        field("start_ply", self.startPly);
        field("moved_at", self.movedAt);
        field("paused", self.paused, OmitEmpty{});
        field("puzzle", self.puzzle, OmitEmpty{});
        field("tournament", self.tournament, OmitEmpty{});
    }
};

/// An open invitation to a game.
struct Challenge {
    std::string code;
    User creator;
    bool yours = false;
    std::string variant;
    std::optional<TimeControl> time;
    bool rated = false;
    SideChoice side = SideChoice::Random;
    Timestamp expiresAt;
    std::optional<User> to;  ///< The only one who may accept it.
    std::vector<Cell> moves;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("creator", self.creator);
        field("yours", self.yours);
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("side", self.side);
        field("expires_at", self.expiresAt);
        field("to", self.to);
        field("moves", self.moves);
    }
};

/// Someone in the queue.
struct Waiting {
    User user;
    std::string variant;
    TimeControl time;
    std::optional<bool> rated;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
    }
};

/// Who is online, and who waits for what.
struct Lobby {
    std::int64_t online = 0;
    std::vector<User> players;
    std::int64_t playing = 0;
    std::vector<Waiting> waiting;

    static void fields(auto& self, auto& field) {
        field("online", self.online);
        field("players", self.players);
        field("playing", self.playing);
        field("waiting", self.waiting);
    }
};

}  // namespace noughts::proto
