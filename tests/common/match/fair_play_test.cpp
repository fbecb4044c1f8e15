// Which positions get no help while a game runs.

#include "common/match/fair_play.hpp"

#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "common/games/position.hpp"

namespace noughts::match {
namespace {

/// A game's name and its moves, such as "classic b2 a1".
struct WrittenLine {
    explicit WrittenLine(const std::string& text) {
        std::istringstream words(text);
        std::string word;
        words >> word;
        variant = rules::parseVariant(word).value();
        rules::Position position(variant);
        while (words >> word) {
            moves.push_back({std::stoi(word.substr(1)) - 1, word.front() - 'a'});
            EXPECT_TRUE(position.advance(moves.back())) << word << " in " << text;
        }
    }

    rules::Variant variant;
    std::vector<Cell> moves;
};

bool helps(const std::string& studied, const std::string& running) {
    const WrittenLine one(studied);
    const WrittenLine another(running);
    return helpsWith({one.variant, one.moves}, {another.variant, another.moves});
}

constexpr auto kShortGame = "gomoku h8 i9 h9 g7 j8";
constexpr auto kLongGame = "gomoku h8 i9 h9 g7 j8 h10 i8 k8";

TEST(FairPlay, KnowsAPositionInAnyOrderAndFromAnySide) {
    EXPECT_TRUE(helps(kShortGame, kShortGame));
    EXPECT_TRUE(helps("gomoku j8 g7 h8 i9 h9", kShortGame));
    for (const std::string image : {"a1 b1", "c1 b1", "a3 b3", "c3 b3", "a1 a2", "a3 a2", "c1 c2", "c3 c2"}) {
        EXPECT_TRUE(helps("classic " + image, "classic a1 b1")) << image;
    }
    EXPECT_FALSE(helps("classic a1 b3", "classic a1 b1"));
    EXPECT_TRUE(helps("super i9 h7", "super a1 b3"));
    EXPECT_TRUE(helps("drop g6 f6", "drop a6 b6"));
    EXPECT_TRUE(helps("grid-5x4-4 a1 a2", "grid-4x5-4 a1 b1"));
}

TEST(FairPlay, CoversTwoTurnsBeforeAndFourAfter) {
    EXPECT_FALSE(helps("gomoku h8 i9", kShortGame));
    EXPECT_TRUE(helps("gomoku h8 i9 h9", kShortGame));
    EXPECT_TRUE(helps(kShortGame + std::string(" a1 a3 a5 a7"), kShortGame));
    EXPECT_FALSE(helps(kShortGame + std::string(" a1 a3 a5 a7 a9"), kShortGame));
    EXPECT_TRUE(helps("connect6 j10", "connect6 j10 a1 a2 k10 l12"));
}

TEST(FairPlay, CoversAllThatFollowsFromEightMarks) {
    EXPECT_TRUE(helps(kLongGame + std::string(" a1 a3 a5 a7 a9 a11 a13 a15 c1 c3"), kLongGame));
}

TEST(FairPlay, SeesThroughADisguiseOfEightMarks) {
    EXPECT_TRUE(helps("gomoku h8 i9 h9 g7 j8 h10 i8 a1", kLongGame)) << "one mark moved";
    EXPECT_FALSE(helps("gomoku h8 i9 h9 g7 j8 a3 i8 a1", kLongGame)) << "two marks moved";
    EXPECT_TRUE(helps("gomoku e7 f8 e8 d6 g7 e9 f7 h7", kLongGame)) << "shifted";
    EXPECT_TRUE(helps("grid-16x16-5 h8 i9 h9 g7 j8 h10 i8 k8", kLongGame)) << "on a larger board";
    EXPECT_TRUE(helps("gomoku i9 h8 g7 h9 h10 j8 k8 i8 a1", kLongGame)) << "with the sides swapped";
    EXPECT_FALSE(helps("gomoku e7 f8 e8 d6 g7", kShortGame)) << "a shifted opening is another game";
}

TEST(FairPlay, TakesThe9x9GamesForOne) {
    EXPECT_TRUE(helps("ultimate e5 d4", "super e5 d4"));
}

TEST(FairPlay, LeavesTheEmptyBoardAndOtherGamesAlone) {
    EXPECT_FALSE(helps("classic", "classic b2"));
    EXPECT_FALSE(helps("classic b2", "classic"));
    EXPECT_FALSE(helps("classic a1 b2", "classic b2 a1"));
    EXPECT_FALSE(helps("grid-9x9-5 e5 d4", "super e5 d4"));
    EXPECT_FALSE(helps("grid-6x7-4 d6 d5", "drop d6 d5"));
    EXPECT_FALSE(helps("grid-4x4-3 a1 b2", "classic a1 b2"));
}

}  // namespace
}  // namespace noughts::match
