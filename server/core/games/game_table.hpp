#pragma once

#include <stdexcept>
#include <unordered_map>

#include "server/core/accounts/account_table.hpp"
#include "server/core/games/game.hpp"

namespace noughts::core {

/// The games in memory, and the journal of their moves. What is here outranks the disk.
class GameTable {
public:
    GameTable(Runtime& runtime, AccountTable& accounts, const GameNumbering& numbering);

    /// Each takes in what was read from disk. A game's accounts must be in memory, and one that is there already is
    /// left as it is. They throw std::runtime_error for a stored game that breaks the rules.
    void adopt(const Account& account, SavedGames saved) { players_[account].saved = std::move(saved); }
    void adopt(GameRow row);
    void replay(const MoveRow& row);

    /// Each gives null for what is not in memory, whether or not it is on disk.
    [[nodiscard]] Game* find(GameNumber number);
    [[nodiscard]] Game* findById(std::string_view id) { return lookUp(byId_, id); }
    [[nodiscard]] const Game* findByCode(const std::string& code) const { return lookUp(byCode_, code); }

    /// A game that must be in memory.
    [[nodiscard]] Game& at(GameNumber number) { return games_.at(number); }
    [[nodiscard]] std::unordered_map<GameNumber, Game>& all() { return games_; }

    /// The number behind an id, if a game has ever been given it.
    [[nodiscard]] std::optional<GameNumber> numberOf(std::string_view id) const;
    [[nodiscard]] std::string idOf(GameNumber number) const { return ids_.idOf(number); }
    [[nodiscard]] GameNumber nextNumber() const { return numbering_.next; }

    /// The account's games in memory. While it is connected, all of its unfinished ones are among them.
    [[nodiscard]] const std::vector<Game*>& gamesOf(const Account& account) const { return players_[account].games; }
    [[nodiscard]] const SavedGames& savedGamesOf(const Account& account) const { return players_[account].saved; }
    [[nodiscard]] bool hasAllGamesOf(const Account& account) const;
    [[nodiscard]] bool hasRoomForAGame(const Account& account) const;

    /// Whether it is a person or a guest with an unfinished online game that is timed. It must be connected.
    [[nodiscard]] bool isOnTheClock(const Account& account) const;

    /// Numbers and stores a new game, whose accounts must be in memory.
    Game& add(GameRow row);

    /// Stores the game's last move, and its clocks, in the journal.
    void journal(Game& game);

    /// Stores the game's progress in its row, which makes its rows in the journal needless.
    void save(Game& game);

    /// Stores the game's request for a take-back, or drops the one that it may have.
    void setTakeBack(Game& game, std::optional<TakeBack> takeBack);

    /// What the account calls an unfinished game. Empty if it has no name.
    [[nodiscard]] std::string nameOf(const Account& account, GameNumber game) const;

    /// An empty name removes the name.
    void nameGame(const Account& account, GameNumber game, const std::string& name);

    /// Keeps a game that has just ended for the rematch that is likely to follow, in place of its players' last ones.
    void keepAsLast(Game& game);

    /// Has the next sweep look at a game that may no longer be needed.
    void considerEvicting(Game& game);

    /// Evicts the games that are not needed and have not changed since this batch, and keeps the journal short.
    void sweep(BatchNumber seenByAll);

private:
    struct Player {
        SavedGames saved;
        std::vector<Game*> games;
        std::optional<GameNumber> lastFinished;
    };

    Game& insert(GameRow row);
    [[nodiscard]] bool isNeeded(const Game& game) const;
    void evict(Game& game);
    void trimJournal();

    Runtime& runtime_;
    AccountTable& accounts_;
    GameNumbering numbering_;
    GameIds ids_;
    std::unordered_map<GameNumber, Game> games_;
    std::unordered_map<std::string_view, Game*> byId_;
    std::unordered_map<std::string, Game*> byCode_;
    PerAccount<Player> players_;
    std::vector<Game*> candidates_;  ///< For eviction.
};

}  // namespace noughts::core
