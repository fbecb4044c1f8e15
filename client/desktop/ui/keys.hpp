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

struct KeyPress {
    Key key = Key::Enter;
    bool shift = false;
    bool control = false;
};

}  // namespace noughts::desktop
