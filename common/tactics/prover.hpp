// Proves tactics: positions in which one move alone wins. It guesses nothing, and says so when it does not know.
#pragma once

#include <cstdint>
#include <optional>

#include "common/games/position.hpp"
#include "common/tactics/search.hpp"

namespace noughts::tactics {

/// A position is taken as a tactic only if its proof needs no more nodes than this.
inline constexpr std::uint64_t kProofNodes = 200'000;

/// For one question while a tactic is played. Whatever follows from a proof fits in it with room to spare.
inline constexpr std::uint64_t kPlayNodes = 25 * kProofNodes;

/// The most moves of a tactic's solver.
inline constexpr int kLongestTactic = 10;

/// What is proved about a move.
enum class Verdict : std::uint8_t {
    Wins,   ///< Against every defence.
    Fails,  ///< The other side can force a draw or a win.
    Unknown,
};

/// A move that wins against every defence.
struct Win {
    Cell move;
    int moves = 0;  ///< The winner's, this one included, against the longest defence.
};

/// The move that puts a loss off for longest.
struct Defence {
    Cell move;
    std::optional<int> movesLeft;  ///< The winner's. Nothing if the nodes ran out, and a longer defence may exist.
};

/// Answers questions about the unfinished positions of one of kGames. It keeps what it has proved.
class Prover {
public:
    /// All questions share `nodes`, until allow() is called.
    Prover(const rules::Variant& variant, std::uint64_t nodes);

    /// Allows this many nodes from now on, in place of any that are left.
    void allow(std::uint64_t nodes) { search_.allow(nodes); }

    /// Whether an answer since then may have been left open for lack of nodes.
    [[nodiscard]] bool ranOut() const { return search_.ranOut(); }

    /// Whether enough nodes would decide every move. In Gomoku they would not.
    [[nodiscard]] bool isExact() const { return kind_ != Kind::Gomoku; }

    /// What is proved about a legal move.
    [[nodiscard]] Verdict judge(const rules::Position& position, Cell move);

    /// The quickest win of the side to move, if one is proved within `mostMoves`.
    [[nodiscard]] std::optional<Win> quickestWin(const rules::Position& position, int mostMoves = kLongestWin);

    /// Whether every legal move but this one is proved to fail.
    [[nodiscard]] bool allOthersFail(const rules::Position& position, Cell move);

    /// The solution, if the position is proved to be a tactic.
    [[nodiscard]] std::optional<Win> onlyWin(const rules::Position& position);

    /// The best move of a side that is proved to lose.
    [[nodiscard]] Defence bestDefence(const rules::Position& position);

private:
    enum class Kind : std::uint8_t { Nested, Drop, Gomoku };

    /// No side has more moves in a game that is solved exactly.
    static constexpr int kLongestWin = 41;

    static Kind kindOf(const rules::Variant& variant);

    /// Whether `side` wins within this many of its moves. The game may be over.
    [[nodiscard]] Answer winsWithin(const rules::Position& position, Side side, int moves);

    /// A move after which the side to move wins within `moves`, that one included.
    [[nodiscard]] std::optional<Cell> moveThatWinsIn(const rules::Position& position, int moves);

    Kind kind_;
    Search search_;
};

}  // namespace noughts::tactics
