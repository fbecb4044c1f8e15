#include "server/store/rows.hpp"

#include "proto/codec/server.hpp"
#include "server/core/games/views.hpp"
#include "server/core/puzzles/views.hpp"
#include "server/store/columns.hpp"
#include "server/store/name_rows.hpp"
#include "server/store/puzzle_rows.hpp"
#include "server/store/tournament_rows.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// The part of a standing that only playing needs.
void readForPlay(Database& database, AccountId id, Standing& standing) {
    for (Query rows = database.query("SELECT variant, board, moves FROM previous_games WHERE account = ?", id);
         rows.next();) {
        Fingerprint& fingerprint = standing.previousGames[takeVariant(rows)];
        rows.read(fingerprint.board, fingerprint.moves);
    }
    for (Query rows = database.query("SELECT day, opponent, games FROM meetings WHERE account = ?", id); rows.next();) {
        standing.opponentsDay = rows.take<Day>();
        const auto opponent = rows.take<AccountId>();
        standing.opponents.add(opponent, rows.take<int>());
    }
}

}  // namespace

PreferencesRow readPreferences(Database& database, AccountId id) {
    PreferencesRow row{.account = id};
    Query found = database.query(
        "SELECT sound, music, vibration, theme, emotes, custom_marks, mark FROM preferences WHERE account = ?", id);
    if (!found.next()) return row;
    proto::Settings& chosen = row.settings;
    found.read(chosen.sound, chosen.music, chosen.vibration, chosen.theme, chosen.emotes, chosen.customMarks);
    if (const auto mark = found.take<std::optional<std::string>>()) {
        row.mark = proto::decodeMark(*mark);
        if (!row.mark) throwDamaged("a mark cannot be read");
    }
    return row;
}

Digest readGameIdKey(Database& database) {
    const auto key = database.value<Digest>("SELECT game_id_key FROM server");
    if (!key) throwDamaged("the key of the game ids is missing");
    return *key;
}

GameNumber readFirstWordlessGame(Database& database) {
    const auto number = database.value<GameNumber>("SELECT first_wordless_game FROM server");
    if (!number) throwDamaged("the server's own row is missing");
    return *number;
}

core::GameIds readGameIds(Database& database) {
    const Digest key = readGameIdKey(database);
    return core::GameIds(key, readFirstWordlessGame(database));
}

std::optional<AccountId> accountNamed(Database& database, const std::string& nameKey) {
    return database.value<AccountId>("SELECT id FROM accounts WHERE name_key = ?", nameKey);
}

AccountRow readAccountRow(Database& database, AccountId id) {
    AccountRow row{.id = id};
    Query found = database.query(R"(SELECT kind, name, name_key, password_hash, recovery_digest, utc_offset_min,
                                           created_at, used_at, deleted, owner, house_level, link_digest,
                                           link_expires_at, admin, banned, banned_with_owner, temporary_password
                                    FROM accounts WHERE id = ?)",
                                 id);
    if (!found.next()) throwDamaged("an account is missing");
    found.read(row.kind, row.name, row.nameKey, row.passwordHash, row.recoveryCode, row.utcOffsetMin, row.createdAt,
               row.usedAt, row.deleted, row.owner, row.houseLevel, row.link, row.linkExpiresAt, row.admin, row.banned,
               row.bannedWithOwner, row.temporaryPassword);
    return row;
}

Standing readShownStanding(Database& database, AccountId id) {
    Standing standing{.row = {.account = id}};
    if (Query found = database.query(R"(SELECT games, wins, draws, losses, points, wins_as_x, wins_as_o, ties,
                                               new_game_presses, lean_to_x, stars, board_style, mark_style,
                                               sound_style, ladder
                                        FROM standings WHERE account = ?)",
                                     id);
        found.next()) {
        StandingRow& row = standing.row;
        Counters& count = row.counters;
        found.read(count.games, count.wins, count.draws, count.losses, count.points, count.winsAsX, count.winsAsO,
                   count.ties, count.newGamePresses, row.leanToX, row.stars, row.style.board, row.style.marks,
                   row.style.sounds, row.ladder);
    }
    for (Query rows = database.query("SELECT account, achievement, unlocked_at FROM unlocks WHERE account = ?", id);
         rows.next();) {
        UnlockRow& unlock = standing.unlocks.emplace_back();
        rows.read(unlock.account, unlock.achievement, unlock.at);
    }
    for (Query rows = database.query(R"(SELECT variant, rating, deviation, volatility, games, played_at
                                        FROM ratings WHERE account = ?)",
                                     id);
         rows.next();) {
        RatingRow row{.account = id, .variant = takeVariant(rows)};
        rows.read(row.values.rating, row.values.deviation, row.values.volatility, row.games, row.playedAt);
        standing.ratings.emplace(row.variant, row);
    }
    return standing;
}

DailyRow readDaily(Database& database, AccountId id) {
    DailyRow daily;
    if (Query found = database.query("SELECT account, tried, moves, solved, streak, best_streak, streak_before FROM "
                                     "daily_records WHERE account = ?",
                                     id);
        found.next()) {
        found.read(daily.account, daily.tried, daily.moves, daily.solved, daily.streak, daily.bestStreak,
                   daily.streakBefore);
    }
    return daily;
}

std::optional<GameRow> readGame(Database& database, GameNumber number) {
    Query row = database.query(R"(SELECT rated, scored, host, series_x, series_o, series_draws, code, started_at,
                                         start_ply, listed, previous, swapped,
                                         x_account, x_typed_name, x_token, x_computer,
                                         o_account, o_typed_name, o_token, o_computer,
                                         variant, time_s, increment_s,
                                         moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at,
                                         x_rating, x_provisional, x_change, o_rating, o_provisional, o_change,
                                         coalesce(moved_at, ended_at, started_at), worth,
                                         coalesce(rematch, (SELECT number FROM games WHERE previous = ?1))
                                  FROM games WHERE number = ?1)",
                               number);
    if (!row.next()) return std::nullopt;
    Setup setup{.number = number};
    row.read(setup.rated, setup.scored, setup.host, setup.seriesBefore.wins.x, setup.seriesBefore.wins.o,
             setup.seriesBefore.draws, setup.code, setup.startedAt, setup.startPly, setup.listed, setup.previous,
             setup.swapped);
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        row.read(seat.account, seat.typedName, seat.token, seat.computer);
    }
    setup.terms = takeTerms(row);
    Progress progress = takeProgress(row, setup.terms.variant);
    row.read(progress.rematch);
    readPuzzle(database, setup);
    if (setup.terms.time && !setup.host) readTournamentLink(database, setup);
    return GameRow{std::move(setup), std::move(progress)};
}

BySide<AccountRow> readSeated(Database& database, const GameRow& game) {
    return {readAccountRow(database, game.setup.seats.x.account), readAccountRow(database, game.setup.seats.o.account)};
}

proto::PastGame readPastGame(Database& database, const GameRow& game, AccountId owner, const GameIds& ids) {
    proto::PastGame past = pastGameOf(game, readSeated(database, game), owner, ids);
    past.puzzle = puzzleOf(game.setup, game.progress.moves);
    return past;
}

std::vector<AccountId> readBots(Database& database, AccountId owner) {
    std::vector<AccountId> bots;
    for (Query rows = database.query("SELECT id FROM accounts WHERE owner = ? ORDER BY id", owner); rows.next();) {
        bots.push_back(rows.take<AccountId>());
    }
    return bots;
}

std::vector<AccountId> readBlocked(Database& database, AccountId account) {
    std::vector<AccountId> blocked;
    for (Query rows = database.query(R"(SELECT id FROM blocks JOIN accounts ON id = blocked
                                        WHERE account = ? AND deleted = 0 ORDER BY name_key)",
                                     account);
         rows.next();) {
        blocked.push_back(rows.take<AccountId>());
    }
    return blocked;
}

ChallengeRow readChallenge(Database& database, std::int64_t id) {
    Query row = database.query(R"(SELECT code, creator, rated, side, expires_at, moves, variant, time_s, increment_s,
                                         recipient
                                  FROM challenges WHERE id = ?)",
                               id);
    if (!row.next()) throwDamaged("a challenge is missing");
    ChallengeRow challenge;
    row.read(challenge.code, challenge.creator, challenge.rated, challenge.side, challenge.expiresAt);
    challenge.opening = takeMoves(row);
    challenge.terms = takeTerms(row);
    if (const auto to = row.take<std::optional<AccountId>>()) {
        const AccountRow recipient = readAccountRow(database, *to);
        challenge.to = {*to, {recipient.name, recipient.kind}};
    }
    return challenge;
}

std::vector<GameNumber> readUnfinished(Database& database, AccountId id) {
    std::vector<GameNumber> numbers;
    for (Query rows = database.query(R"(SELECT number FROM games WHERE reason IS NULL AND x_account = ?1
                                        UNION SELECT number FROM games WHERE reason IS NULL AND o_account = ?1
                                        UNION SELECT number FROM games WHERE reason IS NULL AND host = ?1
                                        ORDER BY number)",
                                     id);
         rows.next();) {
        numbers.push_back(rows.take<GameNumber>());
    }
    return numbers;
}

StoredAccount readAccount(Database& database, AccountId id) {
    StoredAccount account;
    account.row = readAccountRow(database, id);
    account.standing = readShownStanding(database, id);
    account.daily = readDaily(database, id);
    readForPlay(database, id, account.standing);
    account.bots = readBots(database, id);
    account.blocked = readBlocked(database, id);
    account.preferences = readPreferences(database, id);
    account.formerName = readFormerName(database, id);
    for (Query rows = database.query("SELECT game, name FROM game_names WHERE account = ?", id); rows.next();) {
        std::string& name = account.games.names[rows.take<GameNumber>()];
        rows.read(name);
    }
    for (Query rows = database.query("SELECT digest, account, used_at FROM tokens WHERE account = ?", id);
         rows.next();) {
        TokenRow& token = account.tokens.emplace_back();
        rows.read(token.digest, token.account, token.usedAt);
    }
    for (Query rows = database.query("SELECT id FROM challenges WHERE creator = ? ORDER BY id", id); rows.next();) {
        account.challenges.push_back(readChallenge(database, rows.take<std::int64_t>()));
    }
    account.games.unfinished = readUnfinished(database, id);
    return account;
}

}  // namespace noughts::store
