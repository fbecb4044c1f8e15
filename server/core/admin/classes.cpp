// What admins do about teachers, and about classes that have none.
#include "proto/classes/admin.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/admin/admin.hpp"
#include "server/core/classes/checks.hpp"

namespace noughts::core {

namespace {

/// An admin has no say in a class for as long as it has a teacher.
Attempt<const Class*> untaughtClass(const Classes& classes, Call& call, std::string_view id) {
    const Class* group = classes.table.find(classIdIn(id));
    if (group == nullptr)
        return refuse(ErrorCode::NotFound,
                      phrase("no_such_class", "There is no class with that id. Look at the list again."));
    const auto acting = TRY(actingTeachersOf(call, *group));
    if (acting.empty()) return group;
    return refuse(ErrorCode::Forbidden,
                  phrase("class_has_teacher", "That class has a teacher. Ask them, or dismiss them first."));
}

}  // namespace

Response handle(Admin& admin, Call& call, const proto::AdminAppoint& request) {
    const Account& account = *TRY(playerNamed(call, request.name));
    if (!account.isPerson())
        return refuse(ErrorCode::Forbidden,
                      phrase("cannot_be_teacher", "Only a person who has signed up can be a teacher."));
    TRY(checkNotManaged(call, account));
    if (request.teacher && account.row.banned) {
        return refuse(ErrorCode::Forbidden, phrase("player_banned", "That player is banned. Lift the ban first."));
    }
    TRY(call.accounts.table.loadFully(call, account));
    call.accounts.table.update(account, [&](AccountRow& row) { row.teacher = request.teacher; });
    admin.classes.followDismissal(account);
    admin.audit(call.viewer, request.teacher ? proto::ActKind::Appoint : proto::ActKind::Dismiss, &account);
    return proto::Done{};
}

Response handle(Admin& /*admin*/, Call& call, const proto::AdminClasses& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    return call.query(AllClassesQuery{ClassId{cursor ? cursor->id : 0}, call.runtime.date()});
}

Response handle(Admin& admin, Call& call, const proto::AdminHandOver& request) {
    Classes& classes = admin.classes;
    const Class& group = *TRY(untaughtClass(classes, call, request.classId));
    const Account& teacher = *TRY(teacherNamed(call, request.name));
    TRY(checkRoomForAClass(teacher));
    // The earlier teachers have seen the join code.
    classes.table.update(group, [](ClassRow& row) { row.joinCode.clear(); });
    classes.enrol(teacher, group, proto::ClassRole::Teacher);
    admin.audit(call.viewer, proto::ActKind::HandOver, &teacher, request.classId);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminDeleteClass& request) {
    const Class& group = *TRY(untaughtClass(admin.classes, call, request.classId));
    admin.classes.erase(group);
    admin.audit(call.viewer, proto::ActKind::DeleteClass, nullptr, request.classId);
    return proto::Done{};
}

}  // namespace noughts::core
