#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/cluster/link/awake_clock.hpp"
#include "server/cluster/link/directory.hpp"
#include "server/cluster/link/nats.hpp"

namespace noughts::cluster {

/// The subjects on which a process gets the batches for its edge, and for its leader's side.
[[nodiscard]] std::string edgeSubjectOf(ProcessId process);
[[nodiscard]] std::string leaderSubjectOf(ProcessId process);

struct MemberOptions {
    std::vector<NatsServer> servers;
    std::string name;
    std::string version;
    std::uint64_t format = 0;  ///< The format of the data that this release stores.
    bool isNode = false;
    std::function<std::size_t()> countConnections;
};

/// One node's time as the leader.
struct Term {
    std::uint64_t epoch = 0;
    std::function<bool()> holdsLease;  ///< Called on the main thread before anything is announced, so it must be quick.
    proto::ServerInfo server;          ///< What players are told on every edge, with the id of the database.
};

/// What a node has found out about other clusters on its NATS account.
struct Admission {
    bool hasListened = false;  ///< Whether it would have heard any by now.
    bool isAdmitted = false;   ///< Whether it may lead. That then holds for good, so no newcomer can stop a failover.
    std::string refusal;       ///< Unless empty, why it must not start a cluster.
};

/// This process as a member of its cluster: it stays connected to NATS, tells the others about itself, and hears them.
/// It lives as long as the process, and is for the main thread.
class Member {
public:
    Member(net::EventLoop& loop, MemberOptions options);
    ~Member();
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;

    /// Whether round trips to NATS work. A frozen or cut-off server is noticed within 2.25 s, and a dead one sooner.
    [[nodiscard]] bool reachesNats() const { return reachesNats_; }

    /// `listener` is called after each change of reachesNats(), for as long as the event loop runs.
    void onNatsChange(std::function<void(bool reachable)> listener) { natsListeners_.push_back(std::move(listener)); }

    /// A node says which cluster it belongs to, as soon as it knows. A gateway takes its first leader's.
    void setCluster(std::string id) { own_.cluster = std::move(id); }

    /// For a node. Throws if its cluster is known, and another was on this NATS account first.
    [[nodiscard]] Admission checkAdmission();

    /// A node says how far it is behind. A leader is never behind, whatever was said.
    void setLag(Lag lag) { lag_ = lag; }

    /// A node says why it could not lead now, or that it could, with an empty text.
    void setProblem(std::string problem) { own_.problem = std::move(problem); }
    [[nodiscard]] bool isReadyStandby() const { return role() == proto::ProcessRole::Standby && own_.problem.empty(); }

    /// A node is the leader while a Leader is started and holds its lease, and otherwise a standby.
    [[nodiscard]] proto::ProcessRole role() const;
    [[nodiscard]] Lag lag() const { return role() == proto::ProcessRole::Leader ? Lag{} : lag_; }

    [[nodiscard]] const std::string& name() const { return own_.name; }

    /// Lists every process, as of half a second ago at most. The answer to `admin.figures` has the same list.
    [[nodiscard]] const Directory& directory() const { return directory_; }

    // The rest is for Edge and Leader.

    [[nodiscard]] ProcessId id() const { return own_.id; }
    [[nodiscard]] Nats& nats() { return nats_; }
    [[nodiscard]] Instant now() { return clock_.now(); }

    struct EdgeListener {
        std::function<void()> review;  ///< Called every limits::kBetweenPings, and when a leader is heard.
        std::function<void(const Batch&)> receive;
    };
    void setEdgeListener(EdgeListener listener) { edge_ = std::move(listener); }

    /// `receive` gets the edges' batches on the link thread.
    void beginLeading(Term term, std::function<void(const Batch&)> receive);
    void endLeading();

    /// Replaces the term's `server`, and tells the other processes.
    void describe(const proto::ServerInfo& server);

private:
    [[nodiscard]] std::vector<Nats::Subscription> subscriptions();
    void tick();
    void announce();
    void hear(std::string_view message);
    void natsChanged(bool reachable);

    MemberOptions options_;
    Presence own_;
    Lag lag_;
    std::optional<Term> term_;
    Directory directory_{own_};
    AwakeClock clock_;
    Instant announcedAt_;
    Instant listensUntil_;
    bool reachesNats_ = false;
    std::vector<std::function<void(bool)>> natsListeners_;
    EdgeListener edge_;
    std::function<void(const Batch&)> receiveAsLeader_;  ///< Only the link thread touches it.
    net::Timer timer_;
    Nats nats_;  ///< Last, so that its threads end before what they use is destroyed.
};

}  // namespace noughts::cluster
