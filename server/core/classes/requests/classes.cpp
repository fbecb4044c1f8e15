// Making, changing and deleting classes, and choosing their teachers.
#include "proto/classes/classes.hpp"

#include <fmt/core.h>

#include "server/core/accounts/access.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/checks.hpp"
#include "server/core/classes/limits.hpp"

namespace noughts::core {

namespace {

/// So that a request which is sent twice makes one class. `renamed` is the class that is to have the name, if any.
Attempt<std::string> freeClassName(const Classes& classes, const Account& teacher, std::string_view typed,
                                   const Class* renamed = nullptr) {
    std::string name = TRY(checkClassName(typed));
    for (const Class* each : classes.table.of(teacher)) {
        const bool isRival = each != renamed && !each->row.archived && teacher.teaches(each->row.id);
        if (isRival && nameKey(each->row.name) == nameKey(name)) {
            return refuse(ErrorCode::Duplicate,
                          phrase("class_name_taken", "You have a class of that name already. Choose another name."));
        }
    }
    return name;
}

}  // namespace

Response handle(Classes& classes, Call& call, const proto::ClassCreate& request) {
    const Account& teacher = call.sender();
    if (!mayTeach(teacher)) {
        return refuse(ErrorCode::Forbidden, phrase("only_teachers_make_classes",
                                                   "Only a teacher can make a class. Ask an admin to make you one."));
    }
    std::string name = TRY(freeClassName(classes, teacher, request.name));
    TRY(checkRoomForAClass(teacher));
    const Class& group = classes.table.add(std::move(name));
    classes.enrol(teacher, group, proto::ClassRole::Teacher);
    call.runtime.log(fmt::format(R"(class made: id={} teacher="{}")", textOf(group.row.id), teacher.row.name));
    return proto::ClassMade{textOf(group.row.id)};
}

Response handle(Classes& classes, Call& call, const proto::ClassList& /*request*/) {
    proto::ClassesListed listed;
    for (const Class* each : classes.table.of(call.sender())) listed.classes.push_back(infoOf(*each, call.sender()));
    return listed;
}

Response handle(Classes& classes, Call& call, const proto::ClassEdit& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const ClassId id = group.row.id;
    std::string name = group.row.name;
    if (request.name && request.name != name) name = TRY(freeClassName(classes, call.sender(), *request.name, &group));
    const bool archived = request.archived.value_or(group.row.archived);
    const bool changesArchive = archived != group.row.archived;
    std::vector<const Account*> members;
    if (changesArchive || request.sheltered) members = TRY(membersOf(call, group));

    classes.table.update(group, [&](ClassRow& row) {
        row.name = name;
        row.archived = archived;
        row.shelters = request.sheltered.value_or(row.shelters);
        if (request.joining == proto::Joining::Off) row.joinCode.clear();
        if (request.joining == proto::Joining::New || (request.joining == proto::Joining::On && row.joinCode.empty())) {
            row.joinCode = newCode(call.runtime.random, limits::kClassCodeLength);
        }
    });
    for (const Account* member : members) {
        if (changesArchive)
            classes.changeMembership(*member, id, [&](Membership& own) { own.classArchived = archived; });
    }
    for (const Account* member : members) {
        if (!request.sheltered || member->managedBy() != id || member->row.sheltered == group.row.shelters) continue;
        call.accounts.table.update(*member, [&](AccountRow& row) { row.sheltered = group.row.shelters; });
    }
    classes.news.changed(id);
    return proto::ClassEdited{infoOf(group, call.sender())};
}

Response handle(Classes& classes, Call& call, const proto::ClassDelete& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    classes.erase(group);
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassAddTeacher& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const Account& teacher = *TRY(teacherNamed(call, request.name));
    if (teacher.teaches(group.row.id)) return proto::Done{};
    if (teacher.hasBlocked(call.sender()))
        return refuse(ErrorCode::Forbidden, phrase("blocked_by_teacher", "That teacher has blocked you."));
    if (group.teachers.size() >= limits::kTeachersOfAClass) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_teachers", "A class can have 20 teachers. Remove one first."));
    }
    TRY(checkRoomForAClass(teacher));
    classes.enrol(teacher, group, proto::ClassRole::Teacher);
    call.runtime.log(fmt::format(R"(teacher added: class={} name="{}" by="{}")", request.classId, teacher.row.name,
                                 call.sender().row.name));
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassRemoveTeacher& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const auto acting = TRY(actingTeachersOf(call, group));
    const Account* teacher = call.accounts.table.find(byName(request.name));
    if (teacher == nullptr || !teacher->teaches(group.row.id)) {
        return refuse(ErrorCode::NotFound, phrase("not_teacher_of_class",
                                                  "This class has no teacher of that name. Look at its list again."));
    }
    if (acting == std::vector{teacher}) {
        return refuse(ErrorCode::Forbidden,
                      phrase("last_teacher", "A class needs a teacher. Add another one first, or delete the class."));
    }
    TRY(call.accounts.table.loadFully(call, *teacher));
    classes.remove(*teacher, group.row.id);
    call.runtime.log(fmt::format(R"(teacher removed: class={} name="{}" by="{}")", request.classId, teacher->row.name,
                                 call.sender().row.name));
    return proto::Done{};
}

}  // namespace noughts::core
