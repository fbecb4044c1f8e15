// What is stored of accounts, and the ways to find one on disk.
#pragma once

#include <algorithm>
#include <variant>

#include "proto/accounts/preferences.hpp"
#include "proto/accounts/user.hpp"
#include "server/core/runtime/basics.hpp"

namespace noughts::core {

enum class AccountId : std::int64_t {};
enum class ClassId : std::int64_t {};

struct AccountRow {
    AccountId id{};
    proto::Kind kind = proto::Kind::Guest;
    std::string name;
    std::string nameKey;       ///< Equal for two spellings of one name.
    std::string passwordHash;  ///< Empty but for people.
    std::optional<Digest> recoveryCode;
    std::optional<int> utcOffsetMin;
    Timestamp createdAt;
    Timestamp usedAt;  ///< The latest use of any of its tokens, to within a day.
    bool deleted = false;
    std::optional<AccountId> owner;       ///< Of a bot.
    std::optional<ai::Level> houseLevel;  ///< Of a bot that the server plays.
    std::optional<Digest> link;           ///< Of the code that carries a guest to another browser.
    Timestamp linkExpiresAt;
    bool admin = false;
    bool banned = false;
    bool bannedWithOwner = false;    ///< Of a bot whose ban ends with its owner's.
    bool temporaryPassword = false;  ///< From an admin's reset until the player chooses their own.
    bool teacher = false;            ///< An admin has appointed it.
    bool sheltered = false;          ///< See shelter.hpp.
};

struct PreferencesRow {
    AccountId account{};
    proto::Settings settings;
    std::optional<proto::Mark> mark;
};

/// What lookOf() gives for an account's name. An empty look drops the row.
struct LookRow {
    AccountId account{};
    std::string look;
};

/// What an account was called before an admin renamed it. An empty name drops the row.
struct FormerNameRow {
    AccountId account{};
    std::string name;
    bool isNews = false;  ///< Until the player has seen the new name.
};

struct TokenRow {
    Digest digest{};
    AccountId account{};
    Timestamp usedAt;
};

struct DropToken {
    Digest digest{};
};

struct BlockRow {
    AccountId account{};
    AccountId blocked{};
};

struct DropBlock : BlockRow {};

/// An account's place in a class. Its real name there is not known at this layer.
struct Membership {
    ClassId classId{};
    proto::ClassRole role = proto::ClassRole::Pupil;
    bool managed = false;        ///< A teacher made the account, and this class's teachers have power over it.
    bool archived = false;       ///< This member alone.
    bool classArchived = false;  ///< A copy of the class's column, which is stored with the class.

    [[nodiscard]] bool isActive() const { return !archived && !classArchived; }
};

/// Saving it leaves the real name as it is.
struct MembershipRow : Membership {
    AccountId account{};
};

/// The real name goes with it.
struct DropMembership {
    AccountId account{};
    ClassId classId{};
};

/// Drops all that any feature has stored about a deleted account, apart from its opponents' games.
struct EraseTraces {
    AccountId account{};
};

using AccountRecords = proto::List<AccountRow, PreferencesRow, LookRow, FormerNameRow, TokenRow, DropToken, BlockRow,
                                   DropBlock, MembershipRow, DropMembership, EraseTraces>;

/// An account's rows, as they are read.
struct AccountData {
    AccountRow row;
    std::vector<TokenRow> tokens;
    std::vector<AccountId> bots;
    std::vector<AccountId> blocked;
    PreferencesRow preferences;
    FormerNameRow formerName;
    std::vector<Membership> memberships;  ///< In the order of their classes' ids.

    /// Null unless it is in this class, archived or not.
    [[nodiscard]] const Membership* membershipIn(ClassId classId) const {
        const auto found = std::ranges::find(memberships, classId, &Membership::classId);
        return found == memberships.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool teaches(ClassId classId) const {
        const Membership* own = membershipIn(classId);
        return own != nullptr && own->role == proto::ClassRole::Teacher;
    }

    /// The one class whose teachers have power over the account, if any.
    [[nodiscard]] std::optional<ClassId> managedBy() const {
        const auto found = std::ranges::find(memberships, true, &Membership::managed);
        return found == memberships.end() ? std::nullopt : std::optional(found->classId);
    }
};

/// What start-up reads about all accounts.
struct AccountTotals {
    AccountId next{1};
    int admins = 0;
    bool hasHadAdmin = false;
};

struct ByName {
    std::string nameKey;
    auto operator<=>(const ByName&) const = default;
};

/// An account that had this name until an admin changed it.
struct ByFormerName {
    std::string nameKey;
    auto operator<=>(const ByFormerName&) const = default;
};

/// The accounts that have any of these allowed names or a lookalike, without their games.
struct ByNames {
    std::vector<std::string> names;
    auto operator<=>(const ByNames&) const = default;
};

struct ByToken {
    Digest digest{};
    auto operator<=>(const ByToken&) const = default;
};

struct BotsOf {
    AccountId owner{};
    auto operator<=>(const BotsOf&) const = default;
};

/// A class's teachers and pupils, archived or not.
struct MembersOf {
    ClassId classId{};
    auto operator<=>(const MembersOf&) const = default;
};

/// Some of the guests that have not been used since then.
struct IdleGuests {
    Timestamp usedBefore;
    auto operator<=>(const IdleGuests&) const = default;
};

/// Each but ByNames also loads the unfinished games of the accounts that it finds.
using AccountKeys = proto::List<AccountId, ByName, ByFormerName, ByNames, ByToken, BotsOf, MembersOf, IdleGuests>;

/// The account of this name, unless it is sheltered from the viewer, who is empty for a visitor.
struct SeenBy {
    ByName name;
    std::optional<AccountId> viewer;
};

/// The account that a query is about.
using Who = std::variant<AccountId, ByName, SeenBy>;

struct BlocksQuery {
    Who who;
};

}  // namespace noughts::core
