#pragma once

#include "proto/shared/server.hpp"
#include "server/core/accounts/jobs.hpp"
#include "server/core/games/jobs.hpp"
#include "server/core/lists/jobs.hpp"
#include "server/core/matchmaking/records.hpp"
#include "server/core/push/jobs.hpp"
#include "server/core/puzzles/jobs.hpp"
#include "server/core/runtime/gate.hpp"

namespace noughts::core {

/// Every type that a BoxedOutput can hold. A ServerInfo says that an admin has changed it.
using BoxedOutputs = proto::List<ThinkJob, LoadJob, QueryJob, PasswordJob, HintJob, ReviewJob, PuzzleJob, ListJob,
                                 ReachJob, PushJob, QueueWait, proto::ServerInfo>;

/// Calls `use` with what the output holds, out of its box if it is in one.
void visitOutput(const auto& use, const Output& output) {
    std::visit(Overloaded{[&](const BoxedOutput& box) { unbox(BoxedOutputs{}, use, box); },
                          [&](const auto& plain) { use(plain); }},
               output);
}

}  // namespace noughts::core
