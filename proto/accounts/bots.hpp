// The bots that a person owns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/user.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

struct BotToken {
    static constexpr std::string_view kAbout = "A bot, and the token with which it signs in.";
    std::string token;
    User user;

    static void fields(auto& self, auto& field) {
        field("token", self.token, "The bot signs in with auth.resume. It is never shown again.");
        field("user", self.user);
    }
};

struct BotCreate {
    static constexpr std::string_view kType = "bot.create";
    static constexpr std::string_view kAbout = "Makes a bot that the sender owns.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = BotToken;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name, kNewName); }
};

struct BotsListed {
    static constexpr std::string_view kSchemaName = "BotList";
    static constexpr std::string_view kAbout = "The sender's bots.";
    std::vector<User> bots;
    std::vector<std::string> online;

    static void fields(auto& self, auto& field) {
        field("bots", self.bots);
        field("online", self.online, "The names of those that are connected.");
    }
};

struct BotList {
    static constexpr std::string_view kType = "bot.list";
    static constexpr std::string_view kAbout = "The sender's bots, oldest first.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = BotsListed;
};

struct BotReplaceToken {
    static constexpr std::string_view kType = "bot.replace_token";
    static constexpr std::string_view kAbout = "Gives one of the sender's bots a new token, and ends the old one.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = BotToken;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BotDelete {
    static constexpr std::string_view kType = "bot.delete";
    static constexpr std::string_view kAbout = "Deletes one of the sender's bots.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

using BotRequests = List<BotCreate, BotList, BotReplaceToken, BotDelete>;

}  // namespace noughts::proto
