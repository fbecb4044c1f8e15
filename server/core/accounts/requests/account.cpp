// What a player can do to their own account.
#include <fmt/core.h>

#include "proto/accounts/account.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/removal.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

Response handle(Accounts& accounts, Call& call, const proto::ChangePassword& request) {
    const Account& account = call.sender();
    TRY(checkNotManaged(call, account));
    if (!account.isPerson())
        return refuse(ErrorCode::Forbidden,
                      phrase("no_password", "This account has no password. Sign up to choose one."));
    const std::string password = TRY(checkNewPassword(request.newPassword));
    const std::string hash = TRY(confirmPassword(call, request.password, password));
    if (account.row.temporaryPassword && password == normalised(request.password)) {
        return refuse(
            ErrorCode::BadPassword,
            phrase("password_was_given", "That is the password that you were given. Choose one of your own."));
    }
    std::string code;
    accounts.table.update(account, [&](AccountRow& row) { code = setPassword(row, hash, call.runtime.random); });
    call.runtime.log(fmt::format(R"(password changed: name="{}" from={})", account.row.name, call.connection.address));
    std::string token = accounts.sessions.replaceTokens(call.connection);
    accounts.hooks.accessRevoked(account);
    return proto::PasswordChanged{std::move(code), std::move(token)};
}

Response handle(Accounts& accounts, Call& call, const proto::NewRecoveryCode& request) {
    const Account& account = call.sender();
    TRY(checkNotManaged(call, account));
    if (!account.isPerson()) {
        return refuse(ErrorCode::Forbidden, phrase("no_password_to_recover",
                                                   "This account has no password to recover. Sign up to choose one."));
    }
    TRY(confirmPassword(call, request.password));
    const std::string code = newCode(call.runtime.random, kRecoveryCodeLength);
    accounts.table.update(account, [&](AccountRow& row) { row.recoveryCode = digestOf(code); });
    call.runtime.log(
        fmt::format(R"(recovery code replaced: name="{}" from={})", account.row.name, call.connection.address));
    return proto::RecoveryCodeMade{grouped(code)};
}

Response handle(Accounts& accounts, Call& call, const proto::AccountDelete& request) {
    TRY(checkNotManaged(call, call.sender()));
    if (call.sender().isPerson()) {
        if (!request.password)
            return refuse(ErrorCode::BadRequest,
                          proto::malformed("Give your \"password\" to delete your account.", "password"));
        TRY(confirmPassword(call, *request.password));
    }
    if (call.sender().row.admin && accounts.table.totals().admins == 1) {
        return refuse(ErrorCode::Forbidden,
                      phrase("only_admin", "You are this server's only admin. Make someone else an admin first."));
    }
    TRY(deleteWithBots(call, call.sender(), "request"));
    return proto::Done{};
}

Response handle(Accounts& accounts, Call& call, const proto::AccountNameSeen& request) {
    const Account& account = call.sender();
    // The account may have been renamed again since.
    if (account.formerName.isNews && request.name == account.row.name) {
        accounts.table.setFormerName(account, account.formerName.name, false);
        call.runtime.tell(account.connections, proto::AccountChanged{account.user(), std::nullopt});
    }
    return proto::Done{};
}

}  // namespace noughts::core
