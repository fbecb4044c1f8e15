#include "server/core/accounts/access.hpp"

#include <algorithm>

#include "server/core/accounts/house_bots.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

namespace {

/// Case, spaces and punctuation do not matter. Digests are compared, so that the time taken tells nothing.
bool isCode(const std::optional<std::string>& typed, const std::string& code) {
    const std::string wanted = lettersAndDigits(code);
    return typed && typed->size() <= kLongestTypedBytes && !wanted.empty() &&
           digestOf(lettersAndDigits(*typed)) == digestOf(wanted);
}

bool isSetupCode(const Accounts& accounts, const std::optional<std::string>& typed) {
    const Settings& settings = accounts.runtime.settings();
    return !accounts.table.totals().hasHadAdmin && accounts.runtime.date() < settings.setupCodeExpiresAt &&
           isCode(typed, settings.setupCode);
}

Stop takesNoChallenges() {
    return refuse(ErrorCode::Forbidden, phrase("challenges_not_taken", "That player does not take your challenges."));
}

Stop noSuchPlayer() {
    return refuse(ErrorCode::NotFound,
                  phrase("no_such_player", "There is no player of that name. Check its spelling."));
}

Stop onlyForAdmins() {
    return refuse(ErrorCode::Forbidden, phrase("admins_only", "Only an admin of this server can do that."));
}

Attempt<> checkAccess(const Call& call, proto::Access access) {
    if (access == proto::Access::Visitors || (access == proto::Access::Admins && call.connection.isOperator)) return {};
    if (call.signedIn() == nullptr) {
        const bool hasGuests = call.runtime.settings().server.guests;
        return refuse(ErrorCode::NotSignedIn,
                      hasGuests ? phrase("sign_in_or_be_guest", "Sign in first, as a guest if you like.")
                                : phrase("sign_in_first", "Sign in first."));
    }
    if (access != proto::Access::Admins || call.sender().row.admin) return {};
    return onlyForAdmins();
}

}  // namespace

Attempt<> authorise(Call& call, const proto::Policy& policy, const std::string& bearer) {
    if (!bearer.empty()) {
        const Account* holder = TRY(accountOpenedBy(call, digestOf(bearer)));
        if (holder != nullptr) call.viewer = holder;
    }
    if (policy.access == proto::Access::Admins && policy.listsOthers && call.viewer != nullptr) {
        // These lists are downloaded over HTTP, and are all that an admin's bearer token opens.
        if (!call.isFromAdmin()) return onlyForAdmins();
    } else {
        TRY(checkAccess(call, policy.access));
    }
    if (policy.listsOthers) TRY(checkMayBrowse(call));
    if (!policy.needsNoWrite && !call.runtime.isWritable()) return refuse(cannotStore());
    return {};
}

std::optional<Wording> whyShutOut(const Settings& settings, const Account& account) {
    if (account.row.banned) return phrase("account_banned", "This account is banned. Ask whoever runs this server.");
    if (const auto id = account.managedBy(); id && !account.membershipIn(*id)->isActive()) {
        return phrase("account_archived", "Your teacher has archived this account. Ask them to bring it back.");
    }
    if (account.isGuest() && !settings.server.guests)
        return phrase("no_guests", "This server has no guests. Sign in with a name.");
    return std::nullopt;
}

Attempt<> checkNotManaged(const Call& call, const Account& account) {
    if (!account.managedBy()) return {};
    return refuse(
        ErrorCode::Forbidden,
        &account == call.signedIn()
            ? phrase("own_account_managed",
                     "Your teacher looks after this account, and you sign in with your card. Ask your teacher.")
            : phrase("account_managed",
                     "That is a pupil who signs in with a card. Their teacher can replace it, or release them."));
}

Attempt<const Account*> accountOpenedBy(Call& call, const Digest& token) {
    const Account* holder = TRY(call.accounts.sessions.holderOf(call, token));
    return holder == nullptr || whyShutOut(call.runtime.settings(), *holder) ? nullptr : holder;
}

Attempt<> checkMayBrowse(const Call& call) {
    if (!call.runtime.settings().server.isPrivate || call.connection.isOperator) return {};
    if (call.viewer == nullptr) {
        return refuse(ErrorCode::NotSignedIn,
                      phrase("private_server", "This server is private. Sign in to see its players and games."));
    }
    if (!call.viewer->isGuest()) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("private_to_guests",
                         "This server is private, so guests see only their own games. Sign in with a name."));
}

Attempt<> checkMayMeet(const Call& call, const Account& other) {
    if (mayMeet(call.sender(), other)) return {};
    return refuse(
        ErrorCode::Forbidden,
        call.sender().row.sheltered
            ? phrase("not_a_classmate", "That player is not in your class. Choose a classmate, or play the computer.")
            : phrase("player_sheltered", "That player plays only within their class. Choose someone else."));
}

Attempt<> checkNotSheltered(const Call& call) {
    if (!call.sender().row.sheltered) return {};
    return refuse(
        ErrorCode::Forbidden,
        phrase("own_account_sheltered", "Your account is for playing within your class. Ask your teacher about this."));
}

Attempt<> checkMayInvite(const Call& call, const Account& recipient) {
    if (recipient.row.deleted || whyShutOut(call.runtime.settings(), recipient)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("player_shut_out", "That player can no longer play here. Choose someone else."));
    }
    TRY(checkMayMeet(call, recipient));
    if (!recipient.hasBlocked(call.sender())) return {};
    return takesNoChallenges();
}

Attempt<> checkTakesChallenges(const Call& call, const Account& recipient) {
    const Account& sender = call.sender();
    const proto::Challengers allowed = recipient.preferences.settings.challenges;
    if (allowed == proto::Challengers::Everyone) return {};
    const bool isClose = call.accounts.hooks.areFriends(recipient, sender) || sender.row.owner == recipient.id() ||
                         recipient.row.owner == sender.id();
    if (allowed == proto::Challengers::Friends && isClose) return {};
    return takesNoChallenges();
}

ByName byName(std::string_view typed) {
    return {nameKey(typed).value_or("")};
}

Attempt<const Account*> playerNamed(Call& call, std::string_view name) {
    const Account* found = TRY(call.accounts.table.load(call, byName(name)));
    if (found == nullptr) return noSuchPlayer();
    return found;
}

Attempt<const Account*> visiblePlayerNamed(Call& call, std::string_view name) {
    const Account& sender = call.sender();
    const Account* found = TRY(call.accounts.table.load(call, byName(name)));
    if (found != nullptr && std::ranges::count(sender.blocked, found->id()) > 0) return found;
    const bool isSeen = found != nullptr && maySee(&sender, *found);
    if (isSeen && (checkMayBrowse(call) || call.accounts.hooks.hasApproached(*found, sender))) return found;
    if (checkMayBrowse(call)) return noSuchPlayer();
    return refuse(ErrorCode::Forbidden,
                  phrase("no_search_for_guests",
                         "This server is private, so guests cannot find players by name. Sign in with a name."));
}

Attempt<Who> namedOrSender(Call& call, const std::optional<std::string>& name) {
    if (!name && call.signedIn() != nullptr) return call.sender().id();
    if (!name)
        return refuse(ErrorCode::NotSignedIn, phrase("name_or_sign_in", "Give a name, or sign in to see your own."));
    ByName key = byName(*name);
    if (call.viewer == nullptr || call.viewer->row.nameKey != key.nameKey) TRY(checkMayBrowse(call));
    // A house bot has a profile before its first game.
    if (call.runtime.isWritable()) std::ignore = houseBotNamed(call.accounts, key);
    if (call.isFromAdmin()) return key;
    return SeenBy{std::move(key), idOf(call.viewer)};
}

Attempt<> checkMayRegister(const Accounts& accounts, const std::optional<std::string>& code) {
    const Settings& settings = accounts.runtime.settings();
    if (isSetupCode(accounts, code) || settings.server.registration == proto::Registration::Open) return {};
    if (settings.server.registration == proto::Registration::Closed) {
        return refuse(ErrorCode::Forbidden,
                      phrase("sign_ups_closed", "This server takes no sign-ups. Ask whoever runs it for an account."));
    }
    if (isCode(code, settings.invitationCode)) return {};
    return refuse(
        ErrorCode::Forbidden,
        code ? phrase("wrong_invitation_code", "That is not this server's invitation code. Check it and try again.")
             : phrase("invitation_code_needed", "This server needs an invitation code. Ask whoever runs it."));
}

bool claimFirstAdmin(Accounts& accounts, const Account& account, const std::optional<std::string>& code) {
    if (!isSetupCode(accounts, code)) return false;
    accounts.table.update(account, [](AccountRow& row) { row.admin = true; });
    accounts.hooks.firstAdminClaimed(account);
    return true;
}

}  // namespace noughts::core
