#include "server/core/classes/cards.hpp"

#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/limits.hpp"

namespace noughts::core {

void Cards::adopt(const Account& account, const std::optional<CardRow>& card) {
    rows_[account] = card;
    if (card) holders_[card->digest] = &account;
}

void Cards::forget(const Account& account) {
    if (const auto card = std::exchange(rows_[account], std::nullopt)) holders_.erase(card->digest);
}

Attempt<const Account*> Cards::holderOf(Run& run, const Digest& card) const {
    const Account* holder = lookUp(holders_, card);
    if (holder == nullptr) TRY(run.load(ByCard{card}));
    return holder;
}

Attempt<std::vector<const Account*>> Cards::addedBy(Run& run, const Digest& request) const {
    TRY(run.load(AddedBy{request}));
    std::vector<const Account*> pupils;
    for (const auto& [digest, holder] : holders_) {
        if (rows_[*holder].value().addedBy == request) pupils.push_back(holder);
    }
    std::ranges::sort(pupils, {}, &Account::id);
    return pupils;
}

proto::PupilCard Cards::issue(const Account& account, std::string realName, std::optional<Digest> request) {
    Timestamp madeAt = runtime_.date();
    if (const auto& earlier = rows_[account]) {
        request = earlier->addedBy;
        madeAt = std::max(madeAt, earlier->madeAt + std::chrono::seconds(1));
    }
    const std::string code = newCode(runtime_.random, limits::kClassCodeLength);
    const CardRow card{.account = account.id(), .digest = digestOf(code), .madeAt = madeAt, .addedBy = request};
    forget(account);
    adopt(account, card);
    accounts_.store(account, card);
    return {std::move(realName), account.row.name, grouped(code), madeAt};
}

void Cards::noteUse(const Account& account) {
    CardRow& card = rows_[account].value();
    if (card.usedAt) return;
    card.usedAt = runtime_.date();
    accounts_.store(account, card);
}

void Cards::drop(const Account& account) {
    forget(account);
    accounts_.store(account, DropCard{account.id()});
}

}  // namespace noughts::core
