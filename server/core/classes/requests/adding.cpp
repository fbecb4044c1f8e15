// Making the accounts of a class's pupils, all or none.
#include <fmt/core.h>

#include "proto/classes/pupils.hpp"
#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/checks.hpp"
#include "server/core/classes/pupil_names.hpp"

namespace noughts::core {

namespace {

/// An entry of the request on its way to an account. It lasts through the request's waits.
struct PlannedPupil {
    std::string realName;
    std::string name;
    int draws = 0;
    std::optional<proto::Error> fault;
};

using PupilPlans = std::vector<PlannedPupil>;

PlannedPupil planFor(const proto::NewPupil& entry) {
    const auto realName = checkRealName(entry.realName);
    if (!realName) return {.fault = realName.error()};
    if (!entry.name) return {.realName = *realName};
    const auto name = checkName(*entry.name);
    if (name) return {.realName = *realName, .name = *name};
    return {.fault = proto::Error{ErrorCode::BadName, advice(name.error())}};
}

/// The names that the entries of one request have taken.
class ClaimedNames {
public:
    explicit ClaimedNames(const AccountTable& accounts) : accounts_(accounts) {}

    /// A sentence if an account in memory, or another entry, has this name or a lookalike. Else it is now taken.
    std::optional<Wording> claim(const std::string& name) {
        if (const auto why = whyTaken(accounts_, name)) return why;
        auto& alike = byLook_[lookOf(name)];
        const auto isAlike = [&](const std::string& other) { return areLookalikes(name, other); };
        if (std::ranges::any_of(alike, isAlike) || !keys_.insert(nameKey(name).value()).second) {
            return phrase("name_twice_in_list",
                          "Another pupil in the list has that name, or one just like it. Tell the two apart.");
        }
        alike.push_back(name);
        return std::nullopt;
    }

private:
    const AccountTable& accounts_;
    std::set<std::string> keys_;
    std::map<std::string, std::vector<std::string>> byLook_;
};

/// Gives each plan a name that is free, or a fault. A name that the disk turns out to have is in memory when the
/// handler runs again, and is then drawn anew.
Attempt<> settleNames(Call& call, const proto::ClassAdd& request, PupilPlans& plans) {
    ClaimedNames claimed(call.accounts.table);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        PlannedPupil& plan = plans[index];
        if (plan.fault || !request.pupils[index].name) continue;
        if (const auto why = claimed.claim(plan.name)) {
            plan.fault = proto::Error{ErrorCode::NameTaken, *why};
        }
    }
    const WordList& words = wordsAskedFor(call, request.language);
    ByNames all;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        PlannedPupil& plan = plans[index];
        const proto::NewPupil& entry = request.pupils[index];
        if (plan.fault) continue;
        while (!entry.name && (plan.name.empty() || claimed.claim(plan.name))) {
            plan.name = drawPupilName(call.runtime.random, words, entry.givenName.value_or(""), plan.draws++);
        }
        all.names.push_back(plan.name);
    }
    return call.load(all);
}

/// Equal for a request and its repeats.
std::optional<Digest> digestOfAdding(const proto::ClassAdd& request) {
    if (!request.key || request.dryRun == true) return std::nullopt;
    Digest digest = secretDigest(digestOf(*request.key), request.classId);
    for (const proto::NewPupil& entry : request.pupils) {
        digest = secretDigest(secretDigest(digest, entry.realName), entry.name.value_or(""));
    }
    return digest;
}

/// The first reply may have been lost, and its cards cannot be read back, so these pupils get new ones.
Response repeatAdding(Classes& classes, const Class& group, const PupilPlans& plans,
                      const std::vector<const Account*>& pupils) {
    const auto isUntouched = [&](const Account* pupil) {
        return pupil->managedBy() == group.row.id && pupil->tokens.empty() && !classes.cards.isUsed(*pupil);
    };
    if (pupils.size() != plans.size() || !std::ranges::all_of(pupils, isUntouched)) {
        return refuse(ErrorCode::Duplicate, phrase("pupils_already_added",
                                                   "These pupils have been added already. Look at the class's list."));
    }
    proto::PupilCards made;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        made.pupils.push_back(classes.cards.issue(*pupils[index], plans[index].realName));
    }
    classes.news.changed(group.row.id);
    return made;
}

}  // namespace

Response handle(Classes& classes, Call& call, const proto::ClassAdd& request) {
    const Class& group = *TRY(taughtClass(classes, call, request.classId));
    auto& plans = call.note<PupilPlans>();
    if (plans.empty()) std::ranges::transform(request.pupils, std::back_inserter(plans), planFor);
    const auto digest = digestOfAdding(request);
    if (digest) {
        const auto earlier = TRY(classes.cards.addedBy(call, *digest));
        if (!earlier.empty()) return repeatAdding(classes, group, plans, earlier);
    }
    TRY(checkTakesPupils(group, plans.size()));
    TRY(settleNames(call, request, plans));

    proto::PupilCards made;
    for (int index = 0; index < std::ssize(plans); ++index) {
        const auto& fault = plans[index].fault;
        if (!fault) continue;
        if (request.dryRun != true) {
            proto::Error error = *fault;
            error.message = fmt::format("Pupil {} of the list cannot be added. {}", index + 1, fault->message);
            error.arguments.emplace_back("pupil", index + 1);
            return refuse(std::move(error));
        }
        made.faults.push_back({index, fault->message, {fault->key, fault->arguments}});
    }
    if (request.dryRun == true) return made;

    for (const PlannedPupil& plan : plans) {
        const Account& pupil =
            call.accounts.table.add({.kind = proto::Kind::Person, .name = plan.name, .sheltered = group.row.shelters});
        classes.enrol(pupil, group, proto::ClassRole::Pupil, true);
        call.runtime.gate.store(RealNameRow{group.row.id, pupil.id(), plan.realName});
        made.pupils.push_back(classes.cards.issue(pupil, plan.realName, digest));
    }
    call.runtime.log(fmt::format(R"(pupils added: class={} count={} by="{}")", request.classId, plans.size(),
                                 call.sender().row.name));
    return made;
}

}  // namespace noughts::core
