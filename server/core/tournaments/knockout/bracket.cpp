#include "server/core/tournaments/knockout/bracket.hpp"

#include <algorithm>
#include <bit>

namespace noughts::core {

namespace {

using proto::PairingResult;

/// The seeds from top to bottom. Those of a match add up to the same, and the best two can meet only in the final.
std::vector<int> seedsInOrder(int rounds) {
    std::vector<int> order{1};
    for (int round = 0; round < rounds; ++round) {
        std::vector<int> wider;
        for (const int seed : order) wider.insert(wider.end(), {seed, (2 * static_cast<int>(order.size())) + 1 - seed});
        order = std::move(wider);
    }
    return order;
}

int pointsFor(Side side, PairingResult result) {
    constexpr BySide<PairingResult> kWin{PairingResult::X, PairingResult::O};
    constexpr BySide<PairingResult> kWalkover{PairingResult::WalkoverX, PairingResult::WalkoverO};
    if (result == kWin[side] || result == kWalkover[side]) return 2;
    return result == PairingResult::Draw ? 1 : 0;
}

void playOut(Tie& tie, const std::vector<const PairingRow*>& games) {
    auto& [upper, lower] = tie.players;
    int pointsBeforeThePair = 0;
    for (const PairingRow* game : games) {
        if (game->result == PairingResult::Playing) {
            tie.running = game->game;
            return;
        }
        const auto playerOf = [&](Side side) -> Tie::Player& {
            return tie.players[tie.players[0].number == game->players[side] ? 0 : 1];
        };
        for (const Side side : kSides) playerOf(side).score += pointsFor(side, game->result);
        ++tie.games;
        if (tie.games % 2 == 1 && tie.games < kGamesOfAMatch) continue;
        const int points = upper.score + lower.score;
        if (upper.score != lower.score) {
            tie.winner = upper.score > lower.score ? upper : lower;
        } else if (points == std::exchange(pointsBeforeThePair, points)) {
            tie.winner = tie.betterSeed();  // Neither has come.
        } else if (tie.games == kGamesOfAMatch) {
            tie.winner = playerOf(Side::O);
        }
    }
}

}  // namespace

int roundsOfAKnockout(int players) {
    return players < 2 ? 0 : std::countr_zero(std::bit_ceil(static_cast<unsigned>(players)));
}

Bracket bracketOf(const std::map<int, int>& seeded, const std::map<std::int64_t, PairingRow>& pairings) {
    std::map<std::pair<int, int>, std::vector<const PairingRow*>> games;  // By the two numbers, the lower first.
    for (const auto& [serial, pairing] : pairings)
        games[std::minmax(pairing.players.x, pairing.players.o)].push_back(&pairing);

    const int rounds = roundsOfAKnockout(static_cast<int>(seeded.size()));
    std::vector<Tie::Player> field;
    for (const int seed : seedsInOrder(rounds))
        field.push_back(seeded.contains(seed) ? Tie::Player{seeded.at(seed), seed} : Tie::Player{});

    Bracket bracket;
    for (int round = 1; round <= rounds; ++round) {
        std::vector<Tie::Player> through;
        for (std::size_t place = 0; place < field.size(); place += 2) {
            Tie tie{.round = round, .players = {field[place], field[place + 1]}};
            if (round == 1 && field[place + 1].number == 0) tie.winner = field[place];
            playOut(tie, games[std::minmax(field[place].number, field[place + 1].number)]);
            through.push_back({tie.winner.number, tie.winner.seed});
            bracket.push_back(tie);
        }
        field = std::move(through);
    }
    return bracket;
}

std::vector<proto::BracketMatch> shownBracket(const Bracket& bracket, const std::function<std::string(int)>& nameOf,
                                              const std::function<std::string(GameNumber)>& idOf) {
    const auto shown = [&](const Tie::Player& player) -> std::optional<proto::BracketPlayer> {
        if (player.number == 0) return std::nullopt;
        return proto::BracketPlayer{player.number, nameOf(player.number), player.seed, player.score};
    };
    std::vector<proto::BracketMatch> matches;
    for (const Tie& tie : bracket) {
        matches.push_back({tie.round, shown(tie.players[0]), shown(tie.players[1]), tie.games,
                           tie.running ? std::optional(idOf(*tie.running)) : std::nullopt,
                           tie.isDecided() ? std::optional(tie.winner.number) : std::nullopt});
    }
    return matches;
}

}  // namespace noughts::core
