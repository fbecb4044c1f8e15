#pragma once

#include "proto/classes/pupils.hpp"
#include "server/core/accounts/account_table.hpp"
#include "server/core/classes/records.hpp"

namespace noughts::core {

/// The cards of the managed pupils who are in memory.
class Cards {
public:
    Cards(Runtime& runtime, AccountTable& accounts) : runtime_(runtime), accounts_(accounts), rows_(accounts.slots) {}

    /// A card follows its account into memory, and out of it.
    void adopt(const Account& account, const std::optional<CardRow>& card);
    void forget(const Account& account);

    /// Whose card this is, or null. It waits for the disk.
    [[nodiscard]] Attempt<const Account*> holderOf(Run& run, const Digest& card) const;

    /// The pupils whom one class.add has made, in its order. It waits for the disk.
    [[nodiscard]] Attempt<std::vector<const Account*>> addedBy(Run& run, const Digest& request) const;

    [[nodiscard]] bool isUsed(const Account& account) const { return rows_[account] && rows_[account]->usedAt; }

    /// Gives the account a card in place of any that it has, and returns what it shows.
    [[nodiscard]] proto::PupilCard issue(const Account& account, std::string realName,
                                         std::optional<Digest> request = {});
    void noteUse(const Account& account);
    void drop(const Account& account);

private:
    Runtime& runtime_;
    AccountTable& accounts_;
    PerAccount<std::optional<CardRow>> rows_;
    std::unordered_map<Digest, const Account*, HashOfDigest> holders_;
};

}  // namespace noughts::core
