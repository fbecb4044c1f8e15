#include "server/net/hosts.hpp"

#include <algorithm>
#include <cctype>

#include <boost/url/parse.hpp>

namespace noughts::net {

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char each) { return std::tolower(each); });
    return lower;
}

bool namesThisComputer(std::string_view host) {
    const std::string address = "http://" + lowered(host);
    const auto url = boost::urls::parse_uri(address);
    if (!url) return false;
    if (url->host_type() == boost::urls::host_type::ipv4) {
        return url->host_ipv4_address().is_loopback() || url->host_ipv4_address().is_unspecified();
    }
    std::string name = url->host();
    if (name.ends_with('.')) name.pop_back();
    return name == "localhost" || name.ends_with(".localhost") || name == "[::1]" || name == "[::]";
}

bool isPlainHost(std::string_view host) {
    return !host.empty() && std::ranges::all_of(host, [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '.' || each == '-' || each == ':';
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

}  // namespace noughts::net
