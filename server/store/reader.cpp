#include "server/store/reader.hpp"

#include <set>
#include <unordered_map>

#include "server/store/accounts/accounts.hpp"
#include "server/store/admin/admin.hpp"
#include "server/store/classes/classes.hpp"
#include "server/store/friends/friends.hpp"
#include "server/store/games/deadlines.hpp"
#include "server/store/history/history.hpp"
#include "server/store/hosting/chosen_settings.hpp"
#include "server/store/matchmaking/challenges.hpp"
#include "server/store/puzzles/puzzles.hpp"
#include "server/store/standing/standing.hpp"
#include "server/store/tournaments/tournaments.hpp"
#include "server/store/uploads/uploads.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// Reads accounts and games into a Loaded, each only once. A game brings the accounts that play in it.
class Loader {
public:
    Loader(Database& database, Loaded& loaded) : database_(database), loaded_(loaded) {}

    /// The result is valid until the next account is added.
    const StoredAccount& addAccount(AccountId id) {
        const auto [entry, isNew] = indexes_.try_emplace(id, loaded_.accounts.size());
        if (isNew) {
            loaded_.accounts.push_back({readAccountData(database_, id), readSavedGames(database_, id),
                                        readStanding(database_, id), readChallengesBy(database_, id),
                                        readDaily(database_, id), readFriends(database_, id), readCard(database_, id)});
        }
        return loaded_.accounts[entry->second];
    }

    void addAccountWithGames(AccountId id) {
        const std::vector<GameNumber> unfinished = addAccount(id).games.unfinished;
        for (const GameNumber number : unfinished) addGame(number);
    }

    void addGame(GameNumber number) {
        if (const auto game = readGame(database_, number)) addGame(*game);
    }

    void addGame(const GameRow& game) {
        if (!games_.insert(game.setup.number).second) return;
        for (const Side side : kSides) addAccount(game.setup.seats[side].account);
        if (game.setup.host) addAccount(*game.setup.host);
        loaded_.games.push_back(game);
    }

private:
    Database& database_;
    Loaded& loaded_;
    std::unordered_map<AccountId, std::size_t> indexes_;
    std::set<GameNumber> games_;
};

/// Empty for a finished game, whose row has all its moves. Damage to such a row is no reason not to start.
std::optional<GameRow> readIfUnfinished(Database& database, GameNumber number) {
    try {
        auto game = readGame(database, number);
        if (!game) throwDamaged("the journal has a move of a missing game");
        return game->progress.outcome ? std::nullopt : game;
    } catch (const StoreError& error) {
        if (!error.isDamage() || isUnfinished(database, number)) throw;
        return std::nullopt;
    }
}

/// Adds the journal's moves that their game's row lacks, and those games.
void addUnsavedMoves(Database& database, Loader& loader, Startup& startup) {
    std::unordered_map<GameNumber, std::optional<GameRow>> games;
    for (const MoveRow& move : readJournal(database)) {
        if (games.empty()) startup.games.firstSerial = move.serial;
        startup.games.nextSerial = move.serial + 1;

        const auto [known, isNew] = games.try_emplace(move.game);
        auto& game = known->second;
        if (isNew) game = readIfUnfinished(database, move.game);
        if (!game || move.ply < std::ssize(game->progress.moves)) continue;
        loader.addGame(*game);
        startup.journal.push_back(move);
    }
}

/// Adds the games by days that are due, and says when the next one is. A damaged game must not hold up the others.
std::optional<Uptime> addDueGames(Database& database, Loader& loader, DueGames key) {
    const DuePage page = findGames(database, key);
    for (const GameNumber number : page.games) {
        std::optional<GameRow> game;
        try {
            game = readGame(database, number);
        } catch (const StoreError& error) {
            if (!error.isDamage()) throw;
        }
        if (game && rules::positionAfter(game->setup.terms.variant, game->progress.moves)) loader.addGame(*game);
    }
    database.runScript("ROLLBACK; BEGIN");  // A transaction that has met damage cannot commit.
    return page.nextDue;
}

}  // namespace

Startup Reader::startup() {
    Startup startup;
    Loader loader(database_, startup.live);
    database_.transaction("BEGIN", [&] {
        startup.games = readGameNumbering(database_);
        startup.chosen = readChosenSettings(database_);
        startup.deadlines = readDeadlines(database_);
        startup.classes = readClasses(database_);
        startup.accounts = readAccountTotals(database_);
        startup.accounts.hasHadAdmin = startup.accounts.admins > 0 || hasAdminInLog(database_);
        for (const AccountId bot : readHouseBots(database_)) loader.addAccount(bot);
        startup.tournaments = readUnfinishedTournaments(database_);
        for (const StoredTournament& each : startup.tournaments.unfinished) {
            loader.addAccount(each.row.organiser);
            for (const EntrantRow& entrant : each.entrants) {
                if (const auto owner = loader.addAccount(entrant.account).row.owner) loader.addAccount(*owner);
            }
        }
        for (const WeeklyRow& each : startup.tournaments.weekly) loader.addAccount(each.model.organiser);
        startup.daysRun = database_.values<Day>("SELECT day FROM days_run ORDER BY serial");
        addUnsavedMoves(database_, loader, startup);
        for (const GameNumber number : readGamesWithRunningClocks(database_)) loader.addGame(number);
        // SQLite refuses to commit a transaction that has met damage, even if it only read.
        database_.runScript("ROLLBACK; BEGIN");
    });
    return startup;
}

Loaded Reader::load(const Key& key) {
    Loaded loaded;
    Loader loader(database_, loaded);
    const Overloaded find{[&](GameNumber number) { loader.addGame(number); },
                          [&](const DueGames& due) { loaded.nextDue = addDueGames(database_, loader, due); },
                          [&](const ByCode& code) {
                              if (const auto creator = findCreator(database_, code)) {
                                  loader.addAccount(*creator);
                              } else if (const auto game = findGame(database_, code)) {
                                  loader.addGame(*game);
                              }
                          },
                          [&](const UploadKey& upload) {
                              loaded.upload = readUpload(database_, upload);
                              if (loaded.upload) loader.addGame(loaded.upload->game);
                          },
                          [&](const ByNames& names) {
                              for (const AccountId id : findAccounts(database_, names)) loader.addAccount(id);
                          },
                          [&](const auto& accountKey) {
                              for (const AccountId id : findAccounts(database_, accountKey))
                                  loader.addAccountWithGames(id);
                          }};
    database_.transaction("BEGIN", [&] { unbox(Keys{}, find, key); });
    // The core cannot give up halfway through taking a game into memory, so a bad one is refused here.
    for (const auto& [setup, progress] : loaded.games) {
        if (!rules::positionAfter(setup.terms.variant, progress.moves)) throwDamaged("a game has an illegal move");
    }
    return loaded;
}

}  // namespace noughts::store
