// The list of games to watch.

#include <algorithm>
#include <tuple>

#include "server/core/call.hpp"
#include "server/core/scoring.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

/// How good its players are at least. A doubtful rating counts for less than an established one.
double strengthOf(const Game& game) {
    double sum = 0;
    for (const Side side : kSides) {
        const rating::Glicko values = ratingOf(*game.seated[side], game.setup.terms.variant);
        sum += values.rating - (2 * values.deviation);
    }
    return sum;
}

std::vector<proto::Game> bestGames(World& world) {
    struct Ranked {
        std::tuple<double, std::size_t, GameNumber> merit;
        const Game* game = nullptr;
    };
    std::vector<Ranked> live;
    for (const auto& [number, game] : world.memory.games()) {
        if (game.setup.listed && game.match.hasLiveClock())
            live.push_back({{strengthOf(game), game.watchers.size(), number}, &game});
    }
    const auto end = live.begin() + static_cast<std::ptrdiff_t>(std::min(live.size(), limits::kLiveGames));
    std::ranges::partial_sort(live, end, std::greater{}, &Ranked::merit);
    live.erase(end, live.end());

    std::vector<proto::Game> games;
    games.reserve(live.size());
    for (const Ranked& each : live) games.push_back(gameFor(world, *each.game, nullptr).game);
    return games;
}

}  // namespace

Handled handle(Call& call, const proto::GameLive& /*request*/) {
    // It is worked out no more often than the lobby, however many ask.
    World& world = call.world;
    LiveGames& list = world.liveGames;
    if (world.now.instant >= list.workedOut + limits::kLobbyInterval) list = {bestGames(world), world.now.instant};
    return proto::LiveGames{list.games};
}

}  // namespace noughts::core
