// Signing in by card, and joining by code.
#include "proto/classes/joining.hpp"

#include "server/core/accounts/secrets.hpp"
#include "server/core/accounts/sign_in.hpp"
#include "server/core/classes/checks.hpp"
#include "server/core/classes/limits.hpp"

namespace noughts::core {

namespace {

Attempt<const Class*> classWithCode(Classes& classes, Call& call, std::string_view typed) {
    TRY(classes.guesses.count(call));
    const Class* group = classes.table.findByCode(bareCode(typed));
    if (group == nullptr || group->row.archived) {
        return refuse(
            ErrorCode::NotFound,
            phrase("wrong_class_code", "No class has that code. Check it, or ask the teacher for the present one."));
    }
    classes.guesses.wasRight(call);
    return group;
}

}  // namespace

Response handle(Classes& classes, Call& call, const proto::AuthCard& request) {
    const std::string code = bareCode(request.card);
    if (code.size() != limits::kClassCodeLength) {
        return failSignIn(
            call, nullptr, "card",
            phrase("card_code_length", "A card's code has 12 letters and digits. Check it and try again."));
    }
    TRY(classes.guesses.count(call));
    const Account* pupil = TRY(classes.cards.holderOf(call, digestOf(code)));
    if (pupil == nullptr || classes.table.find(pupil->managedBy().value_or(ClassId{})) == nullptr) {
        return failSignIn(
            call, nullptr, "card",
            phrase("wrong_card", "That card does not work. Check its code, or ask your teacher for a new card."));
    }
    classes.guesses.wasRight(call);
    TRY(prepareSignIn(call, *pupil));
    classes.cards.noteUse(*pupil);
    // A guest on this device is not carried over, as on a shared tablet it may have been anyone.
    return completeSignIn(call, *pupil, {"card", call.accounts.sessions.newTokenFor(*pupil), request.utcOffsetMin});
}

Response handle(Classes& classes, Call& call, const proto::ClassPeek& request) {
    const Class& group = *TRY(classWithCode(classes, call, request.code));
    const auto teachers = TRY(actingTeachersOf(call, group));
    proto::ClassInvitation invitation{.name = group.row.name};
    for (const Account* teacher : teachers) invitation.teachers.push_back(teacher->row.name);
    if (call.viewer != nullptr && call.viewer->membershipIn(group.row.id) != nullptr) {
        invitation.classId = textOf(group.row.id);
    }
    return invitation;
}

Response handle(Classes& classes, Call& call, const proto::ClassJoin& request) {
    const Account& player = call.sender();
    if (player.isGuest())
        return refuse(ErrorCode::Forbidden, phrase("guest_cannot_join_class", "Sign up before you join a class."));
    if (player.isBot())
        return refuse(ErrorCode::Forbidden, phrase("bot_cannot_join_class", "A bot cannot join a class."));
    const Class& group = *TRY(classWithCode(classes, call, request.code));
    if (player.membershipIn(group.row.id) != nullptr) return proto::ClassMade{textOf(group.row.id)};
    const auto teachers = TRY(actingTeachersOf(call, group));
    if (teachers.empty()) {
        return refuse(ErrorCode::Forbidden,
                      phrase("class_without_teacher", "That class has no teacher now, so nobody can join it."));
    }
    const auto managesPlayer = [&](const Account* each) {
        return each->teaches(player.managedBy().value_or(ClassId{}));
    };
    if (player.row.sheltered && std::ranges::none_of(teachers, managesPlayer)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("not_own_teachers_class", "You can join only the classes of your own teachers. Ask your teacher."));
    }
    TRY(checkTakesPupils(group, 1));
    TRY(checkRoomForAClass(player));
    classes.enrol(player, group, proto::ClassRole::Pupil);
    return proto::ClassMade{textOf(group.row.id)};
}

Response handle(Classes& classes, Call& call, const proto::ClassLeave& request) {
    const ClassId id = TRY(ownClass(classes, call, request.classId))->row.id;
    if (call.sender().teaches(id)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("teacher_cannot_leave", "You teach this class. To leave it, remove yourself from its teachers."));
    }
    if (call.sender().managedBy() == id) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("pupil_cannot_leave", "Your account belongs to this class. Ask your teacher if you want to leave."));
    }
    classes.remove(call.sender(), id);
    return proto::Done{};
}

}  // namespace noughts::core
