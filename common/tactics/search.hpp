// The search behind every proof: can one side, the attacker, force a win within so many of its own moves?
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

namespace noughts::tactics {

/// As a number of moves, it sets no limit.
inline constexpr int kAnyLength = 100;

/// An unfinished position, as the search needs it. In each function, `moves` is how many the attacker has left.
template <class Board>
concept ProofBoard = requires(const Board board, unsigned move, int moves) {
    // How many nodes one position counts as, so that a node takes about the same time in every game.
    { Board::kNodes } -> std::convertible_to<std::uint64_t>;
    { board.key() } -> std::same_as<std::uint64_t>;
    { board.after(move) } -> std::same_as<Board>;
    { board.winsAtOnce() } -> std::same_as<bool>;
    // For an attacker who cannot win at once: the moves to try. With three or more left, their number does not matter.
    board.attacks(moves);
    // For the defender: every move that is not already known to lose in time. Nothing if the attack is over.
    board.defences(moves).has_value();
};

/// What a search has found.
enum class Answer : std::uint8_t {
    Wins,
    NotSoSoon,  ///< More moves or more nodes might find a win.
    Never,      ///< None of the board's attacks wins, in any number of moves.
};

/// A depth-first search with a table, which it keeps from one question to the next. It serves one game.
class Search {
public:
    /// The table gets room for about the positions of a search of this many nodes, and takes at most 4 MiB.
    explicit Search(std::uint64_t nodes)
        : table_(static_cast<std::size_t>(std::bit_ceil(std::clamp(nodes / 2, kFewestEntries, kMostEntries)))) {
        allow(nodes);
    }

    /// Allows this many nodes from now on, in place of any that are left.
    void allow(std::uint64_t nodes) {
        nodesLeft_ = nodes;
        ranOut_ = false;
    }

    /// Whether a search has been cut short since then.
    [[nodiscard]] bool ranOut() const { return ranOut_; }

    /// Whether the attacker, who may or may not be the side to move, wins within `moves`.
    template <ProofBoard Board>
    [[nodiscard]] Answer run(const Board& board, bool attackerMoves, int moves) {
        const std::uint64_t before = limitsMet_;
        noteLimit(moves);
        if (attackerMoves ? moves > 0 && attack(board, moves) : defend(board, moves)) return Answer::Wins;
        return ranOut_ || limitsMet_ != before ? Answer::NotSoSoon : Answer::Never;
    }

private:
    /// What is known of a position with the attacker to move. The key's lowest 16 bits follow from its place in the
    /// table.
    struct Entry {
        std::uint64_t keysTop : 48 = 0;
        std::uint64_t winsIn : 8 = kAnyLength + 1;
        std::uint64_t failsIn : 8 = 0;
    };

    static constexpr std::uint64_t kFewestEntries = 1U << 16;
    static constexpr std::uint64_t kMostEntries = 1U << 19;

    void noteLimit(int moves) { limitsMet_ += moves < 3 ? 1 : 0; }

    [[nodiscard]] bool spend(std::uint64_t nodes) {
        ranOut_ = ranOut_ || nodesLeft_ < nodes;
        if (!ranOut_) nodesLeft_ -= nodes;
        return !ranOut_;
    }

    /// The position's entry. It takes the place of any other position's.
    [[nodiscard]] Entry& entryOf(std::uint64_t key) {
        Entry& entry = table_[key & (table_.size() - 1)];
        if (entry.keysTop != key >> 16) entry = {.keysTop = key >> 16};
        return entry;
    }

    template <class Board>
    [[nodiscard]] bool attack(const Board& board, int moves) {
        if (board.winsAtOnce()) return true;
        if (!spend(Board::kNodes)) return false;
        const std::uint64_t key = board.key();
        const Entry known = entryOf(key);
        if (static_cast<int>(known.winsIn) <= moves) return true;
        if (static_cast<int>(known.failsIn) >= moves) {
            limitsMet_ += known.failsIn == kAnyLength ? 0 : 1;
            return false;
        }

        const std::uint64_t before = limitsMet_;
        noteLimit(moves);
        const int left = moves == kAnyLength ? moves : moves - 1;
        const bool wins = board.attacks(moves).any([&](unsigned move) { return defend(board.after(move), left); });
        if (wins) {
            entryOf(key).winsIn = moves;
        } else if (!ranOut_) {
            entryOf(key).failsIn = limitsMet_ == before ? kAnyLength : moves;
        }
        return wins;
    }

    template <class Board>
    [[nodiscard]] bool defend(const Board& board, int moves) {
        if (!spend(Board::kNodes)) return false;
        const auto defences = board.defences(moves);
        return defences && !defences->any([&](unsigned move) { return !attack(board.after(move), moves); });
    }

    std::vector<Entry> table_;
    std::uint64_t nodesLeft_ = 0;
    /// Goes up wherever the limit on moves may have hidden a win. A failure that does not raise it is final.
    std::uint64_t limitsMet_ = 0;
    bool ranOut_ = false;
};

}  // namespace noughts::tactics
