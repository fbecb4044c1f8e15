// Signing up, in and out.
#include <charconv>

#include <fmt/core.h>

#include "proto/accounts/auth.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/accounts/sign_in.hpp"

namespace noughts::core {

namespace {

/// The account that has this name, or else the one that had it until an admin renamed it, or null.
Attempt<const Account*> accountNowOrOnceNamed(Call& call, const ByName& name) {
    const Account* holder = TRY(call.accounts.table.load(call, name));
    if (holder != nullptr) return holder;
    return call.accounts.table.load(call, ByFormerName{name.nameKey});
}

/// Refuses a sign-in by a former name, and gives the new one. So the sender must have proved the account to be theirs.
Attempt<> checkPresentName(Call& call, const Account& account, const ByName& name) {
    if (account.row.nameKey == name.nameKey) return {};
    return failSignIn(call, &account, "former-name",
                      phrase("name_changed", "An admin has changed your name to \"{name}\". Use that name.")
                          .with({{"name", account.row.name}}));
}

/// It is kept while the request waits, so that the name that was looked up is still the guest's.
struct ReservedGuestId {
    AccountId id{};
};

/// The guest's name in this language, or in English if an account has that one.
Attempt<std::string> freeGuestName(Call& call, AccountId id, const WordList& words) {
    if (&words == &englishWords()) return guestName(id);
    const std::string name = guestName(id, words);
    const Account* holder = TRY(call.accounts.table.load(call, byName(name)));
    return holder == nullptr ? name : guestName(id);
}

Attempt<> prepareToReplaceGuest(Call& call) {
    if (call.signedIn() == nullptr || !call.sender().isGuest()) return {};
    return call.accounts.hooks.loadForReplacing(call, call.sender());
}

void replaceGuest(Call& call, const Account& person) {
    if (call.signedIn() != nullptr && call.sender().isGuest()) call.accounts.hooks.guestReplaced(call.sender(), person);
}

/// Generated names end in the digits 0 to 9, for which an Arabic keyboard types its own.
Attempt<ByName> nameAtSignIn(Call& call, const std::string& typed) {
    ByName name = byName(typed);
    ByName plain{withPlainDigits(name.nameKey)};
    if (plain.nameKey == name.nameKey) return name;
    const Account* exact = TRY(accountNowOrOnceNamed(call, name));
    return exact != nullptr ? name : plain;
}

}  // namespace

Response handle(Accounts& accounts, Call& call, const proto::AuthGuest& request) {
    if (!call.runtime.settings().server.guests) {
        return refuse(ErrorCode::Forbidden, phrase("no_guests", "This server has no guests. Sign in with a name."));
    }
    TRY(call.limitOnce(limits::kNewAccounts));
    AccountId& id = call.note<ReservedGuestId>().id;
    if (id == AccountId{}) id = accounts.table.reserveId();
    const std::string name = TRY(freeGuestName(call, id, wordsAskedFor(call, request.language)));
    const Account& guest =
        accounts.table.add({.id = id, .kind = proto::Kind::Guest, .name = name, .utcOffsetMin = request.utcOffsetMin});
    return completeSignIn(call, guest, {"guest", accounts.sessions.newTokenFor(guest), request.utcOffsetMin});
}

Response handle(Accounts& accounts, Call& call, const proto::AuthRegister& request) {
    // A code is a guess, so it is counted before anything can tell whether it is right.
    if (request.code) TRY(call.limitOnce(limits::kNewAccounts));
    TRY(checkMayRegister(accounts, request.code));
    const std::string name = TRY(freeName(call, request.name));
    const std::string password = TRY(checkNewPassword(request.password));
    TRY(call.limitOnce(limits::kNewAccounts));
    const std::string hash = TRY(hashPassword(call, password));

    SignInProof proof{.way = "registration", .utcOffsetMin = request.utcOffsetMin};
    const auto makePerson = [&](AccountRow& row) {
        row.kind = proto::Kind::Person;
        row.name = name;
        row.link.reset();
        proof.recoveryCode = setPassword(row, hash, call.runtime.random);
    };
    const Account* account = call.signedIn();
    if (account != nullptr && account->isGuest()) {
        accounts.table.update(*account, makePerson);
        proof.token = accounts.sessions.replaceTokens(call.connection);
        accounts.hooks.guestSignedUp(*account);
    } else {
        AccountRow row;
        makePerson(row);
        account = &accounts.table.add(std::move(row));
        proof.token = accounts.sessions.newTokenFor(*account);
    }
    claimFirstAdmin(accounts, *account, request.code);
    return completeSignIn(call, *account, std::move(proof));
}

Response handle(Accounts& accounts, Call& call, const proto::AuthLogin& request) {
    const ByName name = TRY(nameAtSignIn(call, request.name));
    TRY(accounts.guesses.count(call, name.nameKey));
    const Account* account = TRY(accountNowOrOnceNamed(call, name));
    const bool isRight = TRY(isPasswordOf(call, account, request.password));
    if (!isRight)
        return failSignIn(
            call, account, "password",
            phrase("wrong_name_or_password", "That name and password do not match. Check both and try again."));
    TRY(checkPresentName(call, *account, name));
    TRY(prepareSignIn(call, *account));
    TRY(prepareToReplaceGuest(call));
    accounts.guesses.wasRight(call, name.nameKey);
    replaceGuest(call, *account);
    return completeSignIn(call, *account, {"password", accounts.sessions.newTokenFor(*account), request.utcOffsetMin});
}

Response handle(Accounts& accounts, Call& call, const proto::AuthResume& request) {
    const Account* holder = TRY(accounts.sessions.holderOf(call, digestOf(request.token)));
    if (holder == nullptr)
        return failSignIn(call, nullptr, "token", phrase("sign_in_ended", "That sign-in has ended. Sign in again."));
    TRY(prepareSignIn(call, *holder));
    return completeSignIn(call, *holder, {"token", request.token, request.utcOffsetMin});
}

Response handle(Accounts& accounts, Call& call, const proto::AuthRecover& request) {
    const std::string password = TRY(checkNewPassword(request.newPassword));
    // A recovery code cannot be guessed, so wrong passwords, a stranger's above all, do not count against it.
    const ByName name = TRY(nameAtSignIn(call, request.name));
    const Account* account = TRY(accountNowOrOnceNamed(call, name));
    if (account == nullptr || account->row.recoveryCode != digestOf(bareCode(request.recoveryCode))) {
        return failSignIn(
            call, account, "recovery",
            phrase("wrong_recovery_code", "That name and recovery code do not match. Check both and try again."));
    }
    TRY(checkPresentName(call, *account, name));
    TRY(checkNotShutOut(call, *account));
    TRY(call.limitOnce(limits::kNewAccounts));
    const std::string hash = TRY(hashPassword(call, password));
    TRY(accounts.table.loadFully(call, *account));
    const auto bots = TRY(accounts.table.loadBots(call, *account));
    TRY(prepareToReplaceGuest(call));

    std::string code;
    accounts.table.update(*account, [&](AccountRow& row) { code = setPassword(row, hash, call.runtime.random); });
    replaceGuest(call, *account);
    accounts.sessions.signOut(call.connection);
    takeBackAccount(accounts, *account, bots);
    return completeSignIn(call, *account,
                          {"recovery", accounts.sessions.newTokenFor(*account), request.utcOffsetMin, code});
}

Response handle(Accounts& accounts, Call& call, const proto::AuthLogout& request) {
    if (const Account* account = call.signedIn()) {
        noteUtcOffset(accounts, *account, request.utcOffsetMin);
        accounts.sessions.endTokenOf(call.connection);
        call.runtime.log(fmt::format(R"(signed out: name="{}")", account->row.name));
    }
    return proto::Done{};
}

Response handle(Accounts& accounts, Call& call, const proto::AuthLink& /*request*/) {
    const Account& account = call.sender();
    if (!account.isGuest()) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("link_for_guests_only", "Only a guest needs a link. Sign in there with your name and password."));
    }
    // The id in front finds the account, which saves an index.
    std::string code = fmt::format("{}-{}", static_cast<std::int64_t>(account.id()), newToken(call.runtime.random));
    accounts.table.update(account, [&](AccountRow& row) {
        row.link = digestOf(code);
        row.linkExpiresAt = call.runtime.date() + limits::kLinkLife;
    });
    return proto::LinkMade{std::move(code), account.row.linkExpiresAt};
}

Response handle(Accounts& accounts, Call& call, const proto::AuthClaim& request) {
    std::int64_t id = 0;
    std::from_chars(request.code.data(), request.code.data() + request.code.size(), id);
    const Account* account = nullptr;
    if (id > 0 && AccountId{id} < accounts.table.totals().next) account = TRY(accounts.table.load(call, AccountId{id}));
    if (account == nullptr || account->row.link != digestOf(request.code) ||
        call.runtime.date() >= account->row.linkExpiresAt) {
        // Whoever follows a dead link keeps the guest that they are.
        return refuse(ErrorCode::NotFound,
                      phrase("guest_link_expired",
                             "That link has been used or is over a day old. Make a new one in the first browser."));
    }
    TRY(prepareSignIn(call, *account));
    accounts.table.update(*account, [](AccountRow& row) { row.link.reset(); });
    return completeSignIn(call, *account, {"link", accounts.sessions.newTokenFor(*account), request.utcOffsetMin});
}

}  // namespace noughts::core
