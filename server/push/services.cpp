#include "server/push/services.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace noughts::push {

namespace {

constexpr std::string_view kHttps = "https://";

bool isHostName(std::string_view host) {
    const auto belongs = [](unsigned char each) { return std::isalnum(each) != 0 || each == '-' || each == '.'; };
    return !host.empty() && host.size() <= 253 && std::ranges::all_of(host, belongs) && !host.starts_with('.') &&
           !host.ends_with('.') && host.find("..") == std::string_view::npos;
}

std::span<const Service> browsersServices() {
    static const std::array kServices{
        Service{.host = "fcm.googleapis.com"},
        Service{.host = "jmt17.google.com"},  // Chromium's builds without Google's branding.
        Service{.host = "push.services.mozilla.com", .hasSubdomains = true},
        Service{.host = "push.apple.com", .hasSubdomains = true},
        Service{.host = "notify.windows.com", .hasSubdomains = true},
    };
    return kServices;
}

}  // namespace

std::string Endpoint::authority() const {
    return port == 443 ? host : host + ':' + std::to_string(port);
}

std::optional<Endpoint> parseEndpoint(std::string_view url) {
    const auto isPlain = [](unsigned char each) { return each > ' ' && each < 127 && each != '#'; };
    if (url.size() > kLongestEndpoint || !url.starts_with(kHttps) || !std::ranges::all_of(url, isPlain)) {
        return std::nullopt;
    }
    url.remove_prefix(kHttps.size());
    const std::string_view authority = url.substr(0, url.find('/'));
    const std::string_view host = authority.substr(0, authority.find(':'));
    if (!isHostName(host)) return std::nullopt;
    Endpoint endpoint{.host = std::string(host), .target = std::string(url.substr(authority.size()))};
    std::ranges::transform(host, endpoint.host.begin(), [](unsigned char each) { return std::tolower(each); });
    if (host.size() < authority.size()) {
        const std::string_view port = authority.substr(host.size() + 1);
        const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
        if (error != std::errc{} || end != port.data() + port.size() || endpoint.port == 0) return std::nullopt;
    }
    return endpoint;
}

std::optional<Service> parseService(std::string_view text) {
    if (text.starts_with(kHttps)) text.remove_prefix(kHttps.size());
    const bool hasSubdomains = text.starts_with("*.");
    if (hasSubdomains) text.remove_prefix(2);
    const auto endpoint = parseEndpoint(std::string(kHttps).append(text));
    if (!endpoint || endpoint->target.size() > 1) return std::nullopt;
    return Service{endpoint->host, endpoint->port, hasSubdomains};
}

std::optional<Endpoint> allowedEndpoint(std::string_view url, std::span<const Service> chosen) {
    auto endpoint = parseEndpoint(url);
    if (!endpoint || endpoint->target.empty()) return std::nullopt;
    const auto serves = [&found = *endpoint](const Service& service) {
        return found.port == service.port &&
               (service.hasSubdomains ? found.host.ends_with('.' + service.host) : found.host == service.host);
    };
    return std::ranges::any_of(chosen.empty() ? browsersServices() : chosen, serves) ? endpoint : std::nullopt;
}

}  // namespace noughts::push
