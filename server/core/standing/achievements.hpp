// The achievements, and the rewards that they unlock. Their ids are stored, and must never change.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/games/position.hpp"
#include "server/core/standing/records.hpp"

namespace noughts::core {

/// A finished game, as one seat saw it.
struct Played {
    const rules::Variant& variant;
    const rules::Position& position;
    Outcome outcome;
    Side side = Side::X;
    std::string_view name;  ///< Case-folded letters and digits, as is the next.
    std::string_view opponent;
    Timestamp endedAt;
    std::optional<int> localHour;
    bool sameBoard = false;  ///< As in the account's previous game of this variant, as is the next.
    bool sameMoves = false;
    bool hadOpening = false;  ///< Some of the moves were drawn at random.
};

/// Something done outside a game.
enum class Deed : std::uint8_t { OpenedGuide, RatedTheGame, TriedProfaneName, TriedComputersName };

struct Counts {
    std::int64_t Counters::* counter;
    std::int64_t target;
};

using InAGame = bool (*)(const Played&);

struct Achievement {
    std::string_view id;
    std::string_view name;
    std::string_view hint;
    std::variant<Counts, InAGame, Deed> earnedBy;
};

struct Reward {
    std::string_view id;
    proto::Slot slot;
    std::string_view name;
    std::string_view achievement;
};

[[nodiscard]] std::span<const Achievement> achievements();
[[nodiscard]] std::span<const Reward> rewards();

/// When the achievement was earned, if it was.
[[nodiscard]] std::optional<Timestamp> unlockedAt(const Standing& standing, std::string_view achievement);

[[nodiscard]] proto::Achievement shown(const Achievement& achievement, const Standing& standing);
[[nodiscard]] std::vector<proto::Achievement> achievementsOf(const Standing& standing);

}  // namespace noughts::core
