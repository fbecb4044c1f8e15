// What admins can look at.
#include <algorithm>

#include "server/core/accounts/access.hpp"
#include "server/core/admin/admin.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

Response handle(Admin& admin, Call& call, const proto::AdminFigures& /*request*/) {
    auto figures = TRY(call.queryFor<proto::Figures>(FiguresQuery{}));
    const Statistics statistics = admin.statistics();
    figures.startedAt = admin.startedAt();
    figures.online = statistics.online;
    figures.running = statistics.running;
    figures.waiting = statistics.waiting;
    figures.moves = statistics.totals.moves;
    figures.restartIn = admin.restartIn();
    return figures;
}

Response handle(Admin& /*admin*/, Call& call, const proto::AdminPlayers& request) {
    constexpr int kMembersOfAPage = 50;
    const auto search = nameKey(request.search.value_or(""));
    if (!search) return proto::MembersPage{};
    const MembersQuery query{*search, request.only, request.limit.value_or(kMembersOfAPage),
                             request.cursor.value_or("")};
    auto page = TRY(call.queryFor<proto::MembersPage>(query));
    for (proto::Member& each : page.players) {
        const Account* account = call.accounts.table.find(byName(each.user.name));
        each.online = account != nullptr && account->isConnected();
    }
    return page;
}

Response handle(Admin& admin, Call& /*call*/, const proto::AdminRunning& /*request*/) {
    constexpr std::size_t kRunningGamesListed = 100;
    std::vector<GameNumber> numbers;
    for (const auto& [number, game] : admin.games.table.all()) {
        if (game.isRunning() && game.match.isForTwo()) numbers.push_back(number);
    }
    std::vector<GameNumber> newest(std::min(numbers.size(), kRunningGamesListed));
    std::ranges::partial_sort_copy(numbers, newest, std::greater{});
    proto::LiveGames listed;
    for (const GameNumber number : newest)
        listed.games.push_back(viewOf(admin.games, admin.games.table.at(number), nullptr).game);
    return listed;
}

Response handle(Admin& /*admin*/, Call& call, const proto::AdminGames& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    return call.query(AllGamesQuery{cursor, call.runtime.date()});
}

Response handle(Admin& /*admin*/, Call& call, const proto::AdminLog& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    return call.query(AuditLogQuery{cursor});
}

}  // namespace noughts::core
