#include "server/store/reader.hpp"

#include <set>
#include <unordered_map>

#include "server/store/columns.hpp"

namespace noughts::store {

namespace {

using namespace core;

std::optional<GameRow> readGame(Database& database, GameNumber number) {
    Query row = database.query(R"(SELECT rated, host, series_x, series_o, series_draws, code, started_at,
                                         x_account, x_typed_name, x_token, o_account, o_typed_name, o_token,
                                         variant, time_s, increment_s,
                                         moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at, rematch
                                  FROM games WHERE number = ?)",
                               number);
    if (!row.next()) return std::nullopt;
    Setup setup{.number = number};
    row.read(setup.rated, setup.host, setup.seriesBefore.wins.x, setup.seriesBefore.wins.o, setup.seriesBefore.draws,
             setup.code, setup.startedAt);
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        row.read(seat.account, seat.typedName, seat.token);
    }
    setup.terms = takeTerms(row);
    return GameRow{std::move(setup), takeProgress(row)};
}

StoredAccount readAccount(Database& database, AccountId id) {
    StoredAccount account{.row = {.id = id}};
    AccountRow& row = account.row;
    Query found = database.query(R"(SELECT kind, name, name_key, password_hash, recovery_digest, utc_offset_min,
                                           lean_to_x, created_at
                                    FROM accounts WHERE id = ?)",
                                 id);
    if (!found.next()) throwDamaged("an account is missing");
    found.read(row.kind, row.name, row.nameKey, row.passwordHash, row.recoveryCode, row.utcOffsetMin, row.leanToX,
               row.createdAt);

    for (Query rows = database.query("SELECT digest, account, used_at FROM tokens WHERE account = ?", id);
         rows.next();) {
        TokenRow& token = account.tokens.emplace_back();
        rows.read(token.digest, token.account, token.usedAt);
    }
    for (Query rows = database.query(R"(SELECT code, creator, rated, side, expires_at, variant, time_s, increment_s
                                        FROM challenges WHERE creator = ? ORDER BY id)",
                                     id);
         rows.next();) {
        ChallengeRow& challenge = account.challenges.emplace_back();
        rows.read(challenge.code, challenge.creator, challenge.rated, challenge.side, challenge.expiresAt);
        challenge.terms = takeTerms(rows);
    }
    for (Query rows = database.query(R"(SELECT number FROM games WHERE reason IS NULL AND x_account = ?1
                                        UNION SELECT number FROM games WHERE reason IS NULL AND o_account = ?1
                                        UNION SELECT number FROM games WHERE reason IS NULL AND host = ?1
                                        ORDER BY number)",
                                     id);
         rows.next();) {
        account.unfinished.push_back(rows.take<GameNumber>());
    }
    return account;
}

/// Collects games with their accounts, each once.
class Gathering {
public:
    explicit Gathering(Database& database) : database_(&database) {}

    void addAccount(AccountId id) {
        if (accounts_.insert(id).second) loaded.accounts.push_back(readAccount(*database_, id));
    }

    void addAccountWithGames(std::optional<AccountId> id) {
        if (!id) return;
        addAccount(*id);
        for (const GameNumber number : std::vector(loaded.accounts.back().unfinished)) addGame(number);
    }

    void addGame(GameNumber number) {
        if (auto game = readGame(*database_, number)) addGame(std::move(*game));
    }

    void addGame(GameRow game) {
        if (!games_.insert(game.setup.number).second) return;
        for (const Side side : kSides) addAccount(game.setup.seats[side].account);
        if (game.setup.host) addAccount(*game.setup.host);
        loaded.games.push_back(std::move(game));
    }

    Loaded loaded;

private:
    Database* database_;
    std::set<AccountId> accounts_;
    std::set<GameNumber> games_;
};

/// Adds the moves that their game's row lacks, and those games.
void readJournal(Database& database, Gathering& gathering, Startup& startup) {
    std::unordered_map<GameNumber, std::optional<GameRow>> games;
    for (Query rows = database.query("SELECT serial, game, ply, row, col, x_ms, o_ms FROM journal ORDER BY serial");
         rows.next();) {
        MoveRow move;
        rows.read(move.serial, move.game, move.ply, move.move.row, move.move.col, move.clocks.x, move.clocks.o);
        if (games.empty()) startup.firstSerial = move.serial;
        startup.nextSerial = move.serial + 1;

        auto& game = games[move.game];
        if (!game) game = readGame(database, move.game);
        if (!game) throwDamaged("the journal has a move of a missing game");
        if (move.ply < std::ssize(game->progress.moves)) continue;
        gathering.addGame(*game);
        startup.journal.push_back(move);
    }
}

}  // namespace

Startup Reader::startup() {
    Startup startup;
    Gathering gathering(database_);
    database_.transaction("BEGIN", [&] {
        const auto key = database_.value<Digest>("SELECT game_id_key FROM server");
        if (!key) throwDamaged("the key of the game ids is missing");
        startup.gameIdKey = *key;
        startup.nextAccount = database_.value<AccountId>("SELECT max(id) + 1 FROM accounts").value_or(AccountId{1});
        startup.nextGame = database_.value<GameNumber>("SELECT max(number) + 1 FROM games").value_or(GameNumber{1});
        readJournal(database_, gathering, startup);
        for (Query rows = database_.query(R"(SELECT number FROM games INDEXED BY games_with_running_clocks
                                             WHERE reason IS NULL AND host IS NULL AND time_s IS NOT NULL
                                                   AND begun = 1)");
             rows.next();) {
            gathering.addGame(rows.take<GameNumber>());
        }
    });
    startup.live = std::move(gathering.loaded);
    return startup;
}

Loaded Reader::load(const Key& key) {
    Gathering gathering(database_);
    const auto accountBy = [&](Sql sql, const auto& value) { return database_.value<AccountId>(sql, value); };
    const Match find{
        [&](AccountId id) { gathering.addAccountWithGames(id); }, [&](GameNumber number) { gathering.addGame(number); },
        [&](const ByName& by) {
            gathering.addAccountWithGames(accountBy("SELECT id FROM accounts WHERE name_key = ?", by.nameKey));
        },
        [&](const ByToken& by) {
            gathering.addAccountWithGames(accountBy("SELECT account FROM tokens WHERE digest = ?", by.digest));
        },
        [&](const ByCode& by) {
            if (const auto creator = accountBy("SELECT creator FROM challenges WHERE code = ?", by.code)) {
                gathering.addAccount(*creator);
            } else if (const auto game =
                           database_.value<GameNumber>("SELECT number FROM games WHERE code = ?", by.code)) {
                gathering.addGame(*game);
            }
        }};
    database_.transaction("BEGIN", [&] { std::visit(find, key); });
    return std::move(gathering.loaded);
}

}  // namespace noughts::store
