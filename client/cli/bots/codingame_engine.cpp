#include <algorithm>

#include <fmt/core.h>

#include "client/cli/bots/engines.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli {

namespace {

constexpr Cell kNoMove{-1, -1};
constexpr int kCells = 81;

/// The referee's numbers. Most engines read them with scanf, so referees differ in how they put them on lines.
class Numbers {
public:
    explicit Numbers(int descriptor) : input_(descriptor) {}

    /// False at the end of the input.
    bool hasMore() {
        while (words_.empty()) {
            auto line = input_.next();
            if (!line) return false;
            ++lineNumber_;
            line_ = std::move(*line);
            words_ = wordsOf(line_);
            std::ranges::reverse(words_);
        }
        return true;
    }

    int next(std::string_view what, int least, int most) {
        if (!hasMore()) throw Failure(fmt::format("The input ended where {} was due.", what));
        const auto number = integerIn(words_.back());
        if (number < least || number > most) {
            refuse(fmt::format("expected {} from {} to {}, but got {}", what, least, most, quote(words_.back())));
        }
        words_.pop_back();
        return *number;
    }

    Cell cell(int least) { return {next("a row", least, 8), next("a column", least, 8)}; }

    [[noreturn]] void refuse(std::string_view why) const {
        throw Failure(fmt::format("Line {}: {}.", lineNumber_, why));
    }

private:
    LineReader input_;
    std::string line_;
    std::vector<std::string_view> words_;
    int lineNumber_ = 0;
};

rules::Position after(const rules::Position& position, Cell move, const Numbers& input) {
    const auto next = position.play(move);
    if (!next) input.refuse(fmt::format("{} {} is not a legal move here", move.row, move.col));
    return *next;
}

}  // namespace

void serveCodingame(const EngineIo& io) {
    const rules::Variant variant = rules::NestedScoring::MostBoardsBreaksTie;
    const Think think = io.thinkerFor(variant);
    rules::Position position(variant);
    Numbers input(io.input);
    while (input.hasMore()) {
        const Instant deadline = now() + io.perMove;
        const Cell last = input.cell(-1);
        if (last != kNoMove || position.ply() > 0) position = after(position, last, input);
        if (!position.turn()) return;

        std::vector<Cell> offered(input.next("the number of legal moves", 1, kCells));
        for (Cell& each : offered) {
            each = input.cell(0);
            after(position, each, input);
        }
        // A referee leads an engine through an opening by offering fewer moves than the rules do.
        Cell move = offered.size() == 1 ? offered.front() : think(position, deadline);
        if (std::ranges::count(offered, move) == 0) move = offered.front();
        position = after(position, move, input);
        io.say(fmt::format("{} {}", move.row, move.col));
    }
}

}  // namespace noughts::cli
