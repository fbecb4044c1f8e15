#include "server/net/gateway.hpp"

#include <algorithm>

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

Connection* Gateway::find(ConnectionId id) const {
    const auto found = shared_->connections.find(id);
    return found == shared_->connections.end() ? nullptr : found->second;
}

void Gateway::send(ConnectionId to, const proto::Reply& reply) {
    if (Connection* found = find(to)) found->reply(reply);
}

void Gateway::send(std::span<const ConnectionId> to, const proto::Event& event) {
    // This many recipients of an event get it without waiting for the rest. A game's players come first.
    constexpr std::size_t kSentAtOnce = 8;
    if (to.empty()) return;
    std::string& text = shared_->scratch;
    text.clear();
    proto::encode(event, text);
    for (const ConnectionId id : to.first(std::min(to.size(), kSentAtOnce))) {
        if (Connection* found = find(id)) found->send(text);
    }
    if (to.size() <= kSentAtOnce) return;
    const auto copy = std::make_shared<const std::string>(text);
    for (const ConnectionId id : to.subspan(kSentAtOnce)) {
        if (Connection* found = find(id)) found->sendLater(copy);
    }
}

void Gateway::sendToAll(const proto::Event& event) {
    const auto text = std::make_shared<std::string>();
    proto::encode(event, *text);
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
    const auto date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    shared_->hello.clear();
    proto::encode(proto::Hello{.server = shared_->options.server, .now = date}, shared_->hello);
    for (const auto& [id, connection] : shared_->connections) connection->checkDeadlines();
}

}  // namespace noughts::net
