#pragma once

#include <memory>
#include <thread>

#include "server/app/cluster/lease.hpp"
#include "server/app/engine/database_writer.hpp"
#include "server/cluster/link/member.hpp"
#include "server/cluster/log/follower.hpp"
#include "server/core/hosting/records.hpp"

namespace noughts::app {

/// Decides on a thread of its own whether this node leads. It follows the log, takes the lease when that is free,
/// renews it while the node is fit to lead, and then follows again. What waiting cannot mend is thrown out of the event
/// loop.
class RoleLoop {
public:
    /// A leader steps down once its main thread or its disk has made no progress for this long.
    static constexpr core::Millis kLongestStall{5000};

    /// What the main thread is asked to do.
    struct Hooks {
        std::function<void()> copyIsReady;  ///< Called once, when the directory first holds the whole log.
        std::function<void(const std::shared_ptr<Lease>&)> beginTerm;
        std::function<void(const std::shared_ptr<Lease>&)> handOver;  ///< It must end the lease when it is done.
        std::function<void()> endTerm;
    };

    struct Setup {
        std::string postgres;
        std::string name;
        std::filesystem::path backups;
        cluster::AccessSettings access;
        Hooks hooks;
    };

    struct Progress {
        std::int64_t entry = 0;
        std::int64_t entriesBehind = 0;
        core::Millis timeBehind{};
        std::string problem;  ///< Why this node could not lead now, if it could not.
        std::string cluster;  ///< Its id, once that is certain.
    };

    RoleLoop(net::EventLoop& loop, const store::DataDirectory& directory, DatabaseWriter& writer, Setup setup);

    /// The main thread says that it runs, and that it will call again within `patience`.
    void beat(bool reachesNats, core::Millis patience = kLongestStall);

    /// The main thread says what it has heard of other clusters.
    void setAdmission(cluster::Admission admission);

    /// Hands over if this node leads, and leaves the list of nodes. `done` is then called on the main thread.
    void retire(std::function<void()> done);

    [[nodiscard]] Progress progress() const;

    /// Null unless this node leads.
    [[nodiscard]] std::shared_ptr<Lease> lease() const;

private:
    void run(const std::stop_token& stop);

    /// Each gives the pause before the next step.
    [[nodiscard]] core::Millis step(const std::stop_token& stop);
    [[nodiscard]] core::Millis follow(const std::stop_token& stop);

    void checkMaySeed() const;
    [[nodiscard]] bool mayTakeLease(const cluster::LogHead& head) const;
    void lead(const std::shared_ptr<Lease>& lease, const std::stop_token& stop);
    void openTerm(const std::shared_ptr<Lease>& lease);
    [[nodiscard]] Lease::End keepLease(const std::shared_ptr<Lease>& lease, const std::stop_token& stop);
    [[nodiscard]] std::optional<std::string> ownFault();

    void noteHead(const cluster::LogHead& head);
    void checkAccess(const cluster::LogHead& head);
    void noteFailure(const std::string& reason);
    void reportIfDue();
    [[nodiscard]] bool isRetiring() const;

    net::EventLoop& loop_;
    const store::DataDirectory& directory_;
    DatabaseWriter& writer_;
    Setup setup_;
    std::string id_;
    cluster::Log log_;
    cluster::Follower follower_;

    // Only the loop's own thread uses these.
    cluster::Admission admissionAtStep_;
    bool hasLostLog_ = false;
    std::int64_t lastLedEpoch_ = -1;
    core::Instant abstainsUntil_;
    core::Instant reportedAt_;
    std::optional<std::string> reportedProblem_;
    core::ChosenSettings chosen_;  ///< As checkAccess() last read them.

    std::atomic<bool> hasCopy_ = false;
    std::atomic<bool> reachesNats_ = false;
    std::atomic<bool> isCancelled_ = false;
    std::atomic<core::Instant> mainThreadDueAt_;
    std::atomic<core::Instant> writerDueAt_;
    std::atomic<bool> writerIsAsked_ = false;
    std::atomic<std::int64_t> entry_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable_any retiring_;
    std::function<void()> onRetired_;
    std::shared_ptr<Lease> lease_;
    std::int64_t entriesBehind_ = 0;
    core::Instant caughtUpAt_;
    std::string failure_;
    std::string accessProblem_;  ///< Only the loop's own thread writes it.
    std::string cluster_;
    cluster::Admission admission_;

    std::jthread thread_;  ///< Last, so that it ends before what it uses is destroyed.
};

}  // namespace noughts::app
