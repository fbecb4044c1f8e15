#include "server/net/http/request_head.hpp"

#include <algorithm>

#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/addresses/hosts.hpp"

namespace noughts::net {

namespace beast = boost::beast;
namespace http = beast::http;

ProxyHeaders proxyHeadersOf(const RequestHead& head) {
    ProxyHeaders headers;
    for (const auto& field : head) {
        const auto is = [&](beast::string_view name) { return beast::iequals(field.name_string(), name); };
        std::string* list = nullptr;
        if (is("X-Forwarded-For")) list = &headers.forwardedFor;
        if (is("Forwarded")) list = &headers.forwarded;
        if (is("X-Forwarded-Proto")) list = &headers.forwardedProto;
        if (list != nullptr) list->append(list->empty() ? "" : ",").append(field.value().data(), field.value().size());
        headers.any = headers.any || list != nullptr || is("X-Forwarded-Host") || is("X-Real-IP") || is("Via");
    }
    return headers;
}

bool looksRelayed(const RequestHead& head) {
    // nginx adds no header of its own unless it is told to, but it writes a request as no client does: in HTTP/1.0 with
    // a needless `Connection: close`, or, once it is set up for WebSockets, with Connection before Host.
    if (head.version() == 10 && beast::iequals(head[http::field::connection], "close")) return true;
    const auto first = std::find_if(head.begin(), head.end(), [](const auto& field) {
        return field.name() == http::field::host || field.name() == http::field::connection;
    });
    return first != head.end() && first->name() == http::field::connection;
}

std::optional<HttpResponse> checkHost(RequestHead& head, SharedState& shared, bool fromTrustedProxy) {
    const auto hosts = head.count(http::field::host);
    if (hosts > 1 || (hosts == 0 && head.version() == 11)) return textResponse(400, "Send one Host header.");
    // Over TLS, a browser has checked the name against the certificate.
    const bool checkedElsewhere = fromTrustedProxy || shared.options.certificate;
    if (!head.target().starts_with('/')) {
        const auto whole = splitTarget(head.target());
        if (!whole) return textResponse(400, "That address is not well formed.");
        if (whole->secure && !checkedElsewhere) return textResponse(421, "This port does not speak https.");
        head.set(http::field::host, whole->host);
        head.target(whole->target);
    }
    const std::string_view host = head[http::field::host];
    if (checkedElsewhere || host.empty() || isKnownHost(host, shared.options.hostNames)) return std::nullopt;
    shared.hints.onUnknownHost(host);
    return textResponse(421,
                        "This server does not answer to that name. Use its IP address, or ask whoever runs it to "
                        "add the name to the setting allow-host.");
}

HttpRequest requestOf(const RequestHead& head, const Visitor& visitor, bool relayed) {
    const std::string_view origin = head[http::field::origin];
    return {.method = head.method_string(),
            .target = head.target(),
            .host = head[http::field::host],
            .origin = head.count(http::field::origin) > 0 ? std::optional(origin) : std::nullopt,
            .acceptEncoding = head[http::field::accept_encoding],
            .authorization = head[http::field::authorization],
            .upgrade = beast::websocket::is_upgrade(head),
            .visitor = visitor,
            .looksRelayed = relayed,
            .cookies = head[http::field::cookie],
            .guestToken = head["Noughts-Token"]};
}

}  // namespace noughts::net
