#include "server/app/passwords.hpp"

#include <array>
#include <cerrno>

#include <sodium.h>

namespace noughts::app {

namespace {

std::optional<std::string> hashOf(const std::string& password, HashCost cost) {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), cost.passes, cost.bytes,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return std::nullopt;
    }
    return hash.data();
}

}  // namespace

core::PasswordVerdict runPasswordJob(const core::PasswordJob& job, HashCost cost) {
    core::PasswordVerdict verdict;
    if (job.check) {
        const auto& [password, hash] = *job.check;
        if (hash.empty()) return {.failed = !hashOf(password, cost)};
        errno = 0;
        if (crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) != 0) {
            return {.failed = errno == ENOMEM};
        }
        verdict.matched = hash;
    }
    if (job.newPassword) {
        const auto hash = hashOf(*job.newPassword, cost);
        verdict.failed = !hash;
        verdict.newHash = hash.value_or("");
    }
    return verdict;
}

}  // namespace noughts::app
