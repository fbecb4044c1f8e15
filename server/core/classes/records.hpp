// What is stored of classes. Memberships are stored with their accounts, and real names are never kept in memory.
#pragma once

#include "server/core/standing/records.hpp"

namespace noughts::core {

struct ClassRow {
    ClassId id{};
    std::string name;
    Timestamp createdAt;
    bool archived = false;
    bool shelters = true;
    std::string joinCode;  ///< Empty while nobody can join.
    bool deleted = false;  ///< The row stays without a name, so that its id is never used again.
};

/// An empty name erases the one that there is.
struct RealNameRow {
    ClassId classId{};
    AccountId account{};
    std::string name;
};

/// For an account that is in both classes. If it has a real name in the first, that replaces any in the second.
struct MoveRealName {
    AccountId account{};
    ClassId from{};
    ClassId to{};
};

struct EraseRealNames {
    ClassId classId{};
};

/// Notes which classes have no teacher, and erases the real names of those that have had none for too long.
struct AgeUntaughtClasses {
    Timestamp now;
    Timestamp untaughtBefore;
};

struct CardRow {
    AccountId account{};
    Digest digest{};
    Timestamp madeAt;
    std::optional<Timestamp> usedAt;  ///< For the first time.
    std::optional<Digest> addedBy;    ///< Of the class.add that made the account, if that had a key.
};

struct DropCard {
    AccountId account{};
};

using ClassRecords =
    proto::List<ClassRow, RealNameRow, MoveRealName, EraseRealNames, AgeUntaughtClasses, CardRow, DropCard>;

struct StoredClass {
    ClassRow row;
    std::vector<AccountId> teachers;
    std::vector<AccountId> pupils;
};

/// What start-up reads: every class, but for the deleted ones that have no members left.
struct StoredClasses {
    std::vector<StoredClass> all;
    ClassId next{1};
};

struct ByCard {
    Digest digest{};
    auto operator<=>(const ByCard&) const = default;
};

/// The accounts whose card has this `addedBy`.
struct AddedBy {
    Digest request{};
    auto operator<=>(const AddedBy&) const = default;
};

struct TeachersOf {
    ClassId classId{};
    auto operator<=>(const TeachersOf&) const = default;
};

struct MembersNamed {
    ClassId classId{};
    std::vector<ByName> names;
    auto operator<=>(const MembersNamed&) const = default;
};

/// A few of the members whom a deleted class still has.
struct LeftoversOf {
    ClassId classId{};
    auto operator<=>(const LeftoversOf&) const = default;
};

/// Each also loads the unfinished games of the accounts that it finds.
using ClassKeys = proto::List<ByCard, AddedBy, TeachersOf, MembersNamed, LeftoversOf>;

// The answers to these four hold real names, whoever asks.

/// Answered by a ClassView with only its members.
struct RosterQuery {
    ClassId classId{};
};

/// Answered by PupilCards with only real names, in this order.
struct RealNamesQuery {
    ClassId classId{};
    std::vector<AccountId> pupils;
};

struct ClassBoardQuery {
    ClassId classId{};
    LeaderboardId board;
    proto::Ranking ranking = proto::Ranking::Points;
};

struct ProgressQuery {
    ClassId classId{};
    Timestamp from;
    Timestamp to;
};

struct AllClassesQuery {
    ClassId after{};
    Timestamp now;
};

using ClassQueries = proto::List<RosterQuery, RealNamesQuery, ClassBoardQuery, ProgressQuery, AllClassesQuery>;

}  // namespace noughts::core
