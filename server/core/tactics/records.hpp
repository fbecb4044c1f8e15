// What is stored of tactics. None of it is kept in memory.
#pragma once

#include "proto/tactics/tries.hpp"
#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// Saving it changes nothing if the account has an earlier try at the same tactic, or one with the same result.
struct TacticTryRow {
    AccountId account{};
    proto::TacticTry tried;
};

/// Answered by TacticTries.
struct TacticTriesQuery {
    Who who;
    std::string variant;
};

}  // namespace noughts::core
