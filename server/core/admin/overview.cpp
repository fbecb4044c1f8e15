// What admins can look at.

#include "server/core/census.hpp"

#include "server/core/acts.hpp"
#include "server/core/call.hpp"
#include "server/core/names.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

constexpr int kMembersOfAPage = 50;
constexpr std::size_t kRunningGamesListed = 100;

}  // namespace

Census censusOf(World& world) {
    auto& games = world.memory.games();
    Census census{.connections = world.connections.size(),
                  .accounts = world.memory.accountCount(),
                  .games = games.size(),
                  .online = std::ssize(world.lobby.online),
                  .running = std::ranges::count_if(games, [](const auto& entry) { return entry.second.isRunning(); }),
                  .totals = world.totals};
    for (const auto& [terms, pool] : world.queue) census.waiting += std::ssize(pool);
    return census;
}

Handled handle(Call& call, const proto::AdminFigures& /*request*/) {
    Handled answer = call.browse(FiguresQuestion{});
    if (auto* figures = answer ? answer->as<proto::Figures>() : nullptr) {
        const Census census = censusOf(call.world);
        figures->startedAt = call.world.startedAt;
        figures->online = census.online;
        figures->running = census.running;
        figures->waiting = census.waiting;
        figures->moves = census.totals.moves;
        figures->restartIn = restartIn(call.world);
    }
    return answer;
}

Handled handle(Call& call, const proto::AdminPlayers& request) {
    const auto search = nameKey(request.search.value_or(""));
    if (!search) return proto::MembersPage{};
    Handled answer = call.browse(
        MembersQuestion{*search, request.only, request.limit.value_or(kMembersOfAPage), request.cursor.value_or("")});
    if (auto* page = answer ? answer->as<proto::MembersPage>() : nullptr) {
        for (proto::Member& each : page->players) {
            const Account* account = call.world.memory.account(ByName{nameKey(each.user.name).value_or("")});
            each.online = account != nullptr && account->isConnected();
        }
    }
    return answer;
}

Handled handle(Call& call, const proto::AdminRunning& /*request*/) {
    std::vector<GameNumber> numbers;
    for (const auto& [number, game] : call.world.memory.games()) {
        if (game.isRunning() && game.match.isForTwo()) numbers.push_back(number);
    }
    std::vector<GameNumber> newest(std::min(numbers.size(), kRunningGamesListed));
    std::ranges::partial_sort_copy(numbers, newest, std::greater{});
    proto::LiveGames listed;
    for (const GameNumber number : newest) {
        listed.games.push_back(gameFor(call.world, call.world.memory.games().at(number), nullptr).game);
    }
    return listed;
}

Handled handle(Call& call, const proto::AdminGames& request) {
    const auto cursor = Call::cursor(request.cursor);
    return cursor ? call.browse(AllGamesQuestion{*cursor, call.world.now.date}) : cursor.error();
}

Handled handle(Call& call, const proto::AdminLog& request) {
    const auto cursor = Call::cursor(request.cursor);
    return cursor ? call.browse(ActsQuestion{*cursor}) : cursor.error();
}

}  // namespace noughts::core
