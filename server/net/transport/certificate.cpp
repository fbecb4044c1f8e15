#include "server/net/transport/certificate.hpp"

#include <ctime>
#include <stdexcept>

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "server/net/addresses/hosts.hpp"

namespace noughts::net {

namespace {

[[noreturn]] void refuseFile(std::string_view setting, const std::filesystem::path& file, std::string_view wanted) {
    const auto first = ERR_get_error();
    ERR_clear_error();
    const char* reason = ERR_reason_error_string(first);
    const std::string why = ERR_SYSTEM_ERROR(first) ? std::generic_category().message(ERR_GET_REASON(first))
                                                    : fmt::format("it must hold {} (OpenSSL says: {})", wanted,
                                                                  reason != nullptr ? reason : "?");
    throw std::runtime_error(fmt::format("cannot use {} {}: {}", setting, file.string(), why));
}

}  // namespace

Certificate::Certificate(const std::filesystem::path& chain, const std::filesystem::path& key)
    : context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
    SSL_CTX* tls = context();
    if (tls == nullptr) throw std::runtime_error("OpenSSL cannot start");
    // The system's own OpenSSL settings may ask for more.
    if (SSL_CTX_get_min_proto_version(tls) < TLS1_2_VERSION) SSL_CTX_set_min_proto_version(tls, TLS1_2_VERSION);
    SSL_CTX_set_cipher_list(tls, "ECDHE+AESGCM:ECDHE+CHACHA20");
    // HTTP and WebSockets each mark their own ends, so a missing close_notify hides nothing.
    SSL_CTX_set_options(tls, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_CTX_set_mode(tls,
                     SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER | SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(tls, 1);
    SSL_CTX_set_session_cache_mode(tls, SSL_SESS_CACHE_OFF);
    // OpenSSL would otherwise ask for a passphrase at the terminal.
    SSL_CTX_set_default_passwd_cb(tls, [](char*, int, int, void*) { return -1; });

    ERR_clear_error();
    if (SSL_CTX_use_PrivateKey_file(tls, key.c_str(), SSL_FILETYPE_PEM) != 1) {
        refuseFile("tls-key", key, "a private key in PEM, without a passphrase");
    }
    if (SSL_CTX_use_certificate_chain_file(tls, chain.c_str()) != 1) {
        refuseFile("tls-cert", chain, "certificates in PEM, the server's own first");
    }
    if (SSL_CTX_check_private_key(tls) != 1) {
        throw std::runtime_error(
            fmt::format("tls-key {} is not the key of the first certificate in {}", key.string(), chain.string()));
    }
}

std::chrono::sys_seconds Certificate::expiry() const {
    std::tm time{};
    ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(context())), &time);
    return std::chrono::sys_seconds(std::chrono::seconds(::timegm(&time)));
}

std::string Certificate::hostFor(const std::string& ip) const {
    X509* own = SSL_CTX_get0_certificate(context());
    if (X509_check_ip_asc(own, ip.c_str(), 0) == 1) return ip;
    const std::unique_ptr<GENERAL_NAMES, decltype(&GENERAL_NAMES_free)> names(
        static_cast<GENERAL_NAMES*>(X509_get_ext_d2i(own, NID_subject_alt_name, nullptr, nullptr)), GENERAL_NAMES_free);
    for (int index = 0; index < sk_GENERAL_NAME_num(names.get()); ++index) {
        const GENERAL_NAME* name = sk_GENERAL_NAME_value(names.get(), index);
        if (name->type != GEN_DNS) continue;
        const auto* text = ASN1_STRING_get0_data(name->d.dNSName);
        std::string host(text, text + ASN1_STRING_length(name->d.dNSName));
        if (isPlainHost(host)) return host;
    }
    return ip;
}

}  // namespace noughts::net
