#include "server/app/settings/values.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include "common/text.hpp"
#include "server/app/settings/spelling.hpp"
#include "server/app/settings/table.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/net/addresses/hosts.hpp"

namespace noughts::app {

namespace {

/// With a slash before each part and none at the end.
std::string prefixIn(std::string_view path) {
    std::string prefix;
    for (const auto piece : std::views::split(path, '/')) {
        const std::string_view part(piece.begin(), piece.end());
        const bool plain = std::ranges::all_of(part, [](unsigned char each) {
            return std::isalnum(each) != 0 || std::string_view("-_.~").find(each) != std::string_view::npos;
        });
        if (!plain || part == "." || part == "..") {
            throw BadSetting("give a path of ASCII letters, digits and hyphens, such as /noughts");
        }
        if (!part.empty()) prefix += '/' + std::string(part);
    }
    // Requests are taken with and without the prefix, which these would make ambiguous.
    const std::string first = prefix.substr(0, prefix.find('/', 1));
    if (std::ranges::count(proto::names("/api", "/assets", "/healthz", "/metrics", "/ws"), first) > 0) {
        throw BadSetting("the server has a " + first + " of its own; choose another path");
    }
    return prefix;
}

}  // namespace

bool readSwitch(std::string_view text) {
    constexpr auto kOn = proto::names("on", "true", "yes", "y", "1", "enabled");
    constexpr auto kOff = proto::names("off", "false", "no", "n", "0", "disabled");
    if (std::ranges::count(kOn, plainName(text)) > 0) return true;
    if (std::ranges::count(kOff, plainName(text)) > 0) return false;
    throw BadSetting("give on or off");
}

int readNumber(std::string_view text, int least, int most) {
    const auto number = integerIn(text);
    if (number && *number >= least && *number <= most) return *number;
    throw BadSetting(fmt::format("give a whole number from {} to {}, in digits alone", least, most));
}

std::chrono::hours readHours(std::string_view text) {
    constexpr int kHoursOfAYear = 366 * 24;
    const std::string word = plainName(text);
    if (word == "off" || word == "never") return {};
    const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const auto hours = integerIn(word.substr(0, digits));
    const bool inHours = std::ranges::count(proto::names("", "h", "-h", "-hour", "-hours"), word.substr(digits)) > 0;
    if (hours && inHours && *hours <= kHoursOfAYear) return std::chrono::hours(*hours);
    throw BadSetting(fmt::format("give a whole number of hours up to {}, or 0 for never", kHoursOfAYear));
}

std::size_t readChoice(std::string_view text, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, plainName(text));
    if (found != words.end()) return found - words.begin();
    const auto meant = likeliest(plainName(text), words);
    throw BadSetting(fmt::format("give {} or {}{}", fmt::join(words.first(words.size() - 1), ", "), words.back(),
                                 meant ? fmt::format("; did you mean {}?", *meant) : ""));
}

std::string readLine(std::string_view text, std::size_t mostCharacters) {
    if (icu::UnicodeString::fromUTF8(text).indexOf(u'\uFFFD') >= 0) throw BadSetting("give it in UTF-8");
    if (auto line = core::tidyLine(text, mostCharacters)) return std::move(*line);
    throw BadSetting(fmt::format("give one line of at most {} characters, with a letter or digit", mostCharacters));
}

std::string readHostName(std::string_view text) {
    std::string name = net::nameIn(net::normalOrigin(text).value_or(std::string(text)));
    if (net::isPlainHost(name) && name.find(':') == std::string::npos && !name.starts_with('.')) return name;
    throw BadSetting("give a whole name in ASCII, such as games.example; IP addresses need no entry");
}

std::string readOrigin(std::string_view text) {
    if (auto origin = net::normalOrigin(text)) return std::move(*origin);
    throw BadSetting("give an address such as https://games.example");
}

net::Network readNetwork(std::string_view text) {
    if (const auto network = net::parseNetwork(text)) return *network;
    throw BadSetting("give an IP address such as 127.0.0.1, or a range such as 10.0.0.0/8");
}

push::Service readPushService(std::string_view text) {
    if (auto service = push::parseService(text)) return std::move(*service);
    throw BadSetting("give a host that serves https, such as push.example, push.example:8443 or *.push.example");
}

void readListen(std::string_view text, Options& options) {
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
    }
    if (text.ends_with('/')) text.remove_suffix(1);
    const auto colon = text.rfind(':');
    const auto port = integerIn<std::uint16_t>(colon == std::string_view::npos ? text : text.substr(colon + 1));
    const bool visible = std::ranges::all_of(text, [](unsigned char each) { return std::isgraph(each) != 0; });
    if (!port || colon == 0 || !visible || text.find_first_of("@/") != std::string_view::npos)
        throw BadSetting("give HOST:PORT with a port from 0 to 65535, such as 0.0.0.0:8080");
    options.port = *port;
    if (colon == std::string_view::npos) return;
    auto host = text.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    options.host = host;
}

void readPublicUrl(std::string_view text, Options& options) {
    options.site.publicOrigin = readOrigin(text);
    options.core.push.contact = options.site.publicOrigin;
    if (text.find_first_of("?#@") != std::string_view::npos) throw BadSetting("give an address without ?, # or @");
    const auto path = text.find('/', text.find("//") + 2);
    if (path != std::string_view::npos) options.site.pathPrefix = prefixIn(text.substr(path));
}

void readPathPrefix(std::string_view text, Options& options) {
    const std::string prefix = prefixIn(text);
    if (!options.site.pathPrefix.empty() && options.site.pathPrefix != prefix) {
        throw BadSetting(fmt::format("public-url has the path {}; give the same, or none", options.site.pathPrefix));
    }
    options.site.pathPrefix = prefix;
}

void readNatsUrls(std::string_view text, Options& options) {
    auto servers = cluster::parseNatsUrls(text);
    if (!servers) throw BadSetting(servers.error());
    options.nats = std::move(*servers);
}

void readPostgresUrl(std::string_view text, Options& options) {
    if (!text.starts_with("postgresql://") && !text.starts_with("postgres://")) {
        throw BadSetting("give postgresql://USER:PASSWORD@HOST:PORT/DATABASE");
    }
    options.postgres = text;
}

}  // namespace noughts::app
