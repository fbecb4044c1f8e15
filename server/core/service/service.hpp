// The core: everything that the service decides, with no socket, disk, thread or clock of its own.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "proto/codec/server.hpp"
#include "proto/games/computer.hpp"
#include "server/core/census.hpp"
#include "server/core/gate.hpp"
#include "server/core/jobs.hpp"
#include "server/core/records.hpp"
#include "server/core/settings.hpp"

namespace noughts::core {

/// Its owner tells it what has happened, and takes records, messages and jobs from its gate. One thread only.
class Service {
public:
    /// Throws std::runtime_error, as loaded() does, for a stored game that breaks the rules.
    Service(const Settings& settings, Startup startup, Now now);
    ~Service();
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;

    /// `address` is what limits on rates go by.
    void connected(ConnectionId connection, std::string address, Now now);

    /// A connection that may do all that an admin may, and read everything, at any rate.
    void operatorConnected(ConnectionId connection);
    void disconnected(ConnectionId connection, Now now);

    /// False if the connection must pass on no other request until the gate gives Resuming.
    [[nodiscard]] bool request(ConnectionId connection, proto::Decoded&& decoded, Now now);

    /// The results of jobs.
    void loaded(const Key& key, Loaded found, Now now);
    void loadFailed(const Key& key, const proto::Error& error, Now now);
    void hashed(ConnectionId connection, PasswordVerdict verdict, Now now);
    void browsed(ConnectionId connection, proto::Answer answer, Now now);
    void thought(const ThinkJob& job, Cell move, Now now);
    void hinted(ConnectionId connection, proto::Hint hint, Now now);
    void generated(ConnectionId connection, const ai::missile::Generated& puzzle, Now now);
    void reviewed(ConnectionId connection, proto::Review review, Now now);

    /// To be called at nextTick(), or earlier. If no call comes by then, the core takes it that it was frozen.
    void tick(Now now);
    [[nodiscard]] Instant nextTick() const;

    /// The answer to a Measuring.
    void measured(ConnectionId connection, Millis roundTrip, Now now);

    /// The next transaction; empty while one is being written or nothing has changed.
    [[nodiscard]] std::vector<Record> takeBatch();
    /// The batch taken last is on disk.
    void committed(Now now);
    /// How long that batch has been on its way to the disk, as of the last call that was told the time.
    [[nodiscard]] Millis waitForDisk() const;

    /// Answers every held and waiting request with `unavailable`. Memory is now ahead of the disk, so the owner
    /// empties the gate and replaces this core.
    void writeFailed();

    /// A core that was started unwritable takes changes again, and its clocks go on.
    void writesWork(Now now);

    /// The server has opened or closed to the network. To players elsewhere, closed is the same as down.
    void setReachable(bool reachable, Now now);

    /// Tells every connection that the server stops now.
    void stopping(Now now);

    /// Whether the setup code would make an admin.
    [[nodiscard]] bool needsFirstAdmin() const;

    [[nodiscard]] Gate& gate();
    [[nodiscard]] Census census() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace noughts::core
