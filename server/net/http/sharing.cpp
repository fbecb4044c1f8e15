// The address that players pass on to others, and QR codes of links to it.

#include <fmt/core.h>

#include "lan/qr.hpp"
#include "server/net/addresses/hosts.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

/// What links for other devices start with, where that is not the page's own address.
std::optional<std::string> addressToShare(const RouteCall& call) {
    if (call.site.publicUrl() || !isFromThisComputer(call.request)) return call.site.publicUrl();
    const auto addresses = call.services.networkAddresses();
    return addresses.empty() ? std::nullopt : std::optional(addresses.front());
}

HttpResponse noLinkToDraw() {
    return jsonResponse(proto::Error{
        proto::ErrorCode::BadRequest,
        proto::malformed(fmt::format("Give a link to this server of at most {} bytes, as ?link=.", lan::kMaxQrBytes),
                         "link")});
}

}  // namespace

Routed serveAddress(const RouteCall& call) {
    const auto address = addressToShare(call);
    return makeResponse(200, kJsonType,
                        address ? fmt::format(R"({{"address":"{}/"}})", *address) : R"({"address":null})");
}

Routed serveQrCode(const RouteCall& call) {
    const std::string link = call.query.contains("link") ? call.query.at("link") : "";
    const auto origin = normalOrigin(link);
    const bool leadsHere =
        origin && (isAllowedOrigin(call, link) || origin == normalOrigin(addressToShare(call).value_or("")));
    if (!leadsHere) return noLinkToDraw();
    if (const proto::Millis wait = call.services.countQrCode(); wait > proto::Millis::zero()) {
        return jsonResponse(proto::Error{
            proto::ErrorCode::RateLimited,
            phrase("too_many_qr_codes", "Your network has asked for many QR codes. Try again in a second."),
            {.retryAfter = wait}});
    }
    const auto code = lan::qrCode(link);
    return code ? makeResponse(200, "image/svg+xml", asSvg(*code), "private, max-age=86400") : noLinkToDraw();
}

}  // namespace noughts::net
