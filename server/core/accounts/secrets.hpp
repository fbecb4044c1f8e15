// Tokens, and the codes that people read out or write down.
#pragma once

#include <string>
#include <string_view>

#include "server/core/accounts/names/word_lists.hpp"
#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/random.hpp"

namespace noughts::core {

inline constexpr std::size_t kRecoveryCodeLength = 20;

inline constexpr std::string_view kLettersAndDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

[[nodiscard]] std::string newToken(Random& random);

/// Capitals and digits that spell no word and that nobody takes for each other.
[[nodiscard]] std::string newCode(Random& random, std::size_t length);

/// A password that a child can type from a slip of paper, such as `otter-maple-kite-2759`.
[[nodiscard]] std::string newPassword(Random& random, const WordList& list);

/// A code as it is shown: in groups of `size`.
[[nodiscard]] std::string grouped(std::string_view code, std::size_t size = 4);

/// A code as it is kept, from however it was typed.
[[nodiscard]] std::string bareCode(std::string_view typed);

/// What is stored of a token or recovery code. Both are too long to guess, so a fast hash is enough.
[[nodiscard]] Digest digestOf(std::string_view secret);

/// A digest that is the same for a key and a label, and that nobody can foresee without the key.
[[nodiscard]] Digest secretDigest(const Digest& key, std::string_view label);

/// The first four bytes of that digest.
[[nodiscard]] std::uint32_t secretNumber(const Digest& key, std::string_view label);

}  // namespace noughts::core
