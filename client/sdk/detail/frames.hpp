// Overhearing one direction of a WebSocket. Beast can only be an end of one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace noughts::sdk {

/// Finds the messages in the bytes of a connection, from its HTTP head on. The server agrees to no compression.
class FrameReader {
public:
    /// A longer message is passed over. No request may be longer.
    static constexpr std::size_t kMaxBytes = std::size_t{16} * 1024;

    /// The messages that these bytes complete.
    [[nodiscard]] std::vector<std::string> add(std::string_view bytes) {
        std::vector<std::string> messages;
        unread_ += bytes;
        if (!isPastHead_) skipHead();
        while (isPastHead_ && takeFrame(messages)) {
        }
        return messages;
    }

private:
    static constexpr std::size_t kMaskBytes = 4;

    void skipHead() {
        constexpr std::string_view kEnd = "\r\n\r\n";
        const auto end = unread_.find(kEnd);
        isPastHead_ = end != std::string::npos;
        unread_.erase(0, isPastHead_ ? end + kEnd.size() : unread_.size() - std::min(unread_.size(), kEnd.size()));
    }

    [[nodiscard]] unsigned byteAt(std::size_t index) const { return static_cast<unsigned char>(unread_[index]); }

    /// False if more bytes must come first. RFC 6455, section 5.2, has the layout.
    bool takeFrame(std::vector<std::string>& messages) {
        const auto skipped = std::min<std::uint64_t>(toSkip_, unread_.size());
        unread_.erase(0, skipped);
        toSkip_ -= skipped;
        if (unread_.size() < 2) return false;
        const bool isLast = (byteAt(0) & 0x80U) != 0;
        const unsigned opcode = byteAt(0) & 0x0fU;
        const bool isMasked = (byteAt(1) & 0x80U) != 0;
        std::uint64_t length = byteAt(1) & 0x7fU;
        const std::size_t maskAt = length < 126 ? 2 : (length == 126 ? 4 : 10);
        const std::size_t start = maskAt + (isMasked ? kMaskBytes : 0);
        if (unread_.size() < start) return false;
        if (maskAt > 2) length = 0;
        for (std::size_t at = 2; at < maskAt; ++at) length = (length << 8U) | byteAt(at);
        if (length <= kMaxBytes && unread_.size() < start + length) return false;

        if (const bool isControl = opcode >= 8; !isControl) {
            if (opcode != 0) message_.emplace();
            if (message_ && length > kMaxBytes - message_->size()) message_.reset();
            for (std::size_t at = 0; message_ && at < length; ++at)
                *message_ +=
                    static_cast<char>(byteAt(start + at) ^ (isMasked ? byteAt(maskAt + (at % kMaskBytes)) : 0));
            if (isLast && message_) messages.push_back(*std::exchange(message_, std::nullopt));
        }
        unread_.erase(0, start);
        toSkip_ = length;
        return true;
    }

    std::string unread_;
    bool isPastHead_ = false;
    std::uint64_t toSkip_ = 0;
    std::optional<std::string> message_;  ///< Its frames so far, unless it is too long.
};

}  // namespace noughts::sdk
