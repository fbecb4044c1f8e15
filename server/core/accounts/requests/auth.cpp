// Making and deleting accounts, signing in and out, and passwords.

#include "proto/accounts/account.hpp"
#include "proto/accounts/auth.hpp"
#include "server/core/acts.hpp"
#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/deletion.hpp"
#include "server/core/names.hpp"
#include "server/core/naming.hpp"
#include "server/core/presence.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/renames.hpp"
#include "server/core/secrets.hpp"
#include "server/core/sign_in.hpp"
#include "server/core/text.hpp"
#include "server/core/tournaments/hooks.hpp"

namespace noughts::core {

namespace {

/// A password as it is checked. One that is far too long fits no hash, and is not worth normalising.
PasswordCheck checkOf(const std::string& typed, const Account* account) {
    return {codePoints(typed) > 4 * limits::kLongestPassword ? std::string() : normalised(typed),
            account != nullptr ? account->row.passwordHash : std::string()};
}

/// Stops unless `typed` is the sender's password. Gives the hash of `newPassword`, if there is one.
Step<std::string> confirmPassword(Call& call, const std::string& typed, std::optional<std::string> newPassword = {}) {
    const AccountRow& account = call.sender().row;
    if (auto counted = call.countGuess(account.nameKey); !counted) return stop(counted.error());
    const auto verdict = call.hash({.check = checkOf(typed, &call.sender()), .newPassword = std::move(newPassword)});
    if (!verdict) return stop(verdict.error());
    if ((*verdict)->matched != account.passwordHash) {
        return stop(refusal(ErrorCode::BadCredentials, "That is not your present password. Check it and try again."));
    }
    call.guessedRight(account.nameKey);
    return (*verdict)->newHash;
}

/// Sets a password and a new recovery code, which is returned. The caller saves the account.
std::string setPassword(World& world, AccountRow& account, const std::string& hash) {
    const std::string code = newCode(world.random, kRecoveryCodeLength);
    account.passwordHash = hash;
    account.temporaryPassword = false;
    account.recoveryCode = digestOf(code);
    return grouped(code);
}

}  // namespace

Handled handle(Call& call, const proto::AuthGuest& request) {
    if (!call.world.settings.server.guests)
        return refusal(ErrorCode::Forbidden, "This server has no guests. Sign in with a name.");
    if (auto counted = call.countNewAccount(); !counted) return counted.error();
    World& world = call.world;
    const std::string name = guestName(world.memory.nextAccount());
    Account& guest = world.memory.addAccount({.kind = proto::Kind::Guest,
                                              .name = name,
                                              .nameKey = nameKey(name).value(),
                                              .utcOffsetMin = request.utcOffsetMin,
                                              .createdAt = world.now.date});
    return signIn(call, guest, giveToken(world, guest), request.utcOffsetMin, "guest");
}

Handled handle(Call& call, const proto::AuthRegister& request) {
    // A code is a guess, so it is counted before anything can tell whether it is right.
    if (auto counted = request.code ? call.countNewAccount() : Step<void>(); !counted) return counted.error();
    if (auto allowed = checkMayRegister(call.world, request.code); !allowed) return allowed.error();
    const auto name = freeName(call, request.name);
    if (!name) return name.error();
    const auto password = checkNewPassword(request.password);
    if (!password) return password.error();
    if (auto counted = call.countNewAccount(); !counted) return counted.error();
    const auto verdict = call.hash({.newPassword = *password});
    if (!verdict) return verdict.error();

    World& world = call.world;
    const std::string key = nameKey(*name).value();
    Account* account = call.connection.account;
    std::string token;
    std::string recoveryCode;
    if (account != nullptr && account->row.kind == proto::Kind::Guest) {
        account->row.kind = proto::Kind::Person;
        account->row.link.reset();
        recoveryCode = setPassword(world, account->row, (*verdict)->newHash);
        world.memory.rename(*account, *name, key);
        token = replaceTokens(world, call.connection);
        listOnDailyBoard(world, *account);
        presenceChanged(world, *account);
    } else {
        AccountRow row{.kind = proto::Kind::Person, .name = *name, .nameKey = key, .createdAt = world.now.date};
        recoveryCode = setPassword(world, row, (*verdict)->newHash);
        account = &world.memory.addAccount(std::move(row));
        token = giveToken(world, *account);
    }
    if (isSetupCode(world, request.code)) makeFirstAdmin(world, *account);
    auto signedIn = signIn(call, *account, token, request.utcOffsetMin, "registration");
    signedIn.recoveryCode = recoveryCode;
    return signedIn;
}

Handled handle(Call& call, const proto::AuthLogin& request) {
    const std::string key = nameKey(request.name).value_or("");
    if (auto counted = call.countGuess(key); !counted) return counted.error();
    const auto found = accountNowOrOnceNamed(call, key);
    if (!found) return found.error();
    Account* account = *found;
    const auto verdict = call.hash({.check = checkOf(request.password, account)});
    if (!verdict) return verdict.error();
    // The password may have been changed while it was being checked.
    if (account == nullptr || (*verdict)->matched != account->row.passwordHash) {
        return failSignIn(call, account, "password", "That name and password do not match. Check both and try again.");
    }
    if (auto present = checkPresentName(call, *account, key); !present) return present.error();
    if (auto ready = prepareSignIn(call, *account); !ready) return ready.error();
    call.guessedRight(key);
    takeOverTournaments(call.world, call.connection.account, *account);
    return signIn(call, *account, giveToken(call.world, *account), request.utcOffsetMin, "password");
}

Handled handle(Call& call, const proto::AuthResume& request) {
    const auto holder = call.tokenHolder(digestOf(request.token));
    if (!holder) return holder.error();
    if (*holder == nullptr) return failSignIn(call, nullptr, "token", "That sign-in has ended. Sign in again.");
    if (auto ready = prepareSignIn(call, **holder); !ready) return ready.error();
    return signIn(call, **holder, request.token, request.utcOffsetMin, "token");
}

Handled handle(Call& call, const proto::AuthRecover& request) {
    const auto password = checkNewPassword(request.newPassword);
    if (!password) return password.error();
    // A recovery code cannot be guessed, so wrong passwords, a stranger's above all, do not count against it.
    const std::string key = nameKey(request.name).value_or("");
    const auto found = accountNowOrOnceNamed(call, key);
    if (!found) return found.error();
    Account* account = *found;
    if (account == nullptr || account->row.recoveryCode != digestOf(bareCode(request.recoveryCode))) {
        return failSignIn(call, account, "recovery",
                          "That name and recovery code do not match. Check both and try again.");
    }
    if (auto present = checkPresentName(call, *account, key); !present) return present.error();
    if (const auto why = whyShutOut(call.world, *account)) return failSignIn(call, account, "shut-out", *why);
    if (auto counted = call.countNewAccount(); !counted) return counted.error();
    const auto verdict = call.hash({.newPassword = *password});
    if (!verdict) return verdict.error();
    if (auto loaded = call.loadGamesOf(*account); !loaded) return loaded.error();
    const auto bots = call.botsOf(*account);
    if (!bots) return bots.error();

    World& world = call.world;
    const std::string recoveryCode = setPassword(world, account->row, (*verdict)->newHash);
    world.memory.save(*account);
    takeOverTournaments(world, call.connection.account, *account);
    detach(world, call.connection);
    takeBackAccount(world, *account, *bots);
    auto signedIn = signIn(call, *account, giveToken(world, *account), request.utcOffsetMin, "recovery");
    signedIn.recoveryCode = recoveryCode;
    return signedIn;
}

Handled handle(Call& call, const proto::AuthLogout& request) {
    if (Account* account = call.connection.account) {
        noteUtcOffset(call.world, *account, request.utcOffsetMin);
        endToken(call.world, *account, call.connection.tokenDigest, &call.connection);
        call.world.log(R"(signed out: name="{}")", account->row.name);
    }
    return proto::Done{};
}

Handled handle(Call& call, const proto::ChangePassword& request) {
    Account& account = call.sender();
    if (account.row.kind != proto::Kind::Person) {
        return refusal(ErrorCode::Forbidden, "This account has no password. Sign up to choose one.");
    }
    const auto password = checkNewPassword(request.newPassword);
    if (!password) return password.error();
    const auto newHash = confirmPassword(call, request.password, *password);
    if (!newHash) return newHash.error();
    if (account.row.temporaryPassword && *password == normalised(request.password)) {
        return refusal(ErrorCode::BadPassword, "That is the password that you were given. Choose one of your own.");
    }

    World& world = call.world;
    std::string recoveryCode = setPassword(world, account.row, *newHash);
    world.memory.save(account);
    world.log(R"(password changed: name="{}" from={})", account.row.name, call.connection.origin.address);
    return proto::PasswordChanged{std::move(recoveryCode), replaceTokens(world, call.connection)};
}

Handled handle(Call& call, const proto::AccountDelete& request) {
    if (call.sender().row.kind == proto::Kind::Person) {
        if (!request.password) return refusal(ErrorCode::BadRequest, "Give your \"password\" to delete your account.");
        if (auto confirmed = confirmPassword(call, *request.password); !confirmed) return confirmed.error();
    }
    const bool isAdmin = call.sender().row.admin;
    if (isAdmin && call.world.admins == 1) {
        return refusal(ErrorCode::Forbidden, "You are this server's only admin. Make someone else an admin first.");
    }
    if (auto deleted = deleteWithBots(call, call.sender(), "request"); !deleted) return deleted.error();
    if (isAdmin) --call.world.admins;
    return proto::Done{};
}

Handled handle(Call& call, const proto::NewRecoveryCode& request) {
    Account& account = call.sender();
    if (account.row.kind != proto::Kind::Person) {
        return refusal(ErrorCode::Forbidden, "This account has no password to recover. Sign up to choose one.");
    }
    if (auto confirmed = confirmPassword(call, request.password); !confirmed) return confirmed.error();
    const std::string code = newCode(call.world.random, kRecoveryCodeLength);
    account.row.recoveryCode = digestOf(code);
    call.world.memory.save(account);
    call.world.log(R"(recovery code replaced: name="{}" from={})", account.row.name, call.connection.origin.address);
    return proto::RecoveryCodeMade{grouped(code)};
}

}  // namespace noughts::core
