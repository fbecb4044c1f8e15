// The answer to a sign-in, which gathers from several features.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"
#include "proto/standing/achievements.hpp"

namespace noughts::proto {

struct SignedIn {
    static constexpr std::string_view kAbout = "The account that a connection now has, and its unfinished games.";
    std::string token;
    User user;
    std::vector<OwnGame> games;
    Style style;
    Settings settings;
    std::optional<Mark> mark;
    std::optional<int> stars;
    std::optional<std::string> recoveryCode;
    bool admin = false;
    bool temporaryPassword = false;
    bool lacksRecoveryCode = false;
    std::optional<std::string> renamedFrom;
    std::string accountKey;
    bool teacher = false;
    bool managed = false;
    bool sheltered = false;
    bool hasClasses = false;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("user", self.user);
        field("account_key", self.accountKey,
              "The owner in game.upload. It never changes, and no other account has it.");
        field("games", self.games, "The user's unfinished games.");
        field("style", self.style);
        field("settings", self.settings);
        field("mark", self.mark);
        field("stars", self.stars, Range{1, 5}, "How the user has rated Noughts.");
        field("recovery_code", self.recoveryCode, OmitEmpty{},
              "From auth.register and auth.recover. It is never shown again.");
        field("admin", self.admin, OmitEmpty{});
        field("teacher", self.teacher, OmitEmpty{}, "Appointed by an admin. An admin can make classes without it.");
        field("managed", self.managed, OmitEmpty{}, "A pupil whom a teacher made, who has a card and no password.");
        field("sheltered", self.sheltered, OmitEmpty{}, "Meets only their classes and the computer.");
        field("has_classes", self.hasClasses, OmitEmpty{}, "Teaches in a class, or is a pupil of one.");
        field("temporary_password", self.temporaryPassword, OmitEmpty{},
              "An admin has reset the password. Ask the player to choose one by account.change_password.");
        field("lacks_recovery_code", self.lacksRecoveryCode, OmitEmpty{},
              "A person who was imported or reset has none yet.");
        field("renamed_from", self.renamedFrom, OmitEmpty{},
              "The name before an admin changed it. Tell the player, and then send account.name_seen.");
    }
};

}  // namespace noughts::proto
