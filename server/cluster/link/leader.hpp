#pragma once

#include <deque>
#include <list>
#include <map>
#include <memory>
#include <unordered_map>

#include "server/cluster/link/edge.hpp"
#include "server/cluster/link/heartbeat.hpp"
#include "server/cluster/link/leader_sessions.hpp"

namespace noughts::cluster {

/// The leader's side of the link, for one term: it joins the connections of all edges to the core. It is for the main
/// thread. A node uses it like this:
///
///     leader.emplace(edge, Term{epoch, holdsLease, serverInfo});
///     engine.emplace(loop, &*leader, ...);
///     leader->start(*engine);
///
/// To hand over, it calls `engine->stop()`, then `leader->finish()`, and then destroys both and releases the lease. To
/// step down at once, it destroys both, in either order, but not from inside a call by either of them.
///
/// Once `holdsLease` has said no, this closes all connections and delivers nothing more, whatever it says later.
class Leader final : public net::Frontend, private LeaderBackend {
public:
    Leader(Edge& edge, Term term);
    ~Leader() override;
    Leader(const Leader&) = delete;
    Leader& operator=(const Leader&) = delete;

    /// Tells all processes that this one leads, and takes their connections.
    void start(LeaderBackend& backend);

    /// Closes all connections after what they have been sent. `done` is called once NATS has passed that on, or after
    /// a second, and may destroy this. It is not called if this is destroyed first.
    void finish(std::function<void()> done);

    /// Whether the term is over, by finish() or because the lease has lapsed.
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }

    void deliver(core::SendReply&& reply) override;
    void deliver(core::SendEvent&& event) override;
    void sendToAll(const proto::Event& event) override;
    void describe(const proto::ServerInfo& server) override;
    void measure(ConnectionId connection) override;
    void resume(ConnectionId connection) override;
    void flush() override;
    void closeAll(net::CloseCode code) override;
    [[nodiscard]] const net::Gateway& gateway() const override { return edge_.gateway(); }
    [[nodiscard]] bool relays() const override { return true; }
    [[nodiscard]] bool mayAnnounce() override;
    void checkReach(std::span<const ConnectionId> connections, const std::function<void()>& done) override;
    void addTo(proto::Figures& figures) const override;

private:
    /// A connection of another process.
    struct Remote {
        std::string address;
        std::list<input::Request> waiting;  ///< Requests that came while the core was busy with an earlier one.
        bool isBusy = false;
        bool owesResume = false;
        bool hasClosed = false;  ///< The core hears of it after the waiting requests.
    };

    /// A checkReach() that waits for edges.
    struct Check {
        int answersNeeded = 0;
        std::function<void()> done;
    };

    struct Session {
        std::string name;
        Heartbeat heartbeat;
        std::uint64_t handled = 0;
        bool needsPing = true;
        std::unordered_map<ConnectionId, Remote> remotes;
        std::deque<std::pair<std::uint64_t, std::shared_ptr<Check>>> checks;  ///< By the ping that each waits for.
    };

    // For the edge of this process.
    void opened(ConnectionId connection, std::string address) override;
    void closed(ConnectionId connection) override;
    bool received(ConnectionId connection, proto::Decoded&& request) override;
    void measured(ConnectionId connection, Millis roundTrip) override;
    [[nodiscard]] net::Health health() const override;
    [[nodiscard]] std::string metrics() const override { return backend_->metrics(); }
    bool draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) override {
        return backend_->draw(game, format, std::move(done));
    }
    void askAsOperator(proto::Request request, std::function<void(proto::Answer)> done) override {
        backend_->askAsOperator(std::move(request), std::move(done));
    }
    void cutOff(std::span<const ConnectionId> connections, Millis time) override {
        backend_->cutOff(connections, time);
    }

    void arrive(input::Arrival arrival);
    void handle(SessionIndex index, Session& session, input::Item& item);
    void openRemote(Session& session, input::Opened& opening);
    void takeRequest(Session& session, input::Request& request);
    void passRequest(Remote& remote, input::Request& request);
    void passWaiting(Session& session, ConnectionId connection);
    void passCommand(SessionIndex index, input::OperatorRequest& command);
    void reportStall(Session& session, Instant now);
    void reportCutOff(const Session& session, Millis time);
    void finishChecks(Session& session, std::uint64_t upToPing);
    void dropSession(SessionIndex index, const std::string& reason);
    void endTerm(const std::string& reason);
    void endSessions(const std::string& reason);
    void tick();
    [[nodiscard]] bool countIn(const std::string& address);
    void countOut(const std::string& address);
    void post(std::function<void()> work);

    Edge& edge_;
    Term term_;
    LeaderBackend* backend_ = nullptr;
    std::shared_ptr<LeaderSessions> link_;  ///< Only the link thread calls it.
    std::map<SessionIndex, Session> sessions_;
    std::unordered_map<ConnectionId, std::string> localAddresses_;
    std::unordered_map<std::string, std::size_t> countByAddress_;
    std::vector<output::Item> outbox_;
    std::vector<ConnectionId> localRecipients_;
    net::Timer timer_;
    bool hasLapsed_ = false;
    bool hasEnded_ = false;
    std::shared_ptr<void> alive_ = std::make_shared<bool>();
};

}  // namespace noughts::cluster
