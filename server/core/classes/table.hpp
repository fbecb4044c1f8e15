#pragma once

#include <map>

#include "proto/classes/class.hpp"
#include "server/core/accounts/account_table.hpp"
#include "server/core/classes/records.hpp"

namespace noughts::core {

/// A class in memory, with the ids of its members. Only ClassTable changes it.
using Class = StoredClass;

/// A class's id in messages.
[[nodiscard]] std::string textOf(ClassId id);
/// An id that no class has, for any other text.
[[nodiscard]] ClassId classIdIn(std::string_view text);

/// The class as one of its members sees it.
[[nodiscard]] proto::ClassInfo infoOf(const Class& group, const Account& member);

/// All classes. They are always in memory, though their members' accounts need not be.
class ClassTable {
public:
    ClassTable(Runtime& runtime, AccountTable& accounts, StoredClasses stored);

    /// Each gives null for a class that does not exist, or is deleted.
    [[nodiscard]] const Class* find(ClassId id) const;
    [[nodiscard]] const Class* findByCode(const std::string& joinCode) const { return lookUp(byCode_, joinCode); }

    /// The account's classes, oldest first.
    [[nodiscard]] std::vector<const Class*> of(const Account& account) const;
    [[nodiscard]] bool isEmpty() const { return all_.empty(); }

    /// A deleted class that still has members, if there is one.
    [[nodiscard]] std::optional<ClassId> leftOver() const;

    const Class& add(std::string name);
    /// Stores what `change` does to the class's row.
    void update(const Class& group, const std::function<void(ClassRow&)>& change);

    /// Notes the memberships with which an account has come from disk.
    void adopt(const Account& account) { listed_[account] = account.memberships; }
    /// Brings the lists of members into line with the account's memberships. Gives the classes that it is or was in.
    std::vector<ClassId> follow(const Account& account);

private:
    [[nodiscard]] std::vector<AccountId>& listFor(const Membership& membership);
    void index(const Class& group);

    Runtime& runtime_;
    ClassId next_;
    std::map<ClassId, Class> all_;
    std::unordered_map<std::string, const Class*> byCode_;
    std::set<ClassId> leftOver_;
    PerAccount<std::vector<Membership>> listed_;  ///< What the lists of members say of each account.
};

}  // namespace noughts::core
