#include "client/cli/play/board.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

#include "client/cli/play/notation.hpp"

namespace noughts::cli {

namespace {

/// Colours among a terminal's 256. The marks stand on dark cells, whatever the terminal's own background.
struct Ink {
    int text;
    int ground;
};
constexpr int kDark = 235;
constexpr int kYellow = 222;
constexpr int kBlue = 110;
constexpr int kGreen = 114;
constexpr int kRed = 203;
constexpr Ink kEmpty{244, kDark};
constexpr Ink kPlayable{157, 22};
constexpr Ink kDrawn{252, 240};

using LargeMark = std::array<std::string_view, 3>;
constexpr LargeMark kLargeX{R"(  \   /  )", R"(    X    )", R"(  /   \  )"};
constexpr LargeMark kLargeO{R"(  /---\  )", R"(  | O |  )", R"(  \---/  )"};
constexpr LargeMark kLargeDrawn{"         ", "  drawn  ", "         "};

constexpr std::array<std::string_view, 6> kLegend{"S  sphere: steps in any direction",
                                                  "C  cube: steps straight; stops a missile",
                                                  "P  cylinder: steps diagonally; stops one, once",
                                                  "#  hole",
                                                  "V  launcher: fires after your next move",
                                                  "!  missile: flies two cells at the sphere"};

class Painter {
public:
    Painter(const proto::Game& game, const proto::BoardShape& shape, bool colour)
        : game_(&game), position_(&game.position), shape_(shape), colour_(colour) {}

    [[nodiscard]] std::string draw() const {
        const bool nested = position_->boards.has_value();
        const auto width = static_cast<int>(position_->board.width);
        std::string text = "    ";
        for (int col = 0; col < width; ++col) {
            text += fmt::format("{} {} ", nested && col % 3 == 0 && col > 0 ? " " : "", nameOf(Cell{0, col}).front());
        }
        text.back() = '\n';
        for (int row = 0; row < sdk::rowCount(position_->board); ++row) {
            if (nested && row % 3 == 0 && row > 0)
                text += "    " + paint("---------+---------+---------", kEmpty) + '\n';
            text += fmt::format("{:>3} ", row + 1);
            for (int col = 0; col < width; ++col) {
                if (nested && col % 3 == 0 && col > 0) text += paint("|", kEmpty);
                text += cell({row, col});
            }
            if (shape_.kind == proto::KindOfBoard::Missile && row < std::ssize(kLegend))
                text += fmt::format("   {}", kLegend[row]);
            text += '\n';
        }
        return text;
    }

private:
    [[nodiscard]] std::string paint(std::string_view text, Ink ink) const {
        return colour_ ? fmt::format("\033[1;38;5;{};48;5;{}m{}\033[0m", ink.text, ink.ground, text)
                       : std::string(text);
    }

    [[nodiscard]] bool isInLine(Cell cell) const {
        return game_->result && std::ranges::count(game_->result->line, cell) > 0;
    }

    /// A cell's third of a row of the large mark.
    [[nodiscard]] std::string partOfLargeMark(Cell at, char state) const {
        const LargeMark& mark = state == 'x' ? kLargeX : state == 'o' ? kLargeO : kLargeDrawn;
        std::string row(mark[at.row % 3]);
        if (isInLine({at.row / 3, at.col / 3})) row = '(' + row.substr(1, row.size() - 2) + ')';
        const Ink ink = state == 'x' ? Ink{kDark, kYellow} : state == 'o' ? Ink{kDark, kBlue} : kDrawn;
        return paint(row.substr(static_cast<std::size_t>(at.col % 3) * 3, 3), ink);
    }

    [[nodiscard]] std::string cellOfPuzzle(Cell at) const {
        if (at == position_->launcher) return paint(" V ", {kRed, kDark});
        if (at == position_->missile) return paint(" ! ", {kDark, kRed});
        const char symbol = sdk::symbolAt(position_->board, at);
        if (symbol != 'S' && symbol != 'C' && symbol != 'P') return paint(symbol == '#' ? " # " : " . ", kEmpty);
        const bool isLast = !game_->moves.empty() && game_->moves.back().to == at;
        const int hue = symbol == 'S' ? kYellow : symbol == 'C' ? kBlue : kGreen;
        return paint(isLast ? fmt::format("[{}]", symbol) : fmt::format(" {} ", symbol), {hue, kDark});
    }

    [[nodiscard]] std::string cell(Cell at) const {
        switch (shape_.kind) {
            case proto::KindOfBoard::Missile:
                return cellOfPuzzle(at);
            case proto::KindOfBoard::Grid:
            case proto::KindOfBoard::Nested:
                break;
        }
        const auto& boards = position_->boards;
        if (const char state = boards ? sdk::symbolAt(*boards, {at.row / 3, at.col / 3}) : '.'; state != '.') {
            return partOfLargeMark(at, state);
        }
        const char mark = sdk::symbolAt(position_->board, at);
        if (mark != 'x' && mark != 'o') {
            return boards && std::ranges::count(position_->legal, at) > 0 ? paint(" * ", kPlayable)
                                                                          : paint(" . ", kEmpty);
        }
        const char letter = mark == 'x' ? 'X' : 'O';
        const int hue = mark == 'x' ? kYellow : kBlue;
        if (!boards && isInLine(at)) return paint(fmt::format("({})", letter), {kDark, hue});
        const bool isLast = std::ranges::count(sdk::latestTurn(shape_, game_->moves), at) > 0;
        return paint(isLast ? fmt::format("[{}]", letter) : fmt::format(" {} ", letter), {hue, kDark});
    }

    const proto::Game* game_;
    const proto::Position* position_;
    proto::BoardShape shape_;
    bool colour_;
};

}  // namespace

std::string drawBoard(const proto::Game& game, const proto::BoardShape& shape, bool colour) {
    return Painter(game, shape, colour).draw();
}

}  // namespace noughts::cli
