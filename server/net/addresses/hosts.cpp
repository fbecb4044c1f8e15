#include "server/net/addresses/hosts.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>

#include <boost/url/parse.hpp>

#include "common/text.hpp"
#include "server/net/addresses/ip.hpp"

namespace noughts::net {

namespace {

bool isLocalhost(std::string_view name) {
    return name == "localhost" || name.ends_with(".localhost");
}

/// The machine's name is looked up each time, as a laptop's name may change with its network.
bool isMachineName(std::string_view name) {
    std::array<char, 256> bytes{};
    ::gethostname(bytes.data(), bytes.size() - 1);
    const std::string whole = lowered(bytes.data());
    const std::string first = whole.substr(0, whole.find('.'));
    return name == whole || name == first || name == first + ".local";
}

}  // namespace

std::string nameIn(std::string_view host) {
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (host.starts_with(scheme)) host.remove_prefix(scheme.size());
    }
    const auto beforePort = host.find_last_not_of("0123456789");
    if (beforePort != std::string_view::npos && host[beforePort] == ':') host = host.substr(0, beforePort);
    if (host.ends_with('.')) host.remove_suffix(1);
    return lowered(host);
}

bool isKnownHost(std::string_view host, std::span<const std::string> names) {
    const std::string name = nameIn(host);
    return parseIp(name) || isLocalhost(name) || std::ranges::count(names, name) > 0 || isMachineName(name);
}

bool namesThisComputer(std::string_view host) {
    const std::string name = nameIn(host);
    const auto address = parseIp(name);
    return isLocalhost(name) || (address && address->is_loopback()) || name == "0.0.0.0" || name == "[::]";
}

bool isPlainHost(std::string_view host) {
    return !host.empty() && std::ranges::all_of(host, [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '.' || each == '-' || each == '_' || each == ':';
    });
}

std::optional<std::string> normalOrigin(std::string_view address) {
    const std::string lower = lowered(address);
    const auto url = boost::urls::parse_uri(lower);
    if (!url || (url->scheme() != "http" && url->scheme() != "https") || url->encoded_host().empty())
        return std::nullopt;
    // Boost.URL 1.81 takes letters after a port for a path.
    if (!url->encoded_path().empty() && !url->is_path_absolute()) return std::nullopt;
    std::string origin = std::string(url->scheme()) + "://" + std::string(url->encoded_host());
    if (!url->port().empty() && url->port() != (url->scheme() == "http" ? "80" : "443")) {
        origin += ':' + std::string(url->port());
    }
    return origin;
}

std::optional<AbsoluteTarget> splitTarget(std::string_view target) {
    const auto url = boost::urls::parse_absolute_uri(target);
    if (!url || !normalOrigin(target) || url->has_userinfo()) return std::nullopt;
    return AbsoluteTarget{url->scheme_id() == boost::urls::scheme::https, std::string(url->encoded_host_and_port()),
                          (url->is_path_absolute() ? "" : "/") + std::string(url->encoded_target())};
}

}  // namespace noughts::net
