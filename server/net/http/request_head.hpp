// From the head that Beast has parsed to what the routes need.
#pragma once

#include <optional>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/http/request.hpp"
#include "server/net/http/response.hpp"
#include "server/net/transport/shared_state.hpp"

namespace noughts::net {

using RequestHead = boost::beast::http::request<boost::beast::http::empty_body>;

[[nodiscard]] ProxyHeaders proxyHeadersOf(const RequestHead& head);

/// Whether a proxy that adds no header has written this request. To be asked before checkHost().
[[nodiscard]] bool looksRelayed(const RequestHead& head);

/// Refuses a request that is not for this server. A target that is a whole address replaces Host, as RFC 9112 says.
[[nodiscard]] std::optional<HttpResponse> checkHost(RequestHead& head, SharedState& shared, bool fromTrustedProxy);

/// The result points into `head`.
[[nodiscard]] HttpRequest requestOf(const RequestHead& head, const Visitor& visitor, bool relayed);

}  // namespace noughts::net
