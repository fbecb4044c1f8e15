#include "server/store/writer.hpp"

#include "proto/codec/server.hpp"
#include "server/core/runtime/calendar.hpp"
#include "server/store/board_writes.hpp"
#include "server/store/columns.hpp"
#include "server/store/erasing.hpp"
#include "server/store/sqlite/migrations.hpp"
#include "server/store/name_rows.hpp"
#include "server/store/puzzle_rows.hpp"
#include "server/store/backup/restore.hpp"
#include "server/store/spare_games.hpp"
#include "server/store/standing_writes.hpp"
#include "server/store/tournament_rows.hpp"

namespace noughts::store {

namespace {

using namespace core;

void write(Database& database, const AccountRow& row) {
    database.run(R"(INSERT INTO accounts (id, kind, name, name_key, password_hash, recovery_digest, utc_offset_min,
                                          created_at, used_at, deleted, owner, house_level, link_digest,
                                          link_expires_at, admin, banned, banned_with_owner, temporary_password)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
                    ON CONFLICT (id) DO UPDATE SET kind = ?2, name = ?3, name_key = ?4, password_hash = ?5,
                                                   recovery_digest = ?6, utc_offset_min = ?7, created_at = ?8,
                                                   used_at = ?9, deleted = ?10, owner = ?11, link_digest = ?13,
                                                   link_expires_at = ?14, admin = ?15, banned = ?16,
                                                   banned_with_owner = ?17, temporary_password = ?18)",
                 row.id, row.kind, row.name, row.nameKey, nullIfEmpty(row.passwordHash), row.recoveryCode,
                 row.utcOffsetMin, row.createdAt, row.usedAt, row.deleted, row.owner, row.houseLevel, row.link,
                 row.link ? std::optional(row.linkExpiresAt) : std::nullopt, row.admin, row.banned, row.bannedWithOwner,
                 row.temporaryPassword);
}

void write(Database& database, const AuditRow& row) {
    database.run("INSERT INTO acts (at, admin, kind, player, detail) VALUES (?, ?, ?, ?, ?)", row.at, row.by, row.kind,
                 row.player, nullIfEmpty(row.detail));
}

void write(Database& database, const PreferencesRow& row) {
    const proto::Settings& chosen = row.settings;
    database.run(R"(REPLACE INTO preferences (account, sound, music, vibration, theme, emotes, custom_marks, mark)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?))",
                 row.account, chosen.sound, chosen.music, chosen.vibration, chosen.theme, chosen.emotes,
                 chosen.customMarks, row.mark ? std::optional(proto::encodeMark(*row.mark)) : std::nullopt);
}

void write(Database& database, const GameNameRow& row) {
    if (row.name.empty()) {
        database.run("DELETE FROM game_names WHERE account = ? AND game = ?", row.account, row.game);
    } else {
        database.run("REPLACE INTO game_names (account, game, name) VALUES (?, ?, ?)", row.account, row.game, row.name);
    }
}

void write(Database& database, const TokenRow& row) {
    database.run("REPLACE INTO tokens (digest, account, used_at) VALUES (?, ?, ?)", row.digest, row.account,
                 row.usedAt);
    database.run("UPDATE accounts SET used_at = ?1 WHERE id = ?2 AND used_at != ?1", row.usedAt, row.account);
}

void write(Database& database, const DropToken& drop) {
    database.run("DELETE FROM tokens WHERE digest = ?", drop.digest);
}

void write(Database& database, const ChallengeRow& row) {
    Query insert = database.query(
        R"(INSERT INTO challenges (code, creator, rated, side, expires_at, moves, recipient,
                                   variant, time_s, increment_s)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        row.code, row.creator, row.rated, row.side, row.expiresAt, packed(row.opening),
        row.to ? std::optional(row.to->id) : std::nullopt);
    bindTerms(insert, row.terms);
    insert.next();
}

void write(Database& database, const DropChallenge& drop) {
    database.run("DELETE FROM challenges WHERE code = ?", drop.code);
}

void write(Database& database, const DropChallengesTo& drop) {
    database.run("DELETE FROM challenges WHERE recipient = ?", drop.recipient);
}

void write(Database& database, const BlockRow& row) {
    database.run("REPLACE INTO blocks (account, blocked) VALUES (?, ?)", row.account, row.blocked);
}

void write(Database& database, const DropBlock& drop) {
    database.run("DELETE FROM blocks WHERE account = ? AND blocked = ?", drop.account, drop.blocked);
}

void write(Database& database, const GameRow& row) {
    const Setup& setup = row.setup;
    Query insert = database.query(
        R"(INSERT INTO games (number, rated, scored, host, series_x, series_o, series_draws, code, started_at, start_ply,
                              listed, previous, swapped,
                              x_account, x_typed_name, x_token, x_computer, o_account, o_typed_name, o_token, o_computer,
                              variant, time_s, increment_s,
                              moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at,
                              x_rating, x_provisional, x_change, o_rating, o_provisional, o_change, moved_at, worth)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                   ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        setup.number, setup.rated, setup.scored, setup.host, setup.seriesBefore.wins.x, setup.seriesBefore.wins.o,
        setup.seriesBefore.draws, nullIfEmpty(setup.code), setup.startedAt, setup.startPly, setup.listed,
        setup.previous, setup.swapped);
    for (const Side side : kSides) {
        const Seat& seat = setup.seats[side];
        insert.bind(seat.account, nullIfEmpty(seat.typedName), seat.token, seat.computer);
    }
    bindTerms(insert, setup.terms);
    bindProgress(insert, row.progress);
    insert.next();
    writePuzzle(database, setup);
}

void write(Database& database, const SaveProgress& save) {
    Query update = database.query(R"(UPDATE games SET moves = ?, x_ms = ?, o_ms = ?, begun = ?, draw_offer = ?,
                                                      winner = ?, reason = ?, ended_at = ?,
                                                      x_rating = ?, x_provisional = ?, x_change = ?,
                                                      o_rating = ?, o_provisional = ?, o_change = ?,
                                                      moved_at = ?, worth = ?
                                     WHERE number = ?)");
    bindProgress(update, save.progress);
    update.bind(save.game);
    update.next();
    if (save.progress.wasVoid()) spareForLater(database, save.game);
}

/// Writer::commit() has appended it, with the batch's other moves.
void write(Database& /*database*/, const MoveRow& /*row*/) {}

void write(Database& database, const TrimJournal& trim) {
    database.run("DELETE FROM journal WHERE serial <= ?", trim.serial);
}

/// Moves wait behind this, so each round takes a bounded number. The core ignores expired rows that are left.
void write(Database& database, const DropExpired& drop) {
    database.run("DELETE FROM tokens WHERE digest IN (SELECT digest FROM tokens WHERE used_at < ? LIMIT 500)",
                 drop.tokensUsedBefore);
    database.run("DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE expires_at < ? LIMIT 500)",
                 drop.challengesEndedBefore);
}

void write(Database& database, const DayRow& row) {
    database.run("REPLACE INTO days_run (serial, day) SELECT ifnull(max(serial), 0) + 1, ? FROM days_run", row.day);
    database.run("DELETE FROM days_run WHERE serial NOT IN (SELECT serial FROM days_run ORDER BY serial DESC LIMIT ?)",
                 Calendar::kDaysKept);
}

void bindMove(Query& insert, const MoveRow& row) {
    const auto& to = row.move.to;
    insert.bind(row.serial, row.game, row.ply, row.move.row, row.move.col, row.clocks.x, row.clocks.o, row.at,
                to ? std::optional(to->row) : std::nullopt, to ? std::optional(to->col) : std::nullopt);
}

/// Most of what a small insert costs is starting and ending the statement, so moves go in eight at a time.
/// OR FAIL spares SQLite the means to undo one statement: a failure undoes the whole batch.
void appendMoves(Database& database, std::span<const Record> batch) {
    static constexpr std::size_t kAtOnce = 8;
    static constexpr Sql kSeveral =
        R"(INSERT OR FAIL INTO journal (serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                  (?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                  (?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";
    static constexpr Sql kOne =
        R"(INSERT INTO journal (serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col)
                                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";
    std::vector<const MoveRow*> moves;
    for (const Record& record : batch) {
        if (const auto* move = record.as<MoveRow>()) moves.push_back(move);
    }
    for (std::span left(moves); !left.empty();) {
        const std::size_t count = left.size() >= kAtOnce ? kAtOnce : 1;
        Query insert = database.query(count == 1 ? kOne : kSeveral);
        for (const MoveRow* move : left.first(count)) bindMove(insert, *move);
        insert.next();
        left = left.subspan(count);
    }
}

}  // namespace

Writer::Writer(const std::filesystem::path& file, const std::filesystem::path& backups)
    : database_(openForWriting(file, embeddedMigrations(), backups)) {
    renewLooks(database_);
}

bool Writer::adoptIfCopied(const std::filesystem::path& file) {
    return store::adoptIfCopied(database_, file);
}

void Writer::commit(std::span<const core::Record> batch) {
    database_.transaction("BEGIN IMMEDIATE", [&] {
        BoardWrites boards(database_);
        const Overloaded save{
            [&](const AddToLeaderboard& add) { boards.add(add); },
            [&](const HideEntries& hide) { hide.hidden ? boards.hide(hide.account) : boards.showAgain(hide.account); },
            [&](const EraseTraces& erase) {
                write(database_, erase);
                boards.leave(erase.account);
            },
            [&](const DropExpired& drop) {
                write(database_, drop);
                boards.dropExpired(drop.boardsEndedBefore);
            },
            [&](const auto& change) { write(database_, change); }};
        appendMoves(database_, batch);
        for (const auto& record : batch) unbox(Records{}, save, record);
        boards.finish();
    });
}

bool Writer::tidy() {
    if (const auto account = nextErasure(database_)) {
        database_.transaction("BEGIN IMMEDIATE", [&] { erasePortion(database_, *account); });
        return true;
    }
    if (!hasSpareGameDue(database_)) return false;
    database_.withoutForeignKeys(
        [&] { database_.transaction("BEGIN IMMEDIATE", [&] { removeSpareGames(database_); }); });
    return true;
}

void Writer::probe() {
    // Once the log is copied into the database its space is used again, which may be all the room that is needed.
    database_.run("PRAGMA wal_checkpoint(PASSIVE)");
    // An empty transaction commits even on a full disk.
    database_.run("UPDATE server SET probe = randomblob(128 * 1024)");
    database_.run("UPDATE server SET probe = NULL");
}

}  // namespace noughts::store
