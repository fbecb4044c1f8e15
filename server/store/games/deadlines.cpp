#include "server/store/games/deadlines.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const DeadlineRow& row) {
    if (const auto& deadline = row.deadline) {
        database.run("REPLACE INTO deadlines (game, ends_ms, due_ms) VALUES (?, ?, ?)", row.game, deadline->ends,
                     deadline->due);
    } else {
        database.run("DELETE FROM deadlines WHERE game = ?", row.game);
    }
}

void write(Database& database, const UptimeRow& row) {
    database.run("UPDATE server SET uptime_ms = ?", row.uptime);
}

std::optional<MoveDeadline> readDeadline(Database& database, GameNumber game) {
    MoveDeadline deadline;
    Query row = database.query("SELECT ends_ms, due_ms FROM deadlines WHERE game = ?", game);
    return row.next(deadline.ends, deadline.due) ? std::optional(deadline) : std::nullopt;
}

StoredDeadlines readDeadlines(Database& database) {
    StoredDeadlines stored;
    database.query("SELECT uptime_ms, (SELECT min(due_ms) FROM deadlines) FROM server")
        .next(stored.uptime, stored.firstDue);
    return stored;
}

DuePage findGames(Database& database, DueGames key) {
    // Moves wait behind the results of one page.
    constexpr int kGamesAtOnce = 50;
    DuePage page;
    Query rows = database.query("SELECT game, due_ms FROM deadlines ORDER BY due_ms LIMIT ?", kGamesAtOnce + 1);
    GameNumber game{};
    for (Uptime due{}; !page.nextDue && rows.next(game, due);) {
        if (due <= key.by && std::ssize(page.games) < kGamesAtOnce) {
            page.games.push_back(game);
        } else {
            page.nextDue = due;
        }
    }
    return page;
}

}  // namespace noughts::store
