// Requests about accounts: signing in, passwords, bots and one's own data.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/model.hpp"

namespace noughts::proto {

inline constexpr Range kUtcOffsets{-1440, 1440};

struct Ping {
    static constexpr std::string_view kType = "ping";
    static constexpr bool kForVisitors = true;
};

struct AuthGuest {
    static constexpr std::string_view kType = "auth.guest";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

struct AuthRegister {
    static constexpr std::string_view kType = "auth.register";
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

struct AuthLogout {
    static constexpr std::string_view kType = "auth.logout";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

struct ChangePassword {
    static constexpr std::string_view kType = "account.change_password";
    std::string password;
    std::string newPassword;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.newPassword);
    }
};

struct AccountExport {
    static constexpr std::string_view kType = "account.export";
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

struct AccountDelete {
    static constexpr std::string_view kType = "account.delete";
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) { field("password", self.password); }
};

struct BotCreate {
    static constexpr std::string_view kType = "bot.create";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BotList {
    static constexpr std::string_view kType = "bot.list";
};

struct BotReplaceToken {
    static constexpr std::string_view kType = "bot.replace_token";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BotDelete {
    static constexpr std::string_view kType = "bot.delete";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

}  // namespace noughts::proto
