#include "server/net/peer.hpp"

#include <spdlog/spdlog.h>

#include "server/net/limits.hpp"

namespace noughts::net {

void logWarning(const std::string& line) {
    spdlog::warn(line);
}

HttpResponse Premises::turnAway(Crowding reason, const std::string& address, Time now) {
    const bool full = reason == Crowding::Full;
    limitLog.reached(full ? core::LimitName{"connections of the server", "max-connections"}
                          : core::LimitName{"connections of an address", "max-connections-per-address"},
                     address, std::chrono::floor<proto::Millis>(now));
    ++(full ? traffic.refusedAsFull : traffic.refusedForAddress);
    auto refusal = full ? Site::plain(503, "The server is full. Try again in a little while.")
                        : Site::plain(429, "Your network has too many connections to this server. Close some.");
    refusal.headers.emplace_back("Retry-After", "10");
    return refusal;
}

proto::Millis Premises::countQrCode(const std::string& address, Time now) {
    if (!options.rateScale) return {};
    const core::Rate rate{limits::kQrCodesAtOnce * *options.rateScale, limits::kBetweenQrCodes / *options.rateScale};
    const core::Instant instant = std::chrono::floor<proto::Millis>(now);
    core::Allowance& allowance = qrCodes[address];
    const proto::Millis wait = allowance.wait(rate, instant);
    if (wait == proto::Millis::zero()) {
        allowance.spend(rate, instant);
    } else {
        limitLog.reached({"QR codes of an address", "rate-scale"}, address, instant);
    }
    return wait;
}

void Premises::forgetIdle(Time now) {
    std::erase_if(qrCodes,
                  [&](const auto& each) { return each.second.isFull(std::chrono::floor<proto::Millis>(now)); });
}

std::size_t Switchboard::peersFrom(const std::string& address) const {
    const auto found = peersByAddress.find(address);
    return found == peersByAddress.end() ? 0 : found->second;
}

Peer::Peer(std::shared_ptr<Switchboard> board, std::string address) : board_(std::move(board)), id_{++board_->lastId} {
    board_->peers.emplace(id_, this);
    enterAddress(std::move(address));
}

Peer::~Peer() {
    board_->peers.erase(id_);
    leaveAddress();
}

void Peer::readdress(std::string address) {
    leaveAddress();
    enterAddress(std::move(address));
}

void Peer::enterAddress(std::string address) {
    address_ = &*board_->peersByAddress.try_emplace(std::move(address)).first;
    ++address_->second;
}

void Peer::leaveAddress() {
    if (--address_->second == 0) board_->peersByAddress.erase(board_->peersByAddress.find(address()));
}

void Peer::introduce() {
    if (!std::exchange(known_, true)) board_->backend->opened(id_, address());
}

void Peer::takeLeave() {
    if (std::exchange(known_, false)) board_->backend->closed(id_);
}

}  // namespace noughts::net
