#include "server/core/runtime/attempt.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

TEST(WaitingRequests, OneWhoseLoadFailsGivesUpItsTurnWithAPassword) {
    Rig rig({.rateLimits = true});
    for (std::size_t failed = 0; failed < core::limits::kPasswordTurns; ++failed) {
        rig.settle();
        rig.connect().send("auth.login", {{"name", "Ada"}, {"password", kPassword}});
        while (rig.startCommit()) rig.finishCommit();
        rig.core().loadFailed(core::ByName{"ada"}, core::cannotStore(), rig.now());
        // The job's result has been given above, so the rig must not run it.
        for (core::Gate& gate = rig.core().gate(); gate.peek() != nullptr;) gate.pop();
    }
    EXPECT_EQ(rig.connect().outcome("auth.login", {{"name", "Ada"}, {"password", kPassword}}), "bad_credentials");
}

}  // namespace
}  // namespace noughts::test
