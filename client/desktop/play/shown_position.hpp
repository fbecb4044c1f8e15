#pragma once

#include <optional>

#include "client/desktop/play/cells.hpp"
#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// How long a piece of the puzzle slides, a missile takes for each cell, and its explosion lasts.
inline constexpr Seconds kSlide = 0.18;
inline constexpr Seconds kFlightStep = 0.25;
inline constexpr Seconds kBlast = 0.55;

/// A position, and how it came about, which is what a board animates.
struct ShownPosition {
    proto::Position position;
    std::optional<Move> move;
    Seconds movedAt = kLongAgo;
    Cells turnMarks;  ///< All marks of the turn that `move` belongs to, if it has several.
    Cells line;       ///< The winning line.
    Seconds endedAt = kLongAgo;
    bool unsent = false;  ///< The server has not confirmed the move, and should have by now.

    // In the puzzle:
    proto::Position before;
    Cells flight;
    Seconds firedAt = kLongAgo;  ///< When the launcher rises or the missile sets off.

    /// When the missile has landed.
    [[nodiscard]] Seconds landedAt() const { return firedAt + kFlightStep * static_cast<double>(flight.size()); }

    /// The sounds of the launcher and the missile, each with its time.
    [[nodiscard]] std::vector<std::pair<std::string, Seconds>> effects() const {
        std::vector<std::pair<std::string, Seconds>> all;
        if (position.launcher && !before.launcher) all.emplace_back("rise", firedAt);
        if (!flight.empty()) all.emplace_back("fly", firedAt);
        if (impact()) all.emplace_back("blast", landedAt());
        return all;
    }

    /// Where a missile has just hit something.
    [[nodiscard]] std::optional<Cell> impact() const {
        if (move && move->to && move->to == before.missile) return move->to;
        return flight.empty() || position.missile ? std::nullopt : std::optional(flight.back());
    }
};

}  // namespace noughts::desktop
