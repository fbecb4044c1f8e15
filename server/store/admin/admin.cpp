#include "server/store/oversight.hpp"

#include <limits>
#include <set>

#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/store/rows.hpp"

namespace noughts::store {

using namespace core;

namespace {

constexpr std::size_t kGamesOfAnAdminsPage = 200;
constexpr std::size_t kActsOfAPage = 50;
constexpr int kMostStars = 5;

std::int64_t startOf(const std::optional<Cursor>& before) {
    return before ? before->id : std::numeric_limits<std::int64_t>::max();
}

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
    for (Query rows = database.query("SELECT account, nickname FROM entrants WHERE nickname IS NOT NULL");
         rows.next();) {
        const auto account = rows.take<AccountId>();
        if (search.fits(rows.take<std::string>())) accounts.insert(account);
    }
    return accounts;
}

/// The account's latest nickname that fits.
std::optional<std::string> nicknameFitting(Database& database, AccountId account, const NameSearch& search) {
    for (Query rows = database.query(
             "SELECT nickname FROM entrants WHERE account = ? AND nickname IS NOT NULL ORDER BY tournament DESC",
             account);
         rows.next();) {
        if (auto nickname = rows.take<std::string>(); search.fits(nickname)) return nickname;
    }
    return std::nullopt;
}

proto::Member memberOf(Database& database, const AccountRow& row, const GameIds& ids) {
    const StandingRow standing = readShownStanding(database, row.id).row;
    proto::Member member{.user = {row.name, row.kind},
                         .createdAt = row.createdAt,
                         .usedAt = row.usedAt,
                         .admin = row.admin,
                         .banned = row.banned,
                         .stats = static_cast<const proto::Stats&>(standing.counters),
                         .stars = standing.stars,
                         .mark = readPreferences(database, row.id).mark};
    if (row.owner) member.owner = readAccountRow(database, *row.owner).name;
    for (const GameNumber number : readUnfinished(database, row.id)) member.unfinishedGames.push_back(ids.idOf(number));
    return member;
}

}  // namespace

proto::Figures readFigures(Database& database) {
    const auto games = database.value<std::int64_t>(
        "SELECT max(first_new_game - 1, (SELECT ifnull(max(number), 0) FROM games)) - games_skipped FROM server");
    proto::Figures figures{.games = games.value_or(0), .stars = std::vector<std::int64_t>(kMostStars)};
    Query kinds = database.query(R"(SELECT total(kind = 'person'), total(kind = 'guest'), total(kind = 'bot')
                                    FROM accounts WHERE deleted = 0 AND house_level IS NULL)");
    if (kinds.next()) kinds.read(figures.people, figures.guests, figures.bots);
    for (Query rows =
             database.query("SELECT stars, count(*) FROM standings WHERE stars BETWEEN 1 AND 5 GROUP BY stars");
         rows.next();) {
        std::int64_t& players = figures.stars.at(rows.take<std::size_t>() - 1);
        rows.read(players);
    }
    return figures;
}

proto::MembersPage readMembers(Database& database, const MembersQuery& question, const GameIds& ids) {
    proto::MembersPage page;
    std::string last;
    const NameSearch search(question.search);
    const auto nicknamed = question.search.empty() ? std::set<AccountId>() : accountsByNickname(database, search);
    for (Query rows = database.query(R"(SELECT id, name_key FROM accounts
        WHERE name_key > ?1 AND deleted = 0 AND CASE ?2
            WHEN 'people' THEN kind = 'person' WHEN 'guests' THEN kind = 'guest' WHEN 'bots' THEN kind = 'bot'
            WHEN 'admins' THEN admin WHEN 'banned' THEN banned
            WHEN 'rated' THEN EXISTS (SELECT 1 FROM standings WHERE account = id AND stars IS NOT NULL)
            WHEN 'marked' THEN EXISTS (SELECT 1 FROM preferences WHERE account = id AND mark IS NOT NULL)
            ELSE 1 END
        ORDER BY name_key)",
                                     question.after, question.only);
         rows.next();) {
        const auto account = rows.take<AccountId>();
        if (!search.fitsKey(rows.take<std::string>()) && !nicknamed.contains(account)) continue;
        if (std::ssize(page.players) == question.limit) {
            page.next = last;
            break;
        }
        const AccountRow row = readAccountRow(database, account);
        page.players.push_back(memberOf(database, row, ids));
        page.players.back().nickname = nicknameFitting(database, account, search);
        last = row.nameKey;
    }
    return page;
}

proto::GamesPage readAllGames(Database& database, const AllGamesQuery& question, const GameIds& ids) {
    proto::GamesPage page;
    Cursor last;
    for (Query rows =
             database.query("SELECT number FROM games WHERE number < ? AND reason != 'aborted' ORDER BY number DESC",
                            startOf(question.before));
         rows.next();) {
        if (page.games.size() == kGamesOfAnAdminsPage) {
            page.next = last.text();
            break;
        }
        rows.read(last.id);
        const GameRow game = readGame(database, GameNumber{last.id}).value();
        const PuzzleSetup* puzzle = puzzleIn(game.setup);
        if (puzzle == nullptr || question.now >= puzzle->secretUntil())
            page.games.push_back(readPastGame(database, game, AccountId{}, ids));
    }
    return page;
}

proto::ActsPage readActs(Database& database, const AuditLogQuery& question) {
    proto::ActsPage page;
    Cursor last;
    for (Query rows = database.query(R"(SELECT acts.id, at, doer.name, acts.kind, subject.name, detail FROM acts
                                        LEFT JOIN accounts doer ON doer.id = acts.admin
                                        LEFT JOIN accounts subject ON subject.id = player
                                        WHERE acts.id < ? ORDER BY acts.id DESC)",
                                     startOf(question.before));
         rows.next();) {
        if (page.acts.size() == kActsOfAPage) {
            page.next = last.text();
            break;
        }
        proto::Act& act = page.acts.emplace_back();
        rows.read(last.id, act.at, act.by, act.kind, act.player, act.detail);
    }
    return page;
}

}  // namespace noughts::store
