// The core: everything that the service decides, with no socket, disk, thread or clock of its own.
#pragma once

#include <any>
#include <memory>
#include <span>
#include <stdexcept>

#include "proto/codec/server.hpp"
#include "server/core/admin/statistics.hpp"
#include "server/core/runtime/run.hpp"
#include "server/core/service/outputs.hpp"
#include "server/core/service/records.hpp"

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

    /// False if the connection must pass on no other request until the gate gives ResumeReading.
    [[nodiscard]] bool request(ConnectionId connection, proto::Decoded&& decoded, Now now);

    /// The results of a LoadJob, a ThinkJob, a ReachJob and a MeasureRoundTrip.
    void loaded(const Key& key, Loaded found, Now now);
    void loadFailed(const Key& key, const proto::Error& error, Now now);
    void thought(const ThinkJob& job, Cell move, Now now);
    void reached(const ReachJob& job, Now now);
    void measured(ConnectionId connection, Millis roundTrip, Now now);

    /// A push service has said that it no longer knows this endpoint.
    void pushExpired(std::string endpoint, Now now);

    /// The result of any job that a request waits for.
    template <class Job>
    void finished(ConnectionId connection, Job::Result result, Now now) {
        jobFinished(connection, Job::kLimit, ResultOf<Job>{std::move(result)}, now);
    }

    /// To be called at nextTick(), or earlier. If no call comes by then, the core takes it that it was frozen.
    void tick(Now now);
    [[nodiscard]] Instant nextTick() const;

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

    /// The process that holds these connections has been out of reach for this long, which is charged to nobody. From
    /// limits::kLongStall on, their games wait for them as after a restart.
    void cutOff(std::span<const ConnectionId> connections, Millis time, Now now);

    /// Tells every connection that the server stops now.
    void stopping(Now now);

    /// Whether the setup code would make an admin.
    [[nodiscard]] bool needsFirstAdmin() const;

    /// The server's name and whom it lets in, with what admins have chosen.
    [[nodiscard]] const proto::ServerInfo& serverInfo() const;

    [[nodiscard]] Gate& gate();
    [[nodiscard]] Statistics statistics() const;

private:
    struct Parts;

    /// Moves the core's time on to this time of the machine's.
    void advance(Now now);
    /// The same, and starts a step after the timers that are due: a move that comes too late must find its game over.
    void beginStep(Now now);
    void goOnAfter(const Stall& stall);
    void jobFinished(ConnectionId connection, const JobLimit& limit, std::any result, Now now);

    std::unique_ptr<Parts> parts_;
};

}  // namespace noughts::core
