#include "server/app/engine/engine.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "common/invariant.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::app {

Engine::Engine(net::EventLoop& loop, net::Gateway* gateway, const std::filesystem::path& database,
               core::Settings settings, const std::filesystem::path& backups)
    : loop_(&loop),
      gateway_(gateway),
      stalls_(gateway),
      writer_(database, backups),
      core_(loop, database, std::move(settings), [this] { flush(); }),
      recovery_(loop, core_, writer_, [this] { onCoreLost(); }),
      commits_(loop, core_, writer_, recovery_, metrics_),
      jobs_(core_, writer_, database) {
    core::Digest seed{};
    randombytes_buf(seed.data(), seed.size());
    core::Random random(seed);
    core_.settings().setupCode = core::grouped(core::newCode(random, core::kRecoveryCodeLength));
    core_.settings().setupCodeExpiresAt = now().date + core::limits::kSetupCodeLife;
    core_.settings().serving = gateway != nullptr;
    bool isCopy = false;
    if (gateway != nullptr) {
        // The writer's thread has no job yet, so this thread may write.
        writer_.tryWriting([&](store::Writer& connection) { isCopy = connection.adoptIfCopied(database); });
        commits_.startTidying();
    }
    if (isCopy) {
        spdlog::warn(
            "the database has been copied since a server last ran on it; if that server was running, this copy lacks "
            "its latest changes, so use a backup instead");
    }
    core_.restart();
}

void Engine::askAsOperator(proto::Request request, std::function<void(proto::Answer)> done) {
    if (core_.isStopping()) return;
    const core::ConnectionId id{++lastOperatorId_};
    operatorCallbacks_.emplace(id, std::move(done));
    core_->operatorConnected(id);
    std::ignore = core_->request(id, {{"0"}, std::move(request)}, now());
    core_.flushSoon();
}

std::optional<std::string> Engine::setupCode() const {
    return core_->needsFirstAdmin() ? std::optional(core_.settings().setupCode) : std::nullopt;
}

void Engine::setReachable(bool reachable) {
    core_.settings().reachable = reachable;
    core_->setReachable(reachable, now());
    core_.flushSoon();
}

void Engine::stop(std::function<void()> done) {
    onStopped_ = std::move(done);
    core_.beginStopping();
    jobs_.stopSearches();
}

void Engine::opened(core::ConnectionId connection, std::string address) {
    core_->connected(connection, std::move(address), now());
    core_.flushSoon();
}

bool Engine::received(core::ConnectionId connection, proto::Decoded&& request) {
    if (core_.isStopping()) return false;
    metrics_.received(connection, request);
    core_.flushSoon();
    return core_->request(connection, std::move(request), now());
}

void Engine::closed(core::ConnectionId connection) {
    if (core_.isStopping()) return;
    metrics_.closed(connection);
    core_->disconnected(connection, now());
    core_.flushSoon();
}

void Engine::measured(core::ConnectionId connection, core::Millis roundTrip) {
    if (core_.isStopping()) return;
    core_->measured(connection, roundTrip, now());
    core_.flushSoon();
}

net::Health Engine::health() const {
    return core_.settings().writable ? stalls_.health() : net::Health{false, "Changes cannot be stored."};
}

std::string Engine::metrics() const {
    return metrics_.text(core_->statistics(), *gateway_, health().canStore, writer_.health().report());
}

bool Engine::draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) {
    return jobs_.draw(game, format, std::move(done));
}

void Engine::flush() {
    core::Gate& gate = core_->gate();
    commits_.commitWhenDue();
    stalls_.waitingForDisk(core_->waitForDisk());
    for (const core::Output* output = nullptr; (output = gate.peek()) != nullptr; gate.pop()) deliver(*output);
    if (gateway_ != nullptr) gateway_->flush();
    metrics_.flushed();
    if (!core_.isStopping()) {
        core_.scheduleTick();
    } else if (gate.settled() && onStopped_) {
        std::exchange(onStopped_, {})();
    }
}

void Engine::deliver(const core::Output& output) {
    core::visitOutput(
        Overloaded{[](std::monostate) {}, [&](const core::SendReply& answering) { deliverAnswer(answering); },
                   [&](const core::SendEvent& announcing) {
                       if (gateway_ != nullptr) gateway_->send(announcing.to, announcing.event);
                   },
                   [&](const core::ResumeReading& resuming) {
                       if (gateway_ != nullptr) gateway_->resume(resuming.connection);
                   },
                   [&](const core::MeasureRoundTrip& measuring) { gateway_->measure(measuring.connection); },
                   [&](const core::Stall& stall) {
                       stalls_.ended(stall);
                       metrics_.stalled(stall);
                   },
                   [&](const core::QueueWait& wait) { metrics_.waitedInQueue(wait.time); },
                   [](const core::LogLine& line) {
                       const auto usual = line.debug ? spdlog::level::debug : spdlog::level::info;
                       spdlog::log(line.warning ? spdlog::level::warn : usual, line.text);
                   },
                   [&](const auto& job) { jobs_.start(job); }},
        output);
}

void Engine::deliverAnswer(const core::SendReply& answering) {
    auto operation = operatorCallbacks_.extract(answering.to);
    if (operation.empty()) {
        invariant(gateway_ != nullptr, "without sockets, only the operator asks");
        metrics_.answered(answering.to, answering.reply);
        return gateway_->send(answering.to, answering.reply);
    }
    // The core must not be entered while its gate is being emptied.
    net::runSoon(*loop_, [this, generation = core_.generation(), id = answering.to,
                          done = std::move(operation.mapped()), found = answering.reply.answer]() mutable {
        if (generation == core_.generation()) closed(id);
        done(std::move(found));
    });
}

void Engine::onCoreLost() {
    metrics_.coreFailed(core_->statistics().totals);
    jobs_.forgetPictures();
    if (gateway_ == nullptr) return;
    gateway_->closeAll(net::CloseCode::TryAgainLater);
    commits_.startTidying();
}

}  // namespace noughts::app
