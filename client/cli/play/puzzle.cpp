#include "client/cli/play/puzzle.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "client/cli/play/notation.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli {

namespace {

struct PieceWords {
    char symbol;
    std::string_view name;
    std::string_view steps;
};

constexpr std::array kPieceWords{PieceWords{'S', "sphere", "in any direction"}, PieceWords{'C', "cube", "straight"},
                                 PieceWords{'P', "cylinder", "diagonally"}};

const PieceWords* pieceAt(const proto::Position& position, Cell cell) {
    const auto* found = std::ranges::find(kPieceWords, sdk::symbolAt(position.board, cell), &PieceWords::symbol);
    return found != kPieceWords.end() ? found : nullptr;
}

/// The piece that a word names by its symbol or its name.
const PieceWords* pieceCalled(std::string_view word) {
    const auto* found = std::ranges::find_if(kPieceWords, [&](const PieceWords& piece) {
        return word == piece.name || word == lowered(std::string(1, piece.symbol));
    });
    return found != kPieceWords.end() ? found : nullptr;
}

tl::unexpected<std::string> noSuchStep(const proto::Position& position, const PieceWords& piece) {
    std::string cells;
    for (const Move& move : position.legal) {
        if (pieceAt(position, move.cell()) == &piece) cells += (cells.empty() ? "" : ", ") + nameOf(move.to.value());
    }
    if (cells.empty()) return tl::unexpected(fmt::format("The {} cannot move now.", piece.name));
    return tl::unexpected(fmt::format("The {} steps {}, and can go to {}.", piece.name, piece.steps, cells));
}

}  // namespace

Result<proto::GameCreate, std::string> parsePuzzle(std::string_view text) {
    const std::string word = lowered(trimmed(text));
    proto::GameCreate request{.seed = integerIn(word), .difficulty = proto::valueNamed<ai::Difficulty>(word)};
    if (word == "daily") request.daily = true;
    if (word.empty() || request.daily || request.difficulty || request.seed >= 0) return request;
    return tl::unexpected<std::string>("Choose easy, medium, hard, daily, or a seed from 0 to 2147483647.");
}

Result<Move, std::string> parseStep(std::string_view text, const proto::Position& position) {
    std::string letters = lowered(text);
    std::erase_if(letters, [](char each) { return std::string_view(" \t,->").find(each) != std::string_view::npos; });
    const std::size_t cut = std::max<std::size_t>(letters.size(), 2) - 2;
    std::string_view start = std::string_view(letters).substr(0, cut);
    if (start.ends_with("to")) start.remove_suffix(2);
    const auto to = parseCell(letters.substr(cut));
    const PieceWords* piece = pieceCalled(start);
    const auto from = piece == nullptr ? parseCell(start) : std::nullopt;
    if (!to || (!start.empty() && !from && piece == nullptr)) {
        return tl::unexpected(quote(trimmed(text)) +
                              " is no move. Type a piece and its next cell such as s c5, or help.");
    }
    if (from) piece = pieceAt(position, *from);
    if (from && piece == nullptr) return tl::unexpected(fmt::format("There is no piece on {}.", nameOf(*from)));

    auto moves = position.legal;
    std::erase_if(moves, [&](const Move& move) {
        return move.to != to || (piece != nullptr && pieceAt(position, move.cell()) != piece);
    });
    if (moves.size() == 1) return moves.front();
    if (piece != nullptr) return noSuchStep(position, *piece);
    return tl::unexpected(moves.empty()
                              ? fmt::format("No piece can step to {}.", nameOf(*to))
                              : fmt::format("Several pieces can step to {0}. Name one, as in s {0}.", nameOf(*to)));
}

std::string introductionTo(const proto::Puzzle& puzzle) {
    std::string which = fmt::format("Puzzle {}", puzzle.seed.value_or(0));
    if (puzzle.daily)
        which = puzzle.daily->ranked ? "The daily puzzle, first attempt" : "The daily puzzle, for practice";
    return fmt::format("{}: {}, par {}. Get the sphere S to row 1. Type a move such as s c5, or help.", which,
                       proto::nameOf(puzzle.difficulty), puzzle.par);
}

std::string storyOf(const proto::GameMoved& moved, const proto::Position& before) {
    const PieceWords* mover = pieceAt(before, moved.move.cell());
    if (mover == nullptr || !moved.move.to) return "";
    std::string text = fmt::format("The {} went to {}", mover->name, nameOf(*moved.move.to));
    const PieceWords* struck = before.missile == moved.move.to ? mover : nullptr;
    text += struck != nullptr ? ", into the missile." : ".";
    if (const auto flight = moved.flight.value_or(std::vector<Cell>()); !flight.empty()) {
        if (!moved.position.missile) struck = flight.back() == moved.move.to ? mover : pieceAt(before, flight.back());
        text +=
            fmt::format(" The missile flew {}to {}{}.", flight.size() > 1 ? "over " + nameOf(flight.front()) + ' ' : "",
                        nameOf(flight.back()), struck != nullptr ? fmt::format(" and hit the {}", struck->name) : "");
    }
    if (struck != nullptr && struck->symbol != 'S') {
        text += fmt::format(" The {} is {}.", struck->name, struck->symbol == 'C' ? "unharmed" : "destroyed");
    }
    if (moved.position.launcher && !before.launcher)
        text += " A launcher rose on " + nameOf(*moved.position.launcher) + '.';
    return text;
}

std::string adviceOf(const proto::Hint& hint) {
    if (!hint.move.to) return "Try " + nameOf(hint.move.cell()) + '.';
    return fmt::format("Try {} {}. {}", nameOf(hint.move.cell()), nameOf(*hint.move.to),
                       hint.winsIn ? fmt::format("You can be sure to win in {}.", *hint.winsIn)
                                   : "No move wins for sure any more: to start again, type resign and then rematch.");
}

}  // namespace noughts::cli
