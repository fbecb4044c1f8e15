#include "server/core/acts.hpp"

#include "proto/accounts/auth.hpp"
#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/deletion.hpp"
#include "server/core/names.hpp"
#include "server/core/naming.hpp"
#include "server/core/presence.hpp"
#include "server/core/referee.hpp"
#include "server/core/renames.hpp"
#include "server/core/secrets.hpp"
#include "server/core/sign_in.hpp"

namespace noughts::core {

namespace {

using proto::ActKind;

constexpr std::chrono::minutes kOverdueRestart{5};

void storeAct(World& world, const Account* by, ActKind kind, const Account* player, std::string detail) {
    world.log(R"(admin: act={} by="{}" player="{}" detail="{}")", proto::nameOf(kind),
              by != nullptr ? by->row.name : "", player != nullptr ? player->row.name : "", detail);
    const auto idOf = [](const Account* account) {
        return account != nullptr ? std::optional(account->row.id) : std::nullopt;
    };
    world.gate.store(ActRow{world.now.date, idOf(by), kind, idOf(player), std::move(detail)});
}

/// Any account but a house bot.
Step<Account*> member(Call& call, std::string_view name) {
    auto found = call.player(name);
    if (found && (*found)->row.houseLevel) {
        return stop(refusal(ErrorCode::Forbidden, "That is a house bot. The setting house-bots turns them off."));
    }
    return found;
}

Step<Account*> personNamed(Call& call, std::string_view name) {
    auto found = member(call, name);
    if (found && (*found)->row.kind != proto::Kind::Person) {
        return stop(refusal(ErrorCode::Forbidden, "That is only for a person who has signed up."));
    }
    return found;
}

/// One slip of the hand should not remove an admin.
Step<Account*> removable(Call& call, std::string_view name) {
    auto found = member(call, name);
    if (found && (*found)->row.admin)
        return stop(refusal(ErrorCode::Forbidden, "That player is an admin. Demote them first."));
    return found;
}

void setAdmin(World& world, Account& account, bool admin) {
    if (std::exchange(account.row.admin, admin) == admin) return;
    world.admins += admin ? 1 : -1;
    world.needsFirstAdmin = false;
    world.memory.save(account);
}

void setBanned(World& world, Account& account, bool banned, bool withOwner) {
    const bool wasBanned = std::exchange(account.row.banned, banned);
    account.row.bannedWithOwner = banned && withOwner;
    world.memory.save(account);
    if (wasBanned == banned) return;
    if (banned) {
        for (Connection* connection : std::vector(account.connections)) {
            detach(world, *connection);
            world.tell(*connection, proto::SignedOut{});
        }
        withdrawFromPlay(world, account);
    }
    world.memory.store(account, HideEntries{account.row.id, banned});
}

}  // namespace

void recordAct(Call& call, ActKind kind, const Account* player, std::string detail) {
    storeAct(call.world, call.viewer, kind, player, std::move(detail));
}

void makeFirstAdmin(World& world, Account& account) {
    setAdmin(world, account, true);
    storeAct(world, &account, ActKind::Claim, &account, {});
}

void tellOfRestart(World& world, std::optional<Millis> in) {
    world.restartAt = in ? std::optional(world.now.instant + *in) : std::nullopt;
    Announcing announcing{.event = proto::ServerRestarting{in}};
    for (const auto& [id, connection] : world.connections) announcing.to.push_back(id);
    world.gate.send(std::move(announcing));
}

std::optional<Millis> restartIn(const World& world) {
    if (!world.restartAt || world.now.instant > *world.restartAt + kOverdueRestart) return std::nullopt;
    return std::max(*world.restartAt - world.now.instant, Millis::zero());
}

Handled handle(Call& call, const proto::AdminClaim& request) {
    if (call.sender().row.kind != proto::Kind::Person)
        return refusal(ErrorCode::Forbidden, "Sign up before you become the admin.");
    if (auto counted = call.countNewAccount(); !counted) return counted.error();
    if (!isSetupCode(call.world, request.code)) {
        return refusal(ErrorCode::NotFound, "That link has been used or has expired.");
    }
    makeFirstAdmin(call.world, call.sender());
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminPromote& request) {
    const auto found = personNamed(call, request.name);
    if (!found) return found.error();
    Account& account = **found;
    if (account.row.banned) return refusal(ErrorCode::Forbidden, "That player is banned. Lift the ban first.");
    if (&account == call.viewer)
        return refusal(ErrorCode::Forbidden, "Only another admin, or a command, can demote you.");
    setAdmin(call.world, account, request.admin);
    recordAct(call, request.admin ? ActKind::Promote : ActKind::Demote, &account);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminRename& request) {
    const auto found = member(call, request.name);
    if (!found) return found.error();
    Account& account = **found;
    if (account.row.kind == proto::Kind::Guest)
        return refusal(ErrorCode::Forbidden, "A guest's name cannot be changed.");
    const auto name = nameFromAdmin(request.newName);
    if (!name) return name.error();
    if (auto free = checkFree(call, *name, &account); !free) return free.error();
    std::string oldName = account.row.name;
    renameAccount(call, account, *name);
    recordAct(call, ActKind::Rename, &account, std::move(oldName));
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminBan& request) {
    const auto found = removable(call, request.name);
    if (!found) return found.error();
    Account& account = **found;
    if (auto loaded = call.loadGamesOf(account); !loaded) return loaded.error();
    const auto bots = call.botsOf(account);
    if (!bots) return bots.error();
    for (Account* bot : *bots) {
        const bool hasOwnBan = bot->row.banned && !bot->row.bannedWithOwner;
        if (!hasOwnBan) setBanned(call.world, *bot, request.banned, true);
    }
    setBanned(call.world, account, request.banned, false);
    recordAct(call, request.banned ? ActKind::Ban : ActKind::Unban, &account);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminDelete& request) {
    const auto found = removable(call, request.name);
    if (!found) return found.error();
    const std::string name = (*found)->row.name;
    if (auto deleted = deleteWithBots(call, **found, fmt::format(R"(admin name="{}")", name)); !deleted)
        return deleted.error();
    recordAct(call, ActKind::Delete, *found);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminResetPassword& request) {
    const auto found = personNamed(call, request.name);
    if (!found) return found.error();
    std::string& chosen = call.findings.newCode;
    if (chosen.empty()) chosen = newPassword(call.world.random);
    const auto password = checkNewPassword(request.password.value_or(chosen));
    if (!password) return password.error();
    const auto verdict = call.hash({.newPassword = *password});
    if (!verdict) return verdict.error();
    Account& account = **found;
    const auto bots = call.botsOf(account);
    if (!bots) return bots.error();

    account.row.passwordHash = (*verdict)->newHash;
    account.row.temporaryPassword = true;
    account.row.recoveryCode.reset();
    call.world.memory.save(account);
    recordAct(call, ActKind::ResetPassword, &account);
    takeBackAccount(call.world, account, *bots);
    return proto::SignInSlip{account.row.name, request.password ? std::nullopt : std::optional(chosen)};
}

Handled handle(Call& call, const proto::AdminClearMark& request) {
    const auto found = member(call, request.name);
    if (!found) return found.error();
    (*found)->preferences.mark.reset();
    call.world.memory.savePreferences(**found);
    call.world.tell(**found, proto::MarkChanged{});
    recordAct(call, ActKind::ClearMark, *found);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminEndGame& request) {
    const auto found = call.anyGame(request.gameId);
    if (!found) return found.error();
    if ((*found)->isOver()) return refusal(ErrorCode::GameOver, "That game is already over.");
    endGame(call.world, **found, {std::nullopt, Reason::Aborted});
    recordAct(call, ActKind::EndGame, nullptr, (*found)->id);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminAnnounce& request) {
    tellOfRestart(call.world, request.inS ? std::optional<Millis>(std::chrono::seconds(*request.inS)) : std::nullopt);
    if (call.world.isWritable())
        recordAct(call, ActKind::Announce, nullptr, request.inS ? std::to_string(*request.inS) : "");
    return proto::Done{};
}

}  // namespace noughts::core
