#include "server/push/message.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>

#include <fmt/core.h>

namespace noughts::push {

namespace {

using namespace std::literals;

constexpr std::size_t kAuthSecretBytes = 16;

/// Spaces fill the JSON up to a multiple of this, so that its length tells the push service nothing.
constexpr std::size_t kPaddedTo = 512;

/// Half of what RFC 8292 allows, which leaves room for a wrong clock either way.
constexpr auto kSignatureLife = 12h;

std::string authorization(const KeyPair& server, const Endpoint& to, const Endpoint& contact,
                          std::chrono::sys_seconds now) {
    const std::string claims = fmt::format(R"({{"aud":"{}","exp":{},"sub":"{}"}})", to.origin(),
                                           (now + kSignatureLife).time_since_epoch().count(), contact.origin());
    const std::string token = toBase64(R"({"typ":"JWT","alg":"ES256"})") + '.' + toBase64(claims);
    return fmt::format("vapid t={}.{}, k={}", token, toBase64(server.sign(token)), toBase64(server.publicKey()));
}

}  // namespace

std::optional<ReceiverKeys> parseKeys(std::string_view p256dh, std::string_view auth) {
    auto point = fromBase64(p256dh);
    auto secret = fromBase64(auth);
    if (!point || !secret || secret->size() != kAuthSecretBytes || !isPublicKey(*point)) return std::nullopt;
    return ReceiverKeys{std::move(*point), std::move(*secret)};
}

std::string encrypt(std::string_view plaintext, const ReceiverKeys& receiver, const KeyPair& sender,
                    const std::string& salt) {
    const std::string secret = deriveKey(receiver.authSecret, sender.sharedSecret(receiver.publicKey),
                                         "WebPush: info\0"s + receiver.publicKey + sender.publicKey(), 32);
    const std::string key = deriveKey(salt, secret, "Content-Encoding: aes128gcm\0"s, 16);
    const std::string nonce = deriveKey(salt, secret, "Content-Encoding: nonce\0"s, 12);
    const std::string recordSize = "\0\0\x10\0"s;  // 4096
    constexpr char kEndOfLastRecord = 2;
    return salt + recordSize + static_cast<char>(sender.publicKey().size()) + sender.publicKey() +
           seal(key, nonce, std::string(plaintext) + kEndOfLastRecord);
}

Request requestFor(const Message& message, const Endpoint& to, const ReceiverKeys& receiver, const KeyPair& server,
                   const Endpoint& contact, std::chrono::sys_seconds now) {
    std::string padded = message.json;
    padded.resize((padded.size() / kPaddedTo + 1) * kPaddedTo, ' ');
    return {.to = to,
            .headers = {{"Authorization", authorization(server, to, contact, now)},
                        {"Content-Encoding", "aes128gcm"},
                        {"Content-Type", "application/octet-stream"},
                        {"TTL", std::to_string(std::max(message.expiresAt - now, 0s).count())},
                        {"Topic", message.topic},
                        {"Urgency", message.isUrgent ? "high" : "normal"}},
            .body = encrypt(padded, receiver, KeyPair(randomBytes(32)), randomBytes(16))};
}

std::chrono::seconds parseRetryAfter(const std::string& header, std::chrono::sys_seconds now) {
    std::tm date{};
    if (::strptime(header.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &date) != nullptr) {
        return std::max(std::chrono::seconds(::timegm(&date)) - now.time_since_epoch(), 0s);
    }
    std::uint32_t seconds = 0;
    const char* const last = header.data() + header.size();
    return std::from_chars(header.data(), last, seconds).ptr == last ? std::chrono::seconds(seconds) : 0s;
}

}  // namespace noughts::push
