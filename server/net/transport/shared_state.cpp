#include "server/net/transport/shared_state.hpp"

#include <spdlog/spdlog.h>

#include "server/net/limits.hpp"

namespace noughts::net {

SharedState::SharedState(GatewayOptions chosen)
    : options(std::move(chosen)), limitLog([](const std::string& line) { spdlog::warn(line); }) {}

std::size_t SharedState::connectionsFrom(const std::string& address) const {
    const auto found = countByAddress.find(address);
    return found == countByAddress.end() ? 0 : found->second;
}

void SharedState::noteRefusal(Overload reason, const std::string& address) {
    const bool full = reason == Overload::Server;
    limitLog.reached(full ? core::LimitName{"connections of the server", "max-connections"}
                          : core::LimitName{"connections of an address", "max-connections-per-address"},
                     address, std::chrono::floor<proto::Millis>(now));
    ++(full ? traffic.refusedAsFull : traffic.refusedForAddress);
}

proto::Millis SharedState::countQrCode(const std::string& address) {
    if (!options.rateScale) return {};
    const core::Rate rate{limits::kQrCodesAtOnce * *options.rateScale, limits::kBetweenQrCodes / *options.rateScale};
    const core::Instant instant = std::chrono::floor<proto::Millis>(now);
    core::TokenBucket& allowance = qrCodes[address];
    const proto::Millis wait = allowance.wait(rate, instant);
    if (wait == proto::Millis::zero()) {
        allowance.spend(rate, instant);
    } else {
        limitLog.reached({"QR codes of an address", "rate-scale"}, address, instant);
    }
    return wait;
}

void SharedState::advanceTo(Time time) {
    now = time;
    std::erase_if(qrCodes,
                  [&](const auto& each) { return each.second.isFull(std::chrono::floor<proto::Millis>(now)); });
}

}  // namespace noughts::net
