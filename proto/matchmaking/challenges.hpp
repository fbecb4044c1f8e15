// Challenges: invitations to a game, by code or by name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

/// The side that a challenge's creator wants.
enum class SideChoice : std::uint8_t { X, O, Random };
template <>
inline constexpr auto kNames<SideChoice> = names("x", "o", "random");

struct Challenge {
    static constexpr std::string_view kAbout = "An open invitation to a game.";
    std::string code;
    User creator;
    bool yours = false;
    std::string variant;
    std::optional<TimeControl> time;
    bool rated = false;
    SideChoice side = SideChoice::Random;
    Timestamp expiresAt;
    std::optional<User> to;
    std::vector<Cell> moves;
    bool listed = false;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("creator", self.creator);
        field("yours", self.yours, "Whether the receiver made it.");
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated);
        field("side", self.side, "The creator's side.");
        field("expires_at", self.expiresAt);
        field("to", self.to, "The only one who may accept it.");
        field("moves", self.moves, kOpening);
        field("listed", self.listed, OmitEmpty{}, "It is an open offer.");
    }
};

struct ChallengeMade {
    static constexpr std::string_view kAbout = "The code of a new challenge.";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeCreate {
    static constexpr std::string_view kType = "challenge.create";
    static constexpr std::string_view kAbout =
        "Makes a code that anyone else, or the one named, can accept within a week.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = ChallengeMade;
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<SideChoice> side;
    std::optional<std::string> to;
    std::optional<std::vector<Cell>> moves;
    std::optional<bool> listed;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated);
        field("side", self.side);
        field("to", self.to, "The name of the only one who may accept it.");
        field("moves", self.moves, kOpening);
        field("listed", self.listed, "Makes it an open offer, which challenge.offers shows to everyone.");
    }

    [[nodiscard]] std::string conflict() const {
        if (listed == true && to) return mustBe("to", "left out for an open offer");
        if (listed == true && !isByDays(time)) return mustBe("time", "{days} for an open offer");
        return rated == true && moves && !moves->empty() ? mustBe("moves", "left out for a rated game") : "";
    }
};

struct ChallengeFound {
    static constexpr std::string_view kAbout = "An open challenge, or the game that came of a taken one.";
    std::optional<Challenge> challenge;
    std::optional<std::string> gameId;

    static void fields(auto& self, auto& field) {
        field("challenge", self.challenge);
        field("game_id", self.gameId);
    }
};

struct ChallengeGet {
    static constexpr std::string_view kType = "challenge.get";
    static constexpr std::string_view kAbout = "Says what a code stands for, without taking it.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = ChallengeFound;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengesListed {
    static constexpr std::string_view kSchemaName = "ChallengeList";
    static constexpr std::string_view kAbout = "The sender's open challenges, and those that name the sender.";
    std::vector<Challenge> challenges;
    std::vector<Challenge> received;

    static void fields(auto& self, auto& field) {
        field("challenges", self.challenges);
        field("received", self.received, "The latest 100 challenges that name the sender.");
    }
};

struct ChallengeList {
    static constexpr std::string_view kType = "challenge.list";
    static constexpr std::string_view kAbout = "The sender's open challenges, oldest first.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ChallengesListed;
};

struct OffersListed {
    static constexpr std::string_view kSchemaName = "OfferList";
    static constexpr std::string_view kAbout = "Open offers of games by days.";
    std::vector<Challenge> offers;

    static void fields(auto& self, auto& field) { field("offers", self.offers); }
};

struct ChallengeOffers {
    static constexpr std::string_view kType = "challenge.offers";
    static constexpr std::string_view kAbout = "The 50 newest open offers of other players, newest first.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = OffersListed;
};

struct ChallengeAccept {
    static constexpr std::string_view kType = "challenge.accept";
    static constexpr std::string_view kAbout = "Takes a challenge and starts its game.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = GameMade;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeCancel {
    static constexpr std::string_view kType = "challenge.cancel";
    static constexpr std::string_view kAbout = "Withdraws one of the sender's challenges.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeDecline {
    static constexpr std::string_view kType = "challenge.decline";
    static constexpr std::string_view kAbout = "Turns down a challenge that names the sender.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeReceived {
    static constexpr std::string_view kType = "challenge.received";
    static constexpr std::string_view kAbout = "Someone has challenged the receiver by name.";
    Challenge challenge;

    static void fields(auto& self, auto& field) { field("challenge", self.challenge); }
};

/// Why a challenge has gone.
enum class ChallengeEnd : std::uint8_t { Declined, Cancelled };
template <>
inline constexpr auto kNames<ChallengeEnd> = names("declined", "cancelled");

struct ChallengeEnded {
    static constexpr std::string_view kType = "challenge.ended";
    static constexpr std::string_view kAbout =
        "A challenge to a named player has ended without a game. Both players are told.";
    std::string code;
    ChallengeEnd reason = ChallengeEnd::Declined;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("reason", self.reason);
    }
};

using ChallengeRequests = List<ChallengeCreate, ChallengeGet, ChallengeList, ChallengeOffers, ChallengeAccept,
                               ChallengeCancel, ChallengeDecline>;
using ChallengeEvents = List<ChallengeReceived, ChallengeEnded>;

}  // namespace noughts::proto
