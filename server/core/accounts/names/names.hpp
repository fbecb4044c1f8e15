// What players may be called.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/words.hpp"
#include "server/core/accounts/names/word_lists.hpp"
#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// What a deleted account is called in the games that it leaves behind.
inline constexpr std::string_view kDeletedName = translatable("Deleted player");
/// Stands in a tournament for a player whom its organiser has removed.
inline constexpr std::string_view kRemovedName = translatable("Removed player");
/// Stands in a tournament for a pupil whom others may not see.
inline constexpr std::string_view kHiddenPupilName = translatable("A pupil");

/// How the name of every house bot starts, and nobody else's.
inline constexpr std::string_view kHouseBotPrefix = "House Bot";

inline constexpr std::size_t kLongestPlayerName = 40;  ///< In code points.

enum class NameFault : std::uint8_t { Length, Characters, NoLetter, Profane, Reserved };

/// Who has chosen a name. An admin's word, or the operator's, beats the profanity filter.
enum class NamedBy : std::uint8_t { Player, Admin };

/// The name as it will be shown, or what is wrong with it.
[[nodiscard]] Result<std::string, NameFault> checkName(std::string_view typed, NamedBy namedBy = NamedBy::Player);

/// A sentence that says what to do about a fault.
[[nodiscard]] Wording advice(NameFault fault);

/// Equal for all spellings of one name. Empty for text that is far too long to be one.
[[nodiscard]] std::optional<std::string> nameKey(std::string_view typed);

/// A name that checkName() refuses. In English only this account has it. In another language an account that is older
/// than that list may have it.
[[nodiscard]] std::string guestName(AccountId account, const WordList& words = englishWords());

}  // namespace noughts::core
