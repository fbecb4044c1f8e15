// The primitives that Web Push needs, from OpenSSL. Strings hold raw bytes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_pkey_st;

namespace noughts::push {

/// The URL-safe alphabet, without padding. Reading also takes padding.
[[nodiscard]] std::string toBase64(std::string_view bytes);
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

[[nodiscard]] std::string randomBytes(std::size_t count);

/// Whether these 65 bytes are an uncompressed point on P-256.
[[nodiscard]] bool isPublicKey(std::string_view point);

/// A key pair on P-256.
class KeyPair {
public:
    /// The private key is these 32 bytes, modulo the order of the curve.
    explicit KeyPair(std::string_view secret);

    /// An uncompressed point.
    [[nodiscard]] const std::string& publicKey() const { return publicKey_; }

    /// ECDH with a point for which isPublicKey() holds.
    [[nodiscard]] std::string sharedSecret(std::string_view point) const;

    /// ECDSA with SHA-256, as the 64 bytes of r and s.
    [[nodiscard]] std::string sign(std::string_view message) const;

private:
    std::string publicKey_;
    std::shared_ptr<evp_pkey_st> key_;
};

/// HKDF with SHA-256.
[[nodiscard]] std::string deriveKey(std::string salt, std::string secret, std::string info, std::size_t length);

/// AES-128-GCM: the ciphertext and then its tag.
[[nodiscard]] std::string seal(std::string_view key, std::string_view nonce, std::string_view plaintext);

}  // namespace noughts::push
