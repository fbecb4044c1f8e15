#pragma once

#include <unordered_map>

#include "server/core/accounts/accounts.hpp"
#include "server/core/matchmaking/records.hpp"

namespace noughts::core {

inline constexpr std::size_t kChallengeCodeLength = 8;

/// Invitations, to whoever has the code or to one player by name. Each is in memory with its creator.
class Challenges {
public:
    explicit Challenges(Accounts& accounts)
        : runtime_(accounts.runtime), accounts_(accounts.table), made_(accounts_.slots) {}

    /// Each follows the creator into memory, or out of it.
    void adopt(const Account& creator, std::vector<ChallengeRow> challenges);
    void forget(const Account& creator);

    /// Oldest first. Some may have expired.
    [[nodiscard]] const std::vector<ChallengeRow>& madeBy(const Account& creator) const { return made_[creator]; }
    [[nodiscard]] bool isOpen(const ChallengeRow& challenge) const;
    [[nodiscard]] std::vector<proto::Challenge> openOf(const Account& creator) const;
    [[nodiscard]] bool hasChallenged(const Account& creator, const Account& recipient) const;

    /// Null unless the challenge of this code is in memory.
    [[nodiscard]] const Account* creatorOf(const std::string& code) const { return lookUp(byCode_, code); }

    /// Tells the recipient, if there is one.
    void add(const Account& creator, const ChallengeRow& challenge);
    void drop(const Account& creator, std::string code);
    void dropExpired(const Account& creator);

    /// Ends a challenge without a game. If it names a recipient, both ends are told.
    void end(const Account& creator, const ChallengeRow& challenge, proto::ChallengeEnd reason);

    /// Declines every challenge of `creator` to `recipient`.
    void declineAll(const Account& creator, const Account& recipient);

    /// Declines every challenge to `recipient`, in memory or not, except those of the `spared`.
    void declineAllTo(const Account& recipient, const std::vector<const Account*>& spared = {});

    /// Ends the challenges between the account and those in memory whom it may no longer meet. Any others stay, but are
    /// neither listed to their recipients nor accepted.
    void classesChanged(const Account& account);

    /// Ends the challenges of and to an account that can no longer play.
    void endAllOf(const Account& account);

private:
    Runtime& runtime_;
    AccountTable& accounts_;
    PerAccount<std::vector<ChallengeRow>> made_;
    std::unordered_map<std::string, const Account*> byCode_;
};

}  // namespace noughts::core
