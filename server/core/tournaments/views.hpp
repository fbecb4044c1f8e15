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

/// `account` is null for a visitor.
[[nodiscard]] TournamentViewer viewerOf(const AccountData* account, bool isOperator = false);

[[nodiscard]] proto::Error noSuchTournament();

/// With the times as they were last saved.
[[nodiscard]] proto::TournamentSummary summaryOf(const TournamentRow& row, const AccountRow& organiser);

/// The least time from one start of a game with a bot to the next. Only a ladder has one.
[[nodiscard]] std::optional<Millis> paceOf(const TournamentRow& row);

/// What others see a player called.
[[nodiscard]] std::string shownName(const EntrantRow& entrant, const AccountRow& account);

/// `owner` is that of a bot, or null. `status` is that of one who has not left.
[[nodiscard]] proto::Entrant lineOf(const TournamentRow& tournament, const EntrantRow& entrant,
                                    const AccountRow& account, const AccountRow* owner, proto::EntrantStatus status);

/// For the guests of a private server, who may not learn which accounts it has.
void hideOwners(proto::Tournament& tournament);

}  // namespace noughts::core
