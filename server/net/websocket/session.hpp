#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/peer.hpp"

namespace noughts::net {

/// Answers an upgrade that the site has allowed, and carries the protocol from then on.
void serveWebSocket(std::shared_ptr<Switchboard> board, std::string address, Stream stream,
                    const boost::beast::http::request<boost::beast::http::empty_body>& upgrade);

}  // namespace noughts::net
