#include "client/cli/bots/bridge.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/text.hpp"
#include "common/games/catalogue.hpp"

namespace noughts::cli {

namespace {

using namespace std::chrono_literals;

/// The engine of one game. Its faults are Failures, which resign that game.
class EngineSession {
public:
    EngineSession(Bridge bridge, std::unique_ptr<Program> engine)
        : bridge_(std::move(bridge)), engine_(std::move(engine)) {}

    ~EngineSession() {
        if (bridge_.protocol != EngineProtocol::Piskvork) return;
        engine_->write("END\r\n");
        std::ignore = engine_->ending(1s);
    }
    EngineSession(const EngineSession&) = delete;
    EngineSession& operator=(const EngineSession&) = delete;

    /// False if the game went otherwise than the engine thinks, as when quick mode has moved for it.
    [[nodiscard]] bool canGoOnWith(const std::vector<Move>& moves) const {
        return !interrupted_ && known_.size() < moves.size() && std::equal(known_.begin(), known_.end(), moves.begin());
    }

    Cell choose(const sdk::Turn& turn) {
        interrupted_ = true;
        const Cell move = bridge_.protocol == EngineProtocol::Codingame ? askCodingame(turn) : askPiskvork(turn);
        if (std::ranges::count(turn.game.position.legal, move) == 0) {
            throw Failure(fmt::format("The engine answered {}, which is not a legal move.", quote(answer_)));
        }
        known_ = turn.game.moves;
        known_.emplace_back(move);
        interrupted_ = false;
        return move;
    }

private:
    /// The next line that is neither empty nor a remark. Of a very long line, only the start counts.
    Result<std::string, NoLine> nextAnswer(const std::stop_token& stop, Instant deadline) {
        LineReader& output = engine_->output();
        for (;;) {
            const bool isRest = output.wasCut();
            auto line = output.next(stop, deadline);
            if (!line) return line;
            const std::string text = lowered(trimmed(*line));
            if (isRest || wordsOf(text).empty()) continue;
            if (!text.starts_with("message") && !text.starts_with("debug")) return line;
            bridge_.onRemark(*line);
        }
    }

    void exchange(const std::string& question, const std::stop_token& stop, std::chrono::milliseconds allowed) {
        engine_->write(question);
        const auto line = nextAnswer(stop, now() + allowed + bridge_.stall);
        if (!line && line.error() == NoLine::Ended) {
            throw Failure(
                fmt::format("The engine {} without answering.", engine_->ending(1s).value_or("closed its output")));
        }
        if (!line) {
            throw Failure(fmt::format(
                "The engine gave no answer in {} s. Does it end and flush each line? --stall allows longer.",
                std::chrono::ceil<std::chrono::seconds>(allowed + bridge_.stall).count()));
        }
        answer_ = trimmed(*line);
    }

    [[nodiscard]] bool answerStartsWith(std::string_view word) const {
        return lowered(wordsOf(answer_).front()) == word;
    }

    [[nodiscard]] Cell numbersAnswered(std::string_view form, std::size_t from = 0) const {
        const auto numbers = leadingIntegers(std::string_view(answer_).substr(from));
        if (numbers.size() < 2)
            throw Failure(fmt::format("The engine answered {} where {} was due.", quote(answer_), form));
        return {numbers[0], numbers[1]};
    }

    Cell codingameTurn(const sdk::Turn& turn, std::size_t ply, std::span<const Move> offered) {
        const Move last = ply == 0 ? Move{-1, -1} : turn.game.moves[ply - 1];
        std::string question = fmt::format("{} {}\n{}\n", last.row, last.col, offered.size());
        for (const Move& each : offered) question += fmt::format("{} {}\n", each.row, each.col);
        exchange(question, turn.stop, 0ms);
        return numbersAnswered("\"row col\"");
    }

    /// The protocol cannot set up a position, so each earlier move of the engine's side is offered as its only one.
    Cell askCodingame(const sdk::Turn& turn) {
        const auto& moves = turn.game.moves;
        for (std::size_t ply = known_.empty() ? moves.size() % 2 : known_.size() + 1; ply < moves.size(); ply += 2) {
            if (codingameTurn(turn, ply, std::span(moves).subspan(ply, 1)) != moves[ply]) {
                throw Failure(
                    "The engine ignores its list of legal moves, so it cannot be led through the moves already "
                    "played. It can only play from the empty board (in a match: --opening-plies 0).");
            }
        }
        return codingameTurn(turn, moves.size(), turn.game.position.legal);
    }

    Cell askPiskvork(const sdk::Turn& turn) {
        const proto::Game& game = turn.game;
        if (known_.empty()) {
            exchange(fmt::format("START {}\r\n", game.position.board.width), turn.stop, 0ms);
            if (!answerStartsWith("ok"))
                throw Failure(fmt::format("The engine answered START with {}.", quote(answer_)));
        }
        const auto allowed = std::clamp(std::chrono::floor<proto::Millis>(turn.deadline - now()), 1ms, bridge_.perMove);
        const auto* fischer = game.time ? std::get_if<proto::Fischer>(&*game.time) : nullptr;
        const bool timed = fischer != nullptr && game.clock;
        std::string question = fmt::format("INFO timeout_turn {}\r\n", allowed.count());
        if (known_.empty())
            question += fmt::format("INFO timeout_match {}\r\nINFO game_type 1\r\nINFO rule 0\r\n",
                                    timed ? fischer->initialS * 1000L : 0);
        question +=
            fmt::format("INFO time_left {}\r\n", timed ? game.clock->left[*game.position.turn].count() : 2147483647);
        exchange(question + piskvorkPosition(game.moves), turn.stop, allowed);
        if (constexpr std::string_view kSuggest = "suggest"; answerStartsWith(kSuggest)) {
            const Cell wanted = numbersAnswered("\"SUGGEST x,y\"", kSuggest.size());
            exchange(fmt::format("PLAY {},{}\r\n", wanted.row, wanted.col), turn.stop, 0ms);
        }
        const Cell xy = numbersAnswered("\"x,y\"");
        return {xy.col, xy.row};
    }

    [[nodiscard]] std::string piskvorkPosition(const std::vector<Move>& moves) const {
        if (moves.empty()) return "BEGIN\r\n";
        if (moves.size() == known_.size() + 1) return fmt::format("TURN {},{}\r\n", moves.back().col, moves.back().row);
        std::string board = "BOARD\r\n";
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            board += fmt::format("{},{},{}\r\n", moves[ply].col, moves[ply].row, 1 + ((moves.size() - ply) % 2));
        }
        return board + "DONE\r\n";
    }

    Bridge bridge_;
    std::unique_ptr<Program> engine_;
    std::vector<Move> known_;  ///< The game as the engine has it, up to its own last move.
    std::string answer_;
    bool interrupted_ = false;
};

}  // namespace

bool canPlay(EngineProtocol protocol, std::string_view variant) {
    const auto parsed = rules::parseVariant(variant);
    if (!parsed) return false;
    const auto playsGrid = [&](const rules::GridShape& grid) {
        return protocol == EngineProtocol::Piskvork && grid == rules::GridShape{grid.rows, grid.rows, 5};
    };
    return std::visit(Overloaded{playsGrid, [&](rules::NestedScoring) { return protocol == EngineProtocol::Codingame; },
                                 [](const rules::Puzzle&) { return false; }},
                      *parsed);
}

void requirePlayable(EngineProtocol protocol, std::string_view variant) {
    if (canPlay(protocol, variant)) return;
    const char* limit = protocol == EngineProtocol::Codingame
                            ? "nine small boards in a large one"
                            : "five in a row on a square, one mark a turn and without gravity";
    throw Failure(fmt::format("The engine cannot play {}. Its protocol is only for {}, such as {}.", variant, limit,
                              rules::nameOf(ownVariantOf(protocol))));
}

rules::Variant ownVariantOf(EngineProtocol protocol) {
    if (protocol == EngineProtocol::Codingame) return rules::NestedScoring::MostBoardsBreaksTie;
    return rules::GridShape{15, 15, 5};
}

sdk::Chooser chooserFor(const Bridge& bridge) {
    // The engine has no use for the bot's token. On a terminal, Node would print its numbers in colour.
    const Launch launch{.command = bridge.command,
                        .environment = {"NOUGHTS_TOKEN=", "TERM=dumb", "NO_COLOR=1", "FORCE_COLOR"},
                        .onTerminal = true};
    return chooserFor(bridge, [launch] { return std::make_unique<Child>(launch); });
}

sdk::Chooser chooserFor(const Bridge& bridge, std::function<std::unique_ptr<Program>()> start) {
    return
        [bridge, start = std::move(start), engine = std::shared_ptr<EngineSession>()](const sdk::Turn& turn) mutable {
            requirePlayable(bridge.protocol, turn.game.variant);
            if (engine && !engine->canGoOnWith(turn.game.moves)) engine.reset();
            if (!engine) engine = std::make_shared<EngineSession>(bridge, start());
            return engine->choose(turn);
        };
}

}  // namespace noughts::cli
