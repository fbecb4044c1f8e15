#pragma once

#include "server/core/runtime/run.hpp"

namespace noughts::core {

/// Limits how fast passwords can be guessed.
class PasswordGuesses {
public:
    explicit PasswordGuesses(Runtime& runtime) : throttle_(runtime.throttle), wrong_(runtime.connections.slots) {}

    /// Counts a request's attempt at a password as wrong until wasRight(), so that many sent at once gain nothing.
    /// An address that has not lately been wrong about this name is never stopped by other addresses.
    [[nodiscard]] Attempt<> count(Run& run, const std::string& nameKey);
    void wasRight(Run& run, const std::string& nameKey);

    /// Forgets every address's wrong passwords for a name, once its password has been replaced.
    void forget(const std::string& nameKey) { throttle_.forgetSubject(nameKey); }

private:
    Throttle& throttle_;
    PerConnection<TokenBucket> wrong_;
};

}  // namespace noughts::core
