#include "training/grid/self_play.hpp"

#include <cstdlib>
#include <istream>
#include <optional>
#include <ostream>

#include "common/games/grid/search/five/alpha_beta.hpp"
#include "common/games/grid/search/five/search.hpp"
#include "common/games/grid/search/five/threats.hpp"
#include "common/games/grid/search/value.hpp"

namespace noughts::training {

namespace {

constexpr std::size_t kTableBytes = std::size_t{1} << 20;
constexpr std::size_t kLongestGame = 120;

/// Most openings that give one side more than this are dropped, as their games are short and teach little.
constexpr int kLopsided = 3 * five::kUnit / 2;

/// The percentage of moves that are not the best. A search has to judge what follows such moves too.
constexpr unsigned kExperiments = 10;
constexpr unsigned kLikeliest = 8;

int randomCell(five::CellSet left, ai::Random& random) {
    for (unsigned skipped = random.below(left.size()); skipped > 0; --skipped) left.remove(left.first());
    return left.first();
}

/// Mostly one of the likeliest other moves, and sometimes any move at all, as a beginner might play.
int experimentalCell(const five::Board& board, int best, ai::Random& random) {
    if (!five::defences(board) && random.below(5) == 0) return randomCell(board.empty(), random);
    const five::Bonuses none{};
    const five::CellSet barred = five::CellSet::of(best);
    five::Moves moves(board, none, barred, five::kNoCell);
    int cell = best;
    for (unsigned left = 1 + random.below(kLikeliest); left > 0; --left) {
        if (const auto move = moves.take()) cell = move->cell;
    }
    return cell;
}

/// Three games in four are on the board of gomoku. The first mark is anywhere, and up to five more are close to it.
Game randomOpening(ai::Random& random) {
    const auto side = [&] { return 8 + static_cast<int>(random.below(13)); };
    Game game = random.below(4) == 0 ? Game{side(), side()} : Game{15, 15};
    const auto towardsMiddle = [&](int length) {
        const unsigned first = random.below(length);
        return static_cast<int>(first + random.below(length)) / 2;
    };
    const Cell first{towardsMiddle(game.rows), towardsMiddle(game.cols)};
    five::CellSet close;
    game.start().forEachLegal([&](Cell cell) {
        if (std::abs(cell.row - first.row) <= 3 && std::abs(cell.col - first.col) <= 3) close.add(five::numberOf(cell));
    });
    for (unsigned marks = 1 + random.below(6); marks > 0; --marks) {
        const int cell = game.turns.empty() ? five::numberOf(first) : randomCell(close, random);
        game.turns.push_back({cell});
        close.remove(cell);
    }
    return game;
}

std::optional<Game> playOn(Game game, const five::Evaluator& evaluator, std::uint64_t nodes, ai::Random& random) {
    five::Board board(game.start(), evaluator);
    for (const Turn& turn : game.turns) board.place(turn.played);
    const std::size_t opening = game.turns.size();
    ai::Table table(kTableBytes);
    const ai::Budget budget{.nodes = nodes};
    while (game.turns.size() < kLongestGame && board.liveCells() > five::kLiveCellsOfAnEnding) {
        ai::Meter meter(budget);
        const auto [best, value] = five::AlphaBeta(board, table, meter, random).choose({});
        if (game.turns.size() == opening && std::abs(value) > kLopsided && random.below(8) != 0) return std::nullopt;
        const bool experiments = std::abs(value) < ai::grid::kWin && random.below(100) < kExperiments;
        game.turns.push_back({experiments ? experimentalCell(board, best, random) : best, best, value});
        if (five::plainWin(board)) break;
        board.place(game.turns.back().played);
    }
    return game;
}

}  // namespace

rules::Grid Game::start() const {
    return rules::Grid({static_cast<std::uint8_t>(rows), static_cast<std::uint8_t>(cols), 5});
}

Game playGame(const five::Evaluator& evaluator, std::uint64_t nodes, ai::Random& random) {
    while (true) {
        if (const auto game = playOn(randomOpening(random), evaluator, nodes, random)) return *game;
    }
}

std::ostream& operator<<(std::ostream& out, const Game& game) {
    out << game.rows << ' ' << game.cols << ' ' << game.turns.size();
    for (const Turn& turn : game.turns) out << ' ' << turn.played << ' ' << turn.best << ' ' << turn.value;
    return out << '\n';
}

std::istream& operator>>(std::istream& in, Game& game) {
    std::size_t turns = 0;
    in >> game.rows >> game.cols >> turns;
    if (turns > kLongestGame) in.setstate(std::ios::failbit);
    game.turns.resize(in ? turns : 0);
    for (Turn& turn : game.turns) in >> turn.played >> turn.best >> turn.value;
    return in;
}

}  // namespace noughts::training
