#include "server/store/reader.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "common/games/position.hpp"
#include "server/store/name_rows.hpp"
#include "server/store/rows.hpp"
#include "server/store/tournament_rows.hpp"

namespace noughts::store {

namespace {

using namespace core;

/// Collects games with their accounts, each once.
class Gathering {
public:
    explicit Gathering(Database& database) : database_(&database) {}

    /// Says where among the accounts it stands.
    std::size_t addAccount(AccountId id) {
        const auto [entry, isNew] = accounts_.try_emplace(id, loaded.accounts.size());
        if (isNew) loaded.accounts.push_back(readAccount(*database_, id));
        return entry->second;
    }

    void addAccountWithGames(std::optional<AccountId> id) {
        if (!id) return;
        const std::size_t index = addAccount(*id);
        for (const GameNumber number : std::vector(loaded.accounts[index].games.unfinished)) addGame(number);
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
    std::unordered_map<AccountId, std::size_t> accounts_;
    std::set<GameNumber> games_;
};

/// The core cannot take a game back once it has begun to adopt it.
void checkMovesOf(const GameRow& game) {
    if (!rules::positionAfter(game.setup.terms.variant, game.progress.moves))
        throwDamaged("a game has an illegal move");
}

/// Nothing for a finished game, whose row has all its moves. Damage to that row is no reason not to start.
std::optional<GameRow> readJournaledGame(Database& database, GameNumber number) {
    try {
        auto game = readGame(database, number);
        if (!game) throwDamaged("the journal has a move of a missing game");
        return game->progress.outcome ? std::nullopt : game;
    } catch (const StoreError& error) {
        // The plus keeps SQLite to the index, and away from the row.
        const Sql isUnfinished = "SELECT 1 FROM games INDEXED BY unfinished_by_x WHERE reason IS NULL AND +number = ?";
        if (!error.isDamage() || database.value<int>(isUnfinished, number)) throw;
        return std::nullopt;
    }
}

/// If the log of acts is damaged, the safe answer is yes.
bool hasAdminInLog(Database& database) {
    try {
        return database.value<int>("SELECT 1 FROM acts WHERE kind IN ('claim', 'promote') LIMIT 1").has_value();
    } catch (const StoreError& error) {
        if (!error.isDamage()) throw;
        return true;
    }
}

/// Adds the moves that their game's row lacks, and those games.
void readJournal(Database& database, Gathering& gathering, Startup& startup) {
    std::unordered_map<GameNumber, std::optional<GameRow>> games;
    for (Query rows = database.query(R"(SELECT serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col
                                        FROM journal ORDER BY serial)");
         rows.next();) {
        MoveRow move;
        rows.read(move.serial, move.game, move.ply, move.move.row, move.move.col, move.clocks.x, move.clocks.o,
                  move.at);
        if (const auto toRow = rows.take<std::optional<int>>()) move.move.to = Cell{*toRow, rows.take<int>()};
        if (games.empty()) startup.games.firstSerial = move.serial;
        startup.games.nextSerial = move.serial + 1;

        const auto [known, isNew] = games.try_emplace(move.game);
        auto& game = known->second;
        if (isNew) game = readJournaledGame(database, move.game);
        if (!game || move.ply < std::ssize(game->progress.moves)) continue;
        gathering.addGame(*game);
        startup.journal.push_back(move);
    }
}

}  // namespace

Startup Reader::startup() {
    Startup startup;
    Gathering gathering(database_);
    database_.transaction("BEGIN", [&] {
        startup.games.idKey = readGameIdKey(database_);
        startup.games.firstWordless = readFirstWordlessGame(database_);
        startup.accounts.admins = database_.value<int>("SELECT count(*) FROM accounts WHERE admin = 1").value_or(0);
        startup.accounts.hasHadAdmin = startup.accounts.admins > 0 || hasAdminInLog(database_);
        startup.accounts.next = database_.value<AccountId>("SELECT max(id) + 1 FROM accounts").value_or(AccountId{1});
        startup.games.next = database_.value<GameNumber>("SELECT max(number) + 1 FROM games").value_or(GameNumber{1});
        if (Query gaps = database_.query("SELECT first_new_account, first_new_game FROM server"); gaps.next()) {
            startup.accounts.next = std::max(startup.accounts.next, gaps.take<AccountId>());
            startup.games.next = std::max(startup.games.next, gaps.take<GameNumber>());
        }
        for (Query rows = database_.query("SELECT id FROM accounts WHERE house_level IS NOT NULL ORDER BY id");
             rows.next();) {
            gathering.addAccount(rows.take<AccountId>());
        }
        startup.tournaments = readUnfinishedTournaments(database_);
        for (const StoredTournament& each : startup.tournaments.unfinished) {
            gathering.addAccount(each.row.organiser);
            for (const EntrantRow& entrant : each.entrants) gathering.addAccount(entrant.account);
        }
        for (Query rows = database_.query("SELECT day FROM days_run ORDER BY serial"); rows.next();) {
            startup.daysRun.push_back(rows.take<Day>());
        }
        readJournal(database_, gathering, startup);
        for (Query rows = database_.query(R"(SELECT number FROM games INDEXED BY games_with_running_clocks
                                             WHERE reason IS NULL AND host IS NULL AND time_s IS NOT NULL
                                                   AND begun = 1)");
             rows.next();) {
            gathering.addGame(rows.take<GameNumber>());
        }
        // SQLite refuses to commit a transaction that has met damage, even if it only read.
        database_.runScript("ROLLBACK; BEGIN");
    });
    startup.live = std::move(gathering.loaded);
    return startup;
}

Loaded Reader::load(const Key& key) {
    Gathering gathering(database_);
    const auto accountBy = [&](Sql sql, const auto& value) { return database_.value<AccountId>(sql, value); };
    const Overloaded find{
        // A restore leaves numbers that no account has.
        [&](AccountId id) { gathering.addAccountWithGames(accountBy("SELECT id FROM accounts WHERE id = ?", id)); },
        [&](GameNumber number) { gathering.addGame(number); },
        [&](const ByName& by) { gathering.addAccountWithGames(accountNamed(database_, by.nameKey)); },
        [&](const ByFormerName& by) { gathering.addAccountWithGames(accountOnceNamed(database_, by.nameKey)); },
        [&](const ByNames& by) {
            for (const std::string& name : by.names) {
                for (const AccountId id : accountsNamedLike(database_, name)) gathering.addAccount(id);
            }
        },
        [&](const ByToken& by) {
            gathering.addAccountWithGames(accountBy("SELECT account FROM tokens WHERE digest = ?", by.digest));
        },
        [&](BotsOf of) {
            for (const AccountId bot : readBots(database_, of.owner)) gathering.addAccountWithGames(bot);
        },
        [&](IdleGuests idle) {
            for (Query rows = database_.query(R"(SELECT id FROM accounts
                                                 WHERE kind = 'guest' AND deleted = 0 AND used_at <= ? LIMIT 50)",
                                              idle.usedBefore);
                 rows.next();) {
                gathering.addAccountWithGames(rows.take<AccountId>());
            }
        },
        [&](const ByCode& by) {
            if (const auto creator = accountBy("SELECT creator FROM challenges WHERE code = ?", by.code)) {
                gathering.addAccount(*creator);
            } else if (const auto game =
                           database_.value<GameNumber>("SELECT number FROM games WHERE code = ?", by.code)) {
                gathering.addGame(*game);
            }
        }};
    database_.transaction("BEGIN", [&] { unbox(Keys{}, find, key); });
    for (const GameRow& game : gathering.loaded.games) checkMovesOf(game);
    return std::move(gathering.loaded);
}

}  // namespace noughts::store
