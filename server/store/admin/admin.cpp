#include "server/store/admin/admin.hpp"

#include "server/core/puzzles/records.hpp"
#include "server/store/history/history.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const AuditRow& row) {
    database.run("INSERT INTO acts (at, admin, kind, player, detail) VALUES (?, ?, ?, ?, ?)", row.at, row.by, row.kind,
                 row.player, nullIfEmpty(row.detail));
}

void eraseAuditDetails(Database& database, AccountId account) {
    database.run("UPDATE acts SET detail = NULL WHERE player = ?", account);
}

bool hasAdminInLog(Database& database) {
    try {
        return database.query("SELECT 1 FROM acts WHERE kind IN ('claim', 'promote') LIMIT 1").next();
    } catch (const StoreError& error) {
        if (!error.isDamage()) throw;
        return true;
    }
}

proto::Answer answerTo(Database& database, const AuditLogQuery& query) {
    constexpr std::size_t kActsOfAPage = 50;
    proto::ActsPage page;
    Cursor last;
    Query rows = database.query(R"(SELECT acts.id, at, doer.name, acts.kind, subject.name, detail FROM acts
                                   LEFT JOIN accounts doer ON doer.id = acts.admin
                                   LEFT JOIN accounts subject ON subject.id = player
                                   WHERE acts.id < ? ORDER BY acts.id DESC)",
                                startOfPage(query.before));
    while (page.acts.size() < kActsOfAPage && rows.next(last.id)) {
        proto::Act& act = page.acts.emplace_back();
        rows.read(act.at, act.by, act.kind, act.player, act.detail);
    }
    if (rows.next()) page.next = last.text();
    return page;
}

proto::Answer answerTo(Database& database, const FiguresQuery& /*query*/) {
    constexpr int kMostStars = 5;
    const auto numbersUsed = static_cast<std::int64_t>(readGameNumbering(database).next) - 1;
    const auto skipped = database.value<std::int64_t>("SELECT games_skipped FROM server").value();
    proto::Figures figures{.games = numbersUsed - skipped, .stars = std::vector<std::int64_t>(kMostStars)};
    database
        .query(R"(SELECT total(kind = 'person'), total(kind = 'guest'), total(kind = 'bot')
                  FROM accounts WHERE deleted = 0 AND house_level IS NULL)")
        .next(figures.people, figures.guests, figures.bots);
    Query rows = database.query("SELECT stars, count(*) FROM standings WHERE stars BETWEEN 1 AND 5 GROUP BY stars");
    for (std::size_t stars = 0; rows.next(stars);) rows.read(figures.stars.at(stars - 1));
    return figures;
}

proto::Answer answerTo(Database& database, const AllGamesQuery& query) {
    constexpr std::size_t kGamesOfAPage = 200;
    const GameIds ids = readGameIds(database);
    proto::GamesPage page;
    Cursor last;
    Query rows =
        database.query("SELECT number FROM games WHERE number < ? AND reason != 'aborted' ORDER BY number DESC",
                       startOfPage(query.before));
    while (page.games.size() < kGamesOfAPage && rows.next(last.id)) {
        const GameRow game = readGame(database, GameNumber{last.id}).value();
        const PuzzleSetup* puzzle = puzzleIn(game.setup);
        if (puzzle != nullptr && query.now < puzzle->secretUntil()) continue;
        page.games.push_back(readPastGame(database, game, AccountId{}, ids));
    }
    if (rows.next()) page.next = last.text();
    return page;
}

}  // namespace noughts::store
