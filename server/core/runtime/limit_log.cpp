#include "server/core/runtime/limit_log.hpp"

#include <fmt/core.h>

namespace noughts::core {

void LimitLog::reached(LimitName limit, const std::string& address, Instant now) {
    constexpr std::size_t kAddressesOfALimit = 10;
    if (now >= hourEnds_) {
        logged_.clear();
        hourEnds_ = now + std::chrono::hours(1);
    }
    auto& addresses = logged_[limit.what];
    if (addresses.size() >= kAddressesOfALimit || !addresses.insert(address).second) return;
    write_(fmt::format(R"(limit reached: what="{}" from={} setting={})", limit.what, address, limit.setting));
}

}  // namespace noughts::core
