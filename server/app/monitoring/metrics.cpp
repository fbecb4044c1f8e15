#include "server/app/monitoring/metrics.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include <fmt/core.h>

#include "proto/games/playing.hpp"

namespace noughts::app {

namespace {

constexpr std::array kLatencies{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0};
constexpr std::array kWaits{0.5, 1.0, 2.5, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0};
constexpr std::array kStallCauses{"frozen", "disk"};
const std::time_t kStarted = std::time(nullptr);

class Exposition {
public:
    void gauge(std::string_view name, std::string_view help, auto value) { single(name, "gauge", help, value); }
    void counter(std::string_view name, std::string_view help, auto value) { single(name, "counter", help, value); }

    void histogram(std::string_view name, std::string_view help, const Histogram& histogram) {
        family(name, "histogram", help);
        text_ += histogram.samples(name);
    }

    void family(std::string_view name, std::string_view type, std::string_view help) {
        name_ = name;
        text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    }

    /// A sample of the last family.
    void labelled(std::string_view label, std::string_view text, auto value) {
        text_ += fmt::format("{}{{{}=\"{}\"}} {}\n", name_, label, text, value);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void single(std::string_view name, std::string_view type, std::string_view help, auto value) {
        family(name, type, help);
        text_ += fmt::format("{} {}\n", name, value);
    }

    std::string text_;
    std::string_view name_;
};

void describeSockets(Exposition& out, const net::Gateway& gateway) {
    const net::Traffic& traffic = gateway.traffic();
    out.gauge("noughts_connections", "Open connections, HTTP and WebSocket.", gateway.openSockets());
    out.gauge("noughts_connections_limit", "The most connections at once.", gateway.options().connections);
    out.counter("noughts_connections_accepted_total", "Connections accepted.", traffic.accepted);
    out.family("noughts_connections_refused_total", "counter", "Connections that were turned away.");
    out.labelled("reason", "full", traffic.refusedAsFull);
    out.labelled("reason", "address", traffic.refusedForAddress);
    out.labelled("reason", "tls", traffic.failedHandshakes);
    out.family("noughts_http_responses_total", "counter", "HTTP responses, apart from WebSocket upgrades.");
    for (const auto& [status, count] : traffic.responses) out.labelled("status", std::to_string(status), count);
    if (const auto& certificate = gateway.options().certificate) {
        out.gauge("noughts_certificate_expiry_timestamp_seconds", "When the TLS certificate expires.",
                  certificate->expiry().time_since_epoch().count());
    }
}

void describeData(Exposition& out, const DataHealth::Report& data) {
    if (data.backupAge) {
        out.gauge("noughts_backup_age_seconds", "The age of the newest scheduled backup.", data.backupAge->count());
    }
    out.gauge("noughts_backup_failed", "1 if the last scheduled backup failed.", data.backupFailure ? 1 : 0);
    out.gauge("noughts_database_damaged", "1 if damage has been found in the database.", data.damaged ? 1 : 0);
    out.gauge("noughts_wal_bytes", "The size of the database's write-ahead log.", data.logSize);
}

void describeProcess(Exposition& out) {
    out.gauge("process_start_time_seconds", "When the server started.", kStarted);
    out.counter("process_cpu_seconds_total", "Processor time used.",
                static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    if (std::ifstream("/proc/self/statm") >> mapped >> resident) {
        out.gauge("process_resident_memory_bytes", "Memory in use.", resident * ::sysconf(_SC_PAGESIZE));
    }
}

}  // namespace

std::string processMetrics(const net::Gateway& gateway, bool healthy) {
    Exposition out;
    out.family("noughts_build_info", "gauge", "The server's version.");
    out.labelled("version", gateway.options().server.version, 1);
    out.gauge("noughts_healthy", "1 while changes can be stored.", healthy ? 1 : 0);
    describeSockets(out, gateway);
    describeProcess(out);
    return out.text();
}

std::string clusterMetrics(const ClusterReport& report) {
    Exposition out;
    out.family("noughts_cluster_role", "gauge", "1 for the role that this process has now.");
    for (const std::string_view role : proto::kNames<proto::ProcessRole>) {
        out.labelled("role", role, role == proto::nameOf(report.role) ? 1 : 0);
    }
    out.gauge("noughts_cluster_lag_entries", "Entries of the log that this node has yet to apply.", report.lagEntries);
    out.gauge("noughts_cluster_lag_seconds", "How long this node has been behind the log.",
              std::chrono::duration<double>(report.lag).count());
    out.gauge("noughts_cluster_standby_ready", "1 while this node is a standby that could lead.",
              report.isReadyStandby ? 1 : 0);
    out.gauge("noughts_cluster_nats_up", "1 while NATS answers.", report.reachesNats ? 1 : 0);
    out.gauge("noughts_cluster_has_leader", "1 while this process reaches the leader.", report.hasLeader ? 1 : 0);
    out.counter("noughts_cluster_sessions_lost_total", "Times that this process has lost another as its leader.",
                report.sessionsLost);
    return out.text();
}

std::string pushMetrics(const PushCounts& counts) {
    Exposition out;
    out.family("noughts_pushes_total", "counter", "Notifications to one browser each, by how they ended.");
    out.labelled("result", "sent", counts.sent);
    out.labelled("result", "failed", counts.failed);
    out.labelled("result", "expired", counts.expired);
    out.counter("noughts_push_retries_total", "Times that a notification was put off for another attempt.",
                counts.retries);
    return out.text();
}

void Histogram::observe(std::chrono::duration<double> time) {
    ++counts_[std::ranges::lower_bound(bounds_, time.count()) - bounds_.begin()];
    sum_ += time.count();
}

std::string Histogram::samples(std::string_view name) const {
    std::string text;
    std::int64_t count = 0;
    for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
        count += counts_[bucket];
        const std::string bound = bucket < bounds_.size() ? fmt::format("{}", bounds_[bucket]) : "+Inf";
        text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, count);
    }
    return text + fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, sum_, count);
}

Metrics::Metrics() : moves_(kLatencies), commits_(kLatencies), queueWaits_(kWaits) {}

void Metrics::received(core::ConnectionId from, const proto::Decoded& request) {
    ++requests_;
    if (!request.id.json.empty() && request.request && request.request->is<proto::GameMove>()) {
        unanswered_.try_emplace({from, request.id.json}, Stopwatch::now());
    }
}

void Metrics::answered(core::ConnectionId to, const proto::Reply& reply) {
    const auto move = unanswered_.extract({to, reply.id.json});
    if (const auto* error = reply.answer.as<proto::Error>()) {
        ++refusals_.at(static_cast<std::size_t>(error->code));
    } else if (move) {
        unflushed_.push_back(move.mapped());
    }
}

void Metrics::flushed() {
    if (unflushed_.empty()) return;
    const auto now = Stopwatch::now();
    for (const auto start : unflushed_) moves_.observe(now - start);
    unflushed_.clear();
}

void Metrics::closed(core::ConnectionId connection) {
    auto each = unanswered_.lower_bound({connection, ""});
    while (each != unanswered_.end() && each->first.first == connection) each = unanswered_.erase(each);
}

void Metrics::coreFailed(const core::Totals& totals) {
    ++failedCommits_;
    earlier_.moves += totals.moves;
    earlier_.gamesStarted += totals.gamesStarted;
    earlier_.gamesFinished += totals.gamesFinished;
    unanswered_.clear();
}

std::string Metrics::text(const core::Statistics& statistics, const DataHealth::Report& data) const {
    Exposition out;
    out.gauge("noughts_players_online", "Players who are online.", statistics.online);
    out.gauge("noughts_players_waiting", "Players who wait in the queue.", statistics.waiting);
    out.gauge("noughts_games_running", "Running games in memory.", statistics.running);
    out.gauge("noughts_games_loaded", "Games in memory.", statistics.games);
    out.gauge("noughts_accounts_loaded", "Accounts in memory.", statistics.accounts);
    out.counter("noughts_games_started_total", "Games started.",
                earlier_.gamesStarted + statistics.totals.gamesStarted);
    out.counter("noughts_games_finished_total", "Games ended.",
                earlier_.gamesFinished + statistics.totals.gamesFinished);
    out.counter("noughts_moves_total", "Moves played, by people, bots and the computer.",
                earlier_.moves + statistics.totals.moves);

    out.counter("noughts_requests_total", "Requests of the protocol, by WebSocket or HTTP.", requests_);
    out.family("noughts_refusals_total", "counter", "Requests that were answered with an error.");
    for (std::size_t code = 0; code < refusals_.size(); ++code) {
        out.labelled("code", proto::kNames<proto::ErrorCode>[code], refusals_[code]);
    }
    out.histogram("noughts_move_duration_seconds", "From reading a legal move to writing its reply.", moves_);
    out.histogram("noughts_commit_duration_seconds", "Writing and syncing one batch of changes.", commits_);
    out.counter("noughts_commit_failures_total", "Batches that the disk refused.", failedCommits_);
    out.family("noughts_stalls_total", "counter", "Times that the server stood still for over a quarter of a second.");
    for (std::size_t cause = 0; cause < stalls_.size(); ++cause) {
        out.labelled("cause", kStallCauses.at(cause), stalls_.at(cause).count);
    }
    out.family("noughts_stall_seconds_total", "counter", "How long those stalls lasted.");
    for (std::size_t cause = 0; cause < stalls_.size(); ++cause) {
        out.labelled("cause", kStallCauses.at(cause), stalls_.at(cause).time.count());
    }
    out.histogram("noughts_queue_wait_seconds", "From joining the queue to getting a game.", queueWaits_);
    describeData(out, data);
    return out.text();
}

}  // namespace noughts::app
