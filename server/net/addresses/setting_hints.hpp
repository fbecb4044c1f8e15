// Warnings that tell the operator which setting would let a refused request in.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace noughts::net {

/// Logs each hint once. Strangers choose the names in the hints, so only the first few hints are logged.
class SettingHints {
public:
    void onUnknownHost(std::string_view host);
    void onForeignOrigin(std::string_view origin, std::string_view host);
    void onUntrustedProxy(std::string_view address);

private:
    void logOnce(const std::string& words);

    std::set<std::string> logged_;
    bool warnedOfProxy_ = false;
};

}  // namespace noughts::net
