// Opening a connection to PostgreSQL.
#pragma once

#include <future>
#include <memory>
#include <string>

struct pg_conn;  // NOLINT(readability-identifier-naming)

namespace noughts::cluster {

struct ClosePostgres {
    void operator()(pg_conn* connection) const;
};
using PostgresHandle = std::unique_ptr<pg_conn, ClosePostgres>;

/// Connects on a thread of its own, because looking up a host's name cannot be given a deadline. The result throws
/// LogUnavailable, or CannotJoin for a bad URL or for a server beyond loopback that asks for no credentials or whose
/// certificate is not checked.
[[nodiscard]] std::future<PostgresHandle> startConnecting(std::string url);

/// libpq's last error on this connection, as one line.
[[nodiscard]] std::string lastErrorOf(const pg_conn* connection);

}  // namespace noughts::cluster
