#include "server/core/runtime/requests.hpp"

#include <algorithm>

#include "server/core/runtime/limits.hpp"

namespace noughts::core {

bool Requests::receive(const Connection& connection, proto::Decoded&& decoded, bool isRateLimited) {
    Gate& gate = runtime_.gate;
    const bool isLimited = isRateLimited && runtime_.settings().rateLimits && !connection.isOperator;
    const Millis wait = isLimited ? runtime_.throttle.takeRequest(connection, runtime_.now()) : Millis::zero();
    if (wait > Millis::zero()) decoded.request = tl::unexpected(slowDown(wait).value().value());

    if (decoded.request) {
        Pending pending{std::move(decoded.id),
                        std::move(*decoded.request),
                        std::move(decoded.bearer),
                        {.sees = gate.lastCommitted()}};
        pending.takesTurns = isLimited && pending.request.type().hasPassword;
        if (pending.takesTurns && !turns_.join(connection.address, connection.id)) {
            waiting_.emplace(connection.id, std::move(pending));
            return false;
        }
        if (!run(connection, std::move(pending))) return false;
    } else {
        gate.send(SendReply{connection.id, {std::move(decoded.id), std::move(decoded.request.error())}});
    }

    // When the disk falls behind, senders wait for it, so that the gate cannot grow without bound.
    if (gate.held() < limits::kHeldMessages) return true;
    gate.send(ResumeReading{connection.id});
    return false;
}

bool Requests::run(const Connection& connection, Pending&& pending) {
    Output& reply = runtime_.gate.reserve();
    pending.state.isWaiting = false;
    Response response =
        dispatcher_.dispatch(Run(runtime_, connection, jobs_, pending.state), pending.request, pending.bearer);
    invariant(pending.state.isWaiting == (!response && !response.error()), "a handler either answers or waits");
    if (pending.state.isWaiting) {
        invariant(waiting_.emplace(connection.id, std::move(pending)).second, "a connection has one request at a time");
        return false;
    }
    proto::Answer answer = response ? std::move(*response) : std::move(*response.error());
    reply = SendReply{connection.id, {std::move(pending.id), std::move(answer)}};
    endTurn(connection, pending);
    return true;
}

void Requests::runAgain(ConnectionId id) {
    auto pending = waiting_.extract(id);
    if (pending.empty()) return;
    runtime_.gate.beginStep();
    if (run(runtime_.connections.at(id), std::move(pending.mapped()))) runtime_.gate.send(ResumeReading{id});
}

void Requests::endTurn(const Connection& connection, const Pending& pending) {
    if (!pending.takesTurns) return;
    if (const auto next = turns_.leave(connection.address, connection.id)) inTurn_.push_back(*next);
}

void Requests::runThoseInTurn() {
    // One that is refused at once passes its turn on, so this may go through a whole line.
    for (; !inTurn_.empty(); inTurn_.pop_front()) runAgain(inTurn_.front());
}

void Requests::loaded(const Key& key, bool foundAnything) {
    for (const ConnectionId id : jobs_.finishLoad(key)) {
        if (!waiting_.contains(id)) continue;
        waiting_.at(id).state.loaded.insert(key);
        runAgain(id);
        // What the load brought may be evicted before a later run, which must not conclude that it does not exist.
        if (foundAnything && waiting_.contains(id)) waiting_.at(id).state.loaded.erase(key);
        runThoseInTurn();
    }
}

void Requests::loadFailed(const Key& key, const proto::Error& error) {
    for (const ConnectionId id : jobs_.finishLoad(key)) {
        auto pending = waiting_.extract(id);
        if (pending.empty()) continue;
        runtime_.gate.beginStep();
        runtime_.gate.send(SendReply{id, {std::move(pending.mapped().id), error}});
        runtime_.gate.send(ResumeReading{id});
        endTurn(runtime_.connections.at(id), pending.mapped());
    }
    runThoseInTurn();
}

void Requests::jobFinished(ConnectionId id, const JobLimit& limit, std::any result) {
    jobs_.finished(limit);
    if (!waiting_.contains(id)) return;
    auto& notes = waiting_.at(id).state.notes;
    notes.remove_if([&](const std::any& note) { return note.type() == result.type(); });
    notes.push_front(std::move(result));
    runAgain(id);
    runThoseInTurn();
}

void Requests::forget(const Connection& connection) {
    const auto pending = waiting_.extract(connection.id);
    if (pending.empty()) return;
    endTurn(connection, pending.mapped());
    runThoseInTurn();
}

void Requests::refuseAll(const proto::Error& error) {
    for (auto& [id, pending] : std::exchange(waiting_, {}))
        runtime_.gate.send(SendReply{id, {std::move(pending.id), error}});
}

BatchNumber Requests::seenByAll() const {
    BatchNumber oldest = jobs_.seenByAllLoads();
    for (const auto& [id, pending] : waiting_) oldest = std::min(oldest, pending.state.sees);
    return oldest;
}

}  // namespace noughts::core
