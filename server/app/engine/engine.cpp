#include "server/app/engine/engine.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "common/invariant.hpp"
#include "proto/admin/overview.hpp"
#include "proto/games/playing.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::app {

Engine::Engine(net::EventLoop& loop, net::Frontend* frontend, DatabaseWriter& writer, core::Settings settings,
               WriteRecovery::StepDown stepDown)
    : frontend_(frontend),
      stalls_(frontend),
      writer_(writer),
      core_(loop, writer.database(), std::move(settings), [this] { flush(); }),
      recovery_(
          loop, core_, writer_, [this] { onCoreLost(); }, std::move(stepDown)),
      commits_(loop, core_, writer_, recovery_, metrics_),
      jobs_(core_, writer_, writer.database()),
      drawer_(loop),
      download_(loop, writer) {
    core::Digest seed{};
    randombytes_buf(seed.data(), seed.size());
    core::Random random(seed);
    core_.settings().setupCode = core::grouped(core::newCode(random, core::kRecoveryCodeLength));
    core_.settings().setupCodeExpiresAt = now().date + core::limits::kSetupCodeLife;
    core_.settings().serving = frontend != nullptr;
    core_.settings().relayed = frontend != nullptr && frontend->relays();
    bool isCopy = false;
    if (frontend != nullptr && !writer.isInCluster()) {
        // The writer's thread has no job yet, so this thread may write.
        writer_.tryWriting([&](store::Writer& connection) { isCopy = connection.adoptIfCopied(writer.database()); });
    }
    if (frontend != nullptr) commits_.startTidying();
    if (frontend != nullptr && core_.settings().push.isOn) startPushing(loop);
    if (isCopy) {
        spdlog::warn(
            "the database has been copied since a server last ran on it; if that server was running, this copy lacks "
            "its latest changes, so use a backup instead");
    }
    core_.restart();
    if (frontend != nullptr) frontend->describe(core_->serverInfo());
}

Engine::~Engine() {
    core_.abandon();
}

void Engine::askAsOperator(proto::Request request, std::function<void(proto::Answer)> done) {
    if (core_.isStopping()) return;
    const core::ConnectionId id{++lastOperatorId_};
    operatorCallbacks_.emplace(id, std::move(done));
    core_->operatorConnected(id);
    std::ignore = core_->request(id, {{"0"}, std::move(request)}, now());
    core_.flushSoon();
}

void Engine::cutOff(std::span<const core::ConnectionId> connections, core::Millis time) {
    if (core_.isStopping()) return;
    core_->cutOff(connections, time, now());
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
    if (core_.hasHalted()) return;
    core_->connected(connection, std::move(address), now());
    core_.flushSoon();
}

bool Engine::received(core::ConnectionId connection, proto::Decoded&& request) {
    if (core_.isStopping()) return false;
    metrics_.received(connection, request);
    if (request.request && request.request->is<proto::GameMove>()) commits_.noteMove(connection);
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
    return processMetrics(frontend_->gateway(), health().canStore) +
           metrics_.text(core_->statistics(), writer_.health().report()) +
           pushMetrics(pushes_ ? pushes_->counts() : PushCounts{});
}

bool Engine::draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) {
    return drawer_.draw(game, format, std::move(done));
}

void Engine::flush() {
    if (core_.hasHalted()) return;
    core::Gate& gate = core_->gate();
    commits_.commitWhenDue();
    stalls_.waitingForDisk(core_->waitForDisk());
    if (frontend_ == nullptr || frontend_->mayAnnounce()) {
        for (core::Output* output = nullptr; (output = gate.peek()) != nullptr; gate.pop()) deliver(*output);
    }
    if (frontend_ != nullptr) frontend_->flush();
    metrics_.flushed();
    if (!core_.isStopping()) {
        core_.scheduleTick();
    } else if (gate.settled() && onStopped_) {
        // Posted, so that it follows the answers to the operator.
        core_.post(std::exchange(onStopped_, {}));
    }
}

void Engine::deliver(core::Output& output) {
    if (auto* answering = std::get_if<core::SendReply>(&output)) return deliverAnswer(*answering);
    if (auto* announcing = std::get_if<core::SendEvent>(&output)) {
        if (frontend_ != nullptr) frontend_->deliver(std::move(*announcing));
        return;
    }
    core::visitOutput(
        Overloaded{[](std::monostate) {}, [](const core::SendReply&) {}, [](const core::SendEvent&) {},
                   [&](const core::ReachJob& job) { checkReach(job); },
                   [&](const core::PushJob& job) {
                       if (pushes_) pushes_->send(job);
                   },
                   [&](const core::ResumeReading& resuming) {
                       if (frontend_ != nullptr) frontend_->resume(resuming.connection);
                   },
                   [&](const core::MeasureRoundTrip& measuring) { frontend_->measure(measuring.connection); },
                   [&](const core::Stall& stall) {
                       stalls_.ended(stall);
                       metrics_.stalled(stall);
                   },
                   [&](const proto::ServerInfo& server) {
                       if (frontend_ != nullptr) frontend_->describe(server);
                   },
                   [&](const core::QueueWait& wait) { metrics_.waitedInQueue(wait.time); },
                   [](const core::LogLine& line) {
                       const auto usual = line.debug ? spdlog::level::debug : spdlog::level::info;
                       spdlog::log(line.warning ? spdlog::level::warn : usual, line.text);
                   },
                   [&](const auto& job) { jobs_.start(job); }},
        output);
}

void Engine::checkReach(const core::ReachJob& job) {
    frontend_->checkReach(job.connections, [this, job, generation = core_.generation()] {
        if (generation != core_.generation() || core_.isStopping()) return;
        core_->reached(job, now());
        core_.flushSoon();
    });
}

void Engine::startPushing(net::EventLoop& loop) {
    const auto expired = [this, &loop, alive = lifetime()](std::string endpoint) {
        net::runSoon(loop, [this, alive, gone = std::move(endpoint)] {
            if (alive.expired() || core_.isStopping()) return;
            core_->pushExpired(gone, now());
            core_.flushSoon();
        });
    };
    pushes_.emplace(writer_.database(), core_.settings().push, expired);
}

void Engine::deliverAnswer(core::SendReply& answering) {
    auto* figures = answering.reply.answer.as<proto::Figures>();
    if (figures != nullptr && frontend_ != nullptr) frontend_->addTo(*figures);
    download_.complete(answering.reply.answer);
    auto operation = operatorCallbacks_.extract(answering.to);
    if (operation.empty()) {
        invariant(frontend_ != nullptr, "without sockets, only the operator asks");
        metrics_.answered(answering.to, answering.reply);
        return frontend_->deliver(std::move(answering));
    }
    // The core must not be entered while its gate is being emptied.
    core_.post([this, generation = core_.generation(), id = answering.to, done = std::move(operation.mapped()),
                found = std::move(answering.reply.answer)]() mutable {
        if (generation == core_.generation()) closed(id);
        done(std::move(found));
    });
}

void Engine::onCoreLost() {
    metrics_.coreFailed(core_->statistics().totals);
    if (frontend_ == nullptr) return;
    frontend_->closeAll(net::CloseCode::TryAgainLater);
    commits_.startTidying();
}

}  // namespace noughts::app
