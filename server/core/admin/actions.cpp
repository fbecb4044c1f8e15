// What admins do to players and games.
#include "proto/admin/actions.hpp"
#include "proto/accounts/account.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/removal.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/admin/admin.hpp"
#include "server/core/games/checks.hpp"

namespace noughts::core {

namespace {

using proto::ActKind;

/// A password is drawn once for a request, before it is hashed.
struct DrawnPassword {
    std::string password;
};

/// Any account but a house bot.
Attempt<const Account*> memberNamed(Call& call, std::string_view name) {
    const Account* found = TRY(playerNamed(call, name));
    if (!found->isHouseBot()) return found;
    return refuse(ErrorCode::Forbidden,
                  phrase("is_house_bot", "That is a house bot. The setting house-bots turns them off."));
}

Attempt<const Account*> personNamed(Call& call, std::string_view name) {
    const Account* found = TRY(memberNamed(call, name));
    if (!found->isPerson())
        return refuse(ErrorCode::Forbidden, phrase("people_only", "That is only for a person who has signed up."));
    TRY(checkNotManaged(call, *found));
    return found;
}

/// One slip of the hand should not remove an admin.
Attempt<const Account*> removableNamed(Call& call, std::string_view name) {
    const Account* found = TRY(memberNamed(call, name));
    if (found->row.admin)
        return refuse(ErrorCode::Forbidden, phrase("is_admin", "That player is an admin. Demote them first."));
    return found;
}

void setBanned(Admin& admin, const Account& account, bool banned, bool withOwner) {
    Accounts& accounts = admin.games.accounts;
    const bool wasBanned = account.row.banned;
    accounts.table.update(account, [&](AccountRow& row) {
        row.banned = banned;
        row.bannedWithOwner = banned && withOwner;
    });
    if (wasBanned == banned) return;
    if (banned) shutOut(accounts, account);
    admin.standings.followBan(account);
    admin.friends.listingChanged(account);
    admin.classes.news.memberChanged(account);
}

}  // namespace

Response handle(Admin& /*admin*/, Call& call, const proto::AdminClaim& request) {
    if (!call.sender().isPerson())
        return refuse(ErrorCode::Forbidden, phrase("guest_cannot_be_admin", "Sign up before you become the admin."));
    TRY(checkNotManaged(call, call.sender()));
    TRY(call.limitOnce(limits::kNewAccounts));
    if (claimFirstAdmin(call.accounts, call.sender(), request.code)) return proto::Done{};
    return refuse(ErrorCode::NotFound, phrase("setup_link_expired", "That link has been used or has expired."));
}

Response handle(Admin& admin, Call& call, const proto::AdminPromote& request) {
    const Account& account = *TRY(personNamed(call, request.name));
    if (account.row.banned)
        return refuse(ErrorCode::Forbidden, phrase("player_banned", "That player is banned. Lift the ban first."));
    if (&account == call.viewer)
        return refuse(ErrorCode::Forbidden,
                      phrase("demoting_oneself", "Only another admin, or a command, can demote you."));
    TRY(call.accounts.table.loadFully(call, account));
    if (account.row.admin != request.admin)
        call.accounts.table.update(account, [&](AccountRow& row) { row.admin = request.admin; });
    admin.classes.followDismissal(account);
    admin.audit(call.viewer, request.admin ? ActKind::Promote : ActKind::Demote, &account);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminRename& request) {
    const Account& account = *TRY(memberNamed(call, request.name));
    if (account.isGuest())
        return refuse(ErrorCode::Forbidden, phrase("guest_name_fixed", "A guest's name cannot be changed."));
    const std::string name = TRY(freeNameFromAdmin(call, request.newName, &account));
    const std::string oldName = account.row.name;
    if (name != oldName) {
        const std::string known = account.renamedFrom().value_or(oldName);
        call.accounts.table.update(account, [&](AccountRow& row) { row.name = name; });
        call.accounts.table.setFormerName(account, known, known != name && &account != call.viewer);
        call.runtime.tell(account.connections, proto::AccountChanged{account.user(), account.renamedFrom()});
        call.accounts.hooks.renamed(account);
    }
    admin.audit(call.viewer, ActKind::Rename, &account, oldName);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminBan& request) {
    const Account& account = *TRY(removableNamed(call, request.name));
    TRY(call.accounts.table.loadFully(call, account));
    const auto bots = TRY(call.accounts.table.loadBots(call, account));
    for (const Account* bot : bots) {
        const bool hasOwnBan = bot->row.banned && !bot->row.bannedWithOwner;
        if (!hasOwnBan) setBanned(admin, *bot, request.banned, true);
    }
    setBanned(admin, account, request.banned, false);
    admin.audit(call.viewer, request.banned ? ActKind::Ban : ActKind::Unban, &account);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminDelete& request) {
    const Account& account = *TRY(removableNamed(call, request.name));
    TRY(deleteWithBots(call, account, "admin name=\"" + account.row.name + '"'));
    admin.audit(call.viewer, ActKind::Delete, &account);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminResetPassword& request) {
    const Account& account = *TRY(personNamed(call, request.name));
    std::string& drawn = call.note<DrawnPassword>().password;
    if (drawn.empty()) drawn = newPassword(call.runtime.random, wordsAskedFor(call, request.language));
    const std::string password = TRY(checkNewPassword(request.password.value_or(drawn)));
    const std::string hash = TRY(hashPassword(call, password));
    TRY(call.accounts.table.loadFully(call, account));
    const auto bots = TRY(call.accounts.table.loadBots(call, account));

    call.accounts.table.update(account, [&](AccountRow& row) {
        row.passwordHash = hash;
        row.temporaryPassword = true;
        row.recoveryCode.reset();
    });
    admin.audit(call.viewer, ActKind::ResetPassword, &account);
    takeBackAccount(call.accounts, account, bots);
    return proto::SignInSlip{account.row.name, request.password ? std::nullopt : std::optional(drawn)};
}

Response handle(Admin& admin, Call& call, const proto::AdminClearMark& request) {
    const Account& account = *TRY(memberNamed(call, request.name));
    call.accounts.table.setPreferences(account, account.preferences.settings, std::nullopt);
    call.runtime.tell(account.connections, proto::MarkChanged{});
    admin.audit(call.viewer, ActKind::ClearMark, &account);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminEndGame& request) {
    Game& game = *TRY(anyGame(admin.games, call, request.gameId));
    if (game.isOver()) return refuse(ErrorCode::GameOver, phrase("game_already_over", "That game is already over."));
    admin.games.abort(game);
    admin.audit(call.viewer, ActKind::EndGame, nullptr, game.id);
    return proto::Done{};
}

Response handle(Admin& admin, Call& call, const proto::AdminAnnounce& request) {
    admin.announceRestart(request.inS ? std::optional<Millis>(std::chrono::seconds(*request.inS)) : std::nullopt);
    if (call.runtime.isWritable()) {
        admin.audit(call.viewer, ActKind::Announce, nullptr, request.inS ? std::to_string(*request.inS) : "");
    }
    return proto::Done{};
}

}  // namespace noughts::core
