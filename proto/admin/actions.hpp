// What admins can change.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/user.hpp"
#include "proto/shared/language.hpp"
#include "proto/shared/message.hpp"
#include "proto/shared/phrase.hpp"

namespace noughts::proto {

struct AdminClaim {
    static constexpr std::string_view kType = "admin.claim";
    static constexpr std::string_view kAbout = "Makes the sender the first admin, by the code that the server printed.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct AdminRename {
    static constexpr std::string_view kType = "admin.rename";
    static constexpr std::string_view kAbout = "Gives a person or a bot another name.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;
    std::string newName;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("new_name", self.newName, kNewName);
    }
};

struct AdminBan {
    static constexpr std::string_view kType = "admin.ban";
    static constexpr std::string_view kAbout =
        "Shuts an account and its bots out and takes them off the leaderboards, or undoes that.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;
    bool banned = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("banned", self.banned);
    }
};

struct AdminPromote {
    static constexpr std::string_view kType = "admin.promote";
    static constexpr std::string_view kAbout = "Makes a person an admin, or undoes that.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;
    bool admin = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("admin", self.admin);
    }
};

struct AdminDelete {
    static constexpr std::string_view kType = "admin.delete";
    static constexpr std::string_view kAbout = "Deletes an account and its bots.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct SignInSlip {
    static constexpr std::string_view kAbout =
        "A name, and perhaps its password. A reply has only those passwords that the server chose.";
    std::string name;
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
    }
};

struct AdminResetPassword {
    static constexpr std::string_view kType = "admin.reset_password";
    static constexpr std::string_view kAbout =
        "Sets a person's password, or has the server choose one. Their tokens and recovery code end.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = SignInSlip;
    std::string name;
    std::optional<std::string> password;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

struct AdminClearMark {
    static constexpr std::string_view kType = "admin.clear_mark";
    static constexpr std::string_view kAbout = "Removes a player's own mark.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct AdminEndGame {
    static constexpr std::string_view kType = "admin.end_game";
    static constexpr std::string_view kAbout = "Aborts a game.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct AdminAnnounce {
    static constexpr std::string_view kType = "admin.announce";
    static constexpr std::string_view kAbout =
        "Tells everyone that the server will restart in so many seconds, or without them that it will not.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = Done;
    std::optional<int> inS;

    static void fields(auto& self, auto& field) { field("in_s", self.inS, Range{0, 86'400}); }
};

/// The most entries of one admin.import.
inline constexpr std::size_t kMostImported = 1000;

struct ImportFault {
    static constexpr std::string_view kAbout = "Why one entry cannot be imported.";
    int index = 0;
    std::string message;
    Phrase phrase;
    std::optional<int> sameAs;

    static void fields(auto& self, auto& field) {
        field("index", self.index);
        field("message", self.message);
        field("phrase", self.phrase);
        field("same_as", self.sameAs, "The earlier entry that has this name.");
    }
};

struct Imported {
    static constexpr std::string_view kAbout =
        "The accounts that were made, which is none after a dry run or any fault.";
    std::vector<SignInSlip> players;
    std::vector<ImportFault> faults;

    static void fields(auto& self, auto& field) {
        field("players", self.players);
        field("faults", self.faults);
    }
};

struct AdminImport {
    static constexpr std::string_view kType = "admin.import";
    static constexpr std::string_view kAbout = "Makes an account for each entry, or for none.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Imported;
    std::vector<SignInSlip> players;
    std::optional<bool> dryRun;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("players", self.players, Range{1, kMostImported});
        field("dry_run", self.dryRun);
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

using AdminActionRequests = List<AdminClaim, AdminRename, AdminBan, AdminPromote, AdminDelete, AdminResetPassword,
                                 AdminClearMark, AdminEndGame, AdminAnnounce, AdminImport>;

}  // namespace noughts::proto
