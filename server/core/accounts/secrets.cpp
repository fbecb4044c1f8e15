#include "server/core/accounts/secrets.hpp"

#include <vector>

#include <sodium.h>

#include "server/core/accounts/names/profanity.hpp"
#include "server/core/accounts/names/safe_words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::core {

namespace {

std::string wordlessText(Random& random, std::size_t length, std::string_view alphabet) {
    while (true) {
        std::string text = random.text(length, alphabet);
        if (!mayReadAsWord(text)) return text;
    }
}

}  // namespace

std::string newToken(Random& random) {
    return wordlessText(random, 32, "256789BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz");  // 176 bits
}

std::string newCode(Random& random, std::size_t length) {
    return wordlessText(random, length, "BCDFGHJKMNPQRSTVWXYZ34679");
}

std::string newPassword(Random& random, const WordList& list) {
    // With the four digits this is 37 bits, which the limits on guessing put far out of reach.
    constexpr std::size_t kFewestPhrases = 110'000'000;
    const auto& words = list.passwordWords;
    while (true) {
        std::string password;
        for (std::size_t phrases = 1; phrases < kFewestPhrases; phrases *= words.size()) {
            password.append(words[random.below(words.size())]) += '-';
        }
        password += wordlessText(random, 4, "234579");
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
    std::string code = withPlainDigits(lettersAndDigits(typed));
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

Digest secretDigest(const Digest& key, std::string_view label) {
    const std::vector<unsigned char> bytes(label.begin(), label.end());
    Digest hash{};
    crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), key.data(), key.size());
    return hash;
}

std::uint32_t secretNumber(const Digest& key, std::string_view label) {
    const Digest hash = secretDigest(key, label);
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < sizeof number; ++i) number = (number << 8) | hash[i];
    return number;
}

}  // namespace noughts::core
