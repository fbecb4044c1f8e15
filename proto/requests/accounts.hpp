// Requests about accounts: signing in, passwords, bots and one's own data.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/model.hpp"
#include "proto/preferences.hpp"

namespace noughts::proto {

inline constexpr Range kUtcOffsets{-1440, 1440};

/// Does nothing. Lets a page find out whether its connection is alive.
struct Ping {
    static constexpr std::string_view kType = "ping";
    static constexpr bool kForVisitors = true;
};

/// Signs in as a new guest.
struct AuthGuest {
    static constexpr std::string_view kType = "auth.guest";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

/// Makes an account. A guest keeps their games, and their earlier tokens end.
struct AuthRegister {
    static constexpr std::string_view kType = "auth.register";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;
    std::optional<std::string> code;  ///< The server's invitation code, or the one that makes its first admin.

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
        field("code", self.code);
    }
};

/// Signs in by name and password.
struct AuthLogin {
    static constexpr std::string_view kType = "auth.login";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

/// Signs in by token.
struct AuthResume {
    static constexpr std::string_view kType = "auth.resume";
    static constexpr bool kForVisitors = true;
    std::string token;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

/// Sets a new password by the recovery code, signs in, and ends every other token.
struct AuthRecover {
    static constexpr std::string_view kType = "auth.recover";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string recoveryCode;
    std::string newPassword;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("recovery_code", self.recoveryCode);
        field("new_password", self.newPassword);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

/// Ends the token and signs out every connection that used it.
struct AuthLogout {
    static constexpr std::string_view kType = "auth.logout";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

/// Changes the password and the recovery code, and replaces all tokens by a new one.
struct ChangePassword {
    static constexpr std::string_view kType = "account.change_password";
    std::string password;
    std::string newPassword;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.newPassword);
    }
};

/// Replaces the recovery code, and nothing else.
struct NewRecoveryCode {
    static constexpr std::string_view kType = "account.new_recovery_code";
    std::string password;

    static void fields(auto& self, auto& field) { field("password", self.password); }
};

/// All that is stored of the sender, with 100 finished games a page.
struct AccountExport {
    static constexpr std::string_view kType = "account.export";
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

/// Deletes the sender's account and signs out all of its connections.
struct AccountDelete {
    static constexpr std::string_view kType = "account.delete";
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) { field("password", self.password); }
};

/// Says that the player has seen this, the name that an admin gave them.
struct AccountNameSeen {
    static constexpr std::string_view kType = "account.name_seen";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Makes a bot that the sender owns.
struct BotCreate {
    static constexpr std::string_view kType = "bot.create";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// The sender's bots, oldest first.
struct BotList {
    static constexpr std::string_view kType = "bot.list";
};

/// Gives one of the sender's bots a new token, and ends the old one.
struct BotReplaceToken {
    static constexpr std::string_view kType = "bot.replace_token";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Deletes one of the sender's bots.
struct BotDelete {
    static constexpr std::string_view kType = "bot.delete";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Makes a code that signs this guest in once more, elsewhere.
struct AuthLink {
    static constexpr std::string_view kType = "auth.link";
};

/// Signs in by the code of an AuthLink.
struct AuthClaim {
    static constexpr std::string_view kType = "auth.claim";
    static constexpr bool kForVisitors = true;
    std::string code;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

/// Changes the settings that are given.
struct SettingsSet {
    static constexpr std::string_view kType = "settings.set";
    std::optional<bool> sound;
    std::optional<bool> music;
    std::optional<bool> vibration;
    std::optional<Theme> theme;
    std::optional<bool> emotes;
    std::optional<bool> customMarks;

    static void fields(auto& self, auto& field) {
        field("sound", self.sound);
        field("music", self.music);
        field("vibration", self.vibration);
        field("theme", self.theme);
        field("emotes", self.emotes);
        field("custom_marks", self.customMarks);
    }
};

/// Sets the account's own mark, or with none removes it.
struct MarkSet {
    static constexpr std::string_view kType = "mark.set";
    std::optional<Mark> mark;

    static void fields(auto& self, auto& field) { field("mark", self.mark); }
};

}  // namespace noughts::proto
