// CodinGame's and piskvork's protocols, from a referee to our engine and from another's engine to our bridge.

#include "client/cli/bots/engines.hpp"

#include <sys/mman.h>

#include <fmt/core.h>

#include "client/cli/bots/bridge.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/text.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/fuzz/typed_lines.hpp"

namespace noughts::fuzz {

namespace {

using namespace std::chrono_literals;
using cli::EngineProtocol;

/// A descriptor that gives these bytes and ends, so that the real reader of lines takes part.
cli::Descriptor streamOf(std::string_view bytes) {
    cli::Descriptor file(::memfd_create("input", MFD_CLOEXEC));
    require(::pwrite(file.number(), bytes.data(), bytes.size(), 0) == std::ssize(bytes), "there is room for the input");
    return file;
}

/// Runs our side of a protocol, with the first legal move in place of a search. `hear` gets each line as it is printed,
/// and the move that was thought of for it, if any.
void runEngine(void (*serve)(const cli::EngineIo&), std::string_view input, auto hear) {
    const cli::Descriptor stream = streamOf(input);
    std::optional<Cell> thought;
    const cli::Think think = [&](const rules::Position& position, cli::Instant deadline) {
        require(position.turn().has_value(), "the engine thinks only in a game that goes on");
        require(deadline <= cli::now() + 1s, "no referee makes the engine think longer than it was told to");
        return thought.emplace(position.legalMoves().front().cell());
    };
    const auto say = [&](std::string_view line) {
        require(isFitForTerminal(line), "an answer is one line");
        hear(line, std::exchange(thought, std::nullopt));
    };
    serve({stream.number(), say, [&](const rules::Variant&) { return cli::Think(think); }, 1s});
}

void checkPiskvorkEngine(std::string_view input) {
    long answers = 0;
    const auto lineEnds = std::ranges::count_if(input, [](char each) { return each == '\n' || each == '\r'; });
    runEngine(cli::servePiskvork, input, [&](std::string_view line, std::optional<Cell> thought) {
        require(++answers <= lineEnds + 1, "a line gets at most one answer");
        if (thought) return require(line == fmt::format("{},{}", thought->col, thought->row), "a move is sent as x,y");
        require(line == "OK" || line.starts_with("ERROR ") || line.starts_with("UNKNOWN ") ||
                    line.starts_with("MESSAGE ") || line.starts_with("name="),
                "an answer is one of the protocol's");
    });
}

/// Follows the game from the referee's numbers, which the engine has accepted as far as it answers.
void checkCodingameEngine(std::string_view input) try {
    if (input.find("\xef\xbb\xbf") != std::string_view::npos) return;  // A line may start with a byte-order mark.
    const std::vector<int> numbers = cli::leadingIntegers(input);
    std::size_t read = 0;
    const auto nextCell = [&] { return Cell{numbers.at(read++), numbers.at(read++)}; };
    rules::Position position(rules::NestedScoring::MostBoardsBreaksTie);
    const auto play = [&](Cell move) {
        const auto next = position.play(move);
        require(next.has_value(), "the engine plays and accepts only legal moves");
        position = *next;
    };
    runEngine(cli::serveCodingame, input, [&](std::string_view line, std::optional<Cell> /*thought*/) {
        if (const Cell last = nextCell(); last != Cell{-1, -1} || position.ply() > 0) play(last);
        std::vector<Cell> offered(numbers.at(read++));
        std::ranges::generate(offered, nextCell);
        const auto move =
            std::ranges::find(offered, line, [](Cell each) { return fmt::format("{} {}", each.row, each.col); });
        require(move != offered.end(), "the engine answers with a move that was offered");
        play(*move);
    });
} catch (const cli::Failure& failure) {
    require(isSentence(failure.what()), "a refusal is a sentence");
}

/// Another's engine, which prints what it likes whatever it is asked.
class ScriptedEngine final : public cli::Program {
public:
    explicit ScriptedEngine(cli::LineReader& script) : script_(&script) {}

    void write(std::string_view text) const override {
        require(text.ends_with('\n') && isUtf8With(text, [](UChar32 each) { return each < 0x7f; }),
                "the bridge sends whole lines of ASCII");
    }
    [[nodiscard]] cli::LineReader& output() override { return *script_; }
    [[nodiscard]] std::optional<std::string> ending(std::chrono::milliseconds /*wait*/) const override { return {}; }

private:
    cli::LineReader* script_;
};

/// A line whose length is that of the opening, and then what the engine prints. The other side plays its first legal
/// move.
void checkBridge(EngineProtocol protocol, std::string_view input) try {
    sdk::Turn turn{.deadline = cli::Instant::max()};
    turn.game.variant = protocol == EngineProtocol::Codingame ? "ultimate-count" : "grid-6x6-5";
    turn.game.position.board.width = 6;
    const auto opening = std::ssize(takeLine(input));
    const cli::Descriptor stream = streamOf(input);
    cli::LineReader script(stream.number());
    const sdk::Chooser choose =
        cli::chooserFor({.protocol = protocol, .stall = 24h}, [&] { return std::make_unique<ScriptedEngine>(script); });

    for (rules::Position position(rules::parseVariant(turn.game.variant).value()); position.turn();) {
        turn.game.position.legal = position.legalMoves();
        const bool enginesTurn = position.ply() >= opening && (position.ply() - opening) % 2 == 0;
        const Move move = enginesTurn ? choose(turn).value() : turn.game.position.legal.front();
        const auto next = position.play(move);
        require(next.has_value(), "the bridge passes on only legal moves");
        position = *next;
        turn.game.moves.push_back(move);
    }
} catch (const cli::Failure& failure) {
    require(isSentence(failure.what()) && isFitForTerminal(failure.what()),
            "a failure is a sentence about what the engine did");
}

void checkEngines(std::string_view input) {
    if (isFor("codingame", input)) return checkCodingameEngine(input);
    if (isFor("codingame bridge", input)) return checkBridge(EngineProtocol::Codingame, input);
    if (isFor("piskvork bridge", input)) return checkBridge(EngineProtocol::Piskvork, input);
    if (isFor("notation", input)) return checkNotation(input);
    if (isFor("address", input)) return checkAddress(input);
    if (isFor("status", input)) return checkServerStatus(input);
    checkPiskvorkEngine(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(engines, checkEngines)

}  // namespace noughts::fuzz
