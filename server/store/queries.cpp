// Passes each query to its feature, and answers those that need several features.

#include "proto/service/export.hpp"
#include "server/core/puzzles/views.hpp"
#include "server/core/standing/profile.hpp"
#include "server/store/accounts/accounts.hpp"
#include "server/store/admin/admin.hpp"
#include "server/store/classes/classes.hpp"
#include "server/store/friends/friends.hpp"
#include "server/store/history/history.hpp"
#include "server/store/matchmaking/challenges.hpp"
#include "server/store/push/subscriptions.hpp"
#include "server/store/puzzles/puzzles.hpp"
#include "server/store/reader.hpp"
#include "server/store/standing/standing.hpp"
#include "server/store/tactics/tactics.hpp"
#include "server/store/tournaments/tournaments.hpp"

namespace noughts::store {

using namespace core;

namespace {

proto::Error noSuchPlayer() {
    return {proto::ErrorCode::NotFound,
            phrase("no_such_player", "There is no player of that name. Check its spelling.")};
}

/// Adds a bot's owner, or a person's bots. Nobody who is banned is named.
void addOwnership(Database& database, const AccountRow& account, proto::Profile& profile) {
    profile.owner = database.value<std::string>("SELECT name FROM accounts WHERE id = ? AND NOT banned", account.owner);
    auto bots = database.values<std::string>("SELECT name FROM accounts WHERE owner = ? AND NOT banned ORDER BY id",
                                             account.id);
    if (!bots.empty()) profile.bots = std::move(bots);
}

proto::Answer answerTo(Database& database, AccountId account, const ProfileQuery& query) {
    const AccountRow row = readAccountRow(database, account);
    auto profile =
        profileOf(row, readShownStanding(database, account), dailyRecordOf(readDaily(database, account), query.now));
    addOwnership(database, row, profile);
    if (query.versus) {
        const auto opponent = findAccount(database, *query.versus);
        if (!opponent) return noSuchPlayer();
        if (*opponent != account) profile.headToHead = readHeadToHead(database, account, *opponent);
    }
    return profile;
}

proto::Answer answerTo(Database& database, AccountId account, const ExportQuery& query) {
    const GamesQuery& games = query;
    proto::Export exported{.page = answerTo(database, account, games).get<proto::GamesPage>()};
    if (!query.cursor) {
        exported.account = {proto::OwnData{.blocked = readBlockedUsers(database, account),
                                           .friends = listFriends(database, account),
                                           .tournaments = readOwnTournaments(database, account),
                                           .tactics = readTacticTries(database, account),
                                           .pushSubscriptions = readOwnPushSubscriptions(database, account)}};
    }
    return exported;
}

}  // namespace

proto::Answer Reader::answer(const ReadQuery& query) {
    proto::Answer found;
    const auto dispatch = [&](const auto& asked) {
        if constexpr (requires { asked.who; }) {
            const auto account = findAccount(database_, asked.who);
            found = account ? answerTo(database_, *account, asked) : noSuchPlayer();
        } else {
            found = answerTo(database_, asked);
        }
    };
    database_.transaction("BEGIN", [&] { unbox(Queries{}, dispatch, query); });
    return found;
}

}  // namespace noughts::store
