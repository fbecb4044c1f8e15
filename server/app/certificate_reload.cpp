#include "server/app/certificate_reload.hpp"

#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

namespace noughts::app {

namespace {

sigset_t onlySighup() {
    sigset_t signals;
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGHUP);
    return signals;
}

bool hasTerminal() {
    return ::isatty(STDOUT_FILENO) != 0 || ::isatty(STDERR_FILENO) != 0;
}

std::tm expiryOf(const net::Certificate& certificate) {
    return fmt::gmtime(std::chrono::system_clock::to_time_t(certificate.expiry()));
}

}  // namespace

void blockSighup() {
    const sigset_t signals = onlySighup();
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

std::optional<net::Certificate> readCertificate(const Options& options) {
    if (options.tlsCert.empty()) return std::nullopt;
    net::Certificate certificate(options.tlsCert, options.tlsKey);
    if (certificate.expiry() < std::chrono::system_clock::now()) {
        spdlog::warn(fmt::format("the certificate in {} expired on {:%F}, so browsers will refuse it",
                                 options.tlsCert.string(), expiryOf(certificate)));
    }
    return certificate;
}

CertificateReload::CertificateReload(boost::asio::io_context& io, net::Gateway& gateway, const Options& options)
    : signals_(io.get_executor()), gateway_(gateway), options_(options), hadTerminal_(hasTerminal()) {
    const sigset_t signals = onlySighup();
    signals_.assign(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
    waitForSignal();
}

void CertificateReload::waitForSignal() {
    signals_.async_wait(boost::asio::posix::descriptor_base::wait_read, [this](net::ErrorCode error) {
        if (error) return;
        signalfd_siginfo signal{};
        if (::read(signals_.native_handle(), &signal, sizeof signal) > 0) reload();
        waitForSignal();
    });
}

void CertificateReload::reload() {
    if (hadTerminal_ && !hasTerminal()) {
        ::kill(::getpid(), SIGTERM);
        return;
    }
    try {
        if (const auto certificate = readCertificate(options_)) {
            gateway_.replaceCertificate(*certificate);
            spdlog::info(fmt::format("read the certificate again; it is valid until {:%F}", expiryOf(*certificate)));
        } else {
            spdlog::info("SIGHUP reads only a TLS certificate again, and there is none; other settings need a restart");
        }
    } catch (const std::runtime_error& error) {
        spdlog::error(fmt::format("{}; the old certificate stays in use", error.what()));
    }
}

}  // namespace noughts::app
