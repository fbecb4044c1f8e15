// The socket in the data directory by which the operator's commands reach a running server. A connection carries one
// request and its reply, each a line of the protocol's JSON, or else a copy of the database.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "server/app/engine.hpp"

namespace noughts::app::ops {

/// The `id` of every request and reply.
inline constexpr std::int64_t kOnlyId = 1;

/// The line that asks for a copy. Each portion comes as the line `pages FILE_SIZE PAGE_SIZE COUNT LAST`, that many
/// offsets of 8 bytes, and their pages. A failure comes as a reply, in the place of a portion.
inline constexpr std::string_view kCopyRequest = "copy\n";

/// A name of the socket that fits a socket address, however long the path of the directory is.
class DoorAddress {
public:
    explicit DoorAddress(const std::filesystem::path& data);
    ~DoorAddress();
    DoorAddress(const DoorAddress&) = delete;
    DoorAddress& operator=(const DoorAddress&) = delete;

    [[nodiscard]] std::string text() const;

private:
    int directory_;
};

/// The server's end. Its owner holds the directory's lock. Where the file system has no sockets, it logs a warning.
class Door {
public:
    Door(boost::asio::io_context& io, Engine& engine, const std::filesystem::path& data);
    ~Door();
    Door(const Door&) = delete;
    Door& operator=(const Door&) = delete;

private:
    struct Porch;
    class Visit;
    std::shared_ptr<Porch> porch_;
};

}  // namespace noughts::app::ops
