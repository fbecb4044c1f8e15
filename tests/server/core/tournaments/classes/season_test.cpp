#include "server/core/tournaments/classes/season.hpp"

#include "tests/server/core/tournaments/classes/class_rig.hpp"

namespace noughts::test {

namespace {

using core::AccountId;
using testing::ElementsAre;

TEST(SeasonTable, GivesAPointForPlayingAndOneForEachPlayerBehind) {
    core::SeasonTable table;
    // A knockout of four, and then a tie between two.
    table.add(std::vector<core::Placing>{{AccountId{1}, 1}, {AccountId{2}, 2}, {AccountId{3}, 3}, {AccountId{4}, 3}});
    table.add(std::vector<core::Placing>{{AccountId{2}, 1}, {AccountId{4}, 1}});
    std::vector<std::tuple<int, std::string, int, int, int>> lines;
    for (const auto& each : table.linesOf({{AccountId{1}, "A"}, {AccountId{2}, "B"}, {AccountId{4}, "D"}})) {
        lines.emplace_back(each.rank, each.name, each.points, each.played, each.won);
    }
    EXPECT_THAT(lines,
                ElementsAre(std::tuple(1, "A", 4, 1, 1), std::tuple(1, "B", 4, 2, 1), std::tuple(3, "D", 2, 2, 1)));
}

class ClassSeason : public ClassTournamentTest {
protected:
    Names points(const Json& more = Json::object()) {
        Names lines;
        const Json table = season(more)["table"];
        for (const Json& each : table) lines.push_back(each["name"].get<std::string>() + " " + each["points"].dump());
        return lines;
    }
};

TEST_F(ClassSeason, SumsThePlayedTournamentsForThePresentPupils) {
    playCup("Ada", "Ben");
    playCup("Ada", "Cy");
    openFor(kArena, {"Ben"});
    direct("start");
    direct("end");
    EXPECT_THAT(points(), ElementsAre("Ada 4", "Ben 1", "Cy 1"));
    EXPECT_EQ(season()["finished"].size(), 2);
    host->ok("class.remove", ofClass({{"names", {"Cy"}}}));
    EXPECT_THAT(points(), ElementsAre("Ada 4", "Ben 1"));
}

TEST_F(ClassSeason, ANewOneStartsOnceAndKeepsTheLast) {
    playCup("Ada", "Ben");
    EXPECT_EQ(players["Ada"]->outcome("class.new_season", ofClass()), "forbidden");
    host->ok("class.new_season", ofClass());
    host->ok("class.new_season", ofClass());
    EXPECT_EQ(season()["seasons"], 2);
    EXPECT_THAT(points(), ElementsAre());
    playCup("Cy", "Ada");
    EXPECT_THAT(points(), ElementsAre("Cy 2", "Ada 1"));
    EXPECT_THAT(points({{"season", 1}}), ElementsAre("Ada 2", "Ben 1"));
    EXPECT_EQ(host->outcome("class.tournaments", ofClass({{"season", 3}})), "not_found");
}

}  // namespace

}  // namespace noughts::test
