// A class and its members, as replies show them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/message.hpp"

namespace noughts::proto {

inline constexpr Named kRealName{
    "RealName",
    "What the teachers call a pupil: up to 100 code points on one line. It passes no filter, need not be unique, and "
    "reaches only the teachers of that class."};

/// How many pupils one request may name.
inline constexpr Range kPupilsNamed{1, 100};

struct ClassInfo {
    static constexpr std::string_view kAbout = "A class or a club, as one of its members sees it.";
    std::string id;
    std::string name;
    bool teaching = false;
    bool managing = false;
    bool archived = false;
    bool sheltered = true;
    std::int64_t pupilCount = 0;
    std::optional<std::string> joinCode;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("teaching", self.teaching, "The receiver is one of its teachers.");
        field("managing", self.managing, OmitEmpty{},
              "The class manages the receiver's account, so they cannot leave.");
        field("archived", self.archived, "Its managed pupils cannot sign in, and nobody can be added or join.");
        field("sheltered", self.sheltered, "A new managed pupil meets only the class and the computer.");
        field("pupil_count", self.pupilCount, "Archived pupils are counted too.");
        field("join_code", self.joinCode, OmitEmpty{}, "Only for its teachers, and while joining is on.");
    }
};

struct ClassMember {
    static constexpr std::string_view kAbout = "A teacher or a pupil. All but name and online is for teachers alone.";
    std::string name;
    bool online = false;
    std::optional<std::string> realName;
    bool managed = false;
    bool sheltered = false;
    bool archived = false;
    bool banned = false;
    bool cardUsed = false;
    std::optional<Timestamp> cardMadeAt;

    static void fields(auto& self, auto& field) {
        field("name", self.name, "The account's name, by which requests name a member.");
        field("online", self.online);
        field("real_name", self.realName, OmitEmpty{}, "Left out if the pupil has none.");
        field("managed", self.managed, OmitEmpty{}, "A teacher made the account, and this class has power over it.");
        field("sheltered", self.sheltered, OmitEmpty{}, "Meets only the class and the computer.");
        field("archived", self.archived, OmitEmpty{}, "A managed pupil who cannot sign in until restored.");
        field("banned", self.banned, OmitEmpty{}, "By an admin.");
        field("card_used", self.cardUsed, OmitEmpty{}, "The present card has signed someone in.");
        field("card_made_at", self.cardMadeAt, OmitEmpty{}, "A card with an earlier made_at has been replaced.");
    }
};

struct RolesChanged {
    static constexpr std::string_view kType = "account.roles";
    static constexpr std::string_view kAbout =
        "These fields of the sign-in reply, or the receiver's list of classes, have changed.";
    bool teacher = false;
    bool managed = false;
    bool sheltered = false;
    bool hasClasses = false;

    static void fields(auto& self, auto& field) {
        field("teacher", self.teacher);
        field("managed", self.managed);
        field("sheltered", self.sheltered);
        field("has_classes", self.hasClasses);
    }
};

using RoleEvents = List<RolesChanged>;

}  // namespace noughts::proto
