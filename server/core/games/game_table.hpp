// The accounts and games that are in memory. What is here outranks the disk, so each change goes through this class,
// and nothing leaves before its changes have committed.
#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/game_ids.hpp"
#include "server/core/gate.hpp"
#include "server/core/jobs.hpp"
#include "server/core/live.hpp"

namespace noughts::core {

class Memory {
public:
    /// Throws std::runtime_error, as adopt() does, if a stored game breaks the rules.
    Memory(Gate& gate, Startup startup);

    /// Takes in what a read has found, except where memory already has it.
    void adopt(Loaded loaded);

    /// Each gives null for what is not in memory, whether or not it is on disk.
    [[nodiscard]] Account* account(const Key& key);
    [[nodiscard]] Game* game(const Key& key);
    [[nodiscard]] Game* gameWithId(std::string_view id);

    /// Those in memory whose names have this look.
    [[nodiscard]] std::vector<const Account*> accountsWithLook(const std::string& look) const;

    /// Whether all of the account's unfinished games are in memory.
    [[nodiscard]] bool hasGamesOf(const Account& account) const;

    /// Those in memory who have a challenge to this account.
    [[nodiscard]] std::vector<Account*> challengersOf(const Account& recipient) const;

    /// The number behind an id, if a game has ever been given it.
    [[nodiscard]] std::optional<GameNumber> numberOf(std::string_view id) const;

    /// The key that was drawn when the database was made.
    [[nodiscard]] const Digest& secret() const { return secret_; }

    [[nodiscard]] std::string idOf(GameNumber number) const { return ids_.idOf(number); }
    [[nodiscard]] AccountId nextAccount() const { return nextAccount_; }
    [[nodiscard]] GameNumber nextGame() const { return nextGame_; }

    /// For a bot, its owner must be in memory; likewise for erase().
    Account& addAccount(AccountRow row);
    void rename(Account& account, std::string name, std::string nameKey);
    void setFormerName(Account& account, std::string name, bool isNews);
    void save(Account& account) { store(account, account.row); }
    void saveStanding(Account& account) { store(account, account.standing.row); }
    void savePreferences(Account& account);

    /// An empty name removes the name.
    void nameGame(Account& account, GameNumber game, const std::string& name);

    /// Leaves of an account with no tokens, challenges, bots or unfinished games only its id and kind.
    void erase(Account& account);

    void saveToken(Account& account, const Digest& digest, Timestamp usedAt);
    void dropToken(Account& account, Digest digest);
    void addChallenge(Account& creator, ChallengeRow challenge);
    void dropChallenge(Account& creator, std::string code);

    /// Numbers the game, whose accounts must be in memory.
    Game& addGame(GameRow row);

    /// Stores the game's last move, and its clocks, in the journal.
    void journal(Game& game);

    /// Stores the game's progress in its row, which makes its rows in the journal needless.
    void fold(Game& game);

    /// Stores a change that belongs to this account.
    void store(Account& account, Record&& record) { account.residence.written = gate_->store(std::move(record)); }

    /// Has the next sweep look at something that may no longer be needed.
    void release(Account& account);
    void release(Game& game);

    /// Evicts what is not needed and has not changed since batch `floor`, and keeps the journal short.
    void sweep(BatchNumber floor, bool writable);

    [[nodiscard]] std::unordered_map<GameNumber, Game>& games() { return games_; }

    /// They never leave memory.
    [[nodiscard]] std::span<Account* const> houseBots() const { return houseBots_; }

    [[nodiscard]] std::size_t accountCount() const { return accounts_.size(); }

private:
    Account& admit(StoredAccount stored);
    Game& admit(GameRow row);
    void listNames(Account& account);
    void unlistNames(const Account& account);
    void evict(Account& account);
    void evict(Game& game);
    void trimJournal();

    Gate* gate_;
    Digest secret_;
    GameIds ids_;
    AccountId nextAccount_;
    GameNumber nextGame_;
    std::int64_t firstSerial_;
    std::int64_t nextSerial_;

    std::unordered_map<AccountId, Account> accounts_;
    std::unordered_map<GameNumber, Game> games_;
    std::unordered_map<std::string_view, Game*> byId_;
    std::unordered_map<std::string, Account*> byName_;
    std::set<std::pair<std::string, AccountId>> byLook_;
    std::set<std::pair<std::string, AccountId>> byFormerName_;
    std::unordered_map<Digest, Account*, HashOfDigest> byToken_;
    std::unordered_map<std::string, Account*> byOpenCode_;
    std::unordered_map<std::string, Game*> byTakenCode_;
    std::vector<Account*> houseBots_;
    std::vector<Account*> releasedAccounts_;
    std::vector<Game*> releasedGames_;
};

}  // namespace noughts::core
