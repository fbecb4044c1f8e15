// Friends, by consent on both sides.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/user.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

struct FriendAdd {
    static constexpr std::string_view kType = "friend.add";
    static constexpr std::string_view kAbout = "Asks to be that player's friend, or accepts their request.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct FriendRemove {
    static constexpr std::string_view kType = "friend.remove";
    static constexpr std::string_view kAbout =
        "Ends a friendship, declines that player's request, or withdraws the sender's.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct Friend {
    static constexpr std::string_view kAbout = "A friend, and what they are doing.";
    User user;
    bool online = false;
    bool playing = false;
    std::optional<std::string> watch;
    std::optional<std::string> yourTurn;

    static void fields(auto& self, auto& field) {
        User::fields(self.user, field);
        field("online", self.online);
        field("playing", self.playing, OmitEmpty{}, "They are looking at an unfinished game of theirs.");
        field("watch", self.watch, OmitEmpty{}, "The id of that game, if the receiver is welcome to watch it.");
        field("your_turn", self.yourTurn, OmitEmpty{}, "The id of a game with them in which the receiver is to move.");
    }
};

struct FriendsListed {
    static constexpr std::string_view kSchemaName = "FriendList";
    static constexpr std::string_view kAbout = "An account's friends by name, and its open requests from the newest.";
    std::vector<Friend> friends;
    std::vector<User> received;
    std::vector<User> sent;

    static void fields(auto& self, auto& field) {
        field("friends", self.friends);
        field("received", self.received, "The newest 100.");
        field("sent", self.sent, "A request that was declined stays here.");
    }
};

struct FriendList {
    static constexpr std::string_view kType = "friend.list";
    static constexpr std::string_view kAbout = "The sender's friends and requests. One friend.changed may follow.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = FriendsListed;
};

struct FriendChanged {
    static constexpr std::string_view kType = "friend.changed";
    static constexpr std::string_view kAbout =
        "This connection's last friend.list may be out of date. It comes once for each list.";
};

struct FriendAsked {
    static constexpr std::string_view kType = "friend.asked";
    static constexpr std::string_view kAbout =
        "How many first requests await the receiver's answer. It comes when that changes, and at a sign-in unless 0.";
    int requests = 0;

    static void fields(auto& self, auto& field) { field("requests", self.requests); }
};

using FriendRequests = List<FriendAdd, FriendRemove, FriendList>;
using FriendEvents = List<FriendChanged, FriendAsked>;

}  // namespace noughts::proto
