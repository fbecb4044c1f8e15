// The admins' list of players, searched by any part of a name or of a nickname in a tournament.

#include <set>

#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/store/accounts/accounts.hpp"
#include "server/store/admin/admin.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// A search for part of a name, whatever its letter case and accents.
class NameSearch {
public:
    explicit NameSearch(const std::string& key) : plain_(unaccented(key)) {}

    [[nodiscard]] bool fitsKey(const std::string& key) const {
        return unaccented(key).find(plain_) != std::string::npos;
    }
    [[nodiscard]] bool fits(const std::string& name) const { return fitsKey(nameKey(name).value_or("")); }

private:
    std::string plain_;
};

std::set<AccountId> accountsByNickname(Database& database, const NameSearch& search) {
    std::set<AccountId> accounts;
    Query rows = database.query("SELECT account, nickname FROM entrants WHERE nickname IS NOT NULL");
    for (AccountId account{}; rows.next(account);) {
        if (search.fits(rows.take<std::string>())) accounts.insert(account);
    }
    return accounts;
}

std::optional<std::string> latestNicknameFitting(Database& database, AccountId account, const NameSearch& search) {
    Query rows = database.query(
        "SELECT nickname FROM entrants WHERE account = ? AND nickname IS NOT NULL ORDER BY tournament DESC", account);
    for (std::string nickname; rows.next(nickname);) {
        if (search.fits(nickname)) return nickname;
    }
    return std::nullopt;
}

proto::Member readMember(Database& database, AccountId account, const GameIds& ids) {
    const AccountRow row = readAccountRow(database, account);
    const StandingRow standing = readShownStanding(database, account).row;
    proto::Member member{.user = {row.name, row.kind},
                         .createdAt = row.createdAt,
                         .usedAt = row.usedAt,
                         .admin = row.admin,
                         .banned = row.banned,
                         .stats = static_cast<const proto::Stats&>(standing.counters),
                         .stars = standing.stars,
                         .mark = readPreferences(database, account).mark,
                         .teacher = row.teacher};
    if (row.owner) member.owner = readAccountRow(database, *row.owner).name;
    const SavedGames games = readSavedGames(database, account);
    for (const GameNumber number : games.unfinished) member.unfinishedGames.push_back(ids.idOf(number));
    return member;
}

}  // namespace

proto::Answer answerTo(Database& database, const MembersQuery& query) {
    const GameIds ids = readGameIds(database);
    const NameSearch search(query.search);
    const auto nicknamed = query.search.empty() ? std::set<AccountId>() : accountsByNickname(database, search);
    Query rows = database.query(R"(SELECT id, name_key FROM accounts
        WHERE name_key > ?1 AND deleted = 0 AND CASE ?2
            WHEN 'people' THEN kind = 'person' WHEN 'guests' THEN kind = 'guest' WHEN 'bots' THEN kind = 'bot'
            WHEN 'admins' THEN admin WHEN 'banned' THEN banned WHEN 'teachers' THEN teacher
            WHEN 'rated' THEN EXISTS (SELECT 1 FROM standings WHERE account = id AND stars IS NOT NULL)
            WHEN 'marked' THEN EXISTS (SELECT 1 FROM preferences WHERE account = id AND mark IS NOT NULL)
            ELSE 1 END
        ORDER BY name_key)",
                                query.after, query.only);
    proto::MembersPage page;
    std::string last;
    for (AccountRow row; rows.next(row.id, row.nameKey);) {
        if (!search.fitsKey(row.nameKey) && !nicknamed.contains(row.id)) continue;
        if (std::ssize(page.players) == query.limit) {
            page.next = last;
            break;
        }
        page.players.push_back(readMember(database, row.id, ids));
        page.players.back().nickname = latestNicknameFitting(database, row.id, search);
        last = row.nameKey;
    }
    return page;
}

}  // namespace noughts::store
