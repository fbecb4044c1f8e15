#include "server/core/games/game_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/core/games/limits.hpp"

namespace noughts::core {

namespace {

static_assert(Record::kFitsInline<MoveRow>, "storing a move must not allocate");

/// The journal keeps at least this many moves, so that most games end before they have to be saved for its sake.
constexpr std::int64_t kShortestJournal = 4096;
constexpr std::int64_t kJournalMovesPerGame = 8;

[[noreturn]] void throwIllegalMove(const std::string& gameId) {
    throw std::runtime_error("the database is damaged: game " + gameId + " has an illegal move");
}

match::Setup matchSetupOf(const Setup& setup, const BySide<const Account*>& seated) {
    const auto levelAt = [&](Side side) {
        return setup.seats[side].computer ? setup.seats[side].computer : seated[side]->row.houseLevel;
    };
    return {.variant = setup.terms.variant,
            .time = setup.terms.time,
            .startPly = setup.startPly,
            .openingPlies = setup.openingPlies,
            .online = !setup.host,
            .mustBePlayed = setup.mustBePlayed,
            .carriesOn = setup.carriesOn(),
            .levels = {levelAt(Side::X), levelAt(Side::O)}};
}

}  // namespace

GameTable::GameTable(Runtime& runtime, AccountTable& accounts, const GameNumbering& numbering)
    : runtime_(runtime),
      accounts_(accounts),
      numbering_(numbering),
      ids_(numbering.idKey, numbering.firstWordless),
      players_(accounts.slots) {}

void GameTable::adopt(GameRow row) {
    if (!games_.contains(row.setup.number)) insert(std::move(row));
}

void GameTable::replay(const MoveRow& row) {
    Game& game = at(row.game);
    if (!game.match.restoreMove(row.move, row.clocks)) throwIllegalMove(game.id);
    game.notes.movedAt = row.at;
    if (game.notes.moveTimes) game.notes.moveTimes->emplace_back(row.tookMs.value_or(0));
    if (!game.unsavedSince) game.unsavedSince = row.serial;
}

Game& GameTable::insert(GameRow row) {
    Game& game = games_[row.setup.number];
    game.setup = std::move(row.setup);
    game.notes = static_cast<const GameNotes&>(row.progress);
    const Setup& setup = game.setup;
    game.id = ids_.idOf(setup.number);
    invariant(byId_.emplace(game.id, &game).second, "no two games have one id");
    for (const Side side : kSides) {
        game.seated[side] = &accounts_.at(setup.seats[side].account);
        game.movers[side] = setup.host ? &accounts_.at(*setup.host) : game.seated[side];
    }
    auto restored = match::Match::restore(matchSetupOf(setup, game.seated), static_cast<match::State&&>(row.progress));
    if (!restored) throwIllegalMove(game.id);
    game.match = std::move(*restored);
    for (const Account* account : {game.seated.x, game.seated.o, game.movers.x}) {
        if (game.includes(account)) continue;
        game.accounts.push_back(account);
        players_[*account].games.push_back(&game);
        accounts_.hold(*account);
    }
    if (!setup.code.empty()) byCode_[setup.code] = &game;
    considerEvicting(game);
    return game;
}

Game* GameTable::find(GameNumber number) {
    const auto found = games_.find(number);
    return found == games_.end() ? nullptr : &found->second;
}

std::optional<GameNumber> GameTable::numberOf(std::string_view id) const {
    const auto number = ids_.numberOf(id);
    return number && *number < numbering_.next ? number : std::nullopt;
}

bool GameTable::hasAllGamesOf(const Account& account) const {
    return std::ranges::all_of(savedGamesOf(account).unfinished,
                               [&](GameNumber each) { return games_.contains(each); });
}

bool GameTable::hasRoomForAGame(const Account& account) const {
    return savedGamesOf(account).unfinished.size() <
           (account.isHouseBot() ? limits::kUnfinishedGamesOfAHouseBot : limits::kUnfinishedGames);
}

bool GameTable::isOnTheClock(const Account& account) const {
    const auto isTimedOnline = [](const Game* game) {
        return game->match.isTimed() && game->isOnline() && !game->isOver();
    };
    return !account.isBot() && std::ranges::any_of(gamesOf(account), isTimedOnline);
}

Game& GameTable::add(GameRow row) {
    row.setup.number = takeId(numbering_.next);
    Game& game = insert(row);
    game.retention.lastChange = runtime_.gate.store(std::move(row));
    for (const Account* account : game.accounts) {
        players_[*account].saved.unfinished.push_back(game.number());
        if (game.isByDays()) ++players_[*account].saved.byDays;
        accounts_.changedIn(*account, game.retention.lastChange);
    }
    return game;
}

void GameTable::journal(Game& game) {
    const match::State& state = game.match.state();
    if (!game.unsavedSince) game.unsavedSince = numbering_.nextSerial;
    MoveRow row{numbering_.nextSerial++, game.number(), game.match.ply() - 1,
                state.moves.back(),      state.clocks,  game.notes.movedAt};
    if (game.notes.moveTimes) row.tookMs = static_cast<std::int32_t>(game.notes.moveTimes->back().count());
    game.retention.lastChange = runtime_.gate.store(row);
}

void GameTable::save(Game& game) {
    game.unsavedSince.reset();
    game.retention.lastChange = runtime_.gate.store(SaveProgress{game.number(), {game.match.state(), game.notes}});
    if (!game.isOver()) return;
    for (const Account* account : game.accounts) {
        const bool wasUnfinished = std::erase(players_[*account].saved.unfinished, game.number()) > 0;
        if (wasUnfinished) accounts_.changedIn(*account, game.retention.lastChange);
        if (wasUnfinished && game.isByDays()) --players_[*account].saved.byDays;
        nameGame(*account, game.number(), {});
    }
}

void GameTable::setTakeBack(Game& game, std::optional<TakeBack> takeBack) {
    if (!takeBack && !game.notes.takeBack) return;
    game.notes.takeBack = takeBack;
    game.retention.lastChange = runtime_.gate.store(TakeBackRow{game.number(), takeBack});
}

std::string GameTable::nameOf(const Account& account, GameNumber game) const {
    const auto& names = savedGamesOf(account).names;
    return names.contains(game) ? names.at(game) : "";
}

void GameTable::nameGame(const Account& account, GameNumber game, const std::string& name) {
    auto& names = players_[account].saved.names;
    if (!name.empty()) {
        names[game] = name;
    } else if (names.erase(game) == 0) {
        return;
    }
    accounts_.store(account, GameNameRow{account.id(), game, name});
}

void GameTable::keepAsLast(Game& game) {
    considerEvicting(game);
    for (const Account* account : game.accounts) {
        const auto earlier = std::exchange(players_[*account].lastFinished, game.number());
        if (Game* replaced = earlier ? find(*earlier) : nullptr) considerEvicting(*replaced);
    }
}

void GameTable::considerEvicting(Game& game) {
    if (!std::exchange(game.retention.isCandidate, true)) candidates_.push_back(&game);
}

bool GameTable::isNeeded(const Game& game) const {
    if (game.match.hasLiveClock() || !game.watchers.empty() || game.rematchOffer) return true;
    // Its clock stands only while the disk refuses writes, and must then go on even if nobody comes.
    if (game.match.isTimed() && game.isOnline() && game.match.state().begun && !game.isOver()) return true;
    return std::ranges::any_of(game.accounts, [&](const Account* account) {
        return account->isConnected() && (!game.isOver() || players_[*account].lastFinished == game.number());
    });
}

void GameTable::sweep(BatchNumber seenByAll) {
    for (Game* game : std::exchange(candidates_, {})) {
        game->retention.isCandidate = false;
        if (isNeeded(*game)) continue;
        if (game->unsavedSince && runtime_.isWritable()) save(*game);
        if (game->unsavedSince || game->retention.lastChange > seenByAll) {
            considerEvicting(*game);
        } else {
            evict(*game);
        }
    }
    if (runtime_.isWritable()) trimJournal();
}

void GameTable::evict(Game& game) {
    invariant(game.timing.due == kNever, "a game whose timer runs stays in memory");
    for (const Account* account : game.accounts) {
        std::erase(players_[*account].games, &game);
        accounts_.release(*account);
    }
    byId_.erase(game.id);
    byCode_.erase(game.setup.code);
    games_.erase(game.number());
}

void GameTable::trimJournal() {
    const auto kept = std::max(kShortestJournal, kJournalMovesPerGame * std::ssize(games_));
    if (numbering_.nextSerial - numbering_.firstSerial < 2 * kept) return;
    numbering_.firstSerial = numbering_.nextSerial - kept;
    for (auto& [number, game] : games_) {
        if (game.unsavedSince && *game.unsavedSince < numbering_.firstSerial) save(game);
    }
    runtime_.gate.store(TrimJournal{numbering_.firstSerial - 1});
}

}  // namespace noughts::core
