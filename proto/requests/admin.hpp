// Requests of admins and of the operator's commands.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/admin.hpp"

namespace noughts::proto {

/// The most entries of one admin.import.
inline constexpr std::size_t kMostImported = 1000;

/// Makes the sender the first admin, by the code that the server printed.
struct AdminClaim {
    static constexpr std::string_view kType = "admin.claim";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The server's figures.
struct AdminFigures {
    static constexpr std::string_view kType = "admin.figures";
    static constexpr bool kForAdmins = true;
};

/// Accounts whose name holds `search`, 50 a page unless a limit is given.
struct AdminPlayers {
    static constexpr std::string_view kType = "admin.players";
    static constexpr bool kForAdmins = true;
    std::optional<std::string> search;
    std::optional<Only> only;
    std::optional<int> limit;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("only", self.only);
        field("limit", self.limit, Range{1, 200});
        field("cursor", self.cursor);
    }
};

/// Up to 100 running games for two, newest first.
struct AdminRunning {
    static constexpr std::string_view kType = "admin.running";
    static constexpr bool kForAdmins = true;
};

/// Everyone's finished games, the latest to start first, 200 a page. Aborted games and attempts at today's puzzle are
/// left out.
struct AdminGames {
    static constexpr std::string_view kType = "admin.games";
    static constexpr bool kForAdmins = true;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

/// What admins have done, newest first, 50 a page.
struct AdminLog {
    static constexpr std::string_view kType = "admin.log";
    static constexpr bool kForAdmins = true;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

/// Gives a person or a bot another name.
struct AdminRename {
    static constexpr std::string_view kType = "admin.rename";
    static constexpr bool kForAdmins = true;
    std::string name;
    std::string newName;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("new_name", self.newName);
    }
};

/// Shuts an account and its bots out and takes them off the leaderboards, or undoes that.
struct AdminBan {
    static constexpr std::string_view kType = "admin.ban";
    static constexpr bool kForAdmins = true;
    std::string name;
    bool banned = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("banned", self.banned);
    }
};

/// Makes a person an admin, or undoes that.
struct AdminPromote {
    static constexpr std::string_view kType = "admin.promote";
    static constexpr bool kForAdmins = true;
    std::string name;
    bool admin = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("admin", self.admin);
    }
};

/// Deletes an account and its bots.
struct AdminDelete {
    static constexpr std::string_view kType = "admin.delete";
    static constexpr bool kForAdmins = true;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Sets a person's password, or has the server choose one. Their tokens and recovery code end.
struct AdminResetPassword {
    static constexpr std::string_view kType = "admin.reset_password";
    static constexpr bool kForAdmins = true;
    std::string name;
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
    }
};

/// Removes a player's own mark.
struct AdminClearMark {
    static constexpr std::string_view kType = "admin.clear_mark";
    static constexpr bool kForAdmins = true;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Aborts a game.
struct AdminEndGame {
    static constexpr std::string_view kType = "admin.end_game";
    static constexpr bool kForAdmins = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Tells everyone that the server will restart in so many seconds, or without them that it will not.
struct AdminAnnounce {
    static constexpr std::string_view kType = "admin.announce";
    static constexpr bool kForAdmins = true;
    std::optional<int> inS;

    static void fields(auto& self, auto& field) { field("in_s", self.inS, Range{0, 86'400}); }
};

/// Makes an account for each entry, or for none.
struct AdminImport {
    static constexpr std::string_view kType = "admin.import";
    static constexpr bool kForAdmins = true;
    std::vector<SignInSlip> players;
    std::optional<bool> dryRun;

    static void fields(auto& self, auto& field) {
        field("players", self.players);
        field("dry_run", self.dryRun);
    }
};

}  // namespace noughts::proto
