// Whom a sheltered pupil meets, and who sees them. These functions are pure and read only an account's row and
// memberships, so the thread that answers queries decides by them too.
#pragma once

#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// Whether both are in one class as pupils or teachers, with neither the class nor either of them archived.
[[nodiscard]] bool areClassmates(const AccountData& one, const AccountData& another);

/// Whether these two may play, invite or befriend each other. A house bot counts as the computer.
[[nodiscard]] bool mayMeet(const AccountData& one, const AccountData& another);

/// Whether `viewer`, who is null for a visitor, may know of the account and look at its profile and games. A sheltered
/// pupil is seen by classmates, by admins, and by their teachers even after archiving.
[[nodiscard]] bool maySee(const AccountData* viewer, const AccountData& account);

}  // namespace noughts::core
