// The list of games, as a client reads it.

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class VariantList : public CoreTest {
protected:
    Json listed(const std::string& name) {
        const Json list = connect().ok("variant.list");
        for (const Json& each : list["variants"]) {
            if (each["name"] == name) return each;
        }
        return {};
    }
};

TEST_F(VariantList, StartsWithTheDefaultGame) {
    EXPECT_EQ(connect().ok("variant.list")["variants"][0], Json::parse(R"({
        "name": "super", "title": "Super", "rules": "Win three small boards in a row. A drawn board counts for both.",
        "seats": 2, "rated": true, "fairness": null, "time": {"initial_s": 300, "increment_s": 3}, "preset": "Super",
        "ladder": true, "custom": false,
        "board": {"kind": "nested", "rows": 9, "cols": 9, "line": 3, "marks": 1, "first_marks": 1, "gravity": false,
                  "drawn_counts_for_both": true, "count_decides": false}})"));
}

TEST_F(VariantList, SaysWhatSetsEachGameApart) {
    EXPECT_EQ(listed("ultimate")["board"]["drawn_counts_for_both"], false);
    EXPECT_EQ(listed("ultimate-count")["board"]["count_decides"], true);
    EXPECT_EQ(listed("gomoku")["board"]["line"], 5);
    EXPECT_EQ(listed("gomoku")["fairness"], "first_player_wins");
    EXPECT_EQ(listed("classic")["fairness"], "draw");
    EXPECT_EQ(listed("grid-5x5-4")["custom"], true);
    EXPECT_EQ(listed("missile")["seats"], 1);
    EXPECT_EQ(listed("missile")["board"]["kind"], "missile");
}

TEST_F(VariantList, DescribesTheCustomGrids) {
    const Json grids = connect().ok("variant.list")["custom_grids"];
    EXPECT_EQ(grids["min_side"], 3);
    EXPECT_EQ(grids["max_side"], 20);
    Json proved{{"grid-6x6-4", "first_player_wins"}};
    for (const char* name : {"grid-4x4-4", "grid-5x5-5", "grid-6x6-5", "grid-6x6-6"}) proved[name] = "draw";
    for (int side = 4; side <= 20; ++side) {
        proved["grid-" + std::to_string(side) + 'x' + std::to_string(side) + "-3"] = "first_player_wins";
    }
    EXPECT_EQ(grids["fairness"], proved);

    std::string title = grids["one_mark"]["title"].get<std::string>();
    for (const std::string key : {"{rows}", "{cols}", "{line}"}) {
        title.replace(title.find(key), key.size(), key == "{line}" ? "4" : "5");
    }
    EXPECT_EQ(listed("grid-5x5-4")["title"], title);
}

}  // namespace
}  // namespace noughts::test
