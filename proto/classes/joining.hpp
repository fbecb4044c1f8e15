// The ways into a class: a card, or a join code. Case, spaces and hyphens do not matter in either.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/auth.hpp"
#include "proto/classes/classes.hpp"

namespace noughts::proto {

struct AuthCard {
    static constexpr std::string_view kType = "auth.card";
    static constexpr std::string_view kAbout =
        "Signs a managed pupil in by card. A card that is unknown, or whose pupil is shut out, gets bad_credentials "
        "and signs the connection out.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::string card;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("card", self.card);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct ClassInvitation {
    static constexpr std::string_view kAbout = "The class that a join code leads to.";
    std::string name;
    std::vector<std::string> teachers;
    std::optional<std::string> classId;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("teachers", self.teachers, "Their accounts' names.");
        field("class_id", self.classId, OmitEmpty{}, "Only if the receiver is in the class already.");
    }
};

struct ClassPeek {
    static constexpr std::string_view kType = "class.peek";
    static constexpr std::string_view kAbout = "Says which class a join code leads to; else not_found.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = ClassInvitation;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ClassJoin {
    static constexpr std::string_view kType = "class.join";
    static constexpr std::string_view kAbout =
        "Makes the sender a pupil, whose progress the teachers see. Not for guests or bots. A sheltered pupil can join "
        "only a class of one of their own teachers. Joining again changes nothing.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = ClassMade;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ClassLeave {
    static constexpr std::string_view kType = "class.leave";
    static constexpr std::string_view kAbout =
        "Takes the sender, a pupil whom this class does not manage, and their real name from it.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

using JoiningRequests = List<AuthCard, ClassPeek, ClassJoin, ClassLeave>;

}  // namespace noughts::proto
