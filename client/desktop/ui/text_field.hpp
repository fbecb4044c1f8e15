// One line of text that is being edited.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/desktop/ui/keys.hpp"

namespace noughts::desktop {

/// Offsets count bytes of UTF-8, and always stand between the characters that a reader sees.
class TextField {
public:
    /// What is typed or pasted past this many bytes is left out, and `overflowed()` says so.
    static constexpr std::size_t kMostBytes = 1024;

    bool hidden = false;  ///< Shown as dots, and never copied.
    double scroll = 0;    ///< How far it is moved left to keep the caret in sight.

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Without spaces at either end.
    [[nodiscard]] std::string trimmed() const;
    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] std::size_t anchor() const { return anchor_; }
    [[nodiscard]] bool overflowed() const { return overflowed_; }
    /// What may go to the clipboard.
    [[nodiscard]] std::string selection() const;
    /// What the screen shows of the text before this offset.
    [[nodiscard]] std::string shown(std::size_t upTo = std::string::npos) const;

    void set(std::string_view text);
    /// Replaces the selection. Line ends and tabs become spaces inside the text, and are dropped at its ends.
    void insert(std::string_view typed);
    void moveTo(std::size_t offset, bool selecting);
    void selectWord();
    /// False if the key does nothing in a field. The clipboard's keys are the caller's.
    bool press(KeyPress stroke);

private:
    [[nodiscard]] std::size_t step(bool forward, bool byWord) const;

    std::string text_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    bool overflowed_ = false;
};

}  // namespace noughts::desktop
