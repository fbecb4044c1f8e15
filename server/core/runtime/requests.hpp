#pragma once

#include <any>
#include <deque>
#include <map>

#include "proto/codec/server.hpp"
#include "server/core/runtime/password_turns.hpp"
#include "server/core/runtime/run.hpp"

namespace noughts::core {

/// Finds and runs the handler of a request.
class Dispatcher {
public:
    /// `bearer` is the token of an HTTP request, or empty.
    [[nodiscard]] virtual Response dispatch(const Run& run, const proto::Request& request,
                                            const std::string& bearer) = 0;

protected:
    ~Dispatcher() = default;
};

/// Runs requests, and keeps those that wait until they can be run again. A connection has one request at a time.
class Requests {
public:
    Requests(Runtime& runtime, Dispatcher& dispatcher) : runtime_(runtime), dispatcher_(dispatcher), jobs_(runtime) {}

    /// False if the connection must pass on no other request until the gate gives ResumeReading.
    [[nodiscard]] bool receive(const Connection& connection, proto::Decoded&& decoded, bool isRateLimited);

    /// Starts a load that no request waits for.
    void load(const Key& key) { jobs_.load(key); }

    /// Memory has taken in what the disk has under this key.
    void loaded(const Key& key, bool foundAnything);
    void loadFailed(const Key& key, const proto::Error& error);

    /// `result` is the job's ResultOf.
    void jobFinished(ConnectionId id, const JobLimit& limit, std::any result);

    /// Drops the request of a connection that has closed.
    void forget(const Connection& connection);

    /// Answers every waiting request, as the core is about to be replaced.
    void refuseAll(const proto::Error& error);

    /// The newest batch that every load and every waiting request has seen. What changed later must stay in memory.
    [[nodiscard]] BatchNumber seenByAll() const;

private:
    struct Pending {
        proto::RequestId id;
        proto::Request request;
        std::string bearer;
        RequestState state;
        bool takesTurns = false;  ///< Whether it is among the PasswordTurns.
    };

    /// True if the request was answered, and false if it now waits.
    bool run(const Connection& connection, Pending&& pending);
    void runAgain(ConnectionId id);
    void endTurn(const Connection& connection, const Pending& pending);
    void runThoseInTurn();

    Runtime& runtime_;
    Dispatcher& dispatcher_;
    RunningJobs jobs_;
    std::map<ConnectionId, Pending> waiting_;
    PasswordTurns turns_;
    std::deque<ConnectionId> inTurn_;  ///< Their turn has come, and they have not been run yet.
};

}  // namespace noughts::core
