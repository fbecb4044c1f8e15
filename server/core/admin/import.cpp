// Making the accounts of a class list, all or none.

#include <map>

#include "server/core/acts.hpp"
#include "server/core/call.hpp"
#include "server/core/lookalikes.hpp"
#include "server/core/naming.hpp"
#include "server/core/secrets.hpp"
#include "server/core/sign_in.hpp"

namespace noughts::core {

namespace {

/// The names of a list so far, each with the place of its first entry.
class ListedNames {
public:
    /// A fault if an earlier entry has this name or a lookalike.
    std::optional<proto::ImportFault> add(int index, const std::string& name) {
        if (const auto [first, isNew] = byKey_.try_emplace(nameKey(name).value(), index); !isNew) {
            return proto::ImportFault{index, "That name is in the list twice. Tell the two apart, as by an initial.",
                                      first->second};
        }
        auto& alike = byLook_[lookOf(name)];
        for (const auto& [earlier, place] : alike) {
            if (!areLookalikes(name, earlier)) continue;
            return proto::ImportFault{
                index, "That name looks just like another in the list. Tell the two apart, as by an initial.", place};
        }
        alike.emplace_back(name, index);
        return std::nullopt;
    }

private:
    std::map<std::string, int> byKey_;
    std::map<std::string, std::vector<std::pair<std::string, int>>> byLook_;
};

Step<std::vector<proto::ImportFault>> faultsOf(Call& call, const std::vector<proto::SignInSlip>& entries) {
    ByNames all;
    for (const proto::SignInSlip& entry : entries) {
        if (const auto name = checkName(entry.name, NamedBy::Admin)) all.names.push_back(*name);
    }
    if (auto loaded = call.load(all); !loaded) return stop(loaded.error());

    std::vector<proto::ImportFault> faults;
    ListedNames listed;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const auto& [typed, password] = entries[index];
        if (const auto name = checkName(typed, NamedBy::Admin); !name) {
            faults.push_back({index, std::string(advice(name.error()))});
        } else if (const auto twice = listed.add(index, *name)) {
            faults.push_back(*twice);
        } else if (const auto why = whyTaken(call.world.memory, *name)) {
            faults.push_back({index, std::string(*why)});
        }
        if (const auto checked = password ? checkNewPassword(*password) : Step<std::string>(); !checked) {
            faults.push_back({index, checked.error().value().get<proto::Error>().message});
        }
    }
    return faults;
}

/// Stops until each password has been hashed. They go one at a time, so that sign-ins get their turns between.
Step<void> hashAll(Call& call) {
    Findings& findings = call.findings;
    while (findings.hashes.size() < findings.slips.size()) {
        const auto verdict = call.hash(
            {.newPassword = checkNewPassword(findings.slips[findings.hashes.size()].password.value()).value()});
        if (!verdict) return stop(verdict.error());
        findings.hashes.push_back((*verdict)->newHash);
        findings.password.reset();
    }
    return {};
}

}  // namespace

Handled handle(Call& call, const proto::AdminImport& request) {
    // The names are checked before the hashing, and again after it.
    if (auto hashed = hashAll(call); !hashed) return hashed.error();
    const auto faults = faultsOf(call, request.players);
    if (!faults) return faults.error();
    if (!faults->empty() || request.dryRun == true) return proto::Imported{.faults = *faults};

    World& world = call.world;
    auto& slips = call.findings.slips;
    if (slips.empty()) {
        for (const auto& [name, password] : request.players) {
            slips.push_back(
                {checkName(name, NamedBy::Admin).value(), password ? *password : newPassword(world.random)});
        }
        return hashAll(call).error();
    }
    for (std::size_t index = 0; index < slips.size(); ++index) {
        proto::SignInSlip& slip = slips[index];
        world.memory.addAccount({.kind = proto::Kind::Person,
                                 .name = slip.name,
                                 .nameKey = nameKey(slip.name).value(),
                                 .passwordHash = call.findings.hashes[index],
                                 .createdAt = world.now.date});
        if (request.players[index].password) slip.password.reset();
    }
    recordAct(call, proto::ActKind::Import, nullptr, std::to_string(slips.size()));
    return proto::Imported{.players = std::move(slips)};
}

}  // namespace noughts::core
