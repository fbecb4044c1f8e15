// Pages of a board against a sorted list, while scores change and accounts go.

#include <algorithm>
#include <map>
#include <random>

#include <gtest/gtest.h>

#include "server/store/reader.hpp"
#include "server/store/standing/standing.hpp"
#include "server/store/writer.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::store {
namespace {

using core::AccountId;

/// Rank, name and score.
using Line = std::tuple<std::int64_t, std::string, std::int64_t>;
using Lines = std::vector<Line>;

Lines linesOf(const proto::BoardPage& page) {
    Lines lines;
    for (const auto& entry : page.entries) lines.emplace_back(entry.rank, entry.name, entry.score);
    return lines;
}

class Leaderboard : public testing::Test {
protected:
    static constexpr int kPlayers = 40;

    Leaderboard() {
        std::vector<core::Record> accounts;
        for (int id = 1; id <= kPlayers; ++id) {
            accounts.emplace_back(core::AccountRow{.id = AccountId{id}, .name = nameOf(id), .nameKey = nameOf(id)});
        }
        writer.commit(accounts);
    }

    static std::string nameOf(int id) { return "p" + std::to_string(id); }

    void add(int id, int points) {
        scores[id] += points;
        writer.commit(std::vector<core::Record>{core::AddToLeaderboard{AccountId{id}, {"test"}, {}, points}});
    }

    void erase(int id) {
        scores.erase(id);
        writer.commit(std::vector<core::Record>{core::EraseTraces{AccountId{id}}});
    }

    [[nodiscard]] Lines expected() const {
        std::map<std::pair<std::int64_t, int>, Line> byRankAndId;
        for (const auto& [id, score] : scores) {
            const auto better =
                std::ranges::count_if(scores, [own = score](const auto& each) { return each.second > own; });
            byRankAndId[{better, id}] = {better + 1, nameOf(id), score};
        }
        Lines lines;
        lines.reserve(byRankAndId.size());
        for (const auto& [key, line] : byRankAndId) lines.push_back(line);
        return lines;
    }

    proto::BoardPage page(int limit, decltype(core::LeaderboardQuery::place) place = {}) {
        return reader.answer(core::LeaderboardQuery{{"test"}, proto::Ranking::Points, limit, std::move(place)})
            .get<proto::BoardPage>();
    }

    /// The whole board, by following the cursors both ways from `start`.
    Lines walkedFrom(const proto::BoardPage& start, int limit) {
        Lines lines = linesOf(start);
        for (const bool backward : {true, false}) {
            for (auto cursor = backward ? start.prev : start.next; cursor;) {
                const auto next = page(limit, core::Cursor::parse(*cursor).value());
                const Lines more = linesOf(next);
                EXPECT_FALSE(more.empty());
                lines.insert(backward ? lines.begin() : lines.end(), more.begin(), more.end());
                cursor = backward ? next.prev : next.next;
            }
        }
        return lines;
    }

    test::ScratchDirectory directory;
    Writer writer{directory / "noughts.db"};
    Reader reader{directory / "noughts.db"};
    std::map<int, int> scores;
};

TEST_F(Leaderboard, TheWholeBoardIsReadByAccountAcrossGapsAndThenRanked) {
    for (const int id : {1000, 1001, 1002, 900'000}) {
        writer.commit(
            std::vector<core::Record>{core::AccountRow{.id = AccountId{id}, .name = nameOf(id), .nameKey = nameOf(id)},
                                      core::AddToLeaderboard{AccountId{id}, {"another"}, {}, 7}});
        add(id, id % 3);
    }
    for (int id = 1; id <= kPlayers; id += 2) add(id, id % 5);
    Database database(directory / "noughts.db", Access::ReadOnly);
    EXPECT_EQ(linesOf({.entries = readWholeBoard(database, {"test"}, proto::Ranking::Points)}), expected());
}

TEST_F(Leaderboard, EveryWayOfPagingGivesTheSortedList) {
    std::mt19937 random(3);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 250; ++round) {
        if (below(10) == 0) erase(below(kPlayers) + 1);
        const int player = below(kPlayers) + 1;
        add(player, below(3) * (player % 2 == 0 ? 1 : 60));
        const int limit = below(9) + 1;

        const auto around = page(limit, core::ByName{nameOf(player)});
        ASSERT_EQ(around.total, std::ssize(scores));
        ASSERT_EQ(around.entries.size(), std::min<std::size_t>(limit, scores.size()));
        ASSERT_EQ(std::ranges::count(around.entries, nameOf(player), &proto::Entry::name), 1);
        ASSERT_EQ(walkedFrom(around, limit), expected());
        ASSERT_EQ(walkedFrom(page(limit), limit), expected());

        Lines matching = expected();
        std::erase_if(matching, [](const Line& line) { return !std::get<1>(line).starts_with("p2"); });
        ASSERT_EQ(linesOf(page(50, core::NamesStartingWith{"p2"})), matching);
    }
}

TEST_F(Leaderboard, ACursorWhosePageHasEmptiedStillLeadsBack) {
    for (int id = 1; id <= 3; ++id) add(id, 2);
    const auto middle = page(1, core::ByName{"p2"});
    erase(1);
    erase(3);
    for (const auto& cursor : {middle.prev, middle.next}) {
        const auto emptied = page(1, core::Cursor::parse(cursor.value()).value());
        EXPECT_TRUE(emptied.entries.empty());
        EXPECT_EQ(walkedFrom(emptied, 1), expected());
    }
}

TEST_F(Leaderboard, TheFarthestCursorsStillLeadBack) {
    for (int id = 1; id <= 3; ++id) add(id, 2);
    for (const char* farthest : {"a-1_9007199254740992", "b9_-9007199254740992"}) {
        EXPECT_EQ(walkedFrom(page(1, core::Cursor::parse(farthest).value()), 1), expected()) << farthest;
    }
}

TEST_F(Leaderboard, ASearchHasNoWildcards) {
    add(1, 2);
    for (const auto* text : {"", "%", "p_", "*"}) EXPECT_TRUE(page(50, core::NamesStartingWith{text}).entries.empty());
}

}  // namespace
}  // namespace noughts::store
