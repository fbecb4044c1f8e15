// The requests that belong to no single feature.
#include "server/core/standing/requests.hpp"
#include "proto/service/export.hpp"
#include "server/core/accounts/requests/preferences.hpp"
#include "server/core/classes/requests/viewing.hpp"
#include "server/core/games/requests/starting.hpp"
#include "server/core/games/views.hpp"
#include "server/core/puzzles/views.hpp"
#include "server/core/service/features.hpp"
#include "server/core/standing/profile.hpp"

namespace noughts::core {

Response handle(Features& /*features*/, Call& /*call*/, const proto::Ping& /*request*/) {
    return proto::Done{};
}

Response handle(Features& features, Call& call, const proto::GameCreate& request) {
    const auto variant = rules::variantNamed(request.variant);
    const bool isPuzzle = variant && rules::turnsOf(*variant).seats == 1;
    return isPuzzle ? features.puzzles.create(call, request) : createGame(features.games, call, request);
}

Response handle(Features& features, Call& call, const proto::SettingsSet& request) {
    if (request.challenges) TRY(features.friends.narrowChallengers(call, call.sender(), *request.challenges));
    return setSettings(features.accounts, call, request);
}

Response handle(Features& features, Call& call, const proto::LeaderboardGet& request) {
    return request.classId ? classBoard(features.classes, call, request) : leaderboardPage(call, request);
}

Response handle(Features& features, Call& call, const proto::AccountExport& request) {
    constexpr int kGamesOfAPage = 100;
    const Account& account = call.sender();
    const auto cursor = TRY(parseCursor(request.cursor));
    const auto bots = TRY(call.accounts.table.loadBots(call, account));
    const GamesQuery games{.who = account.id(),
                           .limit = kGamesOfAPage,
                           .cursor = cursor,
                           .puzzles = true,
                           .asker = account.id(),
                           .practice = true};
    auto exported = TRY(call.queryFor<proto::Export>(ExportQuery{games}));
    if (!exported.account) return exported;

    proto::OwnData& data = *exported.account;
    const Standing& standing = features.standings.of(account);
    data.profile =
        profileOf(account.row, standing, dailyRecordOf(features.puzzles.dailyOf(account), call.runtime.date()));
    data.utcOffsetMin = account.row.utcOffsetMin;
    if (!account.formerName.name.empty()) data.formerName = account.formerName.name;
    data.stars = standing.row.stars;
    data.settings = account.preferences.settings;
    data.mark = account.preferences.mark;
    data.challenges = features.matchmaking.challenges.openOf(account);
    data.unfinishedGames = unfinishedGamesOf(features.games, account);
    for (const TokenRow& token : account.tokens) data.tokensUsedAt.push_back(token.usedAt);
    for (const Account* bot : bots) data.bots.push_back(bot->user());
    for (const Class* each : features.classes.table.of(account)) {
        data.classes.emplace_back(infoOf(*each, account)).joinCode.reset();
    }
    return exported;
}

}  // namespace noughts::core
