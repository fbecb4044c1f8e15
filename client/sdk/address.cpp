#include "client/sdk/address.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "common/text.hpp"
#include "common/words.hpp"

namespace noughts::sdk {

namespace {

namespace urls = boost::urls;

constexpr std::uint16_t usualPort(bool tls) {
    return tls ? 443 : 80;
}

/// 0 if it is out of range. Boost.URL 1.81 lets some such numbers wrap round.
std::uint16_t portOf(const urls::url& url) {
    return integerIn<std::uint16_t>(url.port()).value_or(0);
}

/// Boost.URL 1.81 takes letters after a port for a path. A host with escapes could hide a line break.
bool isWellFormed(const urls::url_view& url) {
    const std::string_view host = url.encoded_host();
    return !host.empty() && host.find('%') == std::string_view::npos && url.host_type() != urls::host_type::ipvfuture &&
           (url.encoded_path().empty() || url.is_path_absolute());
}

/// Certificates are made for public names, which rules out IP addresses, `localhost` and `laptop.local`.
bool isLikelyTls(const urls::url& url) {
    if (url.has_port()) return portOf(url) == usualPort(true);
    const std::string host = url.host();
    return url.host_type() == urls::host_type::name && host.find('.') != std::string::npos && !host.ends_with(".local");
}

std::string socketPath(std::string_view path) {
    for (const std::string_view ending : {"/index.html", "/", "/ws"}) {
        if (path.ends_with(ending)) path.remove_suffix(ending.size());
    }
    return std::string(path) + "/ws";
}

}  // namespace

std::string Address::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == usualPort(tls) ? name : name + ':' + std::to_string(port);
}

std::string Address::url() const {
    return (tls ? "wss://" : "ws://") + authority() + path;
}

std::string Address::site() const {
    return (tls ? "https://" : "http://") + authority() + path.substr(0, path.rfind('/'));
}

Result<Address, std::string> parseAddress(std::string_view text) {
    const auto problem = [](std::string_view why) { return tl::unexpected(std::string(why)); };
    text = trimmed(text);
    text = text.substr(0, text.find_first_of("?#"));
    const bool hasScheme = text.find("://") != std::string_view::npos;
    const std::string whole = (hasScheme ? "" : "ws://") + std::string(text);
    const auto parsed = urls::parse_uri(whole);
    if (!parsed || !isWellFormed(*parsed)) {
        return problem(translatable("Give an address such as https://games.example or 192.168.1.5:8080."));
    }
    urls::url url = *parsed;
    url.normalize_scheme().normalize_authority();

    const std::string_view scheme = url.scheme();
    const bool secure = scheme == "https" || scheme == "wss";
    if (!secure && scheme != "http" && scheme != "ws")
        return problem(translatable("Start the address with http, https, ws or wss."));
    if (url.has_userinfo()) return problem(translatable("Leave the name and password out of the address."));
    if (url.has_port() && portOf(url) == 0) return problem(translatable("Give a port from 1 to 65535."));

    const bool tls = hasScheme ? secure : isLikelyTls(url);
    return Address{.tls = tls,
                   .host = url.host_address(),
                   .port = url.has_port() ? portOf(url) : usualPort(tls),
                   .path = socketPath(url.encoded_path())};
}

}  // namespace noughts::sdk
