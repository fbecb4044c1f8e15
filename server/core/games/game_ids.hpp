#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/runtime/basics.hpp"

namespace noughts::core {

/// Games are counted from 1. Players see the number only as an id.
enum class GameNumber : std::int64_t {};

/// Turns game numbers into ids of ten consonants and digits, and back, by a keyed permutation. Games are thus stored
/// in order with no index of ids, ids never collide, and one id tells nothing about another.
/// Links hold ids, so the permutation must never change.
class GameIds {
public:
    /// Games before `firstWordless` keep their ids of any eight letters and digits.
    explicit GameIds(const Digest& key, GameNumber firstWordless = GameNumber{1})
        : key_(key), firstWordless_(firstWordless) {}

    [[nodiscard]] std::string idOf(GameNumber number) const;

    /// Empty for text that is no id. A number may belong to no game.
    [[nodiscard]] std::optional<GameNumber> numberOf(std::string_view id) const;

private:
    [[nodiscard]] std::uint64_t mask(std::uint8_t round, std::uint64_t half) const;

    Digest key_;
    GameNumber firstWordless_;
};

}  // namespace noughts::core
