#include "tests/bench/computer/playouts.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "common/games/nested/search/playout.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

namespace {

using ai::nested::Fate;

/// `super` with a byte for each square and each small board. It allocates nothing, and checks only what a move changed.
class PlainSuper {
public:
    /// X's fate.
    Fate playOut(ai::Random& random) {
        for (char mover = kX;; mover ^= kBoth) {
            const int move = moves_[random.below(listMoves())];
            if (!closes(move / 9, move % 9, mover)) continue;
            for (const int side : {static_cast<int>(mover), mover ^ kBoth}) {
                if (hasLine(large_, side)) return side == kX ? Fate::Win : Fate::Loss;
            }
            if (isFull(large_)) return Fate::Draw;
        }
    }

private:
    using Squares = std::array<char, 9>;

    static constexpr char kX = 1;
    static constexpr char kBoth = 3;
    static constexpr std::array<std::array<int, 3>, 8> kLines{
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

    static bool hasLine(const Squares& squares, int side) {
        return std::ranges::any_of(kLines, [&](const auto& line) {
            return (squares[line[0]] & side) != 0 && (squares[line[1]] & side) != 0 && (squares[line[2]] & side) != 0;
        });
    }

    static bool isFull(const Squares& squares) { return std::ranges::find(squares, 0) == squares.end(); }

    int listMoves() {
        int count = 0;
        const auto list = [&](int board) {
            for (int square = 0; square < 9; ++square) {
                if (small_[board][square] == 0) moves_[count++] = (board * 9) + square;
            }
        };
        if (sentTo_ >= 0 && large_[sentTo_] == 0) {
            list(sentTo_);
            return count;
        }
        for (int board = 0; board < 9; ++board) {
            if (large_[board] == 0) list(board);
        }
        return count;
    }

    bool closes(int board, int square, char mover) {
        small_[board][square] = mover;
        sentTo_ = square;
        if (hasLine(small_[board], mover)) {
            large_[board] = mover;
        } else if (isFull(small_[board])) {
            large_[board] = kBoth;
        }
        return large_[board] != 0;
    }

    std::array<Squares, 9> small_{};
    Squares large_{};
    std::array<int, 81> moves_{};
    int sentTo_ = -1;
};

struct Rate {
    double games = 0;
    double winsOfX = 0;
    Milliseconds time{};

    template <class PlayOut>
    void measure(PlayOut playOut) {
        constexpr int kBatch = 20'000;
        const auto start = cpuTime();
        for (int game = 0; game < kBatch; ++game) winsOfX += playOut() == Fate::Win ? 1 : 0;
        time += cpuTime() - start;
        games += kBatch;
    }

    [[nodiscard]] double perSecond() const { return 1000 * games / time.count(); }

    /// X's share of the wins shows whether two versions play the same game.
    [[nodiscard]] std::string summary() const {
        return fmt::format("{:.0f} a second, X wins {:.1f}%", perSecond(), 100 * winsOfX / games);
    }
};

}  // namespace

std::string comparePlayouts() {
    const ai::nested::Board start{rules::Nested(rules::NestedScoring::DrawnCountsForBoth)};
    ai::Random random(1);
    Rate plain;
    Rate fast;
    Rate informed;
    for (int round = 0; round < 50; ++round) {
        plain.measure([&] { return PlainSuper().playOut(random); });
        fast.measure([&] { return randomPlayout(start, random); });
        informed.measure([&] { return informedPlayout(start, random); });
    }
    return fmt::format("{:.1f} times plain\n  plain arrays: {}\n  bitboards: {}\n  bitboards, informed: {}",
                       fast.perSecond() / plain.perSecond(), plain.summary(), fast.summary(), informed.summary());
}

}  // namespace noughts::bench
