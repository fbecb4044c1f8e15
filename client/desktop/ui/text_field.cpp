#include "client/desktop/ui/text_field.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/ui/text.hpp"

namespace noughts::desktop {

namespace {

std::string oneLineOf(std::string_view typed) {
    std::string line;
    bool broken = false;
    for (const char each : validUtf8(typed)) {
        if (static_cast<unsigned char>(each) < ' ' || each == '\x7f') {
            broken = !line.empty();
            continue;
        }
        if (std::exchange(broken, false)) line += ' ';
        line += each;
    }
    return line;
}

}  // namespace

std::string TextField::trimmed() const {
    const std::size_t first = text_.find_first_not_of(' ');
    return first == std::string::npos ? "" : text_.substr(first, text_.find_last_not_of(' ') - first + 1);
}

std::string TextField::selection() const {
    const auto [from, to] = std::minmax(caret_, anchor_);
    return hidden ? "" : text_.substr(from, to - from);
}

std::string TextField::shown(std::size_t upTo) const {
    if (!hidden) return text_.substr(0, upTo);
    std::string dots;
    for (const std::size_t stop : caretStops(text_)) dots += stop > 0 && stop <= upTo ? "•" : "";
    return dots;
}

void TextField::set(std::string_view text) {
    press({Key::SelectAll});
    insert(text);
}

void TextField::insert(std::string_view typed) {
    const std::size_t from = std::min(caret_, anchor_);
    text_.erase(from, std::max(caret_, anchor_) - from);
    std::string line = oneLineOf(typed.substr(0, 2 * kMostBytes));
    overflowed_ = text_.size() + line.size() > kMostBytes;
    if (overflowed_) {
        const auto stops = caretStops(line);
        line.resize(*std::prev(std::ranges::upper_bound(stops, kMostBytes - text_.size())));
    }
    text_.insert(from, line);
    moveTo(from + line.size(), false);
}

void TextField::moveTo(std::size_t offset, bool selecting) {
    const auto stops = caretStops(text_);
    caret_ = *std::ranges::lower_bound(stops, std::min(offset, text_.size()));
    if (!selecting) anchor_ = caret_;
}

void TextField::selectWord() {
    const std::size_t before = caret_ == 0 || hidden ? std::string::npos : text_.rfind(' ', caret_ - 1);
    const std::size_t after = hidden ? std::string::npos : text_.find(' ', caret_);
    moveTo(before == std::string::npos ? 0 : before + 1, false);
    moveTo(after, true);
}

std::size_t TextField::step(bool forward, bool byWord) const {
    // Stopping at words would tell where a password has spaces.
    if (byWord && hidden) return forward ? text_.size() : 0;
    auto stops = caretStops(text_);
    if (byWord) {
        std::erase_if(stops, [&](std::size_t at) {
            return at > 0 && at < text_.size() && (text_[forward ? at : at - 1] != ' ' || text_[at] == text_[at - 1]);
        });
    }
    if (forward) return caret_ == text_.size() ? caret_ : *std::ranges::upper_bound(stops, caret_);
    return caret_ == 0 ? 0 : *std::prev(std::ranges::lower_bound(stops, caret_));
}

bool TextField::press(KeyPress stroke) {
    const bool forward = stroke.key == Key::Right || stroke.key == Key::Delete || stroke.key == Key::End;
    const bool selected = caret_ != anchor_;
    const std::size_t edge = forward ? std::max(caret_, anchor_) : std::min(caret_, anchor_);
    switch (stroke.key) {
        case Key::Left:
        case Key::Right:
            moveTo(selected && !stroke.shift ? edge : step(forward, stroke.control), stroke.shift);
            return true;
        case Key::Home:
        case Key::End:
            moveTo(forward ? text_.size() : 0, stroke.shift);
            return true;
        case Key::Backspace:
        case Key::Delete:
            if (!selected) moveTo(step(forward, stroke.control), true);
            insert("");
            return true;
        case Key::SelectAll:
            anchor_ = 0;
            caret_ = text_.size();
            return true;
        default:
            return false;
    }
}

}  // namespace noughts::desktop
