// A Swiss's tie-break, worked out by hand from article 16 of FIDE's C.07 (1 March 2026). A win is 2 and a draw 1.

#include <map>

#include <gmock/gmock.h>

#include "server/core/tournaments/pairing/scores.hpp"

namespace noughts::core {
namespace {

class Buchholz : public testing::Test {
protected:
    using enum proto::PairingResult;
    static constexpr auto kSwiss = proto::TournamentFormat::Swiss;

    struct Board {
        char x;
        char o;
        proto::PairingResult result;
    };

    void play(const std::vector<Board>& boards, std::optional<char> bye = {}) {
        ++round_;
        for (const auto& [x, o, result] : boards) {
            noteEncounter({.round = round_}, player(x), player(o));
            countResult(kSwiss, result, player(x), player(o));
        }
        if (!bye) return;
        ++player(*bye).tally.byes;
        player(*bye).byeRound = round_;
    }

    int of(char name) {
        std::vector<Contender*> field;
        field.reserve(players_.size());
        for (auto& [key, each] : players_) field.push_back(&each);
        rankAll(kSwiss, round_, field);
        return player(name).buchholz;
    }

private:
    Contender& player(char name) {
        players_[name].number = static_cast<unsigned char>(name);
        return players_[name];
    }

    std::map<char, Contender> players_;
    int round_ = 0;
};

TEST_F(Buchholz, AByeCountsOnesOwnScoreUpToADrawInEveryRound) {
    play({{'A', 'B', X}, {'C', 'D', Draw}}, 'E');
    play({{'E', 'A', X}, {'C', 'B', X}}, 'D');
    play({{'E', 'C', X}, {'A', 'D', X}}, 'B');
    // A 4, B 2, C 3, D 3, E 6.
    EXPECT_EQ(of('A'), 2 + 6 + 3) << "opponents keep the points of their byes";
    EXPECT_EQ(of('B'), 4 + 3 + 2);
    EXPECT_EQ(of('E'), 3 + 4 + 3);
}

TEST_F(Buchholz, AWalkoverCountsTheLowerScoreOfTheTwo) {
    play({{'A', 'B', X}, {'C', 'D', WalkoverO}});
    play({{'A', 'D', X}, {'B', 'C', Draw}});
    play({{'A', 'C', WalkoverX}, {'B', 'D', Void}});
    // A 6, B 1, C 1, D 2.
    EXPECT_EQ(of('A'), 1 + 2 + 1);
    EXPECT_EQ(of('C'), 1 + 1 + 1);
    EXPECT_EQ(of('D'), 1 + 6 + 1);
}

TEST_F(Buchholz, RoundsAfterAWithdrawalAreDrawsForTheOpponents) {
    play({{'A', 'B', X}, {'C', 'D', X}});
    play({{'A', 'C', X}});
    EXPECT_EQ(of('A'), 1 + 2);
    EXPECT_EQ(of('C'), 1 + 4);
    EXPECT_EQ(of('B'), 4 + 0) << "but not for the one who has gone";
    play({{'A', 'D', X}, {'C', 'B', WalkoverX}});
    // A 6, C 4. D has come back, so the round that D missed is worth nothing. B was paired, but did not come.
    EXPECT_EQ(of('A'), 1 + 4 + 0);
}

TEST_F(Buchholz, ALatecomersMissedRoundsCountAsByesDo) {
    play({{'A', 'B', X}});
    play({{'A', 'C', O}}, 'B');
    EXPECT_EQ(of('C'), 2 + 2);
    EXPECT_EQ(of('A'), 2 + 2);
}

}  // namespace
}  // namespace noughts::core
