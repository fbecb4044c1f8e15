#include "server/core/memory.hpp"

#include <limits>
#include <ranges>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "server/core/harmless.hpp"
#include "server/core/lookalikes.hpp"
#include "server/core/names.hpp"

namespace noughts::core {

namespace {

/// The journal keeps at least this many moves, so that most games end before they have to be folded for its sake.
constexpr std::int64_t kJournalFloor = 4096;
constexpr std::int64_t kJournalMovesPerGame = 8;

template <class Map>
Map::mapped_type lookUp(const Map& index, const typename Map::key_type& key) {
    const auto found = index.find(key);
    return found == index.end() ? nullptr : found->second;
}

template <class Map>
Map::mapped_type* addressIn(Map& owner, const typename Map::key_type& key) {
    const auto found = owner.find(key);
    return found == owner.end() ? nullptr : &found->second;
}

auto entriesFor(const std::set<std::pair<std::string, AccountId>>& index, const std::string& text) {
    constexpr AccountId kLast{std::numeric_limits<std::int64_t>::max()};
    return std::ranges::subrange(index.lower_bound({text, AccountId{}}), index.upper_bound({text, kLast}));
}

template <class Id>
Id advance(Id& next) {
    return std::exchange(next, Id{static_cast<std::int64_t>(next) + 1});
}

/// The first id from this one on whose guest would not be numbered with a joke.
AccountId withHarmlessGuestName(AccountId id) {
    while (endsInRudeNumber(guestName(id))) advance(id);
    return id;
}

[[noreturn]] void throwIllegalMove(std::string_view gameId) {
    throw std::runtime_error(fmt::format("the database is damaged: game {} has an illegal move", gameId));
}

match::Setup matchSetupOf(const Setup& setup, const BySide<Account*>& seated) {
    const auto levelAt = [&](Side side) {
        return setup.seats[side].computer ? setup.seats[side].computer : seated[side]->row.houseLevel;
    };
    return {.variant = setup.terms.variant,
            .time = setup.terms.time,
            .startPly = setup.startPly,
            .online = !setup.host,
            .mustBePlayed = setup.tournament != nullptr,
            .levels = {levelAt(Side::X), levelAt(Side::O)}};
}

bool isNeeded(const Game& game) {
    if (game.match.hasLiveClock() || !game.watchers.empty() || game.rematchOffer) return true;
    // Its clock stands only while the disk refuses writes, and must then go on even if nobody comes.
    if (game.match.isTimed() && game.isOnline() && game.match.state().begun && !game.isOver()) return true;
    // An account's last game stays for the rematch that is likely to follow.
    return std::ranges::any_of(game.accounts, [&](const Account* account) {
        return account->isConnected() && (!game.isOver() || account->lastFinished == game.setup.number);
    });
}

}  // namespace

Memory::Memory(Gate& gate, Startup startup)
    : gate_(&gate),
      secret_(startup.gameIdKey),
      ids_(secret_, startup.firstWordlessGame),
      nextAccount_(withHarmlessGuestName(startup.nextAccount)),
      nextGame_(startup.nextGame),
      firstSerial_(startup.firstSerial),
      nextSerial_(startup.nextSerial) {
    adopt(std::move(startup.live));
    for (const MoveRow& row : startup.journal) {
        Game& game = games_.at(row.game);
        if (!game.match.restoreMove(row.move, row.clocks)) throwIllegalMove(game.id);
        game.notes.movedAt = std::max(game.notes.movedAt, row.at);
        if (!game.unfolded) game.unfolded = row.serial;
    }
}

void Memory::adopt(Loaded loaded) {
    for (auto& stored : loaded.accounts) {
        if (!accounts_.contains(stored.row.id)) admit(std::move(stored));
    }
    for (auto& row : loaded.games) {
        if (!games_.contains(row.setup.number)) admit(std::move(row));
    }
}

Account& Memory::admit(StoredAccount stored) {
    Account& account = accounts_[stored.row.id];
    static_cast<StoredAccount&>(account) = std::move(stored);
    listNames(account);
    for (const auto& token : account.tokens) byToken_[token.digest] = &account;
    for (const auto& challenge : account.challenges) byOpenCode_[challenge.code] = &account;
    if (account.row.houseLevel) houseBots_.push_back(&account);
    release(account);
    return account;
}

void Memory::listNames(Account& account) {
    const AccountRow& row = account.row;
    byName_[row.nameKey] = &account;
    account.look = row.kind == proto::Kind::Guest || row.deleted ? std::string() : lookOf(row.name);
    if (!account.look.empty()) byLook_.emplace(account.look, row.id);
    if (!account.formerName.name.empty()) byFormerName_.emplace(nameKey(account.formerName.name).value(), row.id);
}

void Memory::unlistNames(const Account& account) {
    byName_.erase(account.row.nameKey);
    byLook_.erase({account.look, account.row.id});
    if (!account.formerName.name.empty()) {
        byFormerName_.erase({nameKey(account.formerName.name).value(), account.row.id});
    }
}

Game& Memory::admit(GameRow row) {
    Game& game = games_[row.setup.number];
    game.setup = std::move(row.setup);
    game.notes = static_cast<const GameNotes&>(row.progress);
    const Setup& setup = game.setup;
    game.id = ids_.idOf(setup.number);
    byId_[game.id] = &game;

    for (const Side side : kSides) {
        game.seated[side] = &accounts_.at(setup.seats[side].account);
        game.movers[side] = setup.host ? &accounts_.at(*setup.host) : game.seated[side];
    }
    auto restored = match::Match::restore(matchSetupOf(setup, game.seated), static_cast<match::State&&>(row.progress));
    if (!restored) throwIllegalMove(game.id);
    game.match = std::move(*restored);

    for (Account* account : {game.seated.x, game.seated.o, game.movers.x}) {
        if (game.includes(account)) continue;
        game.accounts.push_back(account);
        account->games.push_back(&game);
    }
    if (!setup.code.empty()) byTakenCode_[setup.code] = &game;
    release(game);
    return game;
}

Account* Memory::account(const Key& key) {
    return std::visit(Overloaded{[&](AccountId id) { return addressIn(accounts_, id); },
                                 [&](const auto&) -> Account* { return nullptr; },
                                 [&](const ByName& by) { return lookUp(byName_, by.nameKey); },
                                 [&](const ByFormerName& by) {
                                     const auto found = entriesFor(byFormerName_, by.nameKey);
                                     return found.empty() ? nullptr : &accounts_.at(found.back().second);
                                 },
                                 [&](const ByToken& by) { return lookUp(byToken_, by.digest); },
                                 [&](const ByCode& by) { return lookUp(byOpenCode_, by.code); }},
                      key);
}

Game* Memory::game(const Key& key) {
    if (const auto* number = std::get_if<GameNumber>(&key)) return addressIn(games_, *number);
    const auto* by = std::get_if<ByCode>(&key);
    return by != nullptr ? lookUp(byTakenCode_, by->code) : nullptr;
}

Game* Memory::gameWithId(std::string_view id) {
    return lookUp(byId_, id);
}

std::vector<const Account*> Memory::accountsWithLook(const std::string& look) const {
    std::vector<const Account*> found;
    for (const auto& [same, id] : entriesFor(byLook_, look)) found.push_back(&accounts_.at(id));
    return found;
}

bool Memory::hasGamesOf(const Account& account) const {
    return std::ranges::all_of(account.unfinished, [&](GameNumber number) { return games_.contains(number); });
}

std::optional<GameNumber> Memory::numberOf(std::string_view id) const {
    const auto number = ids_.numberOf(id);
    return number && *number < nextGame_ ? number : std::nullopt;
}

Account& Memory::addAccount(AccountRow row) {
    row.id = advance(nextAccount_);
    nextAccount_ = withHarmlessGuestName(nextAccount_);
    row.usedAt = row.createdAt;
    Account& account = admit(StoredAccount{.row = std::move(row)});
    account.standing.row.account = account.row.id;
    save(account);
    if (!account.look.empty()) store(account, LookRow{account.row.id, account.look});
    if (account.row.owner) {
        Account& owner = accounts_.at(*account.row.owner);
        owner.bots.push_back(account.row.id);
        owner.residence.written = account.residence.written;
    }
    return account;
}

void Memory::rename(Account& account, std::string name, std::string nameKey) {
    unlistNames(account);
    account.row.name = std::move(name);
    account.row.nameKey = std::move(nameKey);
    listNames(account);
    save(account);
    store(account, LookRow{account.row.id, account.look});
}

void Memory::setFormerName(Account& account, std::string name, bool isNews) {
    unlistNames(account);
    account.formerName = {account.row.id, std::move(name), isNews};
    listNames(account);
    store(account, account.formerName);
}

void Memory::savePreferences(Account& account) {
    account.preferences.account = account.row.id;
    store(account, account.preferences);
}

void Memory::nameGame(Account& account, GameNumber game, const std::string& name) {
    if (!name.empty()) {
        account.gameNames[game] = name;
    } else if (account.gameNames.erase(game) == 0) {
        return;
    }
    store(account, GameNameRow{account.row.id, game, name});
}

void Memory::erase(Account& account) {
    AccountRow& row = account.row;
    Account* owner = row.owner ? &accounts_.at(*row.owner) : nullptr;
    row = {.id = row.id, .kind = row.kind, .nameKey = row.nameKey, .deleted = true};
    account.standing = {.row = {.account = row.id}};
    account.blocked.clear();
    account.preferences = {};
    if (!account.formerName.name.empty()) setFormerName(account, {}, false);
    // Nobody can type this key, as folding leaves no capitals.
    rename(account, std::string(kDeletedName), fmt::format("DELETED {}", static_cast<std::int64_t>(row.id)));
    store(account, EraseTraces{row.id});
    if (owner != nullptr) {
        std::erase(owner->bots, row.id);
        owner->residence.written = account.residence.written;
    }
}

void Memory::saveToken(Account& account, const Digest& digest, Timestamp usedAt) {
    const TokenRow token{digest, account.row.id, usedAt};
    std::erase_if(account.tokens, [&](const TokenRow& each) { return each.digest == token.digest; });
    account.tokens.push_back(token);
    account.row.usedAt = usedAt;
    byToken_[token.digest] = &account;
    store(account, token);
}

void Memory::dropToken(Account& account, Digest digest) {
    std::erase_if(account.tokens, [&](const TokenRow& each) { return each.digest == digest; });
    byToken_.erase(digest);
    store(account, DropToken{digest});
}

std::vector<Account*> Memory::challengersOf(const Account& recipient) const {
    std::vector<Account*> found;
    for (const auto& [code, creator] : byOpenCode_) {
        // Each creator is looked at once, under the code of their first challenge.
        if (creator->challenges.front().code != code) continue;
        const auto isToThem = [&](const ChallengeRow& each) { return each.isTo(recipient.row.id); };
        if (std::ranges::any_of(creator->challenges, isToThem)) found.push_back(creator);
    }
    return found;
}

void Memory::addChallenge(Account& creator, ChallengeRow challenge) {
    byOpenCode_[challenge.code] = &creator;
    creator.challenges.push_back(challenge);
    store(creator, std::move(challenge));
}

void Memory::dropChallenge(Account& creator, std::string code) {
    std::erase_if(creator.challenges, [&](const ChallengeRow& each) { return each.code == code; });
    byOpenCode_.erase(code);
    store(creator, DropChallenge{std::move(code)});
}

Game& Memory::addGame(GameRow row) {
    row.setup.number = advance(nextGame_);
    Game& game = admit(row);
    game.residence.written = gate_->store(std::move(row));
    for (Account* account : game.accounts) {
        account->unfinished.push_back(game.setup.number);
        account->residence.written = game.residence.written;
    }
    return game;
}

void Memory::journal(Game& game) {
    const match::State& state = game.match.state();
    if (!game.unfolded) game.unfolded = nextSerial_;
    game.residence.written = gate_->store(MoveRow{nextSerial_++, game.setup.number, game.match.ply() - 1,
                                                  state.moves.back(), state.clocks, game.notes.movedAt});
}

void Memory::fold(Game& game) {
    game.unfolded.reset();
    game.residence.written = gate_->store(SaveProgress{game.setup.number, {game.match.state(), game.notes}});
    if (!game.isOver()) return;
    for (Account* account : game.accounts) {
        if (std::erase(account->unfinished, game.setup.number) > 0) account->residence.written = game.residence.written;
        nameGame(*account, game.setup.number, {});
    }
}

void Memory::release(Account& account) {
    if (!std::exchange(account.residence.listed, true)) releasedAccounts_.push_back(&account);
}

void Memory::release(Game& game) {
    if (!std::exchange(game.residence.listed, true)) releasedGames_.push_back(&game);
}

void Memory::sweep(BatchNumber floor, bool writable) {
    for (Game* game : std::exchange(releasedGames_, {})) {
        game->residence.listed = false;
        if (isNeeded(*game)) continue;
        if (game->unfolded && writable) fold(*game);
        if (game->unfolded || game->residence.written > floor) {
            release(*game);
        } else {
            evict(*game);
        }
    }
    for (Account* account : std::exchange(releasedAccounts_, {})) {
        account->residence.listed = false;
        if (account->isPresent() || !account->games.empty() || !account->tournaments.empty()) continue;
        if (account->residence.written > floor) {
            release(*account);
        } else {
            evict(*account);
        }
    }
    if (writable) trimJournal();
}

void Memory::evict(Game& game) {
    for (Account* account : game.accounts) {
        std::erase(account->games, &game);
        release(*account);
    }
    byId_.erase(game.id);
    byTakenCode_.erase(game.setup.code);
    games_.erase(GameNumber{game.setup.number});
}

void Memory::evict(Account& account) {
    unlistNames(account);
    for (const auto& token : account.tokens) byToken_.erase(token.digest);
    for (const auto& challenge : account.challenges) byOpenCode_.erase(challenge.code);
    accounts_.erase(AccountId{account.row.id});
}

void Memory::trimJournal() {
    const auto kept = std::max(kJournalFloor, kJournalMovesPerGame * std::ssize(games_));
    if (nextSerial_ - firstSerial_ < 2 * kept) return;
    firstSerial_ = nextSerial_ - kept;
    for (auto& [number, game] : games_) {
        if (game.unfolded && *game.unfolded < firstSerial_) fold(game);
    }
    gate_->store(TrimJournal{firstSerial_ - 1});
}

}  // namespace noughts::core
