// Whom a TLS connection trusts.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include <boost/asio/ssl/context.hpp>

namespace noughts::sdk {

/// Trusts the authorities in `caFile`, or the system's. Reading those takes many milliseconds and a megabyte, so
/// connections share the result. Null if the file cannot be used.
inline std::shared_ptr<boost::asio::ssl::context> tlsContext(const std::string& caFile) {
    namespace ssl = boost::asio::ssl;
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<ssl::context>> inUse;

    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    if (auto shared = inUse[caFile].lock()) return shared;

    auto context = std::make_shared<ssl::context>(ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
    context->set_verify_mode(ssl::verify_peer);
    const int loaded = caFile.empty()
                           ? SSL_CTX_set_default_verify_paths(context->native_handle())
                           : SSL_CTX_load_verify_locations(context->native_handle(), caFile.c_str(), nullptr);
    ERR_clear_error();
    if (loaded != 1) return nullptr;
    inUse[caFile] = context;
    return context;
}

/// Makes the handshake fail unless the certificate is for this name or IP address. False if it is neither.
[[nodiscard]] inline bool expectHost(SSL* connection, const std::string& host) {
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(connection), host.c_str()) == 1) return true;
    return SSL_set1_host(connection, host.c_str()) == 1 && SSL_set_tlsext_host_name(connection, host.c_str()) == 1;
}

}  // namespace noughts::sdk
