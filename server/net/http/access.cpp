// Who may open a WebSocket, and who may read the metrics.

#include <algorithm>

#include "server/net/addresses/hosts.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

bool isDirect(const HttpRequest& request) {
    return request.visitor.way == Visitor::Way::Direct && !request.looksRelayed;
}

}  // namespace

bool isFromThisComputer(const HttpRequest& request) {
    return isDirect(request) && request.visitor.address.is_loopback() && namesThisComputer(request.host);
}

bool isAllowedOrigin(const RouteCall& call, std::string_view address) {
    const auto origin = normalOrigin(address);
    if (!origin) return false;
    // A proxy may have ended TLS, so the scheme is taken from the page.
    const std::string own = origin->substr(0, origin->find(':')) + "://" + std::string(call.request.host);
    return origin == normalOrigin(own) || origin == call.site.publicOrigin ||
           std::ranges::count(call.site.allowedOrigins, *origin) > 0;
}

Routed upgradeToWebSocket(const RouteCall& call) {
    const HttpRequest& request = call.request;
    if (!request.upgrade) return textResponse(426, "Connect to this address with a WebSocket.");
    if (!request.origin || isAllowedOrigin(call, *request.origin)) return Upgrade{};
    call.services.refusedOrigin(*request.origin, request.host);
    return textResponse(403, "Pages of that origin may not connect. The operator can allow it with --allow-origin.");
}

Routed serveMetrics(const RouteCall& call) {
    const Visitor& visitor = call.request.visitor;
    const bool addressIsSure = isDirect(call.request) || visitor.way == Visitor::Way::Forwarded;
    if (isFromThisComputer(call.request) || (addressIsSure && isAmong(visitor.address, call.site.metricsFrom))) {
        return makeResponse(200, "text/plain; version=0.0.4; charset=utf-8", call.services.metrics());
    }
    return textResponse(403, "Metrics are for the server's own computer, and the addresses that --metrics-from lists.");
}

}  // namespace noughts::net
