#include "server/core/accounts/passwords.hpp"

#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

namespace {

Attempt<const PasswordVerdict*> verdictOf(Call& call, PasswordJob job) {
    const PasswordVerdict* verdict = TRY(call.await(std::move(job)));
    if (verdict->failed)
        return refuse(ErrorCode::Unavailable,
                      phrase("short_of_memory", "The server is short of memory. Try again in a moment."));
    return verdict;
}

}  // namespace

Attempt<std::string> checkNewPassword(const std::string& typed) {
    const auto length = codePoints(typed);
    if (length >= limits::kShortestPassword && length <= limits::kLongestPassword) return normalised(typed);
    return refuse(ErrorCode::BadPassword, phrase("password_length", "Choose a password of 8 to 128 characters."));
}

Attempt<std::string> hashPassword(Call& call, const std::string& password) {
    return TRY(verdictOf(call, {.newPassword = password}))->newHash;
}

Attempt<bool> isPasswordOf(Call& call, const Account* account, const std::string& typed,
                           std::optional<std::string> newPassword) {
    // One that is far too long fits no hash, and is not worth normalising.
    const PasswordCheck check{codePoints(typed) > 4 * limits::kLongestPassword ? std::string() : normalised(typed),
                              account != nullptr ? account->row.passwordHash : std::string()};
    const PasswordVerdict* verdict = TRY(verdictOf(call, {.check = check, .newPassword = std::move(newPassword)}));
    // The password may have been changed while it was being checked.
    return account != nullptr && verdict->matched == account->row.passwordHash;
}

Attempt<std::string> confirmPassword(Call& call, const std::string& typed, std::optional<std::string> newPassword) {
    const Account& account = call.sender();
    TRY(call.accounts.guesses.count(call, account.row.nameKey));
    const bool isRight = TRY(isPasswordOf(call, &account, typed, std::move(newPassword)));
    if (!isRight)
        return refuse(ErrorCode::BadCredentials,
                      phrase("wrong_password", "That is not your present password. Check it and try again."));
    call.accounts.guesses.wasRight(call, account.row.nameKey);
    return call.resultOf<PasswordJob>()->newHash;
}

std::string setPassword(AccountRow& row, const std::string& hash, Random& random) {
    const std::string code = newCode(random, kRecoveryCodeLength);
    row.passwordHash = hash;
    row.temporaryPassword = false;
    row.recoveryCode = digestOf(code);
    return grouped(code);
}

void takeBackAccount(Accounts& accounts, const Account& account, const std::vector<const Account*>& bots) {
    accounts.sessions.revokeAccess(account);
    for (const Account* bot : bots) accounts.sessions.revokeAccess(*bot);
    accounts.guesses.forget(account.row.nameKey);
}

}  // namespace noughts::core
