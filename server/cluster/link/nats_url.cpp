#include "server/cluster/link/nats_url.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <boost/url/parse.hpp>

#include "common/text.hpp"
#include "server/net/addresses/ip.hpp"

namespace noughts::cluster {

namespace {

using FileParameter = std::pair<std::string_view, std::string NatsServer::*>;

constexpr std::array kFileParameters{
    FileParameter{"ca", &NatsServer::caFile}, FileParameter{"cert", &NatsServer::certFile},
    FileParameter{"key", &NatsServer::keyFile}, FileParameter{"creds", &NatsServer::credsFile}};

Result<NatsServer, std::string> parseNatsUrl(std::string_view text) {
    const auto url = boost::urls::parse_uri(text);
    const bool isWellFormed = url && (url->scheme() == "nats" || url->scheme() == "tls") && !url->host().empty() &&
                              (!url->has_port() || integerIn<std::uint16_t>(url->port()).value_or(0) != 0) &&
                              url->path().size() <= 1 && !url->has_fragment();
    if (!isWellFormed) {
        return tl::unexpected<std::string>(
            "give nats://USER:PASSWORD@HOST:PORT, or the same with tls://, and percent-encode a password's "
            "punctuation");
    }
    const std::string host = url->host_address();
    const auto ip = net::parseIp(host);
    NatsServer server{.url = std::string(url->scheme()) + "://" + url->host() + ':' +
                             (url->has_port() ? std::string(url->port()) : "4222"),
                      .host = host,
                      .usesTls = url->scheme() == "tls",
                      .isLoopback = ip ? net::normalIp(*ip).is_loopback() : lowered(host) == "localhost",
                      .user = url->user(),
                      .password = url->password()};
    for (const auto& parameter : url->params()) {
        const auto* known = std::ranges::find(kFileParameters, std::string_view(parameter.key), &FileParameter::first);
        if (known == kFileParameters.end() || parameter.value.empty()) {
            return tl::unexpected<std::string>("after the ?, give only ca=FILE, cert=FILE, key=FILE or creds=FILE");
        }
        server.*(known->second) = parameter.value;
    }
    if (server.user.empty() && !server.password.empty())
        return tl::unexpected<std::string>("give a user before the password");
    if (server.certFile.empty() != server.keyFile.empty())
        return tl::unexpected<std::string>("give both cert and key, or neither");
    if (!server.usesTls && !(server.caFile + server.certFile).empty()) {
        return tl::unexpected<std::string>("ca, cert and key need a URL that starts with tls://");
    }
    if (!server.usesTls && !server.isLoopback) {
        return tl::unexpected<std::string>(
            "beyond loopback, start the URL with tls:// and give NATS a certificate, because players' passwords pass "
            "through it");
    }
    return server;
}

}  // namespace

Result<std::vector<NatsServer>, std::string> parseNatsUrls(std::string_view text) {
    std::vector<NatsServer> servers;
    for (const auto piece : std::views::split(text, ',')) {
        auto server = parseNatsUrl(trimmed(std::string_view(piece.begin(), piece.end())));
        if (!server) return tl::unexpected(server.error());
        servers.push_back(std::move(*server));
    }
    return servers;
}

}  // namespace noughts::cluster
