// A push message as RFC 8030 sends it: encrypted by RFC 8291, and signed by RFC 8292 (VAPID).
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/push/crypto.hpp"
#include "server/push/services.hpp"

namespace noughts::push {

/// What a browser gives for the encryption of its messages, as raw bytes.
struct ReceiverKeys {
    std::string publicKey;
    std::string authSecret;
};

/// From a subscription's `p256dh` and `auth`, if they are sound.
[[nodiscard]] std::optional<ReceiverKeys> parseKeys(std::string_view p256dh, std::string_view auth);

/// One `aes128gcm` record with its header. Each message needs a new `sender` and a new `salt` of 16 bytes.
[[nodiscard]] std::string encrypt(std::string_view plaintext, const ReceiverKeys& receiver, const KeyPair& sender,
                                  const std::string& salt);

struct Message {
    std::string json;
    std::string topic;  ///< A message that still waits at the push service is replaced by a later one of its topic.
    std::chrono::sys_seconds expiresAt;
    bool isUrgent = false;  ///< It may wake a phone that saves its battery.
};

/// A POST.
struct Request {
    Endpoint to;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
};

/// `contact` is the site by which the push service can reach whoever runs the server.
[[nodiscard]] Request requestFor(const Message& message, const Endpoint& to, const ReceiverKeys& receiver,
                                 const KeyPair& server, const Endpoint& contact, std::chrono::sys_seconds now);

/// The wait that a Retry-After header asks for, in seconds or by a date. Zero if it is neither.
[[nodiscard]] std::chrono::seconds parseRetryAfter(const std::string& header, std::chrono::sys_seconds now);

}  // namespace noughts::push
