#pragma once

#include "proto/admin/actions.hpp"
#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// What keeps each entry from becoming an account. Of two with one name, the later is at fault.
[[nodiscard]] Attempt<std::vector<proto::ImportFault>> importFaultsIn(Call& call,
                                                                      const std::vector<proto::SignInSlip>& entries);

}  // namespace noughts::core
