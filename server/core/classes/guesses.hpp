#pragma once

#include "server/core/runtime/run.hpp"

namespace noughts::core {

/// Limits how fast cards and join codes can be guessed.
class CodeGuesses {
public:
    explicit CodeGuesses(Runtime& runtime) : throttle_(runtime.throttle), wrong_(runtime.connections.slots) {}

    /// Counts a request's code as wrong until wasRight(), so that many sent at once gain nothing.
    [[nodiscard]] Attempt<> count(Run& run);
    void wasRight(Run& run);

private:
    Throttle& throttle_;
    PerConnection<TokenBucket> wrong_;
};

}  // namespace noughts::core
