#pragma once

#include <cstdint>

namespace noughts::desktop {

/// The keys that do something other than type, and the usual shortcuts for editing.
enum class Key : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    Enter,
    Space,
    Escape,
    Backspace,
    Delete,
    SelectAll,
    Copy,
    Cut,
    Paste
};

/// Left for Right, and Right for Left.
[[nodiscard]] constexpr Key mirrored(Key key) {
    return key == Key::Left ? Key::Right : key == Key::Right ? Key::Left : key;
}

struct KeyPress {
    Key key = Key::Enter;
    bool shift = false;
    bool control = false;
};

}  // namespace noughts::desktop
