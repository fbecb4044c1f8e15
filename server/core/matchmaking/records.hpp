// What is stored of challenges. The queue and the lobby are only in memory.
#pragma once

#include "proto/matchmaking/challenges.hpp"
#include "server/core/games/records.hpp"

namespace noughts::core {

/// The only one who may accept a challenge.
struct Recipient {
    AccountId id{};
    proto::User user;  ///< As it was when the challenge came into memory. Only the id is stored.
};

struct ChallengeRow {
    std::string code;  ///< Capitals and digits only.
    AccountId creator{};
    Terms terms;
    bool rated = false;
    proto::SideChoice side = proto::SideChoice::Random;
    Timestamp expiresAt;
    std::vector<Cell> opening;
    std::optional<Recipient> to;
    bool listed = false;  ///< It is an open offer, which everyone is shown.

    [[nodiscard]] bool isTo(AccountId account) const { return to && to->id == account; }
};

/// `yours` says whether it is shown to its creator. This is pure, so the thread that answers queries may call it.
[[nodiscard]] proto::Challenge challengeOf(const ChallengeRow& challenge, const AccountRow& creator, bool yours);

struct DropChallenge {
    std::string code;
};

/// Drops all challenges that are addressed to this account.
struct DropChallengesTo {
    AccountId recipient{};
};

using ChallengeRecords = proto::List<ChallengeRow, DropChallenge, DropChallengesTo>;

/// The key for an open challenge's creator, or for the game that came of a taken one.
struct ByCode {
    std::string code;
    auto operator<=>(const ByCode&) const = default;
};

/// Answered by a ChallengesListed with only those that are addressed to the account.
struct ReceivedChallengesQuery {
    Who who;
    Timestamp now;
};

/// Answered by an OffersListed, without the viewer's own and those that a block rules out.
struct OpenOffersQuery {
    std::optional<AccountId> viewer;
    Timestamp now;
};

/// For the metrics: how long someone waited in the queue for their game.
struct QueueWait {
    Millis time{};
};

}  // namespace noughts::core
