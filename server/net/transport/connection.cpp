#include "server/net/transport/connection.hpp"

#include <utility>

#include "common/invariant.hpp"

namespace noughts::net {

Connection::Connection(std::shared_ptr<SharedState> state, std::string limitKey, bool fromLoopback)
    : shared_(std::move(state)), id_{++shared_->lastId}, fromLoopback_(fromLoopback) {
    invariant(shared_->backend != nullptr, "the gateway is started before it accepts a connection");
    shared_->connections.emplace(id_, this);
    countAs(std::move(limitKey));
}

Connection::~Connection() {
    shared_->connections.erase(id_);
    uncount();
}

void Connection::countAs(std::string limitKey) {
    if (count_ != nullptr) uncount();
    count_ = &*shared_->countByAddress.try_emplace(std::move(limitKey)).first;
    ++count_->second;
}

void Connection::uncount() {
    invariant(count_->second > 0, "a connection is counted for its address");
    if (--count_->second == 0) shared_->countByAddress.erase(shared_->countByAddress.find(address()));
}

void Connection::reportOpened() {
    if (!std::exchange(knownToBackend_, true)) shared_->backend->opened(id_, address());
}

void Connection::reportClosed() {
    if (std::exchange(knownToBackend_, false)) shared_->backend->closed(id_);
}

}  // namespace noughts::net
