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

std::optional<int> columnIn(std::string_view word) {
    return word.size() == 1 && isLetter(word.front()) ? word.front() - 'a' : indexIn(word);
}

/// Why a cell is not among the legal moves.
std::string objectionTo(Cell cell, const proto::Position& position, bool gravity) {
    const char mark = sdk::symbolAt(position.board, cell);
    if (mark == sdk::kOffBoard) {
        const Cell last{sdk::rowCount(position.board) - 1, static_cast<int>(position.board.width) - 1};
        return fmt::format("That is off the board, which goes from a1 to {}.", nameOf(last));
    }
    const char column = nameOf(cell).front();
    const auto landing = sdk::landingCell(position, cell.col);
    if (gravity && !landing) return fmt::format("Column {} is full.", column);
    if (mark != '.') return fmt::format("{} is taken.", nameOf(cell));
    if (gravity)
        return fmt::format("A mark cannot float at {}. Type {} to drop it to {}.", nameOf(cell), column,
                           nameOf(*landing));
    return fmt::format("You cannot play {} now. Choose a cell marked *{}.", nameOf(cell),
                       position.legal.empty() ? "" : ", such as " + nameOf(position.legal.front().cell()));
}

}  // namespace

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
    if (words[0].size() == 1 && isLetter(words[0].front())) std::swap(words[0], words[1]);
    const auto row = indexIn(words[0]);
    const auto col = columnIn(words[1]);
    return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

Result<Move, std::string> parseMark(std::string_view text, const proto::Position& position, bool gravity) {
    auto cell = parseCell(text);
    if (const auto col = columnIn(lowered(trimmed(text))); gravity && col)
        cell = sdk::landingCell(position, *col).value_or(Cell{0, *col});
    if (!cell) {
        return tl::unexpected(fmt::format("{} is no move. Type a column {}, or help.", quote(trimmed(text)),
                                          gravity ? "such as b" : "and a row such as b2"));
    }
    if (std::ranges::count(position.legal, *cell) == 0) return tl::unexpected(objectionTo(*cell, position, gravity));
    return Move(*cell);
}

Result<proto::TimeControl, std::string> parseTime(std::string_view text) {
    const std::string lower = lowered(trimmed(text));
    std::string_view span = lower;
    takeSuffix(span, "/move");
    if (takeSuffix(span, "days") || takeSuffix(span, "day") || takeSuffix(span, "d")) {
        if (const auto days = integerWithin(span, 1, 14)) return proto::ByDays{*days};
        return tl::unexpected<std::string>("Give 1 to 14 whole days for each move, as 3d.");
    }
    std::string_view first = trimmed(text.substr(0, text.find('+')));
    const bool hasIncrement = text.find('+') != std::string_view::npos;
    const bool quick = takeSuffix(first, "/move");
    if (quick && !hasIncrement && takeSuffix(first, "ms")) {
        if (const auto millis = integerWithin(first, 20, 60'000)) return proto::Strict{*millis};
        return tl::unexpected<std::string>("Give a strict limit of 20 to 60000 whole milliseconds, as 100ms/move.");
    }
    const int unit = takeSuffix(first, "s") || quick ? 1 : 60;
    const auto amount = integerWithin(first, 1, quick ? 60 : 10'800 / unit);
    const auto increment = hasIncrement ? integerWithin(text.substr(text.find('+') + 1), 0, 180) : 0;
    if (!amount || !increment || (quick && hasIncrement)) {
        return tl::unexpected<std::string>(
            "Give minutes (up to 180) and seconds of increment (up to 180) as 3+2, seconds as 90s+1, or seconds "
            "for each move (up to 60) as 10/move. For a game by days, give 3d. Bots also take a strict limit, as "
            "100ms/move.");
    }
    if (quick) return proto::Quick{*amount};
    return proto::Fischer{*amount * unit, *increment};
}

std::string nameOf(const proto::TimeControl& time) {
    if (const auto* quick = std::get_if<proto::Quick>(&time)) return fmt::format("{}/move", quick->quickS);
    if (const auto* strict = std::get_if<proto::Strict>(&time)) return fmt::format("{}ms/move", strict->moveMs);
    if (const auto* byDays = std::get_if<proto::ByDays>(&time)) return fmt::format("{}d/move", byDays->days);
    const auto [initial, increment] = std::get<proto::Fischer>(time);
    return initial % 60 == 0 ? fmt::format("{}+{}", initial / 60, increment)
                             : fmt::format("{}s+{}", initial, increment);
}

}  // namespace noughts::cli
