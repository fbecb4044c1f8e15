#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/transport/connection.hpp"
#include "server/net/transport/stream.hpp"

namespace noughts::net {

using UpgradeRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// Accepts an allowed upgrade, with `date` in the response's Date header, and carries the protocol from then on.
void serveWebSocket(std::shared_ptr<SharedState> shared, std::string limitKey, bool fromLoopback, Stream stream,
                    const UpgradeRequest& upgrade, const std::string& date);

}  // namespace noughts::net
