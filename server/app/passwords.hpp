// Argon2id. Each call takes tens of milliseconds, so it belongs on the hashing pool.
#pragma once

#include <cstddef>

#include "server/core/accounts/jobs.hpp"

namespace noughts::app {

/// The defaults are OWASP's floor. A hash holds its own cost, so old ones stay good when this is raised.
struct HashCost {
    unsigned long long passes = 2;
    std::size_t bytes = std::size_t{19} * 1024 * 1024;
};

[[nodiscard]] core::PasswordVerdict runPasswordJob(const core::PasswordJob& job, HashCost cost = {});

}  // namespace noughts::app
