#include "tests/simulation/quiet_server.hpp"

#include <cstring>

#include <sodium.h>

#include "tests/simulation/basics.hpp"
#include "tests/simulation/stand_ins.hpp"

namespace noughts::simulation {

namespace {

core::Settings settingsWithSeed(std::uint64_t seed) {
    require(sodium_init() >= 0, "libsodium cannot start");
    core::Settings settings{.rateLimits = false};
    std::memcpy(settings.seed.data(), &seed, sizeof seed);
    return settings;
}

}  // namespace

QuietServer::QuietServer(std::uint64_t seed, Listener listener)
    : listener_(std::move(listener)), core_(settingsWithSeed(seed), reader_->startup(), now()) {}

core::Now QuietServer::now() const {
    constexpr std::chrono::sys_days kMonday(std::chrono::January / 5 / 2026);
    return {instant_, std::chrono::floor<std::chrono::seconds>(kMonday + instant_.time_since_epoch())};
}

core::ConnectionId QuietServer::connect() {
    const core::ConnectionId connection{++connections_};
    core_.connected(connection, "192.0.2.1", now());
    return connection;
}

void QuietServer::disconnect(core::ConnectionId connection) {
    core_.disconnected(connection, now());
    settle();
}

proto::Answer QuietServer::ask(core::ConnectionId connection, proto::Request request) {
    std::ignore = core_.request(connection, {{"1"}, std::move(request)}, now());
    settle();
    if (const auto* error = lastAnswer_.as<proto::Error>()) require(false, "refused: {}", error->message);
    return std::move(lastAnswer_);
}

void QuietServer::stepTowards(core::Instant end) {
    const core::Instant due = core_.nextTick();
    instant_ = std::max(instant_, std::min(due, end));
    if (due > instant_) return;
    core_.tick(now());
    settle();
}

void QuietServer::reopenDatabase() {
    flush();
    reader_.reset();
    writer_.emplace(file());
    reader_.emplace(file());
}

void QuietServer::flush() {
    if (!unwritten_.empty()) writer_->commit(std::exchange(unwritten_, {}));
}

void QuietServer::carryOut(const core::Output& output) {
    const Overloaded carry{
        [&](const core::SendReply& answering) { lastAnswer_ = answering.reply.answer; },
        [&](const core::SendEvent& announcing) {
            for (const core::ConnectionId to : announcing.to) listener_(to, announcing.event);
        },
        [&](const core::MeasureRoundTrip& measuring) { core_.measured(measuring.connection, 0ms, now()); },
        [&](const core::LoadJob& job) {
            flush();
            core_.loaded(job.key, reader_->load(job.key), now());
        },
        [&](const core::QueryJob& job) {
            flush();
            core_.finished<core::QueryJob>(job.connection, reader_->answer(job.query), now());
        },
        [&](const core::PasswordJob& job) {
            core_.finished<core::PasswordJob>(job.connection, verdictOn(job, connections_), now());
        },
        [](const auto&) {}};
    core::visitOutput(carry, output);
}

void QuietServer::settle() {
    constexpr std::size_t kRecordsOfATransaction = 2000;
    for (core::Gate& gate = core_.gate(); gate.peek() != nullptr || !gate.settled();) {
        if (gate.peek() != nullptr) {
            const core::Output output = std::move(*gate.peek());
            gate.pop();
            carryOut(output);
        } else {
            std::ranges::move(core_.takeBatch(), std::back_inserter(unwritten_));
            core_.committed(now());
        }
    }
    if (unwritten_.size() >= kRecordsOfATransaction) flush();
}

}  // namespace noughts::simulation
