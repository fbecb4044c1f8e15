#include "server/net/advice.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/net/hosts.hpp"

namespace noughts::net {

namespace {

constexpr std::size_t kMostAdvice = 32;

/// A name of DNS, with a scheme and a port.
constexpr std::size_t kLongestOrigin = 270;

}  // namespace

void Advice::onUnknownHost(std::string_view host) {
    if (!isPlainHost(host) || host.size() > kLongestOrigin) return;
    give(fmt::format("refused a request for the unknown host {0}; if that name is this server's, set allow-host = {0}",
                     nameIn(host)));
}

void Advice::onForeignOrigin(std::string_view origin, std::string_view host) {
    const auto page = normalOrigin(origin);
    if (!page || page->size() > kLongestOrigin) return;
    const bool samePlace = nameIn(*page) == nameIn(host);
    give(fmt::format(
        "refused a WebSocket from a page of {}, as Host has another {}; if that is this server behind a proxy, put its "
        "address in public-url, and if it is another site of yours, in allow-origin",
        *page, samePlace ? "port" : "name"));
}

void Advice::give(const std::string& words) {
    if (given_.size() < kMostAdvice && given_.insert(words).second) spdlog::warn(words);
}

}  // namespace noughts::net
