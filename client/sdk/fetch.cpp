// This uses OpenSSL's small HTTP client, as Beast's would take many seconds to compile.

#include "client/sdk/fetch.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>

#include <openssl/err.h>
#include <openssl/http.h>

#include "client/sdk/detail/link.hpp"
#include "client/sdk/detail/tls.hpp"

namespace noughts::sdk {

namespace {

/// Puts TLS on a new connection, whose end frees it.
BIO* withTls(BIO* plain, void* options, int connecting, int wanted) {
    if (connecting == 0 || wanted == 0) return plain;
    const auto& server = *static_cast<const Options*>(options);
    const auto context = tlsContext(server.caFile);
    BIO* secure = context ? BIO_new_ssl(context->native_handle(), 1) : nullptr;
    if (secure == nullptr) return nullptr;
    SSL* connection = nullptr;
    BIO_get_ssl(secure, &connection);
    if (expectHost(connection, server.address.host)) return BIO_push(secure, plain);
    BIO_free(secure);
    return nullptr;
}

std::optional<std::string> restOf(BIO* body, std::time_t deadline) {
    std::string text;
    std::array<char, 4096> piece{};
    while (text.size() <= kMaxMessageBytes) {
        if (const int size = BIO_read(body, piece.data(), piece.size()); size > 0) {
            text.append(piece.data(), size);
        } else if (BIO_should_retry(body) == 0) {
            return text;
        } else if (BIO_wait(body, deadline, 10) <= 0) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> fetchRoute(const Options& server, std::string_view route) {
    Options options = server;
    const Address& address = options.address;
    const std::string host = address.host.find(':') == std::string::npos ? address.host : '[' + address.host + ']';
    const std::string path = address.path.substr(0, address.path.rfind('/')).append(route);
    const int seconds = std::max<int>(std::chrono::ceil<std::chrono::seconds>(options.connectTimeout).count(), 1);
    const std::time_t deadline = std::time(nullptr) + seconds;
    // The host is its own exception to any proxy that the environment names, which a Client would not use either.
    const std::unique_ptr<BIO, decltype(&BIO_free_all)> body(
        OSSL_HTTP_transfer(nullptr, host.c_str(), std::to_string(address.port).c_str(), path.c_str(),
                           address.tls ? 1 : 0, nullptr, host.c_str(), nullptr, nullptr, withTls, &options, 0, nullptr,
                           nullptr, nullptr, nullptr, 0, kMaxMessageBytes, seconds, 0),
        BIO_free_all);
    auto text = body ? restOf(body.get(), deadline) : std::nullopt;
    ERR_clear_error();
    return text;
}

}  // namespace noughts::sdk
