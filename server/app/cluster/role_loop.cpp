#include "server/app/cluster/role_loop.hpp"

#include <pthread.h>

#include <future>

#include <fmt/format.h>
#include <sodium.h>
#include <spdlog/spdlog.h>

#include "server/app/cluster/node_access.hpp"
#include "server/store/hosting/chosen_settings.hpp"

namespace noughts::app {

namespace {

constexpr core::Millis kBetweenPolls{50};
constexpr core::Millis kBetweenRenewals{250};
constexpr core::Millis kBetweenReports{1000};
constexpr core::Millis kRetryOfLog{250};
constexpr core::Millis kRetryOfDisk{1000};

/// After stepping down, a node leaves the lease to the others for this long.
constexpr core::Millis kOthersFirst{2000};

/// PostgreSQL may come back with fewer entries than it had. This gives a node that has them time to stop the cluster,
/// before one that lacks them builds on the shortened log.
constexpr core::Millis kOthersCheckLog{1500};

/// A standby that has not seen the log's end for this long counts as behind.
constexpr core::Millis kUsualLag{500};

/// Rebuilding the keys of all names, after a change of ICU, is one long transaction.
constexpr std::chrono::minutes kLongestOpening{10};

/// PostgreSQL is empty, and the node cannot tell yet whether another cluster uses its NATS account.
struct StillListening : std::exception {};

void throwOutOf(net::EventLoop& loop) {
    net::runSoon(loop, [error = std::current_exception()] { std::rethrow_exception(error); });
}

}  // namespace

RoleLoop::RoleLoop(net::EventLoop& loop, const store::DataDirectory& directory, DatabaseWriter& writer, Setup setup)
    : loop_(loop),
      directory_(directory),
      writer_(writer),
      setup_(std::move(setup)),
      id_(fmt::format("{:08x}{:08x}", randombytes_random(), randombytes_random())),
      log_(setup_.postgres, setup_.access),
      follower_(log_, directory,
                {.withWriter = std::bind_front(&DatabaseWriter::withConnection, &writer),
                 .logInfo = [](const std::string& line) { spdlog::info(line); },
                 .logError = [](const std::string& line) { spdlog::error(line); },
                 .checkMaySeed = [this] { checkMaySeed(); },
                 .cancelled = [this] { return isCancelled_.load(); },
                 .backups = setup_.backups}),
      caughtUpAt_(now().instant),
      thread_(std::bind_front(&RoleLoop::run, this)) {}

// For other threads

void RoleLoop::beat(bool reachesNats, core::Millis patience) {
    reachesNats_ = reachesNats;
    mainThreadDueAt_ = now().instant + patience;
}

void RoleLoop::setAdmission(cluster::Admission admission) {
    const std::scoped_lock lock(mutex_);
    admission_ = std::move(admission);
}

void RoleLoop::retire(std::function<void()> done) {
    const std::scoped_lock lock(mutex_);
    onRetired_ = std::move(done);
    isCancelled_ = true;
    retiring_.notify_all();
}

bool RoleLoop::isRetiring() const {
    const std::scoped_lock lock(mutex_);
    return onRetired_ != nullptr;
}

RoleLoop::Progress RoleLoop::progress() const {
    const std::scoped_lock lock(mutex_);
    Progress found{.entry = entry_, .problem = failure_, .cluster = cluster_};
    if (lease_) return found;
    found.entriesBehind = entriesBehind_;
    const core::Millis time = now().instant - caughtUpAt_;
    if (entriesBehind_ > 0 || time > kUsualLag) found.timeBehind = time;
    if (found.problem.empty()) found.problem = accessProblem_;
    if (found.problem.empty() && !reachesNats_) found.problem = "NATS cannot be reached";
    if (found.problem.empty() && time > kLongestStall) found.problem = "it is catching up with the log";
    if (found.problem.empty() && !(hasCopy_ && admission_.isAdmitted)) found.problem = "it is starting";
    return found;
}

std::shared_ptr<Lease> RoleLoop::lease() const {
    const std::scoped_lock lock(mutex_);
    return lease_;
}

// Standing by

void RoleLoop::run(const std::stop_token& stop) {
    ::pthread_setname_np(::pthread_self(), "role");
    const std::stop_callback cancelling(stop, [this] { isCancelled_ = true; });
    try {
        while (!isCancelled_) {
            const core::Millis pause = step(stop);
            std::unique_lock lock(mutex_);
            retiring_.wait_for(lock, stop, pause, [this] { return onRetired_ != nullptr; });
        }
    } catch (...) {
        throwOutOf(loop_);
    }
    try {
        if (reportedProblem_) log_.forget(id_);
    } catch (const std::runtime_error& error) {
        spdlog::debug(std::string("this node stays listed for a few seconds: ") + error.what());
    }
    const std::scoped_lock lock(mutex_);
    if (onRetired_) net::runSoon(loop_, onRetired_);
}

core::Millis RoleLoop::step(const std::stop_token& stop) {
    core::Millis pause = kRetryOfDisk;
    std::string reason;
    try {
        return follow(stop);
    } catch (const StillListening&) {
        return kBetweenPolls;
    } catch (const cluster::CannotJoin&) {
        throw;
    } catch (const cluster::LogUnavailable& error) {
        reason = error.what();
        hasLostLog_ = true;
        pause = kRetryOfLog;
    } catch (const std::runtime_error& error) {
        reason = fmt::format("cannot use {}: {}", directory_.path().string(), error.what());
    }
    if (!isCancelled_) noteFailure(reason);
    return pause;
}

core::Millis RoleLoop::follow(const std::stop_token& stop) {
    {
        // This comes before the log is read, so a cluster that was heard and is not in PostgreSQL is another one.
        const std::scoped_lock lock(mutex_);
        admissionAtStep_ = admission_;
    }
    const cluster::LogHead head = follower_.advance();
    noteHead(head);
    checkAccess(head);
    if (entry_ < head.last) {
        reportIfDue();
        return {};
    }
    if (head.format < std::ssize(embeddedMigrations())) {
        follower_.upgrade(head);
        return kBetweenPolls;
    }
    if (std::exchange(hasLostLog_, false) && head.epoch != lastLedEpoch_) {
        abstainsUntil_ = std::max(abstainsUntil_, now().instant + kOthersCheckLog);
    }
    if (const std::scoped_lock lock(mutex_); !std::exchange(failure_, {}).empty()) {
        spdlog::info("this node follows the log again");
    }
    if (!hasCopy_) {
        if (!log_.syncsToDisk()) spdlog::warn("PostgreSQL runs with fsync off, so a power cut can lose any change");
        net::runSoon(loop_, setup_.hooks.copyIsReady);
        hasCopy_ = true;
    }
    reportIfDue();
    const core::Instant askedAt = now().instant;
    if (!mayTakeLease(head) || !log_.takeLease(id_, head)) return kBetweenPolls;
    lead(std::make_shared<Lease>(head.nextEpoch, askedAt), stop);
    return kBetweenPolls;
}

void RoleLoop::checkMaySeed() const {
    if (!admissionAtStep_.refusal.empty()) throw cluster::CannotJoin(admissionAtStep_.refusal);
    if (!admissionAtStep_.hasListened || !reachesNats_) throw StillListening();
}

bool RoleLoop::mayTakeLease(const cluster::LogHead& head) const {
    const core::Instant time = now().instant;
    return (head.leader.empty() || head.leader == id_) && reachesNats_ && time < mainThreadDueAt_.load() &&
           time >= abstainsUntil_ && !isCancelled_ && admissionAtStep_.isAdmitted && accessProblem_.empty();
}

void RoleLoop::noteHead(const cluster::LogHead& head) {
    const auto& position = follower_.position();
    entry_ = position && position->cluster == head.cluster ? position->entry : 0;
    const std::scoped_lock lock(mutex_);
    if (position && position->cluster == head.cluster) cluster_ = head.cluster;
    entriesBehind_ = std::max<std::int64_t>(head.last - entry_, 0);
    if (entriesBehind_ == 0) caughtUpAt_ = now().instant;
}

void RoleLoop::checkAccess(const cluster::LogHead& head) {
    const cluster::AccessSettings& last = head.access;
    const char* setting = looserSetting(setup_.access, last);
    // A setting that only this node fixes would overrule what admins have chosen.
    if (setting == nullptr && setup_.access.fixes != last.fixes) {
        if (entry_ >= head.last && head.format == std::ssize(embeddedMigrations())) {
            store::Database copy(directory_.databaseFile(), store::Access::ReadOnly);
            chosen_ = store::readChosenSettings(copy);
        }
        setting = looserSetting(withChoices(setup_.access, chosen_), withChoices(last, chosen_));
    }
    std::string problem;
    if (setting != nullptr && last.node != setup_.access.node) {
        problem = fmt::format(
            "its setting `{}` lets in people whom the last leader kept out. Give it that node's settings. If the "
            "change "
            "is meant, make it on every node and restart the leader last. If that node is gone, let this one lead once "
            "with only `private = on`",
            setting);
    }
    if (problem == accessProblem_) return;
    problem.empty() ? spdlog::info("this node's settings allow it to lead again")
                    : spdlog::error("this node cannot lead: " + problem);
    const std::scoped_lock lock(mutex_);
    accessProblem_ = std::move(problem);
}

void RoleLoop::noteFailure(const std::string& reason) {
    if (const std::scoped_lock lock(mutex_); std::exchange(failure_, reason) != reason) {
        spdlog::error("this node cannot lead, and keeps trying: " + reason);
    }
    // A copy that has had a leader knows its cluster without PostgreSQL.
    if (const auto& position = follower_.position(); position && position->epoch > 0) {
        const std::scoped_lock lock(mutex_);
        cluster_ = position->cluster;
    }
    try {
        const auto head = log_.head();
        if (!head) return;
        noteHead(*head);
        reportIfDue();
    } catch (const cluster::LogUnavailable&) {
        reportedProblem_.reset();
    }
}

void RoleLoop::reportIfDue() {
    const Progress own = progress();
    if (own.problem == reportedProblem_ && now().instant < reportedAt_ + kBetweenReports) return;
    std::string remark;
    if (const auto copies = directory_.copiesSetAside(); !copies.empty()) {
        remark = fmt::format("{} holds a copy that did not fit the log, and may have data that the cluster lacks",
                             absolute(copies.front()).string());
    }
    log_.report({id_, setup_.name, std::ssize(embeddedMigrations()), own.entry, own.problem, remark});
    reportedProblem_ = own.problem;
    reportedAt_ = now().instant;
}

// Leading

void RoleLoop::lead(const std::shared_ptr<Lease>& lease, const std::stop_token& stop) {
    lastLedEpoch_ = lease->epoch();
    writerDueAt_ = now().instant + kLongestStall;
    writer_.thread().submit([this, lease] { openTerm(lease); });
    const auto setLease = [this](std::shared_ptr<Lease> held) {
        const std::scoped_lock lock(mutex_);
        lease_ = std::move(held);
        caughtUpAt_ = now().instant;
    };
    setLease(lease);
    const auto [cause, reason] = keepLease(lease, stop);
    setLease(nullptr);
    spdlog::log(cause == Lease::Cause::Handover ? spdlog::level::info : spdlog::level::warn,
                "this node leads no more: " + reason);

    const auto ending = std::make_shared<std::packaged_task<void()>>(setup_.hooks.endTerm);
    const auto ended = ending->get_future();
    net::runSoon(loop_, [ending] { (*ending)(); });
    // After a fault of the log the lease is kept, so that this node can check the log before another builds on it.
    if (cause != Lease::Cause::LogFault) {
        abstainsUntil_ = now().instant + kOthersFirst;
        try {
            log_.releaseLease(lease->epoch());
        } catch (const std::runtime_error& error) {
            spdlog::warn(std::string("the lease is left to run out: ") + error.what());
        }
    }
    // The old core must be gone before the next term, or one of its batches could be written in that.
    while (!stop.stop_requested() && ended.wait_for(kBetweenPolls) != std::future_status::ready) {
    }
    writer_.withConnection([](auto& connection) { connection->replica().stopLeading(); });
    if (cause == Lease::Cause::Damage) follower_.distrustCopy(reason);
}

/// On the writer's thread.
void RoleLoop::openTerm(const std::shared_ptr<Lease>& lease) {
    const auto append = [this, lease, log = std::make_shared<cluster::Log>(setup_.postgres)](
                            const store::LogPosition& last, std::string_view changes) {
        try {
            log->append(lease->epoch(), last, changes);
            entry_ = last.entry + 1;
        } catch (...) {
            lease->noteFailedAppend();
            throw;
        }
    };
    try {
        const auto refusal = writer_.tryWriting([&](store::Writer& connection) {
            connection.replica().lead(lease->epoch(), append);
            writerDueAt_ = now().instant + kLongestOpening;
            connection.renewLooks();
        });
        writerDueAt_ = now().instant + kLongestStall;
        if (refusal) return lease->endForFailedWrite(*refusal);
        net::runSoon(loop_, std::bind_front(setup_.hooks.beginTerm, lease));
    } catch (...) {
        throwOutOf(loop_);
    }
}

Lease::End RoleLoop::keepLease(const std::shared_ptr<Lease>& lease, const std::stop_token& stop) {
    for (bool isHandingOver = false;;) {
        if (auto end = lease->waitForEnd(kBetweenRenewals)) return std::move(*end);
        if (stop.stop_requested()) lease->end(Lease::Cause::OwnFault, "it has failed");
        if (!lease->isHeld()) continue;
        if (auto fault = ownFault()) {
            lease->end(Lease::Cause::OwnFault, std::move(*fault));
            continue;
        }
        try {
            const core::Instant askedAt = now().instant;
            const cluster::Renewal renewal = log_.renewLease(lease->epoch());
            if (renewal == cluster::Renewal::Lost) throw cluster::LogUnavailable("the lease is no longer its own");
            lease->renewed(askedAt);
            const bool mustGo = renewal == cluster::Renewal::AskedToHandOver || isRetiring();
            if (mustGo && !std::exchange(isHandingOver, true)) {
                net::runSoon(loop_, std::bind_front(setup_.hooks.handOver, lease));
            }
            reportIfDue();
        } catch (const std::runtime_error& error) {
            lease->end(Lease::Cause::LogFault, error.what());
        }
    }
}

std::optional<std::string> RoleLoop::ownFault() {
    if (!writerIsAsked_.exchange(true)) {
        writer_.thread().submit([this] {
            writerDueAt_ = now().instant + kLongestStall;
            writerIsAsked_ = false;
        });
    }
    if (!reachesNats_) return "NATS cannot be reached";
    if (now().instant > mainThreadDueAt_.load()) return "its main thread is stuck";
    if (now().instant > writerDueAt_.load()) return "its disk has stalled";
    return std::nullopt;
}

}  // namespace noughts::app
