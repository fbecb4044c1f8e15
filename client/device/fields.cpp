#include "client/device/fields.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace noughts::device {

namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

std::optional<Move> moveIn(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = integerIn(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() == 2) return Move(numbers[0], numbers[1]);
    if (numbers.size() == 4) return Move(Cell{numbers[0], numbers[1]}, Cell{numbers[2], numbers[3]});
    return std::nullopt;
}

}  // namespace

Fields::Fields(std::string_view request) : words_(split(request, ' ')) {}

std::string_view Fields::text(std::string_view key) const {
    for (const std::string_view word : words_) {
        if (word.find('=') == key.size() && word.starts_with(key)) return word.substr(key.size() + 1);
    }
    return {};
}

std::optional<int> Fields::number(std::string_view key) {
    const auto found = integerIn(text(key));
    return noted(key, found >= 0 ? found : std::nullopt);
}

std::vector<int> Fields::numbers(std::string_view key) {
    std::vector<int> all;
    for (const std::string_view part : split(text(key), ',')) {
        all.push_back(integerIn(part).value_or(-1));
        if (all.back() < 0) blame(key);
    }
    return all;
}

std::vector<Move> Fields::moves(std::string_view key) {
    std::vector<Move> all;
    for (const std::string_view part : split(text(key), ';')) {
        if (const auto move = moveIn(part)) {
            all.push_back(*move);
        } else {
            blame(key);
        }
    }
    return all;
}

void Fields::blame(std::string_view key) {
    fault_.emplace(proto::ErrorCode::BadRequest,
                   phrase("unreadable_game", "The field \"{field}\" of this game cannot be read. Start another game.")
                       .with({{"field", key}}));
}

}  // namespace noughts::device
