// A tournament's rows as messages show them, whether they come from memory or from disk.
#pragma once

#include <string>
#include <string_view>

#include "proto/shared/error.hpp"
#include "server/core/tournaments/records.hpp"

namespace noughts::core {

inline constexpr std::size_t kTournamentCodeLength = 9;

/// In groups of three.
[[nodiscard]] std::string shownCode(std::string_view code);

[[nodiscard]] proto::Error noSuchTournament();

/// With the times as they were last saved.
[[nodiscard]] proto::TournamentSummary summaryOf(const TournamentRow& row, const AccountRow& organiser);

/// What others see a player called.
[[nodiscard]] std::string shownName(const EntrantRow& entrant, const AccountRow& account);

/// `status` is that of one who has not left.
[[nodiscard]] proto::Entrant lineOf(const TournamentRow& tournament, const EntrantRow& entrant,
                                    const AccountRow& account, proto::EntrantStatus status);

}  // namespace noughts::core
