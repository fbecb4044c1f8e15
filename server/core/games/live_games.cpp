// The list of games to watch.
#include <algorithm>
#include <tuple>

#include "server/core/games/games.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

namespace {

/// How good its players are at least. A doubtful rating counts for less than an established one.
double strengthOf(const PastResults& results, const Game& game) {
    double sum = 0;
    for (const Side side : kSides) {
        const rating::Glicko values = results.ratingOf(*game.seated[side], game.setup.terms.variant);
        sum += values.rating - (2 * values.deviation);
    }
    return sum;
}

}  // namespace

const std::vector<proto::Game>& Games::liveGames() {
    if (runtime.now() < liveGamesAt_ + limits::kLiveGamesInterval) return liveGames_;
    using Merit = std::tuple<double, std::size_t, GameNumber>;
    std::vector<Merit> live;
    for (const auto& [number, game] : table.all()) {
        if (!game.setup.listed || !game.match.hasLiveClock() || game.isSheltered()) continue;
        live.emplace_back(strengthOf(pastResults, game), game.watchers.size(), number);
    }
    std::vector<Merit> best(std::min(live.size(), limits::kLiveGames));
    std::ranges::partial_sort_copy(live, best, std::greater{});
    liveGames_.clear();
    for (const Merit& each : best)
        liveGames_.push_back(viewOf(*this, table.at(std::get<GameNumber>(each)), nullptr).game);
    liveGamesAt_ = runtime.now();
    return liveGames_;
}

}  // namespace noughts::core
