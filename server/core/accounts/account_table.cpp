#include "server/core/accounts/account_table.hpp"

#include <limits>
#include <ranges>

#include <fmt/core.h>

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/names/safe_words.hpp"

namespace noughts::core {

namespace {

auto entriesFor(const std::set<std::pair<std::string, AccountId>>& index, const std::string& text) {
    constexpr AccountId kLast{std::numeric_limits<std::int64_t>::max()};
    return std::ranges::subrange(index.lower_bound({text, AccountId{}}), index.upper_bound({text, kLast}));
}

/// The first id from this one on that would not give a guest a rude number.
AccountId withSafeGuestName(AccountId id) {
    while (endsInRudeNumber(guestName(id))) takeId(id);
    return id;
}

std::string nameKeyOf(const AccountRow& row) {
    // Nobody can type the first key, as folding leaves no capitals.
    return row.deleted ? fmt::format("DELETED {}", static_cast<std::int64_t>(row.id)) : nameKey(row.name).value();
}

}  // namespace

AccountTable::AccountTable(Runtime& runtime, AccountHooks& hooks, AccountTotals totals)
    : runtime_(runtime), hooks_(hooks), totals_(totals) {
    totals_.next = withSafeGuestName(totals_.next);
}

const Account* AccountTable::adopt(AccountData data) {
    const auto [entry, isNew] = accounts_.try_emplace(data.row.id);
    if (!isNew) return nullptr;
    Account& account = entry->second = Account{std::move(data), slots.take()};
    entries_[account].account = &account;
    indexNames(account);
    for (const TokenRow& token : account.tokens) byToken_[token.digest] = &account;
    if (account.isHouseBot()) houseBots_.push_back(&account);
    considerEvicting(account);
    return &account;
}

void AccountTable::indexNames(Account& account) {
    const AccountRow& row = account.row;
    invariant(byName_.emplace(row.nameKey, &account).second, "no two accounts have one name");
    account.look = account.isGuest() || row.deleted ? std::string() : lookOf(row.name);
    if (!account.look.empty()) byLook_.emplace(account.look, row.id);
    if (!account.formerName.name.empty()) byFormerName_.emplace(nameKey(account.formerName.name).value(), row.id);
}

void AccountTable::unindexNames(const Account& account) {
    invariant(byName_.erase(account.row.nameKey) == 1, "every account is found by its name");
    byLook_.erase({account.look, account.id()});
    if (!account.formerName.name.empty()) byFormerName_.erase({nameKey(account.formerName.name).value(), account.id()});
}

const Account* AccountTable::find(AccountId id) const {
    const auto found = accounts_.find(id);
    return found == accounts_.end() ? nullptr : &found->second;
}

const Account* AccountTable::find(const ByName& by) const {
    return lookUp(byName_, by.nameKey);
}

const Account* AccountTable::find(const ByFormerName& by) const {
    const auto found = entriesFor(byFormerName_, by.nameKey);
    return found.empty() ? nullptr : &at(found.back().second);
}

const Account* AccountTable::find(const ByToken& by) const {
    return lookUp(byToken_, by.digest);
}

std::vector<const Account*> AccountTable::withLook(const std::string& look) const {
    std::vector<const Account*> found;
    for (const auto& [same, id] : entriesFor(byLook_, look)) found.push_back(&at(id));
    return found;
}

Attempt<> AccountTable::loadFully(Run& run, const Account& account) const {
    if (hooks_.isFullyLoaded(account)) return {};
    return run.reload(account.id());
}

Attempt<std::vector<const Account*>> AccountTable::loadBots(Run& run, const Account& owner) const {
    std::vector<const Account*> bots;
    for (const AccountId id : owner.bots) {
        const Account* bot = find(id);
        if (bot == nullptr || !hooks_.isFullyLoaded(*bot)) return run.reload(BotsOf{owner.id()});
        bots.push_back(bot);
    }
    return bots;
}

AccountId AccountTable::reserveId() {
    const AccountId id = takeId(totals_.next);
    totals_.next = withSafeGuestName(totals_.next);
    return id;
}

const Account& AccountTable::add(AccountRow row) {
    if (row.id == AccountId{}) row.id = reserveId();
    row.nameKey = nameKeyOf(row);
    row.createdAt = row.usedAt = runtime_.date();
    const Account& account = *adopt({.row = std::move(row)});
    store(account, account.row);
    if (!account.look.empty()) store(account, LookRow{account.id(), account.look});
    if (account.row.owner) {
        Account& owner = accounts_.at(*account.row.owner);
        owner.bots.push_back(account.id());
        changedIn(owner, entries_[account].retention.lastChange);
    }
    return account;
}

void AccountTable::update(const Account& account, const std::function<void(AccountRow&)>& change) {
    AccountRow row = account.row;
    change(row);
    if (row.admin != account.row.admin) {
        totals_.admins += row.admin ? 1 : -1;
        totals_.hasHadAdmin = true;
    }
    const bool isRenamed = row.name != account.row.name;
    if (isRenamed) {
        unindexNames(account);
        row.nameKey = nameKeyOf(row);
    }
    const auto save = [&](Account& edited) {
        edited.row = std::move(row);
        store(account, account.row);
        if (!isRenamed) return;
        indexNames(edited);
        store(account, LookRow{account.id(), account.look});
    };
    const bool changesClasses = row.sheltered != account.row.sheltered || row.teacher != account.row.teacher;
    changesClasses && !row.deleted ? changeClasses(account, save) : save(edit(account));
}

void AccountTable::changeClasses(const Account& account, const std::function<void(Account&)>& change) {
    change(edit(account));
    std::ranges::sort(edit(account).memberships, {}, &Membership::classId);
    hooks_.classesChanged(account);
}

void AccountTable::setMembership(const Account& account, const Membership& membership) {
    changeClasses(account, [&](Account& edited) {
        const MembershipRow row{membership, account.id()};
        std::erase_if(edited.memberships, [&](const Membership& each) { return each.classId == row.classId; });
        invariant(!row.managed || !account.managedBy(), "at most one class manages an account");
        edited.memberships.push_back(row);
        store(account, row);
    });
}

void AccountTable::dropMembership(const Account& account, ClassId classId) {
    changeClasses(account, [&](Account& edited) {
        std::erase_if(edited.memberships, [&](const Membership& each) { return each.classId == classId; });
        store(account, DropMembership{account.id(), classId});
    });
}

void AccountTable::setFormerName(const Account& account, std::string name, bool isNews) {
    unindexNames(account);
    edit(account).formerName = {account.id(), std::move(name), isNews};
    indexNames(edit(account));
    store(account, account.formerName);
}

void AccountTable::setPreferences(const Account& account, proto::Settings settings, std::optional<proto::Mark> mark) {
    edit(account).preferences = {account.id(), std::move(settings), std::move(mark)};
    store(account, account.preferences);
}

void AccountTable::block(const Account& account, AccountId unwanted) {
    edit(account).blocked.push_back(unwanted);
    store(account, BlockRow{account.id(), unwanted});
}

void AccountTable::unblock(const Account& account, AccountId unwanted) {
    if (std::erase(edit(account).blocked, unwanted) > 0) store(account, DropBlock{{account.id(), unwanted}});
}

void AccountTable::saveToken(const Account& account, Digest digest) {
    std::vector<TokenRow>& tokens = edit(account).tokens;
    std::erase_if(tokens, [&](const TokenRow& each) { return each.digest == digest; });
    tokens.push_back({digest, account.id(), runtime_.date()});
    edit(account).row.usedAt = runtime_.date();
    byToken_[digest] = &account;
    store(account, tokens.back());
}

void AccountTable::dropToken(const Account& account, Digest digest) {
    std::erase_if(edit(account).tokens, [&](const TokenRow& each) { return each.digest == digest; });
    byToken_.erase(digest);
    store(account, DropToken{digest});
}

void AccountTable::erase(const Account& account) {
    invariant(account.tokens.empty() && account.bots.empty(), "an account's tokens and bots go before it does");
    const auto owner = account.row.owner;
    edit(account).blocked.clear();
    edit(account).preferences = {};
    edit(account).memberships.clear();
    if (!account.formerName.name.empty()) setFormerName(account, {}, false);
    update(account, [](AccountRow& row) {
        row = {.id = row.id, .kind = row.kind, .name = std::string(kDeletedName), .deleted = true};
    });
    store(account, EraseTraces{account.id()});
    if (!owner) return;
    std::erase(accounts_.at(*owner).bots, account.id());
    changedIn(at(*owner), entries_[account].retention.lastChange);
}

void AccountTable::release(const Account& account) {
    invariant(entries_[account].holds-- > 0, "only an account that is held is released");
    considerEvicting(account);
}

void AccountTable::considerEvicting(const Account& account) {
    if (!std::exchange(entries_[account].retention.isCandidate, true)) candidates_.push_back(&account);
}

void AccountTable::sweep(BatchNumber seenByAll) {
    for (const Account* account : std::exchange(candidates_, {})) {
        Entry& entry = entries_[*account];
        entry.retention.isCandidate = false;
        if (entry.holds > 0 || account->isHouseBot()) continue;
        if (entry.retention.lastChange > seenByAll) {
            considerEvicting(*account);
        } else {
            evict(*account);
        }
    }
}

void AccountTable::evict(const Account& account) {
    hooks_.leavingMemory(account);
    unindexNames(account);
    for (const TokenRow& token : account.tokens) byToken_.erase(token.digest);
    slots.giveBack(account.slot);
    accounts_.erase(account.id());
}

}  // namespace noughts::core
