#pragma once

#include <map>
#include <set>

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// The members of each class who are connected, and so hear of its tournaments.
class ClassAudience {
public:
    explicit ClassAudience(Accounts& accounts) : accounts_(accounts), listedIn_(accounts.table.slots) {}

    /// The account has come or gone, or its classes have changed.
    void update(const Account& account);

    void tell(ClassId classId, proto::Event event) const;

    /// Sends class.tournaments_changed.
    void tellOfChange(ClassId classId) const;

private:
    Accounts& accounts_;
    std::map<ClassId, std::set<AccountId>> connected_;
    PerAccount<std::vector<ClassId>> listedIn_;
};

}  // namespace noughts::core
