#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>

struct ssl_ctx_st;  // NOLINT(readability-identifier-naming)

namespace noughts::net {

/// A certificate chain with its key, ready to serve TLS 1.2 and 1.3. Connections keep the one that they began with.
class Certificate {
public:
    /// Reads two PEM files. Throws std::runtime_error with the file's name and what is wrong with it.
    Certificate(const std::filesystem::path& chain, const std::filesystem::path& key);

    [[nodiscard]] std::chrono::sys_seconds expiry() const;

    /// The host for a link to `ip`: the certificate's first name, unless the certificate covers `ip` or has no name.
    [[nodiscard]] std::string hostFor(const std::string& ip) const;

    [[nodiscard]] ssl_ctx_st* context() const { return context_.get(); }

private:
    std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace noughts::net
