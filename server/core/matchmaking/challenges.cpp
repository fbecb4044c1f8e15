#include "server/core/matchmaking/challenges.hpp"

#include <algorithm>

#include "server/core/accounts/secrets.hpp"
#include "server/core/matchmaking/limits.hpp"

namespace noughts::core {

proto::Challenge challengeOf(const ChallengeRow& challenge, const AccountRow& creator, bool yours) {
    return {.code = grouped(challenge.code),
            .creator = {creator.name, creator.kind},
            .yours = yours,
            .variant = rules::nameOf(challenge.terms.variant),
            .time = challenge.terms.time,
            .rated = challenge.rated,
            .side = challenge.side,
            .expiresAt = challenge.expiresAt,
            .to = challenge.to ? std::optional(challenge.to->user) : std::nullopt,
            .moves = challenge.opening,
            .listed = challenge.listed};
}

void Challenges::adopt(const Account& creator, std::vector<ChallengeRow> challenges) {
    for (const ChallengeRow& challenge : challenges) byCode_[challenge.code] = &creator;
    made_[creator] = std::move(challenges);
}

void Challenges::forget(const Account& creator) {
    for (const ChallengeRow& challenge : madeBy(creator)) byCode_.erase(challenge.code);
}

bool Challenges::isOpen(const ChallengeRow& challenge) const {
    return runtime_.dateFor(limits::kChallengeLife) < challenge.expiresAt;
}

std::vector<proto::Challenge> Challenges::openOf(const Account& creator) const {
    std::vector<proto::Challenge> open;
    for (const ChallengeRow& challenge : madeBy(creator)) {
        if (isOpen(challenge)) open.push_back(challengeOf(challenge, creator.row, true));
    }
    return open;
}

bool Challenges::hasChallenged(const Account& creator, const Account& recipient) const {
    return std::ranges::any_of(madeBy(creator), [&](const ChallengeRow& each) { return each.isTo(recipient.id()); });
}

void Challenges::add(const Account& creator, const ChallengeRow& challenge) {
    invariant(byCode_.emplace(challenge.code, &creator).second, "no two challenges have one code");
    made_[creator].push_back(challenge);
    accounts_.store(creator, challenge);
    if (!challenge.to) return;
    runtime_.tell(accounts_.at(challenge.to->id).connections,
                  proto::ChallengeReceived{challengeOf(challenge, creator.row, false)});
}

void Challenges::drop(const Account& creator, std::string code) {
    std::erase_if(made_[creator], [&](const ChallengeRow& each) { return each.code == code; });
    byCode_.erase(code);
    accounts_.store(creator, DropChallenge{std::move(code)});
}

void Challenges::dropExpired(const Account& creator) {
    for (const auto& made = madeBy(creator); !made.empty() && !isOpen(made.front());) drop(creator, made.front().code);
}

void Challenges::end(const Account& creator, const ChallengeRow& challenge, proto::ChallengeEnd reason) {
    if (challenge.to) {
        const proto::ChallengeEnded ended{grouped(challenge.code), reason};
        runtime_.tell(creator.connections, ended);
        if (const Account* recipient = accounts_.find(challenge.to->id)) runtime_.tell(recipient->connections, ended);
    }
    drop(creator, challenge.code);
}

void Challenges::declineAll(const Account& creator, const Account& recipient) {
    for (const ChallengeRow& challenge : std::vector(madeBy(creator))) {
        if (challenge.isTo(recipient.id())) end(creator, challenge, proto::ChallengeEnd::Declined);
    }
}

void Challenges::declineAllTo(const Account& recipient, const std::vector<const Account*>& spared) {
    std::vector<const Account*> challengers;
    for (const auto& [code, creator] : byCode_) {
        // Each creator is looked at once, under the code of their first challenge.
        if (madeBy(*creator).front().code == code && hasChallenged(*creator, recipient)) challengers.push_back(creator);
    }
    for (const Account* creator : challengers) {
        if (std::ranges::count(spared, creator) == 0) declineAll(*creator, recipient);
    }
    // The record drops all of them from the disk, so those that stay are written again.
    runtime_.gate.store(DropChallengesTo{recipient.id()});
    for (const Account* creator : spared) {
        for (const ChallengeRow& challenge : madeBy(*creator)) {
            if (challenge.isTo(recipient.id())) accounts_.store(*creator, challenge);
        }
    }
}

void Challenges::classesChanged(const Account& account) {
    for (const ChallengeRow& challenge : std::vector(madeBy(account))) {
        const Account* recipient = challenge.to ? accounts_.find(challenge.to->id) : nullptr;
        if (recipient != nullptr && !mayMeet(account, *recipient))
            end(account, challenge, proto::ChallengeEnd::Cancelled);
    }
    std::vector<const Account*> outsiders;
    for (const auto& [code, creator] : byCode_) {
        if (!mayMeet(*creator, account) && hasChallenged(*creator, account)) outsiders.push_back(creator);
    }
    for (const Account* creator : outsiders) declineAll(*creator, account);
}

void Challenges::endAllOf(const Account& account) {
    while (!madeBy(account).empty()) end(account, madeBy(account).back(), proto::ChallengeEnd::Cancelled);
    declineAllTo(account);
}

}  // namespace noughts::core
