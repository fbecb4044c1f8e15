#include "server/core/awards.hpp"

#include "server/core/call.hpp"
#include "server/core/secrets.hpp"
#include "server/core/text.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

/// Unlocks what the counters have reached, and what `game` or `deed` earns.
void award(World& world, Account& account, const Played* game, std::optional<Deed> deed) {
    Standing& standing = account.standing;
    const Overloaded isEarned{[&](Counts counts) { return standing.row.counters.*counts.counter >= counts.target; },
                              [&](InAGame test) { return game != nullptr && test(*game); },
                              [&](Deed wanted) { return deed == wanted; }};
    for (const Achievement& achievement : achievements()) {
        if (!std::visit(isEarned, achievement.earnedBy) || unlockedAt(standing, achievement.id)) continue;
        standing.unlocks.push_back({account.row.id, std::string(achievement.id), world.now.date});
        world.memory.store(account, standing.unlocks.back());
        world.tell(account, proto::AchievementUnlocked{shown(achievement, standing)});
    }
}

std::int64_t hashOf(std::string_view text) {
    const Digest digest = digestOf(text);
    std::uint64_t hash = 0;
    for (const auto byte : std::span(digest).first<sizeof hash>()) hash = (hash << 8U) | byte;
    return static_cast<std::int64_t>(hash);
}

Fingerprint fingerprintOf(const Game& game) {
    std::string moves;
    for (const Cell move : marksOf(game.match.state().moves))
        moves += {static_cast<char>(move.row), static_cast<char>(move.col)};
    return {hashOf(positionOf(game).board.cells), hashOf(moves)};
}

std::optional<int> localHour(const Account& account, Timestamp now) {
    if (!account.row.utcOffsetMin) return std::nullopt;
    const auto local = now + std::chrono::minutes(*account.row.utcOffsetMin);
    return std::chrono::floor<std::chrono::hours>(local - std::chrono::floor<std::chrono::days>(local)).count();
}

}  // namespace

void awardForGame(World& world, const Game& game, const Outcome& outcome) {
    const rules::Variant& variant = game.setup.terms.variant;
    const Fingerprint fingerprint = fingerprintOf(game);
    const auto players = playersOf(game);
    const BySide<std::string> names{lettersAndDigits(players.x.user.name), lettersAndDigits(players.o.user.name)};

    for (const Side side : kSides) {
        if (game.match.levelAt(side)) continue;
        Account& account = *game.seated[side];
        const auto previous = account.standing.previousGames.find(variant);
        const bool hasPrevious = previous != account.standing.previousGames.end();
        const Played played{.variant = variant,
                            .position = game.match.position(),
                            .outcome = outcome,
                            .side = side,
                            .name = names[side],
                            .opponent = names[other(side)],
                            .localHour = localHour(account, world.now.date),
                            .sameBoard = hasPrevious && previous->second.board == fingerprint.board,
                            .sameMoves = hasPrevious && previous->second.moves == fingerprint.moves};
        award(world, account, &played, std::nullopt);
    }
    // Only now: an account in both seats must not find this game to be its previous one.
    for (Account* account : game.seatedOnce()) {
        account->standing.previousGames[variant] = fingerprint;
        world.memory.store(*account, PreviousGameRow{account->row.id, variant, fingerprint});
    }
}

void awardForDeed(World& world, Account& account, Deed deed) {
    award(world, account, nullptr, deed);
}

Handled handle(Call& call, const proto::ActivityReport& request) {
    Account& account = call.sender();
    std::optional<Deed> deed;
    switch (request.what) {
        case proto::Activity::NewGame:
            ++account.standing.row.counters.newGamePresses;
            break;
        case proto::Activity::OpenGuide:
            deed = Deed::OpenedGuide;
            break;
        case proto::Activity::Rate:
            account.standing.row.stars = request.stars;
            deed = Deed::RatedTheGame;
            break;
    }
    call.world.memory.saveStanding(account);
    award(call.world, account, nullptr, deed);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AchievementList& /*request*/) {
    const Account* account = call.connection.account;
    return proto::AchievementsListed{account != nullptr ? achievementsOf(account->standing) : achievementsOf({})};
}

Handled handle(Call& call, const proto::StyleChoose& request) {
    Account& account = call.sender();
    if (request.reward) {
        const auto reward = std::ranges::find(rewards(), *request.reward, &Reward::id);
        if (reward == rewards().end() || reward->slot != request.slot) {
            return refusal(ErrorCode::NotFound, "There is no such reward for that slot. Choose one from the list.");
        }
        if (!unlockedAt(account.standing, reward->achievement)) {
            const auto needed = std::ranges::find(achievements(), reward->achievement, &Achievement::id);
            return refusal(ErrorCode::Forbidden, fmt::format("Earn \"{}\" to unlock that.", needed->name));
        }
    }
    account.standing.row.style[request.slot] = request.reward;
    call.world.memory.saveStanding(account);
    call.world.tell(account, proto::StyleChanged{account.standing.row.style});
    return proto::Done{};
}

}  // namespace noughts::core
