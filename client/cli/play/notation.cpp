#include "client/cli/play/notation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/text.hpp"

namespace noughts::cli {

namespace {

bool isLetter(char character) {
    return character >= 'a' && character <= 'z';
}

bool takeSuffix(std::string_view& text, std::string_view suffix) {
    const bool has = text.ends_with(suffix);
    if (has) text.remove_suffix(suffix.size());
    return has;
}

std::optional<int> integerWithin(std::string_view text, int least, int most) {
    const auto number = integerIn(trimmed(text));
    return number >= least && number <= most ? number : std::nullopt;
}

std::optional<int> indexIn(std::string_view text) {
    const auto number = integerWithin(text, 0, 999);
    return number ? std::optional(*number - 1) : std::nullopt;
}

}  // namespace

int heightOf(const proto::Rows& rows) {
    return static_cast<int>(rows.cells.size() / rows.width);
}

char markAt(const proto::Rows& rows, Cell cell) {
    const auto width = static_cast<int>(rows.width);
    if (cell.row < 0 || cell.row >= heightOf(rows) || cell.col < 0 || cell.col >= width) return 0;
    return rows.cells[(cell.row * width) + cell.col];
}

std::string nameOf(Cell cell) {
    return fmt::format("{}{}", cell.col >= 0 && cell.col < 26 ? static_cast<char>('a' + cell.col) : '?', cell.row + 1L);
}

std::optional<Cell> parseCell(std::string_view text) {
    const std::string lower = lowered(text);
    auto words = wordsOf(lower);
    if (words.size() == 1) {
        const std::string_view word = words.front();
        const std::size_t cut = isLetter(word.front()) ? 1 : word.size() - 1;
        if (!isLetter(word.front()) && !isLetter(word.back())) return std::nullopt;
        words = {word.substr(0, cut), word.substr(cut)};
    }
    if (words.size() != 2) return std::nullopt;
    const auto isColumn = [](std::string_view word) { return word.size() == 1 && isLetter(word.front()); };
    if (isColumn(words[0])) std::swap(words[0], words[1]);
    const auto row = indexIn(words[0]);
    const auto col = isColumn(words[1]) ? words[1].front() - 'a' : indexIn(words[1]);
    return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

std::optional<std::string> objectionTo(Cell move, const proto::Position& position) {
    const auto& legal = position.legal;
    if (std::ranges::count(legal, move) > 0) return std::nullopt;
    const char mark = markAt(position.board, move);
    if (mark == 0) {
        const Cell last{heightOf(position.board) - 1, static_cast<int>(position.board.width) - 1};
        return fmt::format("That is off the board, which goes from a1 to {}.", nameOf(last));
    }
    if (mark != '.') return fmt::format("{} is taken.", nameOf(move));
    return fmt::format("You cannot play {} now. Choose a cell marked *{}.", nameOf(move),
                       legal.empty() ? "" : ", such as " + nameOf(legal.front().cell()));
}

Result<proto::TimeControl, std::string> parseTime(std::string_view text) {
    std::string_view first = trimmed(text.substr(0, text.find('+')));
    const bool hasIncrement = text.find('+') != std::string_view::npos;
    const bool quick = takeSuffix(first, "/move");
    const int unit = takeSuffix(first, "s") || quick ? 1 : 60;
    const auto amount = integerWithin(first, 1, quick ? 60 : 10'800 / unit);
    const auto increment = hasIncrement ? integerWithin(text.substr(text.find('+') + 1), 0, 180) : 0;
    if (!amount || !increment || (quick && hasIncrement)) {
        return tl::unexpected<std::string>(
            "Give minutes (up to 180) and seconds of increment (up to 180) as 3+2, seconds as 90s+1, or seconds "
            "for each move (up to 60) as 10/move.");
    }
    if (quick) return proto::Quick{*amount};
    return proto::Fischer{*amount * unit, *increment};
}

std::string nameOf(const proto::TimeControl& time) {
    if (const auto* quick = std::get_if<proto::Quick>(&time)) return fmt::format("{}/move", quick->quickS);
    const auto [initial, increment] = std::get<proto::Fischer>(time);
    return initial % 60 == 0 ? fmt::format("{}+{}", initial / 60, increment)
                             : fmt::format("{}s+{}", initial, increment);
}

}  // namespace noughts::cli
