// The list of games. With it a client can offer, name, explain and draw any game, knowing only the kinds of board.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/time.hpp"
#include "proto/shared/board.hpp"
#include "proto/shared/message.hpp"
#include "proto/shared/phrase.hpp"

namespace noughts::proto {

using noughts::Fairness;
template <>
inline constexpr auto kNames<Fairness> = names("first_player_wins", "draw");
template <>
inline constexpr std::string_view kMeaning<Fairness> = "The proved result when both sides play perfectly.";

/// What a client has to be able to draw.
enum class KindOfBoard : std::uint8_t { Grid, Nested, Missile };
template <>
inline constexpr auto kNames<KindOfBoard> = names("grid", "nested", "missile");
template <>
inline constexpr std::string_view kMeaning<KindOfBoard> =
    "grid: one rectangle of cells. nested: nine small boards in a large one. missile: the puzzle's pieces.";

struct BoardShape {
    static constexpr std::string_view kAbout = "The board of a game, and how it is played on.";
    KindOfBoard kind = KindOfBoard::Grid;
    int rows = 0;
    int cols = 0;
    int line = 0;
    int marks = 1;
    int firstMarks = 1;
    bool gravity = false;
    bool drawnCountsForBoth = false;
    bool countDecides = false;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("rows", self.rows);
        field("cols", self.cols);
        field("line", self.line, "How many in a row win: cells of a grid, or small boards. 0 in the puzzle.");
        field("marks", self.marks, "The moves of each turn but the first.");
        field("first_marks", self.firstMarks, "The moves of the first turn.");
        field("gravity", self.gravity, "A mark goes on the lowest empty cell of its column.");
        field("drawn_counts_for_both", self.drawnCountsForBoth,
              "A drawn small board counts in the lines of both sides.");
        field("count_decides", self.countDecides, "With no line, the side with more small boards wins.");
    }

    bool operator==(const BoardShape&) const = default;
};

struct ListedVariant {
    static constexpr std::string_view kAbout = "A game that the server offers.";
    std::string name;
    std::string title;
    std::string rules;
    int seats = 2;
    BoardShape board;
    bool rated = false;
    std::optional<Fairness> fairness;
    std::optional<TimeControl> time;
    std::optional<std::string> preset;
    bool ladder = false;
    bool custom = false;

    static void fields(auto& self, auto& field) {
        field("name", self.name, kVariantName);
        field("title", self.title);
        field("rules", self.rules, "How to win, in a sentence or two.");
        field("seats", self.seats, Range{1, 2}, "A game with one seat has no queue, challenge or tournament.");
        field("board", self.board);
        field("rated", self.rated, "Whether its games can be rated.");
        field("fairness", self.fairness, "Null if nothing is proved.");
        field("time", self.time, "The time that suits it. Null if it is never timed.");
        field("preset", self.preset, "The label of a button that joins its queue with that time. Few games have one.");
        field("ladder", self.ladder, "Whether it has a ladder of computer opponents.");
        field("custom", self.custom, "It is one of the custom grids, and needs no button of its own beside theirs.");
    }
};

struct GridWording {
    static constexpr std::string_view kAbout = "Texts for a custom grid. Fill in {rows}, {cols}, {line} and {marks}.";
    std::string title;
    std::string rules;
    std::optional<Phrase> titlePhrase;
    std::optional<Phrase> rulesPhrase;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("rules", self.rules);
        field("title_phrase", self.titlePhrase, OmitEmpty{}, "The client adds the four numbers as its arguments.");
        field("rules_phrase", self.rulesPhrase, OmitEmpty{}, "The client adds the four numbers as its arguments.");
    }
};

struct CustomGrids {
    static constexpr std::string_view kAbout =
        "The games that are not listed: grid-ROWSxCOLS-LINE, and -MARKS with more than one mark a turn. They have two "
        "seats, no ratings and no gravity. One whose board equals that of a listed game is that game.";
    int minSide = 0;
    int maxSide = 0;
    int minLine = 0;
    GridWording oneMark;
    GridWording severalMarks;
    std::vector<Keyed<Fairness>> fairness;

    static void fields(auto& self, auto& field) {
        field("min_side", self.minSide);
        field("max_side", self.maxSide);
        field("min_line", self.minLine, "A line is at most the longer side, and a turn has fewer marks than a line.");
        field("one_mark", self.oneMark);
        field("several_marks", self.severalMarks);
        field("fairness", self.fairness, "By name, for those of which something is proved.");
    }
};

struct Catalogue {
    static constexpr std::string_view kAbout = "The games of this server. They do not change while it runs.";
    std::vector<ListedVariant> variants;
    CustomGrids customGrids;

    static void fields(auto& self, auto& field) {
        field("variants", self.variants, "In the order in which to offer them. The first is the default.");
        field("custom_grids", self.customGrids);
    }
};

struct VariantList {
    static constexpr std::string_view kType = "variant.list";
    static constexpr std::string_view kAbout = "All that a client needs to offer, name, explain and draw each game.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Catalogue;
};

using VariantRequests = List<VariantList>;

}  // namespace noughts::proto
