// The socket in the data directory by which commands reach a running server. A connection carries one request and its
// reply, each a line of the protocol's JSON, or else a copy of the database.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace noughts::ops {

/// The `id` of every request and reply.
inline constexpr std::int64_t kOnlyId = 1;

/// The line that asks for a copy. Each portion comes as the line `pages FILE_SIZE PAGE_SIZE COUNT LAST`, that many
/// offsets of 8 bytes, and their pages. A failure comes as a reply, in the place of a portion.
inline constexpr std::string_view kCopyRequest = "copy\n";

/// A socket's address holds about 100 bytes, so this names the socket by its directory's descriptor.
[[nodiscard]] std::string adminSocketIn(int directory);

/// A command's end of a connection. Each call blocks for at most `timeout`.
class AdminConnection {
public:
    AdminConnection(const std::filesystem::path& data, std::chrono::seconds timeout);
    ~AdminConnection();
    AdminConnection(const AdminConnection&) = delete;
    AdminConnection& operator=(const AdminConnection&) = delete;

    /// The errno of connecting, or 0.
    [[nodiscard]] int failure() const { return failure_; }

    void send(std::string_view line) const;

    /// Each gives nothing if the connection ends or times out first.
    [[nodiscard]] std::optional<std::string> line();
    [[nodiscard]] std::optional<std::string> bytes(std::size_t count);

private:
    [[nodiscard]] bool receive();

    int socket_;
    int failure_ = 0;
    std::string unread_;
};

}  // namespace noughts::ops
