#pragma once

#include <functional>
#include <set>
#include <span>
#include <unordered_map>

#include "server/core/accounts/hooks.hpp"
#include "server/core/runtime/run.hpp"

namespace noughts::core {

/// The accounts in memory. What is here outranks the disk, so every change goes through this class, which stores it.
class AccountTable {
public:
    AccountTable(Runtime& runtime, AccountHooks& hooks, AccountTotals totals);

    /// Takes in an account that was read from disk. Null if memory already has it, and so knows better.
    const Account* adopt(AccountData data);

    /// Each gives null for what is not in memory, whether or not it is on disk.
    [[nodiscard]] const Account* find(AccountId id) const;
    [[nodiscard]] const Account* find(const ByName& by) const;
    [[nodiscard]] const Account* find(const ByFormerName& by) const;
    [[nodiscard]] const Account* find(const ByToken& by) const;

    /// An account that must be in memory.
    [[nodiscard]] const Account& at(AccountId id) const { return accounts_.at(id); }

    /// As find(), but it waits for the disk, so null means that there is no such account.
    [[nodiscard]] Attempt<const Account*> load(Run& run, const auto& key) const {
        const Account* found = find(key);
        if (found == nullptr) TRY(run.load(key));
        return found;
    }

    /// Waits until memory holds all that belongs to the account.
    [[nodiscard]] Attempt<> loadFully(Run& run, const Account& account) const;

    /// The account's bots, oldest first, once they are fully loaded.
    [[nodiscard]] Attempt<std::vector<const Account*>> loadBots(Run& run, const Account& owner) const;

    [[nodiscard]] std::vector<const Account*> withLook(const std::string& look) const;
    [[nodiscard]] std::span<const Account* const> houseBots() const { return houseBots_; }
    [[nodiscard]] std::size_t size() const { return accounts_.size(); }
    [[nodiscard]] const AccountTotals& totals() const { return totals_; }

    /// An id for a row that is added later, or never.
    [[nodiscard]] AccountId reserveId();

    /// Gives the row its name key and dates, and an id unless it has a reserved one.
    /// For a bot, its owner must be in memory; likewise for erase().
    const Account& add(AccountRow row);

    /// Stores what `change` does to the account's row. It may change the name, but not the name's key. A change
    /// of `sheltered` is one of classes: see below.
    void update(const Account& account, const std::function<void(AccountRow&)>& change);

    void setFormerName(const Account& account, std::string name, bool isNews);
    void setPreferences(const Account& account, proto::Settings settings, std::optional<proto::Mark> mark);
    void block(const Account& account, AccountId unwanted);
    void unblock(const Account& account, AccountId unwanted);

    // A change of classes ends at once what the account has open with those whom it may no longer meet. For that it
    // must be fully loaded, as a load of MembersOf leaves it. So make the changes that let it meet more people first.

    /// Adds a membership or replaces the one in that class, whose row must have been stored.
    void setMembership(const Account& account, const Membership& membership);
    void dropMembership(const Account& account, ClassId classId);

    /// Adds a token, or notes that it has been used.
    void saveToken(const Account& account, Digest digest);
    void dropToken(const Account& account, Digest digest);

    /// Leaves of an account with no tokens or bots only its id and kind.
    void erase(const Account& account);

    /// For Sessions alone.
    [[nodiscard]] std::vector<const Connection*>& connectionsOf(const Account& account) {
        return edit(account).connections;
    }

    /// Stores a change to what any feature keeps in memory about the account, which then stays until that has
    /// committed.
    void store(const Account& account, Record&& record) { changedIn(account, runtime_.gate.store(std::move(record))); }
    void changedIn(const Account& account, BatchNumber batch) { entries_[account].retention.lastChange = batch; }

    /// Keeps the account in memory until release() has been called as often. Each connection has a hold.
    void hold(const Account& account) { ++entries_[account].holds; }
    void release(const Account& account);

    /// Evicts the accounts that nothing holds and that have not changed since this batch.
    void sweep(BatchNumber seenByAll);

    Slots<Account> slots;

private:
    struct Entry {
        Account* account = nullptr;
        int holds = 0;
        Retention retention;
    };

    Account& edit(const Account& account) { return *entries_[account].account; }
    void changeClasses(const Account& account, const std::function<void(Account&)>& change);
    void indexNames(Account& account);
    void unindexNames(const Account& account);
    void considerEvicting(const Account& account);
    void evict(const Account& account);

    Runtime& runtime_;
    AccountHooks& hooks_;
    AccountTotals totals_;
    std::unordered_map<AccountId, Account> accounts_;
    PerAccount<Entry> entries_{slots};
    std::unordered_map<std::string, const Account*> byName_;
    std::set<std::pair<std::string, AccountId>> byLook_;
    std::set<std::pair<std::string, AccountId>> byFormerName_;
    std::unordered_map<Digest, const Account*, HashOfDigest> byToken_;
    std::vector<const Account*> houseBots_;
    std::vector<const Account*> candidates_;  ///< For eviction.
};

/// The pointer under this key of an index, or null.
template <class Map>
[[nodiscard]] Map::mapped_type lookUp(const Map& index, const typename Map::key_type& key) {
    const auto found = index.find(key);
    return found == index.end() ? nullptr : found->second;
}

}  // namespace noughts::core
