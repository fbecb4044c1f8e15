#pragma once

#include <array>
#include <optional>
#include <utility>

#include <SDL.h>

#include "client/desktop/ui/keys.hpp"

namespace noughts::desktop {

/// Nothing for a key that only types, or that the game has no use for.
[[nodiscard]] inline std::optional<KeyPress> keyPressOf(SDL_Keysym pressed) {
    using Binding = std::pair<SDL_Keycode, Key>;
    constexpr std::array<Binding, 15> kKeys{{{SDLK_LEFT, Key::Left},
                                             {SDLK_RIGHT, Key::Right},
                                             {SDLK_UP, Key::Up},
                                             {SDLK_DOWN, Key::Down},
                                             {SDLK_HOME, Key::Home},
                                             {SDLK_END, Key::End},
                                             {SDLK_PAGEUP, Key::PageUp},
                                             {SDLK_PAGEDOWN, Key::PageDown},
                                             {SDLK_TAB, Key::Tab},
                                             {SDLK_RETURN, Key::Enter},
                                             {SDLK_KP_ENTER, Key::Enter},
                                             {SDLK_SPACE, Key::Space},
                                             {SDLK_ESCAPE, Key::Escape},
                                             {SDLK_BACKSPACE, Key::Backspace},
                                             {SDLK_DELETE, Key::Delete}}};
    constexpr std::array<Binding, 4> kShortcuts{
        {{SDLK_a, Key::SelectAll}, {SDLK_c, Key::Copy}, {SDLK_x, Key::Cut}, {SDLK_v, Key::Paste}}};
    const bool shift = (pressed.mod & KMOD_SHIFT) != 0;
    const bool control = (pressed.mod & KMOD_CTRL) != 0;
    if (shift && pressed.sym == SDLK_INSERT) return KeyPress{Key::Paste};
    if ((pressed.mod & KMOD_LALT) != 0) return std::nullopt;
    // On a keyboard for another script, a shortcut is where it would be on an English one.
    const SDL_Keycode letter = pressed.sym < 128 ? pressed.sym : SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    for (const auto& [code, key] : kKeys) {
        if (code == pressed.sym) return KeyPress{key, shift, control};
    }
    for (const auto& [code, key] : kShortcuts) {
        if (control && code == letter) return KeyPress{key};
    }
    return std::nullopt;
}

}  // namespace noughts::desktop
