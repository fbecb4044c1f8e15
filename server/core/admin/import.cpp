// Making the accounts of a class list, all or none.
#include "server/core/admin/import.hpp"

#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/admin/admin.hpp"

namespace noughts::core {

namespace {

/// The accounts to be made, with the hash of each password that has had its turn.
struct ImportProgress {
    std::vector<proto::SignInSlip> slips;
    std::vector<std::string> hashes;
};

proto::ImportFault faultAt(int index, const Sentence& why, std::optional<int> sameAs = std::nullopt) {
    return {index, why.english, proto::phraseOf(why), sameAs};
}

/// The names of a list so far, each with the place of its first entry.
class ListedNames {
public:
    /// A fault if an earlier entry has this name or a lookalike.
    std::optional<proto::ImportFault> add(int index, const std::string& name) {
        if (const auto [first, isNew] = byKey_.try_emplace(nameKey(name).value(), index); !isNew) {
            return faultAt(
                index,
                phrase("name_listed_twice", "That name is in the list twice. Tell the two apart, as by an initial."),
                first->second);
        }
        auto& alike = byLook_[lookOf(name)];
        for (const auto& [earlier, place] : alike) {
            if (!areLookalikes(name, earlier)) continue;
            return faultAt(
                index,
                phrase("lookalike_in_list",
                       "That name looks just like another in the list. Tell the two apart, as by an initial."),
                place);
        }
        alike.emplace_back(name, index);
        return std::nullopt;
    }

private:
    std::map<std::string, int> byKey_;
    std::map<std::string, std::vector<std::pair<std::string, int>>> byLook_;
};

/// Waits until each password has been hashed. They go one at a time, so that sign-ins get their turns between.
Attempt<> hashAll(Call& call, ImportProgress& progress) {
    while (progress.hashes.size() < progress.slips.size()) {
        const std::string password = checkNewPassword(progress.slips[progress.hashes.size()].password.value()).value();
        std::string hash = TRY(hashPassword(call, password));
        progress.hashes.push_back(std::move(hash));
        call.dropResult<PasswordJob>();
    }
    return {};
}

}  // namespace

Attempt<std::vector<proto::ImportFault>> importFaultsIn(Call& call, const std::vector<proto::SignInSlip>& entries) {
    ByNames all;
    for (const proto::SignInSlip& entry : entries) {
        if (const auto name = checkName(entry.name, NamedBy::Admin)) all.names.push_back(*name);
    }
    TRY(call.load(all));

    std::vector<proto::ImportFault> faults;
    ListedNames listed;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const auto& [typed, password] = entries[index];
        if (const auto name = checkName(typed, NamedBy::Admin); !name) {
            faults.push_back(faultAt(index, advice(name.error())));
        } else if (const auto twice = listed.add(index, *name)) {
            faults.push_back(*twice);
        } else if (const auto why = whyTaken(call.accounts.table, *name)) {
            faults.push_back(faultAt(index, *why));
        }
        if (const auto checked = password ? checkNewPassword(*password) : Attempt<std::string>(); !checked) {
            const proto::Error& error = checked.error().value();
            faults.push_back({index, error.message, {error.key, error.arguments}});
        }
    }
    return faults;
}

Response handle(Admin& admin, Call& call, const proto::AdminImport& request) {
    // The names are checked before the hashing, and again after it.
    auto& progress = call.note<ImportProgress>();
    TRY(hashAll(call, progress));
    const auto faults = TRY(importFaultsIn(call, request.players));
    if (!faults.empty() || request.dryRun == true) return proto::Imported{.faults = faults};

    auto& slips = progress.slips;
    if (slips.empty()) {
        const WordList& words = wordsAskedFor(call, request.language);
        for (const auto& [name, password] : request.players) {
            slips.push_back({checkName(name, NamedBy::Admin).value(),
                             password ? *password : newPassword(call.runtime.random, words)});
        }
        TRY(hashAll(call, progress));
    }
    for (std::size_t index = 0; index < slips.size(); ++index) {
        call.accounts.table.add(
            {.kind = proto::Kind::Person, .name = slips[index].name, .passwordHash = progress.hashes[index]});
        if (request.players[index].password) slips[index].password.reset();
    }
    admin.audit(call.viewer, proto::ActKind::Import, nullptr, std::to_string(slips.size()));
    return proto::Imported{.players = std::move(slips)};
}

}  // namespace noughts::core
