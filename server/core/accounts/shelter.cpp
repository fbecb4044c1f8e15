#include "server/core/accounts/shelter.hpp"

#include <algorithm>

namespace noughts::core {

bool areClassmates(const AccountData& one, const AccountData& another) {
    return std::ranges::any_of(one.memberships, [&](const Membership& own) {
        const Membership* others = another.membershipIn(own.classId);
        return own.isActive() && others != nullptr && others->isActive();
    });
}

bool mayMeet(const AccountData& one, const AccountData& another) {
    if (!one.row.sheltered && !another.row.sheltered) return true;
    return one.row.id == another.row.id || one.row.houseLevel || another.row.houseLevel || areClassmates(one, another);
}

bool maySee(const AccountData* viewer, const AccountData& account) {
    if (!account.row.sheltered) return true;
    if (viewer == nullptr) return false;
    const auto isTaughtByViewer = [&](const Membership& each) { return viewer->teaches(each.classId); };
    return viewer->row.id == account.row.id || viewer->row.admin || areClassmates(*viewer, account) ||
           std::ranges::any_of(account.memberships, isTaughtByViewer);
}

}  // namespace noughts::core
