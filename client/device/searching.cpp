#include "client/device/searching.hpp"

#include "client/device/host.hpp"
#include "client/device/studying.hpp"
#include "common/ai/engine.hpp"
#include "common/games/missile/search/generator.hpp"
#include "views/games.hpp"
#include "views/puzzles.hpp"

namespace noughts::device {

namespace {

/// As much as the server gives one search. An instance has room for only one such.
constexpr std::size_t kSearchBytes = std::size_t{16} << 20;

/// A slow device may think this long about a turn.
constexpr Millis kLongestThinking{2000};

/// How long a server takes over ai::reviewNodes.
constexpr Millis kReviewOnAServer{2000};

constexpr int kLines = 3;
constexpr std::size_t kLongestLine = 12;

std::optional<ai::Engine> keptEngine;

/// Says whether `time` has passed, and tells the page of each twentieth of it.
std::function<bool()> stopAfter(Millis time) {
    return [start = hostNow(), length = static_cast<double>(time.count()), told = 0.0]() mutable {
        constexpr double kStep = 0.05;
        const double spent = hostNow() - start;
        if (spent >= length) return true;
        if (spent / length >= told + kStep) {
            told = spent / length;
            hostProgress(told);
        }
        return false;
    };
}

/// A step of a ladder gets all its few nodes however slow the device is, so that it is equally strong everywhere.
/// The other levels get about the nodes that a server would search, unless that takes too long.
ai::Budget budgetFor(const Game& game, ai::Level level, Fields& fields) {
    if (const auto nodes = fields.number("nodes")) return {.nodes = static_cast<std::uint64_t>(*nodes)};
    if (ai::ladderStep(level)) return {};
    const auto nodesPerMs = ai::reviewNodes(game.setup.variant) / static_cast<std::uint64_t>(kReviewOnAServer.count());
    return {.nodes = nodesPerMs * static_cast<std::uint64_t>(game.match.thinkingTime(game.now).count()),
            .shouldStop = stopAfter(game.match.thinkingTime(game.now, kLongestThinking))};
}

proto::Hint chooseAs(ai::Level level, const Game& game, Fields& fields) {
    if (!keptEngine) keptEngine.emplace(game.setup.variant, fields.number("random").value_or(0), kSearchBytes);
    const std::vector<Move>& moves = game.match.state().moves;
    const auto lastMove = moves.empty() ? std::nullopt : std::optional(moves.back().cell());
    return {game.match.ply(),
            keptEngine->choose(game.match.position(), level, budgetFor(game, level, fields), lastMove)};
}

}  // namespace

Checked<proto::Hint> think(const Game& game, Fields& fields) {
    if (!game.isComputersTurn()) return tl::unexpected(views::errorOf(match::kNotYourTurn));
    return chooseAs(*game.match.levelAt(game.match.toMove()), game, fields);
}

Checked<proto::Hint> hint(const Game& game, Fields& fields) {
    if (const auto allowed = game.match.checkHint(game.people()); !allowed) {
        return tl::unexpected(views::errorOf(allowed.error()));
    }
    keptEngine.reset();
    if (!game.match.isForTwo()) return views::hintFor(game.match.position().as<rules::Missile>());
    const proto::Hint advice = chooseAs(ai::Level::Hard, game, fields);
    // A weak opponent must not play on with the hint's table.
    keptEngine.reset();
    return advice;
}

Checked<proto::Review> review(const Game& game) {
    if (!game.match.isForTwo() || !game.match.isOver()) {
        return tl::unexpected(proto::Error{proto::ErrorCode::Forbidden,
                                           phrase("no_review", "Only a finished game for two has a review.")});
    }
    keptEngine.reset();
    const rules::Variant& variant = game.setup.variant;
    const std::vector<Cell> moves = marksOf(game.match.state().moves);
    const auto found = ai::review(variant, moves, game.match.state().outcome->winner,
                                  {.nodes = ai::reviewNodes(variant)}, {kSearchBytes, hostProgress});
    return views::reviewOf(variant, moves, found.value());
}

Checked<FoundLines> lines(Fields& fields) {
    const auto nodes = fields.number("nodes");
    const double lineMs = static_cast<double>(fields.number("ms").value_or(0)) / kLines;
    const auto studied = studiedIn(fields);
    if (!studied) return tl::unexpected(studied.error());
    if (!studied->position.turn()) return FoundLines{};
    if (!keptEngine) keptEngine.emplace(studied->variant, 0, kSearchBytes);

    // The time that one line leaves over goes to the next.
    std::vector<ai::Budget> budgets(kLines);
    double deadline = hostNow();
    for (ai::Budget& budget : budgets) {
        deadline += lineMs;
        budget = nodes ? ai::Budget{.nodes = static_cast<std::uint64_t>(*nodes)}
                       : ai::Budget{.shouldStop = [deadline] { return hostNow() >= deadline; }};
    }
    FoundLines found;
    for (ai::Analysis& line : keptEngine->lines(studied->position, budgets)) {
        std::vector<Cell> moves = std::move(line.continuation);
        moves.insert(moves.begin(), line.best);
        moves.resize(std::min(moves.size(), kLongestLine));
        found.lines.push_back({std::move(moves), line.score, line.certain});
    }
    return found;
}

Checked<proto::Puzzle> newPuzzle(Fields& fields) {
    const auto seed = static_cast<std::uint32_t>(fields.number("seed").value_or(0));
    const auto difficulty = fields.named<ai::Difficulty>("difficulty");
    if (fields.fault()) return tl::unexpected(*fields.fault());
    keptEngine.reset();
    const ai::missile::Generated found = ai::missile::generate(seed, difficulty);
    return views::puzzleOf({found.layout, found.seed}, found.par, {});
}

}  // namespace noughts::device
