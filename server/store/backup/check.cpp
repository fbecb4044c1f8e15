#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/store/backup/backup.hpp"
#include "server/store/backup/restore.hpp"
#include "server/store/history/history.hpp"
#include "server/store/sqlite/long_read.hpp"
#include "server/store/sqlite/migrations.hpp"

namespace noughts::store {

namespace {

constexpr std::size_t kMostFaults = 20;

void addFault(Checked& checked, std::string fault) {
    std::ranges::replace(fault, '\n', ' ');
    if (checked.faults.size() < kMostFaults) checked.faults.push_back(std::move(fault));
}

/// Each row of `sql` is a fault.
void addFaults(Checked& checked, Database& database, Sql sql) {
    for (Query rows = database.query(sql); checked.faults.size() < kMostFaults && rows.next();) {
        addFault(checked, rows.take<std::string>());
    }
}

/// The moves that may not be in their games' rows yet, by ply.
using Journal = std::map<core::GameNumber, std::map<std::size_t, Move>>;

bool showsOnTheBoard(Reason reason) {
    return reason != Reason::Resign && reason != Reason::Timeout && reason != Reason::Abandoned &&
           reason != Reason::Agreed && reason != Reason::Aborted;
}

std::optional<std::string> faultOf(core::GameRow game, const Journal& journal) {
    std::vector<Move>& moves = game.progress.moves;
    if (const auto later = journal.find(game.setup.number); later != journal.end()) {
        for (const auto& [ply, move] : later->second) {
            if (ply > moves.size()) return fmt::format("move {} is missing", moves.size() + 1);
            if (ply == moves.size()) moves.push_back(move);
        }
    }
    rules::Position position(game.setup.terms.variant);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const auto next = position.play(moves[index]);
        if (!next) return fmt::format("move {} is illegal", index + 1);
        position = *next;
    }
    const auto& stored = game.progress.outcome;
    const auto shown = position.outcome();
    const bool agrees = shown ? stored && stored->winner == shown->winner && stored->reason == shown->reason
                              : !stored || !showsOnTheBoard(stored->reason);
    if (!agrees) return "its result is not that of its moves";
    return std::nullopt;
}

/// A StoreError's text ends in advice, which does not fit a list of faults.
std::string withoutAdvice(const StoreError& error) {
    const std::string text = error.what();
    return text.substr(0, text.rfind(';'));
}

void checkGames(Checked& checked, Database& database) {
    const core::GameIds ids = readGameIds(database);
    Journal journal;
    for (const core::MoveRow& row : readJournal(database)) journal[row.game].insert_or_assign(row.ply, row.move);
    Query rows = database.query("SELECT number FROM games");
    for (core::GameNumber number{}; rows.next(number); ++checked.games) {
        std::optional<std::string> fault;
        try {
            fault = faultOf(readGame(database, number).value(), journal);
        } catch (const StoreError& error) {
            if (!error.isDamage()) throw;
            fault = withoutAdvice(error);
        }
        if (fault) addFault(checked, fmt::format("game {}: {}", ids.idOf(number), *fault));
    }
}

void checkContents(Checked& checked, Database& database) {
    addFaults(checked, database, R"(
        SELECT format('%s has rows that refer to missing ones of %s: %d', "table", parent, count(*))
        FROM pragma_foreign_key_check GROUP BY "table", parent
        UNION ALL SELECT DISTINCT 'the journal has a move of a missing game'
        FROM journal WHERE game NOT IN (SELECT number FROM games))");
    checkGames(checked, database);
    // An expired board is skipped: its entries are dropped in portions, and its counts only at the end.
    addFaults(checked, database, R"(
        SELECT format('leaderboard %s: its counts do not add up', name) FROM boards
        WHERE (expires_at IS NULL OR expires_at >= unixepoch()) AND (
            players != (SELECT count(*) FROM entries WHERE board = id AND sheltered = 0)
            OR players != (SELECT total(players) FROM score_counts WHERE board = id)
            OR EXISTS (SELECT score, count(*) FROM entries WHERE board = id AND sheltered = 0 GROUP BY score
                       EXCEPT SELECT score, players FROM score_counts WHERE board = id)))");
    addFaults(checked, database, R"(
        WITH seats AS (SELECT tournament, x AS number, 'x' AS side, result FROM pairings
                       UNION ALL SELECT tournament, o, 'o', result FROM pairings),
             counts AS (SELECT tournament, number, sum(result = side) AS won, sum(result = 'draw') AS drawn,
                               sum(result IN ('x', 'o') AND result != side) AS lost, sum(result = 'bye') AS free,
                               sum(result = 'walkover_' || side) AS given
                        FROM seats GROUP BY tournament, number)
        SELECT format('tournament %s: its standings do not add up', code) FROM tournaments WHERE id IN (
            SELECT tournament FROM entrants LEFT JOIN counts USING (tournament, number)
            WHERE (wins, draws, losses, byes, walkovers)
                  != (ifnull(won, 0), ifnull(drawn, 0), ifnull(lost, 0), ifnull(free, 0), ifnull(given, 0))
            UNION SELECT tournament FROM pairings JOIN games ON number = game
            WHERE result IN ('x', 'o', 'draw', 'playing')
                  AND result != iif(reason IS NULL, 'playing', ifnull(winner, 'draw'))))");
    checked.accounts = database.value<std::int64_t>("SELECT count(*) FROM accounts WHERE deleted = 0").value_or(0);
}

/// The store reads only the current format, so an older file is checked as a migrated copy.
void checkMigratedCopy(Checked& checked, const std::filesystem::path& file, std::size_t format) {
    const Draft scratch(std::filesystem::temp_directory_path() / "noughts-check");
    copyInto(scratch, file);
    Database copy(scratch.path(), Access::ReadWrite);
    copy.runScript("PRAGMA synchronous = OFF");
    migrate(copy, format);
    checkContents(checked, copy);
}

}  // namespace

Checked check(const std::filesystem::path& file, const std::function<bool()>& cancelled) {
    Checked checked;
    try {
        const std::size_t format = formatOf(file);
        if (format == 0) throw StoreError(fmt::format("{} is empty", file.filename().string()));
        runLongRead(file, cancelled, [&](Database& database) {
            database.transaction("BEGIN", [&] {
                addFaults(checked, database, "SELECT * FROM pragma_integrity_check(20) WHERE integrity_check != 'ok'");
                checked.readable = checked.faults.empty();
                if (checked.readable && format == embeddedMigrations().size()) checkContents(checked, database);
            });
        });
        if (checked.readable && format < embeddedMigrations().size()) checkMigratedCopy(checked, file, format);
    } catch (const StoreError& error) {
        if (!error.isDamage()) throw;
        checked.readable = false;
        addFault(checked, withoutAdvice(error));
    }
    return checked;
}

}  // namespace noughts::store
