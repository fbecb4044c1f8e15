// What admins do, and the record of it.
#pragma once

#include <string>

#include "server/core/call.hpp"

namespace noughts::core {

/// Stores an act of the sender, and logs it.
void recordAct(Call& call, proto::ActKind kind, const Account* player, std::string detail = {});

/// Uses up the setup code.
void makeFirstAdmin(World& world, Account& account);

/// Announces a restart to every connection.
void tellOfRestart(World& world, std::optional<Millis> in);

/// How long until the announced restart. One that is well overdue has been forgotten.
[[nodiscard]] std::optional<Millis> restartIn(const World& world);

}  // namespace noughts::core
