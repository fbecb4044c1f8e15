#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "server/core/runtime/basics.hpp"

namespace noughts::core {

/// The core's only source of chance: a ChaCha20 stream. A secret seed makes it fit for tokens, a fixed one repeatable.
class Random {
public:
    explicit Random(const Digest& seed) : key_(seed) {}

    /// A number from 0 to `count` - 1, each as likely.
    [[nodiscard]] std::size_t below(std::size_t count);
    [[nodiscard]] std::uint64_t bits() {
        const std::uint64_t high = next();
        return (high << 32U) | next();
    }
    [[nodiscard]] Side side() { return below(2) == 0 ? Side::X : Side::O; }
    [[nodiscard]] std::string text(std::size_t length, std::string_view alphabet);

private:
    [[nodiscard]] std::uint32_t next();

    Digest key_;
    std::array<std::uint32_t, 120> words_{};
    std::size_t left_ = 0;
};

}  // namespace noughts::core
