#include "server/net/gateway.hpp"

#include <algorithm>

#include "server/core/runtime/gate.hpp"

namespace noughts::net {

Gateway::Gateway(EventLoop& loop, const GatewayOptions& options)
    : shared_(std::make_shared<SharedState>(options)), ports_(loop, shared_) {
    shared_->networkAddresses = [this] { return ports_.networkAddresses(); };
}

void Gateway::start(Backend& backend, std::string databaseId) {
    shared_->backend = &backend;
    shared_->options.server.database = std::move(databaseId);
    checkDeadlines(std::chrono::steady_clock::now());
    ports_.startAccepting();
}

void Gateway::describe(const proto::ServerInfo& server) {
    GatewayOptions& options = shared_->options;
    const proto::ServerInfo before = std::exchange(options.server, server);
    options.server.version = before.version;
    if (server.database.empty()) options.server.database = before.database;
    if (options.server == before) return;
    options.site.name = server.name;
    options.site.isPrivate = server.isPrivate;
    encodeHello();
    sendToAll(proto::ServerChanged{options.server});
    if (onRename_ && server.name != before.name) onRename_();
}

void Gateway::encodeHello() {
    const auto date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    shared_->hello.clear();
    proto::encode(proto::Hello{.server = shared_->options.server, .now = date}, shared_->hello);
}

Connection* Gateway::find(ConnectionId id) const {
    const auto found = shared_->connections.find(id);
    return found == shared_->connections.end() ? nullptr : found->second;
}

void Gateway::send(ConnectionId to, const proto::Reply& reply) {
    if (Connection* found = find(to)) found->reply(reply);
}

void Gateway::send(std::span<const ConnectionId> to, const proto::Event& event) {
    if (to.empty()) return;
    std::string& text = shared_->scratch;
    text.clear();
    proto::encode(event, text);
    sendText(to, text);
}

void Gateway::deliver(core::SendReply&& reply) {
    send(reply.to, reply.reply);
}

void Gateway::deliver(core::SendEvent&& event) {
    send(event.to, event.event);
}

void Gateway::relayReply(ConnectionId to, std::string_view text) {
    if (Connection* found = find(to)) found->relayReply(text);
}

void Gateway::sendText(std::span<const ConnectionId> to, std::string_view event) {
    // This many recipients of an event get it without waiting for the rest. A game's players come first.
    constexpr std::size_t kSentAtOnce = 8;
    for (const ConnectionId id : to.first(std::min(to.size(), kSentAtOnce))) {
        if (Connection* found = find(id)) found->send(event);
    }
    if (to.size() <= kSentAtOnce) return;
    const auto copy = std::make_shared<const std::string>(event);
    for (const ConnectionId id : to.subspan(kSentAtOnce)) {
        if (Connection* found = find(id)) found->sendLater(copy);
    }
}

void Gateway::sendToAll(const proto::Event& event) {
    std::string text;
    proto::encode(event, text);
    sendTextToAll(text);
}

void Gateway::sendTextToAll(std::string_view event) {
    const auto text = std::make_shared<const std::string>(event);
    for (const auto& [id, connection] : shared_->connections) {
        if (connection->isKnownToBackend()) connection->sendLater(text);
    }
}

void Gateway::measure(ConnectionId connection) {
    if (Connection* found = find(connection)) found->measure();
}

void Gateway::flush() {
    for (const ConnectionId id : shared_->unflushed) {
        if (Connection* found = find(id)) found->flush();
    }
    shared_->unflushed.clear();
}

void Gateway::resume(ConnectionId connection) {
    if (Connection* found = find(connection)) found->resume();
}

void Gateway::closeAll(CloseCode code) {
    flush();
    for (const auto& [id, connection] : shared_->connections) {
        connection->detachFromBackend();
        connection->close(code);
    }
}

void Gateway::close(ConnectionId connection, CloseCode code) {
    Connection* found = find(connection);
    if (found == nullptr) return;
    found->flush();
    found->detachFromBackend();
    found->close(code);
}

void Gateway::refuse(ConnectionId connection) {
    Connection* found = find(connection);
    if (found == nullptr) return;
    shared_->noteRefusal(Overload::Address, found->address());
    found->detachFromBackend();
    found->refuse();
}

void Gateway::closeToNetwork() {
    ports_.closeSecond();
    flush();
    for (const auto& [id, connection] : shared_->connections) {
        if (!connection->isFromLoopback()) connection->close(CloseCode::GoingAway);
    }
}

void Gateway::checkDeadlines(Time now) {
    shared_->advanceTo(now);
    // The `hello` event holds the date, so it is encoded again each second.
    encodeHello();
    for (const auto& [id, connection] : shared_->connections) connection->checkDeadlines();
}

}  // namespace noughts::net
