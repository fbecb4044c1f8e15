// A player's first try at each tactic. The device judges the tries, and derives ratings and streaks from them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/board.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

/// The numbers of one game's tactics. They also limit how many tries an account can hold.
inline constexpr Range kTacticNumbers{1, 1000};

/// What every message says of a try.
struct TacticResult {
    std::string variant;
    int number = 0;
    int rating = 0;
    bool solved = false;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant, kVariantName);
        field("number", self.number, kTacticNumbers, "The tactic's, among those of its game.");
        field("rating", self.rating, Range{0, 4000}, "The tactic's.");
        field("solved", self.solved, "With no wrong move and no help.");
    }
};

struct NewTacticTry {
    static constexpr std::string_view kAbout = "A first try at a tactic, as a device sends it.";
    TacticResult result;
    int ageS = 0;

    static void fields(auto& self, auto& field) {
        TacticResult::fields(self.result, field);
        field("age_s", self.ageS, kAnyNumber, "Seconds since then. Held to 0 to 365 days.");
    }
};

struct TacticTry {
    static constexpr std::string_view kAbout = "A player's first try at a tactic.";
    TacticResult result;
    Timestamp triedAt;

    static void fields(auto& self, auto& field) {
        TacticResult::fields(self.result, field);
        field("tried_at", self.triedAt);
    }
};

struct TacticsAdd {
    static constexpr std::string_view kType = "tactics.add";
    static constexpr std::string_view kAbout =
        "Adds tries to the sender's account, which keeps only the earliest at each tactic. They give no points.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string owner;
    std::vector<NewTacticTry> tries;

    static void fields(auto& self, auto& field) {
        field("owner", self.owner, "The account_key of whoever made them, who must be the sender.");
        field("tries", self.tries, Range{1, 50});
    }
};

struct TacticTries {
    static constexpr std::string_view kAbout = "First tries at tactics, oldest first.";
    std::vector<TacticTry> tries;

    static void fields(auto& self, auto& field) { field("tries", self.tries); }
};

struct TacticsList {
    static constexpr std::string_view kType = "tactics.list";
    static constexpr std::string_view kAbout = "The sender's tries at the tactics of one game.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = TacticTries;
    std::string variant;

    static void fields(auto& self, auto& field) { field("variant", self.variant, kVariantName); }
};

using TacticRequests = List<TacticsAdd, TacticsList>;

}  // namespace noughts::proto
