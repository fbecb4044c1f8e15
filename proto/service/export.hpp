// The export of an account's data, which gathers from every feature.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/auth.hpp"
#include "proto/classes/class.hpp"
#include "proto/friends/friends.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "proto/push/subscriptions.hpp"
#include "proto/standing/profile.hpp"
#include "proto/tactics/tries.hpp"
#include "proto/tournaments/tournament.hpp"

namespace noughts::proto {

struct OwnData {
    static constexpr std::string_view kAbout =
        "All that is stored of an account, apart from its secrets and finished games.";
    Profile profile;
    std::optional<int> utcOffsetMin;
    std::optional<int> stars;
    std::vector<Timestamp> tokensUsedAt;
    std::vector<Challenge> challenges;
    std::vector<OwnGame> unfinishedGames;
    std::vector<User> bots;
    std::vector<User> blocked;
    FriendsListed friends;
    Settings settings;
    std::optional<Mark> mark;
    std::vector<OwnTournament> tournaments;
    std::optional<std::string> formerName;
    std::vector<TacticTry> tactics;
    std::vector<OwnPushSubscription> pushSubscriptions;
    std::vector<ClassInfo> classes;

    static void fields(auto& self, auto& field) {
        field("profile", self.profile);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
        field("stars", self.stars, Range{1, 5});
        field("tokens_used_at", self.tokensUsedAt);
        field("challenges", self.challenges);
        field("unfinished_games", self.unfinishedGames);
        field("bots", self.bots);
        field("blocked", self.blocked);
        field("friends", self.friends, "It does not say who is online.");
        field("settings", self.settings);
        field("mark", self.mark);
        field("tournaments", self.tournaments, "The newest 1,000.");
        field("former_name", self.formerName, OmitEmpty{}, "The name before an admin changed it.");
        field("tactics", self.tactics);
        field("push_subscriptions", self.pushSubscriptions);
        field("classes", self.classes, "A real name is the teachers' note, and is not here.");
    }
};

struct Export {
    static constexpr std::string_view kAbout = "A page of all that is stored about an account.";
    std::optional<OwnData> account;
    GamesPage page;

    static void fields(auto& self, auto& field) {
        field("account", self.account, "Only on the first page.");
        GamesPage::fields(self.page, field);
    }
};

struct AccountExport {
    static constexpr std::string_view kType = "account.export";
    static constexpr std::string_view kAbout = "All that is stored of the sender, with 100 finished games a page.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = Export;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

using ExportRequests = List<AccountExport>;

}  // namespace noughts::proto
