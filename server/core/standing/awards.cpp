#include "proto/games/computer.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/views.hpp"
#include "server/core/standing/standings.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

std::int64_t hashOf(std::string_view text) {
    const Digest digest = digestOf(text);
    std::uint64_t hash = 0;
    for (const auto byte : std::span(digest).first<sizeof hash>()) hash = (hash << 8U) | byte;
    return static_cast<std::int64_t>(hash);
}

Fingerprint fingerprintOf(const Game& game) {
    std::string moves;
    for (const Move& move : game.match.state().moves)
        moves += {static_cast<char>(move.row), static_cast<char>(move.col)};
    return {hashOf(views::positionOf(game.match).board.cells), hashOf(moves), game.notes.endedAt.value()};
}

/// Whether the game is an upload that ended before the account's previous game of its variant. What came before it is
/// then unknown.
bool arrivedLate(const Game& game, const Standing& standing) {
    const auto previous = standing.previousGames.find(game.setup.terms.variant);
    return game.setup.fromDevice && previous != standing.previousGames.end() &&
           game.notes.endedAt < previous->second.endedAt;
}

std::optional<int> localHour(const Account& account, Timestamp now) {
    if (!account.row.utcOffsetMin) return std::nullopt;
    const auto local = now + std::chrono::minutes(*account.row.utcOffsetMin);
    return std::chrono::floor<std::chrono::hours>(local - std::chrono::floor<std::chrono::days>(local)).count();
}

}  // namespace

void Standings::unlock(const Account& account, const Played* game, std::optional<Deed> deed) {
    Standing& standing = all_[account];
    const Overloaded isEarned{[&](Counts counts) { return standing.row.counters.*counts.counter >= counts.target; },
                              [&](InAGame test) { return game != nullptr && test(*game); },
                              [&](Deed wanted) { return deed == wanted; }};
    for (const Achievement& achievement : achievements()) {
        if (!std::visit(isEarned, achievement.earnedBy) || unlockedAt(standing, achievement.id)) continue;
        standing.unlocks.push_back(
            {account.id(), std::string(achievement.id), game != nullptr ? game->endedAt : runtime_.date()});
        accounts_.store(account, standing.unlocks.back());
        runtime_.tell(account.connections, proto::AchievementUnlocked{shown(achievement, standing)});
    }
}

void Standings::awardFor(const Game& game) {
    if (!game.counts() || !game.match.isForTwo()) return;
    const rules::Variant& variant = game.setup.terms.variant;
    const Fingerprint fingerprint = fingerprintOf(game);
    const BySide<std::string> names{lettersAndDigits(nameAt(game, Side::X)), lettersAndDigits(nameAt(game, Side::O))};
    for (const Side side : kSides) {
        if (game.match.levelAt(side)) continue;
        const Account& account = *game.seated[side];
        const auto previous = of(account).previousGames.find(variant);
        const bool hasPrevious = previous != of(account).previousGames.end() && !arrivedLate(game, of(account));
        const Played played{.variant = variant,
                            .position = game.match.position(),
                            .outcome = *game.match.state().outcome,
                            .side = side,
                            .name = names[side],
                            .opponent = names[other(side)],
                            .endedAt = fingerprint.endedAt,
                            .localHour = localHour(account, fingerprint.endedAt),
                            .sameBoard = hasPrevious && previous->second.board == fingerprint.board,
                            .sameMoves = hasPrevious && previous->second.moves == fingerprint.moves,
                            .hadOpening = game.setup.openingPlies > 0};
        unlock(account, &played, std::nullopt);
    }
    // Only now: an account in both seats must not find this game to be its previous one.
    for (const Account* account : game.seatedOnce()) {
        if (arrivedLate(game, of(*account))) continue;
        all_[*account].previousGames[variant] = fingerprint;
        accounts_.store(*account, PreviousGameRow{account->id(), variant, fingerprint});
    }
    climbLadder(game);
}

void Standings::climbLadder(const Game& game) {
    const int step = game.match.ladderStepBeaten();
    if (step == 0) return;
    const Account& winner = *game.seated[*game.match.state().outcome->winner];
    const rules::Variant& variant = game.setup.terms.variant;
    LadderRow row = of(winner).ladderIn(variant);
    row.account = winner.id();
    const bool wasOpen = step == row.climbed + 1;
    if (wasOpen) {
        row.climbed = step + std::exchange(row.ahead, 0);
    } else if (step == nextStepOf(winner, variant) + 1) {
        ++row.ahead;
    } else {
        return;
    }
    all_[winner].ladders[variant] = row;
    accounts_.store(winner, row);
    if (wasOpen) runtime_.tell(winner.connections, proto::LadderClimbed{row.climbed, rules::nameOf(variant)});
}

void Standings::awardForRefusedName(const Account& account, std::string_view typed, NameFault fault,
                                    std::optional<Side> seat) {
    if (fault == NameFault::Profane) unlock(account, nullptr, Deed::TriedProfaneName);
    if (fault == NameFault::Reserved && seat == Side::O && lettersAndDigits(typed) == "aiplayer") {
        unlock(account, nullptr, Deed::TriedComputersName);
    }
}

void Standings::noteActivity(const Account& account, const proto::ActivityReport& report) {
    StandingRow& row = all_[account].row;
    std::optional<Deed> deed;
    switch (report.what) {
        case proto::Activity::NewGame:
            ++row.counters.newGamePresses;
            break;
        case proto::Activity::OpenGuide:
            deed = Deed::OpenedGuide;
            break;
        case proto::Activity::Rate:
            row.stars = report.stars;
            deed = Deed::RatedTheGame;
            break;
    }
    save(account);
    unlock(account, nullptr, deed);
}

void Standings::chooseStyle(const Account& account, proto::Slot slot, const std::optional<std::string>& reward) {
    all_[account].row.style[slot] = reward;
    save(account);
    runtime_.tell(account.connections, proto::StyleChanged{of(account).row.style});
}

}  // namespace noughts::core
