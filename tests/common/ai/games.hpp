// Positions and games for the computer's tests, and a plain solver to check it with.
#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <span>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "common/ai/finding.hpp"
#include "common/games/position.hpp"

namespace noughts {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '[' << cell.row << ',' << cell.col << ']';
}

}  // namespace noughts

namespace noughts::test {

using Moves = std::vector<Cell>;

inline rules::Variant named(std::string_view name) {
    return rules::parseVariant(name).value();
}

inline rules::Position after(const rules::Variant& variant, std::span<const Cell> moves) {
    rules::Position position(variant);
    for (const Cell move : moves) position = position.play(move).value();
    return position;
}

inline rules::Position after(std::string_view variant, const Moves& moves) {
    return after(named(variant), moves);
}

inline Moves randomGame(const rules::Variant& variant, unsigned seed) {
    std::mt19937 random(seed);
    Moves moves;
    for (rules::Position position(variant); position.turn(); position = position.play(moves.back()).value()) {
        const auto legal = marksOf(position.legalMoves());
        moves.push_back(legal[random() % legal.size()]);
    }
    return moves;
}

/// A random game, so many plies before its end.
inline rules::Position nearTheEnd(const rules::Variant& variant, unsigned seed, std::size_t plies) {
    const Moves moves = randomGame(variant, seed);
    return after(variant, std::span(moves).first(moves.size() - std::min(plies, moves.size())));
}

inline double scoreOf(const Outcome& outcome, Side side) {
    if (!outcome.winner) return 0.5;
    return outcome.winner == side ? 1 : 0;
}

/// Whether `side` is to move and can win before the other side moves again.
inline bool winsThisTurn(const rules::Position& position, Side side) {
    if (const auto outcome = position.outcome()) return outcome->winner == side;
    return position.turn() == side && std::ranges::any_of(position.legalMoves(), [&](Cell move) {
               return winsThisTurn(position.play(move).value(), side);
           });
}

/// Minimax on the rules, with a memory and nothing else.
class PlainSolver {
public:
    /// X's score with best play.
    double score(const rules::Position& position) {
        if (const auto outcome = position.outcome()) return scoreOf(*outcome, Side::X);
        const std::string key = keyOf(position);
        if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
        const Side mover = *position.turn();
        double best = 0;
        for (const Move& move : position.legalMoves()) {
            if (best < 1) best = std::max(best, ai::scoreFor(mover, score(position.play(move).value())));
        }
        return scores_[key] = ai::scoreFor(mover, best);
    }

    /// A picture of the marks and the legal moves.
    static std::string keyOf(const rules::Position& position) {
        const auto ofMarks = [](const rules::MarkingBoard auto& board) {
            std::string key;
            for (int row = 0; row < board.rows(); ++row, key += '/') {
                for (int col = 0; col < board.cols(); ++col) {
                    const char empty = board.isLegal({row, col}) ? '.' : ' ';
                    const auto mark = board.at({row, col});
                    key += mark ? letter(*mark) : empty;
                }
            }
            return key;
        };
        return position.visit(Overloaded{ofMarks, [](const rules::Missile& board) { return board.symbols(); }});
    }

private:
    std::map<std::string, double> scores_;
};

/// The names of the catalogue's games for two, and then these custom grids.
inline std::vector<std::string> listedAnd(std::initializer_list<std::string> grids) {
    std::vector<std::string> names;
    for (const rules::Descriptor& game : rules::catalogue()) {
        if (game.seats == 2) names.emplace_back(game.name);
    }
    names.insert(names.end(), grids);
    return names;
}

/// A test that is run for each of a list of variants.
class ForVariant : public testing::TestWithParam<std::string> {
public:
    static std::string nameOf(const testing::TestParamInfo<std::string>& info) {
        std::string name = info.param;
        std::ranges::replace(name, '-', '_');
        return name;
    }

protected:
    static rules::Variant variant() { return named(GetParam()); }
};

}  // namespace noughts::test
