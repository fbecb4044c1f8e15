#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "client/cli/bots/engines.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli {

namespace {

using std::chrono::milliseconds;

constexpr int kLine = 5;
constexpr int kMaxSide = rules::GridShape::kMaxSide;

struct Stone {
    Cell cell;
    bool own = false;
};

/// The engine's side of the conversation. A Failure is answered with ERROR, and changes nothing.
class PiskvorkEngine {
public:
    explicit PiskvorkEngine(const EngineIo& io) : input_(io.input), io_(io) {}

    void serve() {
        while (const auto line = input_.next()) {
            const auto words = wordsOf(*line);
            if (words.empty()) continue;
            const std::string command = lowered(words.front());
            if (command == "end") return;
            try {
                execute(command, std::string_view(*line).substr(line->find(words.front()) + command.size()));
            } catch (const Failure& failure) {
                io_.say(std::string("ERROR ") + failure.what());
            }
        }
    }

private:
    void execute(const std::string& command, std::string_view rest) {
        if (command == "start" || command == "rectstart") return start(leadingIntegers(rest));
        if (command == "info") return note(wordsOf(rest));
        if (command == "about") return io_.say(R"(name="Noughts", version=")" NOUGHTS_VERSION "\"");
        if (command == "begin") return answer(stones_);
        if (command == "board") return answer(readBoard());
        if (command == "turn") {
            std::vector<Stone> stones = stones_;
            stones.push_back({cellIn(rest), false});
            return answer(std::move(stones));
        }
        if (command == "restart") {
            stones_.clear();
        } else if (command == "takeback") {
            const Cell cell = cellIn(rest);
            if (std::erase_if(stones_, [&](const Stone& each) { return each.cell == cell; }) == 0) {
                throw Failure("There is no stone to take back there.");
            }
        } else {
            return io_.say("UNKNOWN " + quote(command) + " is no command of this engine.");
        }
        io_.say("OK");
    }

    void start(const std::vector<int>& sides) {
        if (sides.empty() || std::ranges::any_of(sides, [](int side) { return side < kLine || side > kMaxSide; })) {
            throw Failure(fmt::format("Give a board size from {} to {}.", kLine, kMaxSide));
        }
        shape_ = {static_cast<std::uint8_t>(sides.back()), static_cast<std::uint8_t>(sides.front()), kLine, 1};
        think_ = io_.thinkerFor(shape_);
        stones_.clear();
        io_.say("OK");
    }

    void note(const std::vector<std::string_view>& words) {
        const auto value = words.size() == 2 ? integerIn(words[1]) : std::nullopt;
        if (!value) return;
        const std::string key = lowered(words[0]);
        if (key == "timeout_turn") turnLimit_ = milliseconds(*value);
        if (key == "timeout_match") matchIsTimed_ = *value > 0;
        if (key == "time_left") timeLeft_ = milliseconds(*value);
        // A manager reads nothing after INFO, so the warning waits for the next move.
        if (key == "rule") mustWarnOfRule_ = *value != 0;
    }

    [[nodiscard]] static Cell cellIn(std::string_view text) {
        const auto numbers = leadingIntegers(text);
        if (numbers.size() < 2) throw Failure("Expected x,y but got " + quote(trimmed(text)) + '.');
        return {numbers[1], numbers[0]};
    }

    /// Reads up to DONE even after a bad line, so that the rest is not taken for commands.
    std::vector<Stone> readBoard() {
        std::vector<Stone> stones;
        std::optional<std::string> bad;
        auto line = input_.next();
        for (; line && lowered(trimmed(*line)) != "done"; line = input_.next()) {
            const auto numbers = leadingIntegers(*line);
            if (numbers.size() == 3 && (numbers[2] == 1 || numbers[2] == 2) &&
                std::ssize(stones) < long{kMaxSide} * kMaxSide) {
                stones.push_back({cellIn(*line), numbers[2] == 1});
            } else if (!bad && !trimmed(*line).empty()) {
                bad = *line;
            }
        }
        if (bad) throw Failure("Expected x,y,1 or x,y,2 for each stone, but got " + quote(*bad) + '.');
        if (!line) throw Failure("The input ended before DONE.");
        return stones;
    }

    /// The position in which the engine is to move, reached by placing each side's stones in turn.
    [[nodiscard]] rules::Position positionOf(const std::vector<Stone>& stones) const {
        std::vector<Cell> own;
        std::vector<Cell> theirs;
        for (const Stone& stone : stones) (stone.own ? own : theirs).push_back(stone.cell);
        if (theirs.size() != own.size() && theirs.size() != own.size() + 1) {
            throw Failure(fmt::format("With {} stones against {}, it is not my turn.", own.size(), theirs.size()));
        }
        rules::Position position(shape_);
        for (std::size_t ply = 0; ply < stones.size(); ++ply) {
            const Cell cell = ((stones.size() - ply) % 2 == 0 ? own : theirs)[ply / 2];
            const auto next = position.play(cell);
            if (!next) {
                const auto* why = next.error() == rules::MoveError::Taken ? "taken" : "off the board";
                throw Failure(fmt::format("{},{} is {}.", cell.col, cell.row, why));
            }
            position = *next;
            if (!position.turn()) throw Failure("The game is over.");
        }
        return position;
    }

    void answer(std::vector<Stone> stones) {
        if (!think_) throw Failure("Send START first.");
        if (std::exchange(mustWarnOfRule_, false))
            io_.say("MESSAGE This engine plays only freestyle: five or more in a row win.");
        milliseconds time = io_.perMove;
        if (turnLimit_) time = std::min(time, *turnLimit_ * 4 / 5);
        if (timeLeft_ && matchIsTimed_) time = std::min(time, *timeLeft_ / 20);
        const Cell move = think_(positionOf(stones), now() + time);
        stones_ = std::move(stones);
        stones_.push_back({move, true});
        io_.say(fmt::format("{},{}", move.col, move.row));
    }

    LineReader input_;
    EngineIo io_;
    std::optional<milliseconds> turnLimit_;
    std::optional<milliseconds> timeLeft_;
    bool matchIsTimed_ = true;
    bool mustWarnOfRule_ = false;
    rules::GridShape shape_;
    Think think_;
    std::vector<Stone> stones_;
};

}  // namespace

void servePiskvork(const EngineIo& io) {
    PiskvorkEngine(io).serve();
}

}  // namespace noughts::cli
