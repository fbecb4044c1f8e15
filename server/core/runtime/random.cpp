#include "server/core/runtime/random.hpp"

#include <cstring>

#include <sodium.h>

namespace noughts::core {

std::uint32_t Random::next() {
    if (left_ == 0) {
        std::array<std::uint8_t, sizeof key_ + sizeof words_> stream{};
        randombytes_buf_deterministic(stream.data(), stream.size(), key_.data());
        std::memcpy(key_.data(), stream.data(), sizeof key_);
        std::memcpy(words_.data(), stream.data() + sizeof key_, sizeof words_);
        left_ = words_.size();
    }
    return words_[--left_];
}

std::size_t Random::below(std::size_t count) {
    // Words in the incomplete last round of `count` would favour small numbers.
    const std::uint64_t whole = (std::uint64_t{1} << 32U) / count * count;
    std::uint32_t word = next();
    while (word >= whole) word = next();
    return word % count;
}

std::string Random::text(std::size_t length, std::string_view alphabet) {
    std::string text(length, ' ');
    for (char& character : text) character = alphabet[below(alphabet.size())];
    return text;
}

}  // namespace noughts::core
