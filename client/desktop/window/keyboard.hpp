#pragma once

#include <optional>

#include <SDL.h>

#include "client/desktop/ui/keys.hpp"

namespace noughts::desktop {

/// Nothing for a key that only types, or that the game has no use for.
[[nodiscard]] std::optional<KeyPress> keyPressOf(SDL_Keysym pressed);

}  // namespace noughts::desktop
