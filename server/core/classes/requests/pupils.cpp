// What teachers do with the pupils whom their class has.
#include "proto/classes/pupils.hpp"

#include <fmt/core.h>

#include "proto/accounts/account.hpp"
#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/checks.hpp"

namespace noughts::core {

namespace {

/// It is drawn once for a request, before it is hashed.
struct ReleasePassword {
    std::string password;
};

void setSheltered(Call& call, const Account& pupil, bool sheltered) {
    if (pupil.row.sheltered == sheltered) return;
    call.accounts.table.update(pupil, [&](AccountRow& row) { row.sheltered = sheltered; });
}

}  // namespace

Response handle(Classes& classes, Call& call, const proto::ClassEditPupil& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const Account& pupil = *TRY(pupilsNamed(call, group, std::vector(1, request.name))).front();
    if (request.newName || request.sheltered) TRY(checkManages(group, pupil));
    const std::string realName = TRY(checkRealName(request.realName.value_or("")));
    std::string name = pupil.row.name;
    if (request.newName && request.newName != name) name = TRY(freeNameFor(call, *request.newName, pupil));

    if (request.realName) call.runtime.gate.store(RealNameRow{group.row.id, pupil.id(), realName});
    if (request.sheltered) setSheltered(call, pupil, *request.sheltered);
    if (name != pupil.row.name) {
        call.accounts.table.update(pupil, [&](AccountRow& row) { row.name = name; });
        call.runtime.tell(pupil.connections, proto::AccountChanged{pupil.user(), pupil.renamedFrom()});
        call.accounts.hooks.renamed(pupil);
    }
    classes.news.changed(group.row.id);
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassNewCards& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const auto pupils = TRY(managedPupilsNamed(call, group, request.names));
    RealNamesQuery query{.classId = group.row.id};
    for (const Account* pupil : pupils) query.pupils.push_back(pupil->id());
    auto made = TRY(call.queryFor<proto::PupilCards>(std::move(query)));
    for (std::size_t index = 0; index < pupils.size(); ++index) {
        const Account& pupil = *pupils[index];
        call.accounts.sessions.revokeAccess(pupil);
        made.pupils[index] = classes.cards.issue(pupil, made.pupils[index].realName);
    }
    classes.news.changed(group.row.id);
    call.runtime.log(fmt::format(R"(cards replaced: class={} count={} by="{}")", request.classId, pupils.size(),
                                 call.sender().row.name));
    return made;
}

Response handle(Classes& classes, Call& call, const proto::ClassMove& request) {
    const Class& from = *TRY(taughtClass(classes, call, request.classId));
    const Class& to = *TRY(taughtClass(classes, call, request.to));
    if (&from == &to)
        return refuse(ErrorCode::BadRequest,
                      phrase("already_in_class", "They are in that class already. Choose another."));
    const auto pupils = TRY(managedPupilsNamed(call, from, request.names));
    const auto isNewThere = [&](const Account* pupil) { return pupil->membershipIn(to.row.id) == nullptr; };
    TRY(checkTakesPupils(to, std::ranges::count_if(pupils, isNewThere)));

    // All arrive before any leaves, so that the games between them go on.
    for (const Account* pupil : pupils) classes.enrol(*pupil, to, proto::ClassRole::Pupil);
    for (const Account* pupil : pupils) {
        const bool wasArchived = pupil->membershipIn(from.row.id)->archived;
        call.runtime.gate.store(MoveRealName{pupil->id(), from.row.id, to.row.id});
        call.accounts.table.dropMembership(*pupil, from.row.id);
        classes.changeMembership(*pupil, to.row.id, [&](Membership& own) {
            own.managed = true;
            own.archived = wasArchived;
        });
        if (to.row.shelters) setSheltered(call, *pupil, true);
    }
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassArchivePupil& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const auto pupils = TRY(managedPupilsNamed(call, group, request.names));
    for (const Account* pupil : pupils) {
        classes.changeMembership(*pupil, group.row.id, [&](Membership& own) { own.archived = request.archived; });
    }
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassRemove& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const auto pupils = TRY(pupilsNamed(call, group, request.names));
    for (const Account* pupil : pupils) classes.remove(*pupil, group.row.id);
    return proto::Done{};
}

Response handle(Classes& classes, Call& call, const proto::ClassRelease& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    const Account& pupil = *TRY(managedPupilsNamed(call, group, std::vector(1, request.name))).front();
    std::string& drawn = call.note<ReleasePassword>().password;
    if (drawn.empty()) drawn = newPassword(call.runtime.random, wordsAskedFor(call, request.language));
    const std::string password = TRY(checkNewPassword(request.password.value_or(drawn)));
    if (request.dryRun == true) return proto::PupilReleased{pupil.row.name, password};
    const std::string hash = TRY(hashPassword(call, password));

    call.accounts.sessions.revokeAccess(pupil);
    classes.cards.drop(pupil);
    call.accounts.table.update(pupil, [&](AccountRow& row) {
        row.passwordHash = hash;
        row.temporaryPassword = true;
        row.sheltered = false;
    });
    classes.changeMembership(pupil, group.row.id, [](Membership& own) { own.managed = own.archived = false; });
    call.accounts.guesses.forget(pupil.row.nameKey);
    call.runtime.log(fmt::format(R"(pupil released: name="{}" by="{}")", pupil.row.name, call.sender().row.name));
    return proto::PupilReleased{pupil.row.name, password};
}

}  // namespace noughts::core
