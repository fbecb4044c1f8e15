#include "server/net/addresses/setting_hints.hpp"

#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/net/addresses/hosts.hpp"

namespace noughts::net {

namespace {

constexpr std::size_t kMostHints = 32;

/// The longest DNS name, with a scheme and a port.
constexpr std::size_t kLongestOrigin = 270;

}  // namespace

void SettingHints::onUnknownHost(std::string_view host) {
    if (!isPlainHost(host) || host.size() > kLongestOrigin) return;
    logOnce(
        fmt::format("refused a request for the unknown host {0}; if that name is this server's, set allow-host = {0}",
                    nameIn(host)));
}

void SettingHints::onForeignOrigin(std::string_view origin, std::string_view host) {
    const auto page = normalOrigin(origin);
    if (!page || page->size() > kLongestOrigin) return;
    const bool samePlace = nameIn(*page) == nameIn(host);
    logOnce(fmt::format(
        "refused a WebSocket from a page of {}, as Host has another {}; if that is this server behind a proxy, put its "
        "address in public-url, and if it is another site of yours, in allow-origin",
        *page, samePlace ? "port" : "name"));
}

void SettingHints::onUntrustedProxy(std::string_view address) {
    if (std::exchange(warnedOfProxy_, true)) return;
    spdlog::warn(fmt::format(
        "{} forwards requests and is no trusted-proxy, so all its clients share one address's limits", address));
}

void SettingHints::logOnce(const std::string& words) {
    if (logged_.size() < kMostHints && logged_.insert(words).second) spdlog::warn(words);
}

}  // namespace noughts::net
