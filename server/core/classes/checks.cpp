#include "server/core/classes/checks.hpp"

#include <fmt/core.h>

#include "server/core/accounts/access.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/classes/limits.hpp"

namespace noughts::core {

namespace {

/// Empty if the text is too long, or has a control character.
std::optional<std::string> typedLine(std::string_view typed, std::size_t longest) {
    if (typed.size() > kLongestTypedBytes) return std::nullopt;
    std::string text = tidied(typed);
    return codePoints(text) <= longest && isOneLine(text) ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

Stop noSuchClass() {
    return refuse(ErrorCode::NotFound, phrase("not_in_class", "You are in no such class. It may have been deleted."));
}

Attempt<const Class*> ownClass(const Classes& classes, const Call& call, std::string_view id) {
    if (call.viewer == nullptr)
        return refuse(ErrorCode::NotSignedIn, phrase("sign_in_for_class", "Sign in to see your class."));
    const Class* group = classes.table.find(classIdIn(id));
    if (group == nullptr || call.viewer->membershipIn(group->row.id) == nullptr) return noSuchClass();
    return group;
}

Attempt<const Class*> visibleClass(const Classes& classes, const Call& call, std::string_view id) {
    const Class* group = TRY(ownClass(classes, call, id));
    if (!group->row.archived || call.viewer->teaches(group->row.id)) return group;
    return refuse(ErrorCode::Forbidden,
                  phrase("class_archived", "This class is archived. Its teacher can bring it back."));
}

Attempt<const Class*> taughtClass(const Classes& classes, const Call& call, std::string_view id) {
    const Class* group = TRY(ownClass(classes, call, id));
    if (call.viewer->teaches(group->row.id)) return group;
    return refuse(ErrorCode::Forbidden, phrase("class_teachers_only", "Only a teacher of this class can do that."));
}

Attempt<> checkTakesPupils(const Class& group, std::size_t more) {
    if (group.row.archived) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("class_takes_no_pupils", "That class is archived, so it takes no pupils until it is restored."));
    }
    if (group.pupils.size() + more <= limits::kPupilsOfAClass) return {};
    return refuse(ErrorCode::TooMany,
                  phrase("too_many_pupils", "A class can have 1,000 pupils. Start another class for the rest."));
}

Attempt<> checkRoomForAClass(const Account& account) {
    if (account.memberships.size() < limits::kClassesOfAnAccount) return {};
    return refuse(ErrorCode::TooMany,
                  phrase("too_many_classes", "An account can be in 100 classes. Leave or delete an old one first."));
}

Attempt<const Account*> teacherNamed(Call& call, std::string_view name) {
    const Account* found = TRY(call.accounts.table.load(call, byName(name)));
    // One answer for all others, so that it gives no sheltered pupil away.
    if (found == nullptr || !mayTeach(*found) || found->row.banned) {
        return refuse(ErrorCode::NotFound,
                      phrase("no_such_teacher",
                             "No teacher has that name. Check its spelling, or have an admin make them a teacher."));
    }
    TRY(call.accounts.table.loadFully(call, *found));
    return found;
}

Attempt<std::vector<const Account*>> actingTeachersOf(Call& call, const Class& group) {
    std::vector<const Account*> acting;
    for (const AccountId id : group.teachers) {
        const Account* teacher = call.accounts.table.find(id);
        if (teacher == nullptr) return call.reload(TeachersOf{group.row.id});
        if (!teacher->row.banned) acting.push_back(teacher);
    }
    std::ranges::sort(acting, {}, &Account::id);
    return acting;
}

Attempt<std::vector<const Account*>> membersOf(Call& call, const Class& group) {
    std::vector<const Account*> members;
    for (const auto* list : {&group.teachers, &group.pupils}) {
        for (const AccountId id : *list) {
            const Account* member = call.accounts.table.find(id);
            if (member == nullptr || !call.accounts.hooks.isFullyLoaded(*member)) {
                return call.reload(MembersOf{group.row.id});
            }
            members.push_back(member);
        }
    }
    return members;
}

Attempt<std::vector<const Account*>> pupilsNamed(Call& call, const Class& group,
                                                 const std::vector<std::string>& names) {
    MembersNamed key{.classId = group.row.id};
    for (const std::string& name : names) key.names.push_back(byName(name));
    std::vector<const Account*> pupils;
    for (const ByName& name : key.names) {
        const Account* pupil = call.accounts.table.find(name);
        if (pupil == nullptr) TRY(call.load(key));
        if (pupil == nullptr || pupil->membershipIn(key.classId) == nullptr || pupil->teaches(key.classId)) {
            return refuse(ErrorCode::NotFound,
                          phrase("no_such_pupil", "This class has no pupil of that name. Look at its list again."));
        }
        if (!call.accounts.hooks.isFullyLoaded(*pupil)) return call.reload(key);
        if (std::ranges::count(pupils, pupil) > 0)
            return refuse(ErrorCode::BadRequest, proto::malformed("Name each pupil only once."));
        pupils.push_back(pupil);
    }
    return pupils;
}

Attempt<> checkManages(const Class& group, const Account& pupil) {
    if (pupil.managedBy() == group.row.id) return {};
    return refuse(ErrorCode::Forbidden, phrase("account_not_of_class",
                                               "The account of {name} does not belong to this class. You can only "
                                               "change their real name, or remove them from the class.")
                                            .with({{"name", pupil.row.name}}));
}

Attempt<std::vector<const Account*>> managedPupilsNamed(Call& call, const Class& group,
                                                        const std::vector<std::string>& names) {
    auto pupils = TRY(pupilsNamed(call, group, names));
    for (const Account* pupil : pupils) TRY(checkManages(group, *pupil));
    return pupils;
}

Attempt<std::string> checkRealName(std::string_view typed) {
    if (auto name = typedLine(typed, limits::kLongestRealName)) return std::move(*name);
    return refuse(ErrorCode::BadName,
                  phrase("bad_real_name", "Keep a real name to one line of up to 100 characters, with no tabs."));
}

Attempt<std::string> checkClassName(std::string_view typed) {
    if (auto name = typedLine(typed, limits::kLongestClassName); name && hasLetterOrDigit(*name))
        return std::move(*name);
    return refuse(
        ErrorCode::BadName,
        phrase("bad_class_name", "Give the class a name of up to 60 characters, with a letter or a digit in it."));
}

}  // namespace noughts::core
