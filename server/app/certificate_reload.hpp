// The TLS certificate, and SIGHUP.
#pragma once

#include <optional>

#include <boost/asio/posix/basic_stream_descriptor.hpp>

#include "server/app/settings/options.hpp"
#include "server/net/gateway.hpp"
#include "server/net/transport/asio.hpp"

namespace noughts::app {

/// Keeps SIGHUP from killing the process. To be called before any thread starts.
void blockSighup();

/// The certificate of the options, if they name one. Throws std::runtime_error with what is wrong with it.
[[nodiscard]] std::optional<net::Certificate> readCertificate(const Options& options);

/// Reads the certificate again at each SIGHUP. If the new one cannot be used, the old one stays.
/// A SIGHUP that comes because the server's terminal has closed stops it as SIGTERM does.
class CertificateReload {
public:
    CertificateReload(boost::asio::io_context& io, net::Gateway& gateway, const Options& options);

private:
    void waitForSignal();
    void reload();

    boost::asio::posix::basic_stream_descriptor<net::Executor> signals_;
    net::Gateway& gateway_;
    const Options& options_;
    bool hadTerminal_;
};

}  // namespace noughts::app
