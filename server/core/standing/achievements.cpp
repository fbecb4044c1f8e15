#include "server/core/standing/achievements.hpp"

#include <algorithm>
#include <array>

#include "common/words.hpp"

namespace noughts::core {

namespace {

bool won(const Played& game) {
    return game.outcome.winner == game.side;
}

bool lost(const Played& game) {
    return game.outcome.winner == other(game.side);
}

/// A board earns something only if the players have made all of it.
bool endedOnTheBoard(const Played& game) {
    return game.position.outcome().has_value() && !game.hadOpening;
}

bool isFivePliesOfClassic(const Played& game) {
    return endedOnTheBoard(game) && game.position.ply() == 5 && rules::nameOf(game.variant) == "classic";
}

/// Whether this seat has made a line in a grid game, whose final board passes `test`.
bool wonGrid(const Played& game, auto test) {
    const Overloaded passes{[&](const rules::Grid& grid) { return test(grid); },
                            [](const rules::Nested&) { return false; }, [](const rules::Missile&) { return false; }};
    return won(game) && endedOnTheBoard(game) && game.position.visit(passes);
}

bool wonOnTheLastCell(const Played& game) {
    return wonGrid(game, [](const rules::Grid& grid) { return grid.ply() == grid.rows() * grid.cols(); });
}

bool wonWithAllCorners(const Played& game) {
    return wonGrid(game, [&](const rules::Grid& grid) {
        const int bottom = grid.rows() - 1;
        const int right = grid.cols() - 1;
        return std::ranges::all_of(std::array{Cell{0, 0}, Cell{0, right}, Cell{bottom, 0}, Cell{bottom, right}},
                                   [&](Cell corner) { return grid.at(corner) == game.side; });
    });
}

bool isBetween(const Played& game, std::string_view one, std::string_view another) {
    return (game.name == one && game.opponent == another) || (game.name == another && game.opponent == one);
}

bool beat(const Played& game, std::string_view winner, std::string_view loser) {
    return isBetween(game, winner, loser) && (game.name == winner ? won(game) : lost(game));
}

// clang-format off
constexpr std::array<Achievement, 29> kAchievements{{
    {"rookie-winner-p1", translatable("Rookie Winner (P1)"), translatable("Win 5 games as Player One"),
     Counts{&Counters::winsAsX, 5}},
    {"veteran-challenger-p1", translatable("Veteran Challenger (P1)"), translatable("Win 10 games as Player One"),
     Counts{&Counters::winsAsX, 10}},
    {"grandmaster-p1", translatable("Grandmaster (P1)"), translatable("Win 20 games as Player One"),
     Counts{&Counters::winsAsX, 20}},
    {"rookie-winner-p2", translatable("Rookie Winner (P2)"), translatable("Win 5 games as Player Two"),
     Counts{&Counters::winsAsO, 5}},
    {"veteran-challenger-p2", translatable("Veteran Challenger (P2)"), translatable("Win 10 games as Player Two"),
     Counts{&Counters::winsAsO, 10}},
    {"grandmaster-p2", translatable("Grandmaster (P2)"), translatable("Win 20 games as Player Two"),
     Counts{&Counters::winsAsO, 20}},
    {"stalemate", translatable("Stalemate"), translatable("Tie 10 games"), Counts{&Counters::ties, 10}},
    {"evenly-matched", translatable("Evenly Matched"), translatable("Tie 20 games"), Counts{&Counters::ties, 20}},
    {"perfectly-balanced", translatable("Perfectly Balanced"), translatable("Tie 50 games"),
     Counts{&Counters::ties, 50}},
    {"casual-player", translatable("Casual Player"), translatable("Play 50 games"), Counts{&Counters::games, 50}},
    {"hardcore-gamer", translatable("Hardcore Gamer"), translatable("Play 100 games"), Counts{&Counters::games, 100}},
    {"new-game-plus", translatable("New Game+"), translatable("The end is never the end"),
     Counts{&Counters::newGamePresses, 1000}},
    {"helpful-guide", translatable("Helpful Guide"), translatable("Knowledge is power"), Deed::OpenedGuide},
    {"ego-booster", translatable("Ego Booster"), translatable("Share your thoughts"), Deed::RatedTheGame},
    {"night-owl", translatable("Night Owl"), translatable("Burning the midnight oil"),
     +[](const Played& game) { return game.localHour && *game.localHour < 4; }},
    {"stinker", translatable("Stinker"), translatable("Watch your mouth"), Deed::TriedProfaneName},
    {"cheaty-mccheaterson", translatable("Cheaty McCheaterson"), translatable("Not today."), Deed::TriedComputersName},
    {"starcrossed", translatable("Starcrossed"), translatable("A match written in the stars"),
     +[](const Played& game) { return isBetween(game, "romeo", "juliet"); }},
    {"dynamic-game", translatable("A Dynamic Game"), translatable("Justice is best served in pairs."),
     +[](const Played& game) { return isBetween(game, "batman", "robin") || isBetween(game, "batman", "robbin"); }},
    {"elementary-triumph", translatable("Elementary Triumph"), translatable("Is the game afoot or TicTacToe?"),
     +[](const Played& game) { return isBetween(game, "sherlockholmes", "drwatson"); }},
    {"historical-upset", translatable("Historical Upset"), translatable("A Cold War reversal"),
     +[](const Played& game) { return beat(game, "boris", "bobby") || beat(game, "borris", "bobby"); }},
    {"match-of-the-century", translatable("Match of the Century"), translatable("The King of Chess"),
     +[](const Played& game) { return beat(game, "bobby", "boris") || beat(game, "bobby", "borris"); }},
    {"dont-try-it", translatable("Don't Try It"), translatable("A bold move, but poorly calculated."),
     +[](const Played& game) { return won(game) && beat(game, "obiwan", "anakin"); }},
    {"eleventh-hour", translatable("The 11th Hour"), translatable("Cutting it close"), &wonOnTheLastCell},
    {"minimum-effort", translatable("Minimum Effort"), translatable("Why play more"),
     +[](const Played& game) { return won(game) && isFivePliesOfClassic(game); }},
    {"speedran", translatable("Speedran"), translatable("\"I'm actually a god at this game\""),
     +[](const Played& game) { return lost(game) && isFivePliesOfClassic(game); }},
    {"cornered", translatable("Cornered"), translatable("Controlling the edges"), &wonWithAllCorners},
    {"deja-vu", translatable("Deja Vu"), translatable("Haven't we been here before"),
     +[](const Played& game) { return endedOnTheBoard(game) && game.sameBoard; }},
    {"groundhog-day", translatable("Happy Groundhog Day"), translatable("How does this keep happening?"),
     +[](const Played& game) { return endedOnTheBoard(game) && game.sameMoves; }},
}};
// clang-format on

using proto::Slot;

constexpr std::array kRewards{
    Reward{"meadow", Slot::Board, translatable("Meadow"), "rookie-winner-p1"},
    Reward{"ocean", Slot::Board, translatable("Ocean"), "rookie-winner-p2"},
    Reward{"midnight", Slot::Board, translatable("Midnight"), "night-owl"},
    Reward{"chalkboard", Slot::Board, translatable("Chalkboard"), "stalemate"},
    Reward{"royal", Slot::Board, translatable("Royal"), "hardcore-gamer"},
    Reward{"neon", Slot::Marks, translatable("Neon"), "minimum-effort"},
    Reward{"crayon", Slot::Marks, translatable("Crayon"), "casual-player"},
    Reward{"hearts", Slot::Marks, translatable("Hearts"), "starcrossed"},
    Reward{"pixel", Slot::Marks, translatable("Pixel"), "deja-vu"},
    Reward{"arcade", Slot::Sounds, translatable("Arcade"), "speedran"},
    Reward{"bells", Slot::Sounds, translatable("Bells"), "eleventh-hour"},
    Reward{"bubbles", Slot::Sounds, translatable("Bubbles"), "cornered"},
};

}  // namespace

std::span<const Achievement> achievements() {
    return kAchievements;
}

std::span<const Reward> rewards() {
    return kRewards;
}

std::optional<Timestamp> unlockedAt(const Standing& standing, std::string_view achievement) {
    const auto found = std::ranges::find(standing.unlocks, achievement, &UnlockRow::achievement);
    return found == standing.unlocks.end() ? std::nullopt : std::optional(found->at);
}

proto::Achievement shown(const Achievement& achievement, const Standing& standing) {
    proto::Achievement view{.id = std::string(achievement.id),
                            .name = std::string(achievement.name),
                            .hint = std::string(achievement.hint),
                            .target = 1,
                            .unlockedAt = unlockedAt(standing, achievement.id)};
    if (const auto* counts = std::get_if<Counts>(&achievement.earnedBy)) {
        view.target = counts->target;
        view.progress = standing.row.counters.*counts->counter;
    }
    if (view.unlockedAt) view.progress = view.target;
    const auto* reward = std::ranges::find(kRewards, achievement.id, &Reward::achievement);
    if (reward != kRewards.end()) view.reward = {std::string(reward->id), reward->slot, std::string(reward->name)};
    return view;
}

std::vector<proto::Achievement> achievementsOf(const Standing& standing) {
    std::vector<proto::Achievement> all;
    all.reserve(kAchievements.size());
    for (const Achievement& achievement : kAchievements) all.push_back(shown(achievement, standing));
    return all;
}

}  // namespace noughts::core
