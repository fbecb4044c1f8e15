#include "server/cluster/link/leader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "common/invariant.hpp"
#include "proto/admin/overview.hpp"
#include "server/net/gateway.hpp"

namespace noughts::cluster {

namespace {

bool isLocal(ConnectionId id) {
    return sessionOf(id) == SessionIndex{};
}

}  // namespace

Leader::Leader(Edge& edge, Term term) : edge_(edge), term_(std::move(term)), timer_(edge.loop()) {
    Nats& nats = edge.member().nats();
    const auto arriveSoon = [this, &loop = edge.loop(), alive = std::weak_ptr(alive_)](input::Arrival arrival) {
        net::runSoon(loop, [this, alive, found = std::move(arrival)]() mutable {
            if (!alive.expired()) arrive(std::move(found));
        });
    };
    link_ = std::make_shared<LeaderSessions>(
        edge.member().id(), term_.epoch,
        LeaderSessions::Wiring{[&nats] { return nats.payloadLimit(); },
                               [&nats](ProcessId to, std::vector<std::string> batches) {
                                   if (!batches.empty()) nats.publish(edgeSubjectOf(to), std::move(batches));
                               },
                               arriveSoon});
}

Leader::~Leader() {
    endTerm("the leader has stepped down");
}

void Leader::post(std::function<void()> work) {
    net::runSoon(edge_.loop(), [this, alive = std::weak_ptr(alive_), run = std::move(work)] {
        if (!alive.expired() && !hasEnded_) run();
    });
}

// The term

void Leader::start(LeaderBackend& backend) {
    invariant(backend_ == nullptr && !hasEnded_, "a term starts once");
    backend_ = &backend;
    edge_.member().beginLeading({term_.epoch, [this] { return mayAnnounce(); }, term_.server},
                                [link = link_](const Batch& batch) { link->receive(batch); });
    edge_.attach(*this, term_.server);
    tick();
}

void Leader::finish(std::function<void()> done) {
    endTerm(kLeaderHandsOver);
    edge_.member().nats().flush([alive = std::weak_ptr(alive_), then = std::move(done)] {
        if (!alive.expired()) then();
    });
}

void Leader::endTerm(const std::string& reason) {
    if (std::exchange(hasEnded_, true) || backend_ == nullptr) return;
    timer_.cancel();
    endSessions(reason);
    edge_.member().endLeading();
    edge_.detach();
}

void Leader::endSessions(const std::string& reason) {
    for (const auto& [index, session] : sessions_) outbox_.emplace_back(output::End{index, reason});
    sessions_.clear();
    localAddresses_.clear();
    countByAddress_.clear();
    flush();
}

void Leader::closeAll(net::CloseCode code) {
    if (hasEnded_ || backend_ == nullptr) return;
    endSessions("the leader could not store a change");
    edge_.closeAll(code);
}

bool Leader::mayAnnounce() {
    hasLapsed_ = hasLapsed_ || !term_.holdsLease();
    return !hasLapsed_ && !hasEnded_;
}

net::Health Leader::health() const {
    if (hasLapsed_ || !term_.holdsLease()) return {false, "This node's lease has lapsed."};
    return edge_.member().reachesNats() ? backend_->health() : net::Health{false, "NATS cannot be reached."};
}

void Leader::tick() {
    if (!mayAnnounce()) return endTerm("the leader's lease has lapsed");
    timer_.start(limits::kBetweenPings, [this] { tick(); });
    const Instant now = edge_.member().now();
    std::vector<SessionIndex> silent;
    for (auto& [index, session] : sessions_) {
        session.needsPing = true;
        reportStall(session, now);
        if (session.heartbeat.isSilent(now)) silent.push_back(index);
    }
    for (const SessionIndex index : silent) dropSession(index, "the edge has fallen silent");
    flush();
}

void Leader::addTo(proto::Figures& figures) const {
    const Directory& directory = edge_.member().directory();
    figures.processes = directory.processes();
    std::ranges::move(directory.refusals(), std::back_inserter(figures.problems));
    std::ranges::move(directory.standbyProblems(), std::back_inserter(figures.problems));
}

// From the core to the edges

void Leader::deliver(core::SendReply&& reply) {
    if (isLocal(reply.to)) return edge_.gateway().send(reply.to, reply.reply);
    outbox_.emplace_back(std::move(reply));
}

void Leader::deliver(core::SendEvent&& event) {
    localRecipients_.clear();
    std::ranges::copy_if(event.to, std::back_inserter(localRecipients_), isLocal);
    edge_.gateway().send(localRecipients_, event.event);
    if (localRecipients_.size() < event.to.size()) outbox_.emplace_back(std::move(event));
}

void Leader::sendToAll(const proto::Event& event) {
    if (!mayAnnounce()) return;
    edge_.gateway().sendToAll(event);
    outbox_.emplace_back(output::EventForAll{event});
}

void Leader::describe(const proto::ServerInfo& server) {
    const proto::ServerInfo before = std::exchange(term_.server, server);
    term_.server.database = before.database;
    if (backend_ == nullptr || !mayAnnounce()) return;
    edge_.gateway().describe(term_.server);
    edge_.member().describe(term_.server);
}

void Leader::measure(ConnectionId connection) {
    if (isLocal(connection)) return edge_.gateway().measure(connection);
    outbox_.emplace_back(down::Measure{connection});
}

void Leader::resume(ConnectionId connection) {
    if (isLocal(connection)) return edge_.gateway().resume(connection);
    post([this, connection] {
        const auto session = sessions_.find(sessionOf(connection));
        if (session == sessions_.end()) return;
        passWaiting(session->second, connection);
        flush();
    });
}

void Leader::flush() {
    edge_.gateway().flush();
    for (auto& [index, session] : sessions_) {
        if (!std::exchange(session.needsPing, false) || !mayAnnounce()) continue;
        outbox_.emplace_back(output::Ping{index, session.heartbeat.next(), session.handled, backend_->health()});
        session.heartbeat.sent(edge_.member().now());
    }
    if (outbox_.empty()) return;
    const std::size_t size = outbox_.size();
    edge_.member().nats().onLinkThread([link = link_, items = std::exchange(outbox_, {})] { link->send(items); });
    outbox_.reserve(size);
}

// Clocks

void Leader::checkReach(std::span<const ConnectionId> connections, const std::function<void()>& done) {
    const auto check = std::make_shared<Check>(Check{.done = done});
    for (auto& [index, session] : sessions_) {
        if (!connections.empty() && std::ranges::count(connections, index, sessionOf) == 0) continue;
        session.checks.emplace_back(session.heartbeat.next(), check);
        session.needsPing = true;
        check->answersNeeded = connections.empty() ? 1 : check->answersNeeded + 1;
    }
    if (check->answersNeeded == 0) post(done);
}

void Leader::finishChecks(Session& session, std::uint64_t upToPing) {
    for (; !session.checks.empty() && session.checks.front().first <= upToPing; session.checks.pop_front()) {
        Check& check = *session.checks.front().second;
        if (--check.answersNeeded == 0) check.done();
    }
}

void Leader::reportStall(Session& session, Instant now) {
    const auto stall = session.heartbeat.takeStall(now);
    if (!stall) return;
    if (*stall >= core::limits::kLongStall) spdlog::warn(session.name + " has stalled; its players' clocks stand");
    reportCutOff(session, *stall);
}

void Leader::reportCutOff(const Session& session, Millis time) {
    std::vector<ConnectionId> connections;
    connections.reserve(session.remotes.size());
    for (const auto& [id, remote] : session.remotes) connections.push_back(id);
    backend_->cutOff(connections, time);
}

void Leader::dropSession(SessionIndex index, const std::string& reason) {
    auto ended = sessions_.extract(index);
    Session& session = ended.mapped();
    spdlog::log(reason == kEdgeStops ? spdlog::level::info : spdlog::level::warn,
                fmt::format("the session with {} has ended, with {} connections: {}", session.name,
                            session.remotes.size(), reason));
    outbox_.emplace_back(output::End{index, reason});
    reportCutOff(session, core::limits::kLongStall);
    for (const auto& [id, remote] : session.remotes) {
        countOut(remote.address);
        backend_->closed(id);
    }
    finishChecks(session, session.heartbeat.next());
}

// Connections of an address

bool Leader::countIn(const std::string& address) {
    const net::GatewayOptions& options = edge_.gateway().options();
    std::size_t& count = countByAddress_[address];
    if (options.rateScale && count >= options.connectionsOfAddress) return false;
    ++count;
    return true;
}

void Leader::countOut(const std::string& address) {
    if (--countByAddress_.at(address) == 0) countByAddress_.erase(address);
}

// From this process's edge to the core

void Leader::opened(ConnectionId connection, std::string address) {
    // The socket is in the middle of its own call.
    if (!countIn(address)) return post([this, connection] { edge_.refuse(connection); });
    localAddresses_.emplace(connection, address);
    backend_->opened(connection, std::move(address));
}

void Leader::closed(ConnectionId connection) {
    const auto known = localAddresses_.extract(connection);
    if (known.empty()) return;
    countOut(known.mapped());
    backend_->closed(connection);
}

bool Leader::received(ConnectionId connection, proto::Decoded&& request) {
    return localAddresses_.contains(connection) && backend_->received(connection, std::move(request));
}

void Leader::measured(ConnectionId connection, Millis roundTrip) {
    if (localAddresses_.contains(connection)) backend_->measured(connection, roundTrip);
}

// From the other edges to the core

void Leader::arrive(input::Arrival arrival) {
    const SessionIndex index = arrival.session;
    if (!mayAnnounce()) return;
    const Instant now = edge_.member().now();
    if (arrival.begins) {
        sessions_.try_emplace(index, Session{edge_.member().directory().nameOf(arrival.edge), Heartbeat(now)});
    }
    const auto found = sessions_.find(index);
    if (found == sessions_.end()) return;
    Session& session = found->second;
    // First, so that a move that waited through the stall is not charged for it.
    reportStall(session, now);
    for (input::Item& item : arrival.items) handle(index, session, item);
    session.handled = arrival.offset;
    if (!arrival.ending.empty()) dropSession(index, arrival.ending);
    flush();
}

void Leader::handle(SessionIndex index, Session& session, input::Item& item) {
    std::visit(Overloaded{[&](input::Opened& opening) { openRemote(session, opening); },
                          [&](input::Request& request) { takeRequest(session, request); },
                          [&](up::Measured measuring) {
                              if (!session.remotes.contains(measuring.connection)) return;
                              backend_->measured(measuring.connection, measuring.roundTrip);
                          },
                          [&](up::Closed closing) {
                              const auto found = session.remotes.find(closing.connection);
                              if (found == session.remotes.end()) return;
                              found->second.hasClosed = true;
                              if (!found->second.isBusy) passWaiting(session, closing.connection);
                          },
                          [&](input::OperatorRequest& command) { passCommand(index, command); },
                          [&](up::Pong pong) {
                              session.heartbeat.answer(pong.number);
                              finishChecks(session, session.heartbeat.answered());
                          }},
               item);
}

void Leader::openRemote(Session& session, input::Opened& opening) {
    if (session.remotes.contains(opening.connection)) return;
    if (countIn(opening.address)) {
        session.remotes.emplace(opening.connection, Remote{.address = opening.address});
        backend_->opened(opening.connection, std::move(opening.address));
    } else {
        outbox_.emplace_back(down::Refuse{opening.connection});
    }
}

void Leader::takeRequest(Session& session, input::Request& request) {
    const auto found = session.remotes.find(request.connection);
    if (found == session.remotes.end()) return;
    Remote& remote = found->second;
    if (!remote.isBusy) return passRequest(remote, request);
    if (remote.waiting.size() < limits::kRequestsAhead) remote.waiting.push_back(std::move(request));
}

void Leader::passRequest(Remote& remote, input::Request& request) {
    remote.isBusy = !backend_->received(request.connection, std::move(request.decoded));
    remote.owesResume = request.wantsResume && remote.isBusy;
    if (request.wantsResume && !remote.isBusy) outbox_.emplace_back(down::Resume{request.connection});
}

void Leader::passWaiting(Session& session, ConnectionId connection) {
    const auto found = session.remotes.find(connection);
    if (found == session.remotes.end()) return;
    Remote& remote = found->second;
    remote.isBusy = false;
    if (std::exchange(remote.owesResume, false)) outbox_.emplace_back(down::Resume{connection});
    for (; !remote.isBusy && !remote.waiting.empty(); remote.waiting.pop_front()) {
        passRequest(remote, remote.waiting.front());
    }
    if (remote.isBusy || !remote.hasClosed) return;
    countOut(remote.address);
    session.remotes.erase(found);
    backend_->closed(connection);
}

void Leader::passCommand(SessionIndex index, input::OperatorRequest& command) {
    const auto reply = [this, index, number = command.number](proto::Answer answer) {
        outbox_.emplace_back(output::OperatorReply{index, number, std::move(answer)});
        flush();
    };
    if (!command.request) return reply(command.request.error());
    backend_->askAsOperator(std::move(*command.request), [alive = std::weak_ptr(alive_), reply](proto::Answer answer) {
        if (!alive.expired()) reply(std::move(answer));
    });
}

}  // namespace noughts::cluster
