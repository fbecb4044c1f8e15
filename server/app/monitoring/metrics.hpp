// What /metrics says, in Prometheus's text format. docs/hosts/monitoring.md lists it.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "proto/admin/processes.hpp"
#include "server/app/monitoring/data_health.hpp"
#include "server/core/admin/statistics.hpp"
#include "server/core/runtime/play_time.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

using Stopwatch = std::chrono::steady_clock;

class Histogram {
public:
    /// The buckets' upper bounds in seconds, ascending. They must outlive this.
    explicit Histogram(std::span<const double> bounds) : bounds_(bounds), counts_(bounds.size() + 1) {}

    void observe(std::chrono::duration<double> time);
    [[nodiscard]] std::string samples(std::string_view name) const;

private:
    std::span<const double> bounds_;
    std::vector<std::int64_t> counts_;
    double sum_ = 0;
};

/// The figures that a process has in every role: its health, its sockets and its use of the machine.
[[nodiscard]] std::string processMetrics(const net::Gateway& gateway, bool healthy);

/// How a process stands in its cluster.
struct ClusterReport {
    proto::ProcessRole role = proto::ProcessRole::Gateway;
    std::int64_t lagEntries = 0;
    core::Millis lag{};
    bool isReadyStandby = false;
    bool reachesNats = false;
    bool hasLeader = false;
    std::int64_t sessionsLost = 0;
};

[[nodiscard]] std::string clusterMetrics(const ClusterReport& report);

/// What has become of notifications, counted once for each browser.
struct PushCounts {
    std::int64_t sent = 0;
    std::int64_t failed = 0;
    std::int64_t expired = 0;
    std::int64_t retries = 0;
};

[[nodiscard]] std::string pushMetrics(const PushCounts& counts);

/// The core's figures. Only the main thread uses it, so a count is a plain addition.
class Metrics {
public:
    Metrics();

    /// A move is timed from when it has been read until its reply has been written to the socket. One without an id has
    /// no reply.
    void received(core::ConnectionId from, const proto::Decoded& request);
    void answered(core::ConnectionId to, const proto::Reply& reply);
    void flushed();
    void closed(core::ConnectionId connection);

    void committed(Stopwatch::duration time) { commits_.observe(time); }
    void stalled(const core::Stall& stall) { stalls_.at(static_cast<std::size_t>(stall.cause)).add(stall.length); }
    void waitedInQueue(core::Millis time) { queueWaits_.observe(time); }

    /// A write has failed, and the core with these totals is being replaced by one that counts from zero.
    void coreFailed(const core::Totals& totals);

    [[nodiscard]] std::string text(const core::Statistics& statistics, const DataHealth::Report& data) const;

private:
    struct Stalls {
        std::int64_t count = 0;
        std::chrono::duration<double> time{};

        void add(core::Millis length) {
            ++count;
            time += length;
        }
    };

    std::map<std::pair<core::ConnectionId, std::string>, Stopwatch::time_point> unanswered_;
    std::vector<Stopwatch::time_point> unflushed_;
    Histogram moves_;
    Histogram commits_;
    Histogram queueWaits_;
    std::array<std::int64_t, proto::kNames<proto::ErrorCode>.size()> refusals_{};
    std::array<Stalls, 2> stalls_{};  ///< By cause.
    std::int64_t requests_ = 0;
    std::int64_t failedCommits_ = 0;
    core::Totals earlier_;
};

}  // namespace noughts::app
