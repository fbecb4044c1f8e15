#include "server/core/games/game_ids.hpp"

#include <utility>

#include <sodium.h>

#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

namespace {

// A Feistel network on two halves of four base-62 digits, with SipHash as its round function.
constexpr std::uint64_t kBase = kLettersAndDigits.size();
constexpr std::uint64_t kHalf = kBase * kBase * kBase * kBase;
constexpr std::uint8_t kRounds = 4;

/// How the network's result is written.
struct IdFormat {
    std::string_view alphabet;
    std::size_t length = 0;
};

constexpr IdFormat kAnyLetters{kLettersAndDigits, 8};
// Without vowels, digits that pass for vowels, and the consonants that rude abbreviations need.
constexpr IdFormat kWordless{"29BCDGHJLMPQRWZbcdghjlmpqrwz", 10};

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
    const auto [alphabet, length] = number < firstWordless_ ? kAnyLetters : kWordless;
    std::string id(length, ' ');
    auto value = (left * kHalf) + right;
    for (auto index = length; index-- > 0; value /= alphabet.size()) id[index] = alphabet[value % alphabet.size()];
    return id;
}

std::optional<GameNumber> GameIds::numberOf(std::string_view id) const {
    const bool wordless = id.size() == kWordless.length;
    const auto [alphabet, length] = wordless ? kWordless : kAnyLetters;
    if (id.size() != length) return std::nullopt;
    std::uint64_t value = 0;
    for (const char character : id) {
        const auto digit = alphabet.find(character);
        if (digit == std::string_view::npos) return std::nullopt;
        value = (value * alphabet.size()) + digit;
    }
    if (value >= kHalf * kHalf) return std::nullopt;
    auto left = value / kHalf;
    auto right = value % kHalf;
    for (std::uint8_t round = kRounds; round-- > 0;) {
        right = std::exchange(left, (right + kHalf - mask(round, left)) % kHalf);
    }
    const GameNumber number{static_cast<std::int64_t>((left * kHalf) + right)};
    return wordless == (number >= firstWordless_) ? std::optional(number) : std::nullopt;
}

}  // namespace noughts::core
