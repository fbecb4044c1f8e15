#pragma once

#include <algorithm>

#include "server/core/accounts/shelter.hpp"
#include "server/core/runtime/connections.hpp"

namespace noughts::core {

/// An account in memory. Only AccountTable changes it. What another feature knows about it is in that feature's
/// PerAccount table.
struct Account : AccountData {
    std::size_t slot = 0;
    std::string look;  ///< Of its name. Guests and the deleted have none, as their names are reserved.
    std::vector<const Connection*> connections;  ///< Those that are signed in to it.

    [[nodiscard]] AccountId id() const { return row.id; }
    [[nodiscard]] proto::User user() const { return {row.name, row.kind}; }
    [[nodiscard]] bool isGuest() const { return row.kind == proto::Kind::Guest; }
    [[nodiscard]] bool isPerson() const { return row.kind == proto::Kind::Person; }
    [[nodiscard]] bool isBot() const { return row.kind == proto::Kind::Bot; }
    [[nodiscard]] bool isHouseBot() const { return row.houseLevel.has_value(); }
    [[nodiscard]] bool isConnected() const { return !connections.empty(); }
    [[nodiscard]] bool isPresent() const { return isConnected() || isHouseBot(); }

    /// A block covers the bots of the one who is blocked.
    [[nodiscard]] bool hasBlocked(const Account& another) const {
        return std::ranges::any_of(blocked,
                                   [&](AccountId each) { return each == another.id() || each == another.row.owner; });
    }

    /// The name that its player still knows it by, until they have seen the one that an admin gave it.
    [[nodiscard]] std::optional<std::string> renamedFrom() const {
        return formerName.isNews ? std::optional(formerName.name) : std::nullopt;
    }
};

template <class Value>
using PerAccount = SlotTable<Account, Value>;

[[nodiscard]] inline std::optional<AccountId> idOf(const Account* account) {
    return account != nullptr ? std::optional(account->id()) : std::nullopt;
}

}  // namespace noughts::core
