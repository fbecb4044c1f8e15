#include "server/net/peer.hpp"

namespace noughts::net {

Peer::Peer(std::shared_ptr<Switchboard> board, std::string address)
    : board_(std::move(board)), address_(std::move(address)), id_{++board_->lastId} {
    board_->peers.emplace(id_, this);
    ++board_->peersByAddress[address_];
}

Peer::~Peer() {
    board_->peers.erase(id_);
    if (--board_->peersByAddress[address_] == 0) board_->peersByAddress.erase(address_);
}

void Peer::introduce() {
    if (!std::exchange(known_, true)) board_->backend->opened(id_, address_);
}

void Peer::takeLeave() {
    if (std::exchange(known_, false)) board_->backend->closed(id_);
}

}  // namespace noughts::net
