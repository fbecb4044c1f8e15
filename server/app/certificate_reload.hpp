// The TLS certificate, and SIGHUP.
#pragma once

#include <optional>

#include <boost/asio/posix/basic_stream_descriptor.hpp>

#include "server/app/options.hpp"
#include "server/net/asio.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

/// Keeps SIGHUP from killing the process. To be called before any thread starts.
void holdHangUps();

/// The certificate of the options, if they name one. Throws std::runtime_error with what is wrong with it.
[[nodiscard]] std::optional<net::Certificate> readCertificate(const Options& options);

/// Reads the certificate again at each SIGHUP. If the new one cannot be used, the old one stays.
/// A SIGHUP that comes because the server's terminal has closed stops it as SIGTERM does.
class Renewal {
public:
    Renewal(boost::asio::io_context& io, net::Gateway& gateway, const Options& options);

private:
    void listen();
    void renew();

    boost::asio::posix::basic_stream_descriptor<net::Executor> hangUps_;
    net::Gateway& gateway_;
    const Options& options_;
    bool hadTerminal_;
};

}  // namespace noughts::app
