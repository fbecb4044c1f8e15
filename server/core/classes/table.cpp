#include "server/core/classes/table.hpp"

#include <charconv>

#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

std::string textOf(ClassId id) {
    return std::to_string(static_cast<std::int64_t>(id));
}

ClassId classIdIn(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return textOf(ClassId{number}) == text ? ClassId{number} : ClassId{};
}

proto::ClassInfo infoOf(const Class& group, const Account& member) {
    const ClassRow& row = group.row;
    proto::ClassInfo info{.id = textOf(row.id),
                          .name = row.name,
                          .teaching = member.teaches(row.id),
                          .managing = member.managedBy() == row.id,
                          .archived = row.archived,
                          .sheltered = row.shelters,
                          .pupilCount = std::ssize(group.pupils)};
    if (info.teaching && !row.joinCode.empty()) info.joinCode = grouped(row.joinCode);
    return info;
}

ClassTable::ClassTable(Runtime& runtime, AccountTable& accounts, StoredClasses stored)
    : runtime_(runtime), next_(stored.next), listed_(accounts.slots) {
    for (Class& each : stored.all) {
        const ClassId id = each.row.id;
        index(all_[id] = std::move(each));
    }
}

void ClassTable::index(const Class& group) {
    if (!group.row.joinCode.empty()) byCode_[group.row.joinCode] = &group;
    if (group.row.deleted && !(group.teachers.empty() && group.pupils.empty())) {
        leftOver_.insert(group.row.id);
    } else {
        leftOver_.erase(group.row.id);
    }
}

const Class* ClassTable::find(ClassId id) const {
    const auto found = all_.find(id);
    return found == all_.end() || found->second.row.deleted ? nullptr : &found->second;
}

std::vector<const Class*> ClassTable::of(const Account& account) const {
    std::vector<const Class*> found;
    for (const Membership& each : account.memberships) {
        if (const Class* group = find(each.classId)) found.push_back(group);
    }
    return found;
}

std::optional<ClassId> ClassTable::leftOver() const {
    return leftOver_.empty() ? std::nullopt : std::optional(*leftOver_.begin());
}

const Class& ClassTable::add(std::string name) {
    const ClassId id = takeId(next_);
    const Class& group = all_[id] = {.row = {.id = id, .name = std::move(name), .createdAt = runtime_.date()}};
    runtime_.gate.store(group.row);
    return group;
}

void ClassTable::update(const Class& group, const std::function<void(ClassRow&)>& change) {
    byCode_.erase(group.row.joinCode);
    change(all_.at(group.row.id).row);
    index(group);
    runtime_.gate.store(group.row);
}

std::vector<AccountId>& ClassTable::listFor(const Membership& membership) {
    Class& group = all_.at(membership.classId);
    return membership.role == proto::ClassRole::Teacher ? group.teachers : group.pupils;
}

std::vector<ClassId> ClassTable::follow(const Account& account) {
    std::vector<ClassId> touched;
    for (const Membership& each : std::exchange(listed_[account], account.memberships)) {
        std::erase(listFor(each), account.id());
        touched.push_back(each.classId);
    }
    for (const Membership& each : account.memberships) {
        listFor(each).push_back(account.id());
        touched.push_back(each.classId);
    }
    for (const ClassId id : touched) index(all_.at(id));
    return touched;
}

}  // namespace noughts::core
