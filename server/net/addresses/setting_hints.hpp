// What the log says of requests that a setting would have let in.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace noughts::net {

/// Logs each piece of advice once. Strangers choose the names in it, so only the first few pieces are logged.
class Advice {
public:
    void onUnknownHost(std::string_view host);
    void onForeignOrigin(std::string_view origin, std::string_view host);

private:
    void give(const std::string& words);

    std::set<std::string> given_;
};

}  // namespace noughts::net
