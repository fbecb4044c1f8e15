// Looking at a class. Here real names are taken out of what a pupil is told.
#include "server/core/classes/requests/viewing.hpp"

#include "proto/classes/viewing.hpp"
#include "server/core/classes/checks.hpp"
#include "server/core/games/views.hpp"
#include "server/core/standing/requests.hpp"

namespace noughts::core {

namespace {

/// Only an account in memory can be online, or in a running game.
std::vector<const Account*> membersInMemory(const AccountTable& accounts, const Class& group) {
    std::vector<const Account*> members;
    for (const auto* list : {&group.teachers, &group.pupils}) {
        for (const AccountId id : *list) {
            if (const Account* member = accounts.find(id)) members.push_back(member);
        }
    }
    return members;
}

std::vector<proto::Game> gamesAmong(const Games& games, ClassId id, const std::vector<const Account*>& members,
                                    const Account& viewer) {
    constexpr std::size_t kClassGamesListed = 30;
    const auto isMember = [&](const Account* account) { return account->membershipIn(id) != nullptr; };
    std::map<GameNumber, const Game*, std::greater<>> running;
    for (const Account* member : members) {
        for (const Game* game : games.table.gamesOf(*member)) {
            if (!game->isRunning() || !game->match.isForTwo() || !game->isOpenTo(&viewer)) continue;
            // A name that was typed for a seat is not for the class to read.
            if (!game->setup.seats.x.typedName.empty() || !game->setup.seats.o.typedName.empty()) continue;
            if (std::ranges::all_of(game->accounts, isMember)) running.emplace(game->number(), game);
        }
    }
    std::vector<proto::Game> shown;
    for (const auto& [number, game] : running) {
        if (shown.size() == kClassGamesListed) break;
        shown.push_back(viewOf(games, *game, &viewer).game);
    }
    return shown;
}

Response viewOfClass(const Classes& classes, Call& call, const Class& group) {
    auto view = TRY(call.queryFor<proto::ClassView>(RosterQuery{group.row.id}));
    const auto members = membersInMemory(call.accounts.table, group);
    std::set<std::string_view> online;
    for (const Account* member : members) {
        if (member->isConnected()) online.insert(member->row.name);
    }
    view.info = infoOf(group, call.sender());
    for (auto* list : {&view.teachers, &view.pupils}) {
        if (!view.info.teaching) std::erase_if(*list, [](const auto& each) { return each.archived || each.banned; });
        for (proto::ClassMember& each : *list) {
            if (!view.info.teaching) each = proto::ClassMember{.name = each.name};
            each.online = online.contains(each.name);
        }
    }
    view.games = gamesAmong(classes.games, group.row.id, members, call.sender());
    return view;
}

}  // namespace

Response handle(Classes& classes, Call& call, const proto::ClassGet& request) {
    const Class& group = *TRY(visibleClass(classes, call, request.classId));
    return viewOfClass(classes, call, group);
}

Response handle(Classes& classes, Call& call, const proto::ClassWatch& request) {
    const Class& group = *TRY(visibleClass(classes, call, request.classId));
    // Before the read, so that no change falls between the two.
    classes.news.watch(call.connection, group.row.id);
    return viewOfClass(classes, call, group);
}

Response handle(Classes& classes, Call& call, const proto::ClassUnwatch& request) {
    if (classes.news.watches(call.connection, classIdIn(request.classId))) classes.news.unwatch(call.connection);
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassProgress& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    return call.query(
        ProgressQuery{group.row.id, request.from.value_or(Timestamp::min()), request.to.value_or(Timestamp::max())});
}

Response classBoard(const Classes& classes, Call& call, const proto::LeaderboardGet& request) {
    const ClassId id = TRY(visibleClass(classes, call, request.classId.value()))->row.id;
    const LeaderboardId board = TRY(checkBoard(call, request));
    auto page = TRY(call.queryFor<proto::BoardPage>(ClassBoardQuery{id, board, request.board}));
    if (!call.viewer->teaches(id)) {
        for (proto::Entry& entry : page.entries) entry.realName.reset();
    }
    return page;
}

}  // namespace noughts::core
