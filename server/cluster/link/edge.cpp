#include "server/cluster/link/edge.hpp"

#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "proto/codec/client.hpp"
#include "server/net/gateway.hpp"
#include "server/net/relayed_reply.hpp"

namespace noughts::cluster {

namespace {

proto::Error noLeader() {
    return {proto::ErrorCode::Unavailable,
            phrase("no_leader", "The server cannot take requests just now. Try again in a few seconds."),
            {.retryAfter = Millis(1000)}};
}

proto::Error leaderWasLost() {
    return {proto::ErrorCode::Unavailable,
            phrase("leader_lost",
                   "The cluster's leader was lost before it answered. The admin log shows whether a change was made.")};
}

}  // namespace

Edge::Edge(net::EventLoop& loop, net::Gateway& gateway, Member& member, Services services)
    : loop_(loop),
      gateway_(gateway),
      member_(member),
      services_(std::move(services)),
      holdsUntil_(member.now() + limits::kHold) {
    member_.setEdgeListener({[this] { review(); }, [this](const Batch& batch) { receive(batch); }});
}

Edge::~Edge() {
    member_.setEdgeListener({});
}

void Edge::post(std::function<void()> work) {
    net::runSoon(loop_, [alive = std::weak_ptr(alive_), run = std::move(work)] {
        if (!alive.expired()) run();
    });
}

// Finding and losing the leader

void Edge::review() {
    if (local_ != nullptr) return;
    const Instant now = member_.now();
    const Presence* leader = member_.directory().leader();
    if (session_) {
        Channel& channel = session_->channel;
        if (!member_.reachesNats()) {
            endSession("NATS cannot be reached");
        } else if (leader != nullptr && leader->epoch > channel.epoch()) {
            endSession("another term has begun");
        } else if (now - session_->heardAt >= (session_->isAnswered ? limits::kSilence : limits::kJoining)) {
            endSession("the leader has fallen silent");
        } else {
            if (leader != nullptr && leader->epoch == channel.epoch()) session_->server = leader->server;
            if (session_->isAnswered) gateway_.describe(session_->server);
            channel.acknowledge(channel.received());
            flush();
        }
    }
    if (!session_ && leader != nullptr && member_.reachesNats() && !hasLeft_) join(*leader);
    if (!hasLeader() && now >= holdsUntil_) refuseHeld();
}

void Edge::join(const Presence& leader) {
    session_ = Session{.channel = Channel(member_.id(), leader.id, leader.epoch, ++lastSession_),
                       .leaderName = leader.name,
                       .server = leader.server,
                       .heardAt = member_.now()};
    send(up::Pong{0});
}

void Edge::endSession(const std::string& reason, net::CloseCode code) {
    Session ended = std::exchange(session_, std::nullopt).value();
    member_.nats().publish(leaderSubjectOf(ended.channel.peer()),
                           ended.channel.takeLastBatches(member_.nats().payloadLimit(), reason));
    if (!ended.isAnswered) return;
    ++sessionsLost_;
    spdlog::log(hasLeft_ || reason == kLeaderHandsOver ? spdlog::level::info : spdlog::level::warn,
                fmt::format("the session with the leader {} has ended: {}", ended.leaderName, reason));
    closeAll(code);
}

void Edge::attach(LeaderBackend& leader, const proto::ServerInfo& server) {
    if (session_) endSession("another term has begun");
    local_ = &leader;
    leaderFound(server);
}

void Edge::detach() {
    local_ = nullptr;
    closeAll(net::CloseCode::TryAgainLater);
}

void Edge::leave() {
    hasLeft_ = true;
    if (!session_) return;
    gateway_.sendToAll(proto::ServerRestarting{Millis::zero()});
    endSession(kEdgeStops, net::CloseCode::GoingAway);
}

void Edge::closeAll(net::CloseCode code) {
    holdsUntil_ = member_.now() + limits::kHold;
    for (const auto& [id, client] : std::exchange(clients_, {})) gateway_.close(id, code);
    while (!commands_.empty()) answerCommand(commands_.begin()->first, leaderWasLost());
}

void Edge::refuse(ConnectionId connection) {
    if (clients_.erase(connection) > 0) gateway_.refuse(connection);
}

void Edge::leaderFound(const proto::ServerInfo& server) {
    gateway_.describe(server);
    for (const auto& [id, client] : clients_) {
        local_ != nullptr ? local_->opened(id, client.address) : send(up::Opened{id, client.address});
    }
    for (const ConnectionId id : std::exchange(holding_, {})) {
        const auto found = clients_.find(id);
        if (found == clients_.end() || !found->second.held) continue;
        const Held held = std::exchange(found->second.held, std::nullopt).value();
        if (pass(id, held.text, held.bearer)) gateway_.resume(id);
    }
    for (const auto& [number, command] : commands_) passCommand(number);
}

void Edge::refuseHeld() {
    if (hasLeader()) return;
    for (const ConnectionId id : std::exchange(holding_, {})) {
        const auto found = clients_.find(id);
        if (found == clients_.end() || !found->second.held) continue;
        const proto::Reply reply{proto::decodeRequest(found->second.held->text).id, noLeader()};
        clients_.erase(found);
        gateway_.send(id, reply);
        // Clients know how to come back after this code, and a sign-in that was refused is then sent again.
        gateway_.close(id, net::CloseCode::TryAgainLater);
    }
    while (!commands_.empty()) {
        answerCommand(commands_.begin()->first,
                      proto::Error{proto::ErrorCode::Unavailable, proto::forOperator(leadersHealth().words)});
    }
}

net::Health Edge::health() const {
    net::Health found = leadersHealth();
    const Lag lag = member_.lag();
    found.words +=
        fmt::format("\nrole={} lag_entries={} lag_ms={}", proto::nameOf(member_.role()), lag.entries, lag.time.count());
    if (member_.role() == proto::ProcessRole::Standby)
        found.words += member_.isReadyStandby() ? " ready=1" : " ready=0";
    return found;
}

net::Health Edge::leadersHealth() const {
    if (local_ != nullptr) return local_->health();
    if (!member_.reachesNats()) return {false, "NATS cannot be reached."};
    if (!hasLeader()) return {false, "The cluster has no leader."};
    return session_->health;
}

// From the sockets to the leader

void Edge::opened(ConnectionId connection, std::string address) {
    clients_.emplace(connection, Client{.address = address});
    if (local_ != nullptr) return local_->opened(connection, std::move(address));
    if (hasLeader()) send(up::Opened{connection, address});
}

void Edge::closed(ConnectionId connection) {
    clients_.erase(connection);
    if (local_ != nullptr) return local_->closed(connection);
    if (hasLeader()) send(up::Closed{connection});
}

void Edge::measured(ConnectionId connection, Millis roundTrip) {
    if (local_ != nullptr) return local_->measured(connection, roundTrip);
    if (hasLeader()) send(up::Measured{connection, roundTrip});
}

bool Edge::receivedText(ConnectionId connection, std::string_view text) {
    return pass(connection, text, {});
}

bool Edge::received(ConnectionId connection, proto::Decoded&& request) {
    if (local_ != nullptr) return local_->received(connection, std::move(request));
    if (request.request) return pass(connection, proto::encodeRequest(*request.request, 0), request.bearer);
    post([this, connection, reply = proto::Reply{request.id, request.request.error()}] {
        gateway_.send(connection, reply);
    });
    return true;
}

bool Edge::pass(ConnectionId connection, std::string_view text, std::string_view bearer) {
    if (local_ != nullptr) {
        proto::Decoded decoded = proto::decodeRequest(text);
        decoded.bearer = bearer;
        return local_->received(connection, std::move(decoded));
    }
    Client& client = clients_.at(connection);
    if (!hasLeader()) {
        client.held = Held{std::string(text), std::string(bearer)};
        holding_.push_back(connection);
        if (member_.now() >= holdsUntil_) post([this] { refuseHeld(); });
        return false;
    }
    client.bytesAhead += text.size();
    const bool waits =
        ++client.requestsAhead >= limits::kRequestsAhead || client.bytesAhead >= limits::kRequestBytesAhead;
    if (waits) client.requestsAhead = client.bytesAhead = 0;
    send(up::Request{connection, text, bearer, waits});
    return !waits;
}

void Edge::askAsOperator(proto::Request request, std::function<void(proto::Answer)> done) {
    commands_.emplace(++lastCommand_, Command{std::move(request), std::move(done)});
    if (hasLeader()) passCommand(lastCommand_);
}

void Edge::passCommand(std::uint64_t number) {
    const proto::Request& request = commands_.at(number).request;
    if (local_ == nullptr) return send(up::OperatorRequest{number, proto::encodeRequest(request, 0)});
    local_->askAsOperator(request, [this, number](proto::Answer answer) { answerCommand(number, std::move(answer)); });
}

void Edge::answerCommand(std::uint64_t number, proto::Answer answer) {
    auto command = commands_.extract(number);
    if (command.empty()) return;
    post([done = std::move(command.mapped().done), found = std::move(answer)] { done(found); });
}

void Edge::send(const up::Item& item) {
    session_->channel.add(item);
    // What the other sockets have ready now joins the batch.
    if (std::exchange(flushIsPosted_, true)) return;
    post([this] {
        flushIsPosted_ = false;
        if (session_) flush();
    });
}

void Edge::flush() {
    Channel& channel = session_->channel;
    if (channel.isOverfull()) return endSession("the leader has fallen too far behind");
    auto batches = channel.takeBatches(member_.nats().payloadLimit());
    member_.nats().publish(leaderSubjectOf(channel.peer()), std::move(batches));
}

// From the leader to the sockets

void Edge::receive(const Batch& batch) {
    if (!session_ || !session_->channel.owns(batch)) return;
    session_->heardAt = member_.now();
    const auto items = session_->channel.receive(batch);
    if (!items) return endSession(batch.ending.empty() ? items.error() : std::string(batch.ending));
    for (const std::string_view bytes : *items) {
        const auto item = decodeDown(bytes);
        if (!item) return endSession("a message was malformed");
        handle(*item);
    }
    gateway_.flush();
    if (!batch.ending.empty()) endSession(std::string(batch.ending));
}

void Edge::handle(const down::Item& item) {
    const auto answerOperator = [&](const down::OperatorReply& reply) {
        const auto found = commands_.find(reply.number);
        if (found == commands_.end()) return;
        answerCommand(reply.number, net::answerIn(reply.text, found->second.request));
    };
    const auto answerPing = [&](const down::Ping& ping) {
        send(up::Pong{ping.number});
        session_->health = {ping.canStore, std::string(ping.health)};
        if (std::exchange(session_->isAnswered, true)) return;
        spdlog::info(fmt::format("joined the leader {} in epoch {}", session_->leaderName, session_->channel.epoch()));
        leaderFound(session_->server);
    };
    std::visit(Overloaded{[&](const down::Reply& reply) { gateway_.relayReply(reply.connection, reply.text); },
                          [&](const down::Event& event) { gateway_.sendText(event.to, event.text); },
                          [&](const down::EventForAll& event) { gateway_.sendTextToAll(event.text); },
                          [&](down::Measure measuring) { gateway_.measure(measuring.connection); },
                          [&](down::Resume resuming) { gateway_.resume(resuming.connection); },
                          [&](down::Refuse refusing) { refuse(refusing.connection); }, answerOperator, answerPing},
               item);
}

}  // namespace noughts::cluster
