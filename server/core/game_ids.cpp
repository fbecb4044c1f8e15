#include "server/core/game_ids.hpp"

#include <utility>

#include <sodium.h>

#include "server/core/secrets.hpp"

namespace noughts::core {

namespace {

// A Feistel network on two halves of four base-62 digits, with SipHash as its round function.
constexpr std::size_t kLength = 8;
constexpr std::uint64_t kBase = kLettersAndDigits.size();
constexpr std::uint64_t kHalf = kBase * kBase * kBase * kBase;
constexpr std::uint8_t kRounds = 4;

}  // namespace

std::uint64_t GameIds::mask(std::uint8_t round, std::uint64_t half) const {
    const std::array<std::uint8_t, 4> input{round, static_cast<std::uint8_t>(half),
                                            static_cast<std::uint8_t>(half >> 8U),
                                            static_cast<std::uint8_t>(half >> 16U)};
    std::array<std::uint8_t, crypto_shorthash_BYTES> output{};
    crypto_shorthash(output.data(), input.data(), input.size(), key_.data());
    std::uint64_t value = 0;
    for (const auto byte : output) value = (value << 8U) | byte;
    return value % kHalf;
}

std::string GameIds::idOf(GameNumber number) const {
    auto left = static_cast<std::uint64_t>(number) / kHalf;
    auto right = static_cast<std::uint64_t>(number) % kHalf;
    for (std::uint8_t round = 0; round < kRounds; ++round) {
        left = std::exchange(right, (left + mask(round, right)) % kHalf);
    }
    std::string id(kLength, ' ');
    auto value = (left * kHalf) + right;
    for (auto index = kLength; index-- > 0; value /= kBase) id[index] = kLettersAndDigits[value % kBase];
    return id;
}

std::optional<GameNumber> GameIds::numberOf(std::string_view id) const {
    if (id.size() != kLength) return std::nullopt;
    std::uint64_t value = 0;
    for (const char character : id) {
        const auto digit = kLettersAndDigits.find(character);
        if (digit == std::string_view::npos) return std::nullopt;
        value = (value * kBase) + digit;
    }
    auto left = value / kHalf;
    auto right = value % kHalf;
    for (std::uint8_t round = kRounds; round-- > 0;) {
        right = std::exchange(left, (right + kHalf - mask(round, left)) % kHalf);
    }
    return GameNumber{static_cast<std::int64_t>((left * kHalf) + right)};
}

}  // namespace noughts::core
