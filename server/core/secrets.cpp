#include "server/core/secrets.hpp"

#include <vector>

#include <sodium.h>

#include "server/core/profanity.hpp"

#include "server/core/text.hpp"

namespace noughts::core {

std::string newToken(Random& random) {
    return random.text(32, kLettersAndDigits);  // 190 bits
}

std::string newCode(Random& random, std::size_t length) {
    return random.text(length, "BCDFGHJKMNPQRSTVWXYZ34679");
}

std::string newPassword(Random& random) {
    // Six syllables are 36 bits, which the limits on guessing put far out of reach.
    constexpr int kWords = 3;
    while (true) {
        std::string password;
        for (int syllable = 0; syllable < 2 * kWords; ++syllable) {
            if (syllable > 0 && syllable % 2 == 0) password += '-';
            password += random.text(1, "bdfgkmnprstvz");
            password += random.text(1, "aeiou");
        }
        if (!isProfane(password)) return password;
    }
}

std::string grouped(std::string_view code, std::size_t size) {
    std::string text;
    for (std::size_t start = 0; start < code.size(); start += size) {
        if (start > 0) text += '-';
        text += code.substr(start, size);
    }
    return text;
}

std::string bareCode(std::string_view typed) {
    constexpr std::size_t kLongestTypedCode = 256;
    if (typed.size() > kLongestTypedCode) return {};
    std::string code = lettersAndDigits(typed);
    for (char& character : code) {
        if (character >= 'a' && character <= 'z') character = static_cast<char>(character - 'a' + 'A');
    }
    return code;
}

Digest digestOf(std::string_view secret) {
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(secret.data()),
                       secret.size(), nullptr, 0);
    return digest;
}

std::uint32_t secretNumber(const Digest& key, std::string_view label) {
    const std::vector<unsigned char> bytes(label.begin(), label.end());
    Digest hash{};
    crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), key.data(), key.size());
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < sizeof number; ++i) number = (number << 8) | hash[i];
    return number;
}

}  // namespace noughts::core
