// A class's roster, board and progress, and the admins' list of classes.

#include "proto/classes/admin.hpp"
#include "proto/classes/pupils.hpp"
#include "proto/classes/viewing.hpp"
#include "server/core/classes/limits.hpp"
#include "server/core/classes/table.hpp"
#include "server/core/standing/leaderboards.hpp"
#include "server/store/classes/classes.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::store {

using namespace core;

namespace {

void addActivity(Database& database, AccountId account, const ProgressQuery& query, proto::PupilProgress& pupil) {
    // A computer's seat has its opponent's account. Whoever holds both seats has no side, and so no result.
    database
        .query(
            R"(SELECT count(*), total(winner = side), total(winner IS NULL AND side IS NOT NULL), total(winner != side)
                  FROM (SELECT winner, CASE WHEN x_computer IS NOT NULL THEN 'o' WHEN o_computer IS NOT NULL THEN 'x'
                                            WHEN x_account != ?1 THEN 'o' WHEN o_account != ?1 THEN 'x' END AS side
                        FROM played CROSS JOIN games ON number = game
                        WHERE account = ?1 AND played.ended_at >= ?2 AND played.ended_at < ?3))",
            account, query.from, query.to)
        .next(pupil.games, pupil.wins, pupil.draws, pupil.losses);
    database
        .query("SELECT count(*), total(solved) FROM tactic_tries WHERE account = ? AND tried_at >= ? AND tried_at < ?",
               account, query.from, query.to)
        .next(pupil.tacticsTried, pupil.tacticsSolved);
}

void addStanding(Database& database, AccountId account, proto::PupilProgress& pupil) {
    const Standing standing = readShownStanding(database, account);
    for (const auto& [variant, row] : standing.ratings) {
        pupil.ratings.push_back({std::string(rules::nameOf(variant)), row.values.rounded()});
    }
    for (const auto& [variant, row] : standing.ladders) {
        if (row.climbed > 0) pupil.ladders.push_back({std::string(rules::nameOf(variant)), row.climbed});
    }
}

}  // namespace

proto::Answer answerTo(Database& database, const RosterQuery& query) {
    proto::ClassView view;
    Query rows = database.query(R"(SELECT id, role, name, managed, sheltered, archived, banned,
                                          cards.used_at IS NOT NULL, cards.made_at
                                   FROM class_members AS member CROSS JOIN accounts ON id = member.account
                                   LEFT JOIN cards ON managed AND cards.account = id
                                   WHERE class = ? ORDER BY member.account)",
                                query.classId);
    for (AccountId account{}; rows.next(account);) {
        const bool teaches = rows.take<proto::ClassRole>() == proto::ClassRole::Teacher;
        proto::ClassMember& member = (teaches ? view.teachers : view.pupils).emplace_back();
        rows.read(member.name, member.managed, member.sheltered, member.archived, member.banned, member.cardUsed,
                  member.cardMadeAt);
        member.realName = readRealName(database, query.classId, account);
    }
    return view;
}

proto::Answer answerTo(Database& database, const RealNamesQuery& query) {
    proto::PupilCards named;
    for (const AccountId pupil : query.pupils) {
        named.pupils.push_back({.realName = readRealName(database, query.classId, pupil).value_or("")});
    }
    return named;
}

proto::Answer answerTo(Database& database, const ClassBoardQuery& query) {
    proto::BoardPage page;
    Query rows = database.query(R"(SELECT id, rank() OVER (ORDER BY score DESC), name, score, wins, draws, losses
                                   FROM class_members AS member CROSS JOIN accounts ON id = member.account
                                   CROSS JOIN entries ON entries.account = id
                                                         AND board = (SELECT id FROM boards WHERE name = ?)
                                   WHERE class = ? AND role = 'pupil' AND NOT archived AND NOT banned
                                   ORDER BY score DESC, id)",
                                query.board.name, query.classId);
    for (AccountId account{}; rows.next(account);) {
        proto::Entry& entry = page.entries.emplace_back();
        rows.read(entry.rank, entry.name, entry.score, entry.results);
        entry.realName = readRealName(database, query.classId, account);
        show(entry, query.ranking);
    }
    page.total = std::ssize(page.entries);
    return page;
}

proto::Answer answerTo(Database& database, const ProgressQuery& query) {
    proto::ProgressTable table;
    Query rows = database.query(
        R"(SELECT id, name,
                  iif(used_at = created_at AND EXISTS (SELECT 1 FROM cards WHERE account = id AND cards.used_at IS NULL),
                      NULL, max(used_at, (SELECT ifnull(max(ended_at), 0) FROM played WHERE account = id)))
           FROM class_members CROSS JOIN accounts ON id = account
           WHERE class = ? AND role = 'pupil' AND NOT archived ORDER BY account)",
        query.classId);
    for (AccountId account{}; rows.next(account);) {
        proto::PupilProgress& pupil = table.pupils.emplace_back();
        rows.read(pupil.name, pupil.lastSeen);
        pupil.realName = readRealName(database, query.classId, account);
        addActivity(database, account, query, pupil);
        addStanding(database, account, pupil);
    }
    return table;
}

proto::Answer answerTo(Database& database, const AllClassesQuery& query) {
    constexpr std::size_t kClassesOfAPage = 200;
    proto::ClassesPage page;
    Cursor last;
    Query rows = database.query(R"(SELECT id, name, archived,
                                          (SELECT count(*) FROM class_members WHERE class = id AND role = 'pupil'),
                                          ifnull(untaught_since, ?)
                                   FROM classes WHERE id > ? AND NOT deleted ORDER BY id)",
                                query.now, query.after);
    while (page.classes.size() < kClassesOfAPage && rows.next(last.id)) {
        proto::ClassSummary& each = page.classes.emplace_back(proto::ClassSummary{.id = textOf(ClassId{last.id})});
        rows.read(each.name, each.archived, each.pupilCount);
        each.teachers =
            database.values<std::string>(R"(SELECT name FROM class_members CROSS JOIN accounts ON id = account
                                                        WHERE class = ? AND role = 'teacher' AND NOT banned)",
                                         last.id);
        if (each.teachers.empty()) each.namesEndAt = rows.take<Timestamp>() + limits::kUntaughtNamesLife;
    }
    if (rows.next()) page.next = last.text();
    return page;
}

}  // namespace noughts::store
