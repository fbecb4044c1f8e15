// Blocking other players.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/user.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

struct BlockAdd {
    static constexpr std::string_view kType = "block.add";
    static constexpr std::string_view kAbout =
        "Ends and refuses that player's challenges to the sender, and keeps the two apart in the queue.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BlockRemove {
    static constexpr std::string_view kType = "block.remove";
    static constexpr std::string_view kAbout = "Undoes block.add.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BlocksListed {
    static constexpr std::string_view kSchemaName = "BlockList";
    static constexpr std::string_view kAbout = "Whom the sender has blocked.";
    std::vector<User> blocked;

    static void fields(auto& self, auto& field) { field("blocked", self.blocked); }
};

struct BlockList {
    static constexpr std::string_view kType = "block.list";
    static constexpr std::string_view kAbout = "Whom the sender has blocked.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = BlocksListed;
};

using BlockRequests = List<BlockAdd, BlockRemove, BlockList>;

}  // namespace noughts::proto
