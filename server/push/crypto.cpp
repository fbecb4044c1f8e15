#include "server/push/crypto.hpp"

#include <array>

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/obj_mac.h>
#include <openssl/param_build.h>
#include <sodium.h>

#include "common/invariant.hpp"

namespace noughts::push {

namespace {

constexpr int kScalarBytes = 32;
constexpr std::size_t kPointBytes = 65;

template <auto Free, class Handle>
auto owned(Handle* handle) {
    invariant(handle != nullptr, "OpenSSL has memory and its default algorithms");
    return std::unique_ptr<Handle, decltype(Free)>(handle, Free);
}

void mustWork(int status) {
    invariant(status > 0, "OpenSSL works on input that has been checked");
}

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* roomIn(std::string& text, std::size_t offset = 0) {
    return reinterpret_cast<unsigned char*>(text.data() + offset);
}

/// Null if the point is not on the curve. Without a `scalar` it is only a public key.
std::shared_ptr<EVP_PKEY> importKey(std::string_view point, const BIGNUM* scalar = nullptr) {
    const auto builder = owned<OSSL_PARAM_BLD_free>(OSSL_PARAM_BLD_new());
    mustWork(OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0));
    mustWork(OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(), point.size()));
    if (scalar != nullptr) mustWork(OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar));
    const auto parameters = owned<OSSL_PARAM_free>(OSSL_PARAM_BLD_to_param(builder.get()));
    const auto context = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr));
    mustWork(EVP_PKEY_fromdata_init(context.get()));
    EVP_PKEY* key = nullptr;
    if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) > 0) return {key, EVP_PKEY_free};
    // This thread's next TLS call would take the error for its own.
    ERR_clear_error();
    return nullptr;
}

}  // namespace

std::string toBase64(std::string_view bytes) {
    constexpr int kVariant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    std::string text(sodium_base64_encoded_len(bytes.size(), kVariant), '\0');
    sodium_bin2base64(text.data(), text.size(), bytesOf(bytes), bytes.size(), kVariant);
    text.pop_back();
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    const int variant = text.ends_with('=') ? sodium_base64_VARIANT_URLSAFE : sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(roomIn(bytes), bytes.size(), text.data(), text.size(), nullptr, &size, nullptr, variant) !=
        0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

std::string randomBytes(std::size_t count) {
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

bool isPublicKey(std::string_view point) {
    return point.size() == kPointBytes && point.front() == POINT_CONVERSION_UNCOMPRESSED && importKey(point) != nullptr;
}

KeyPair::KeyPair(std::string_view secret) : publicKey_(kPointBytes, '\0') {
    invariant(secret.size() == kScalarBytes, "a private key has 32 bytes");
    const auto curve = owned<EC_GROUP_free>(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1));
    const auto scratch = owned<BN_CTX_free>(BN_CTX_new());
    const auto scalar = owned<BN_clear_free>(BN_bin2bn(bytesOf(secret), kScalarBytes, nullptr));
    mustWork(BN_nnmod(scalar.get(), scalar.get(), EC_GROUP_get0_order(curve.get()), scratch.get()));
    const auto point = owned<EC_POINT_free>(EC_POINT_new(curve.get()));
    mustWork(EC_POINT_mul(curve.get(), point.get(), scalar.get(), nullptr, nullptr, scratch.get()));
    EC_POINT_point2oct(curve.get(), point.get(), POINT_CONVERSION_UNCOMPRESSED, roomIn(publicKey_), kPointBytes,
                       scratch.get());
    key_ = importKey(publicKey_, scalar.get());
    invariant(key_ != nullptr, "a private key has a public one");
}

std::string KeyPair::sharedSecret(std::string_view point) const {
    const auto context = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_from_pkey(nullptr, key_.get(), nullptr));
    const auto peer = importKey(point);
    std::string secret(kScalarBytes, '\0');
    std::size_t size = secret.size();
    mustWork(EVP_PKEY_derive_init(context.get()));
    mustWork(EVP_PKEY_derive_set_peer(context.get(), peer.get()));
    mustWork(EVP_PKEY_derive(context.get(), roomIn(secret), &size));
    return secret;
}

std::string KeyPair::sign(std::string_view message) const {
    const auto context = owned<EVP_MD_CTX_free>(EVP_MD_CTX_new());
    std::string der(static_cast<std::size_t>(EVP_PKEY_get_size(key_.get())), '\0');
    std::size_t size = der.size();
    mustWork(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()));
    mustWork(EVP_DigestSign(context.get(), roomIn(der), &size, bytesOf(message), message.size()));
    const unsigned char* next = bytesOf(der);
    const auto parts = owned<ECDSA_SIG_free>(d2i_ECDSA_SIG(nullptr, &next, static_cast<int>(size)));
    std::string signature(std::size_t{2} * kScalarBytes, '\0');
    mustWork(BN_bn2binpad(ECDSA_SIG_get0_r(parts.get()), roomIn(signature), kScalarBytes));
    mustWork(BN_bn2binpad(ECDSA_SIG_get0_s(parts.get()), roomIn(signature, kScalarBytes), kScalarBytes));
    return signature;
}

std::string deriveKey(std::string salt, std::string secret, std::string info, std::size_t length) {
    const auto hkdf = owned<EVP_KDF_free>(EVP_KDF_fetch(nullptr, "HKDF", nullptr));
    const auto context = owned<EVP_KDF_CTX_free>(EVP_KDF_CTX_new(hkdf.get()));
    std::string digest = "SHA256";
    const std::array parameters{OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest.data(), 0),
                                OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_SALT, salt.data(), salt.size()),
                                OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, secret.data(), secret.size()),
                                OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, info.data(), info.size()),
                                OSSL_PARAM_construct_end()};
    std::string key(length, '\0');
    mustWork(EVP_KDF_derive(context.get(), roomIn(key), length, parameters.data()));
    return key;
}

std::string seal(std::string_view key, std::string_view nonce, std::string_view plaintext) {
    constexpr int kTagBytes = 16;
    const auto context = owned<EVP_CIPHER_CTX_free>(EVP_CIPHER_CTX_new());
    std::string sealed(plaintext.size() + kTagBytes, '\0');
    int size = 0;
    mustWork(EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, bytesOf(key), bytesOf(nonce)));
    mustWork(EVP_EncryptUpdate(context.get(), roomIn(sealed), &size, bytesOf(plaintext),
                               static_cast<int>(plaintext.size())));
    mustWork(EVP_EncryptFinal_ex(context.get(), roomIn(sealed, plaintext.size()), &size));
    mustWork(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, kTagBytes, roomIn(sealed, plaintext.size())));
    return sealed;
}

}  // namespace noughts::push
