#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "client/desktop/language/languages.hpp"
#include "client/desktop/ui/ui.hpp"

namespace noughts::desktop {

/// How likely the player is to see the window.
enum class Visibility : std::uint8_t {
    Hidden,  ///< It is minimised, or on another workspace.
    Behind,  ///< It has neither the keyboard nor the pointer, so another window may cover it.
    Front,
};

/// What the game needs of the computer that it runs on. Tests supply their own.
struct Device {
    std::function<Seconds()> now;
    Clipboard clipboard;
    /// A tune of assets/sound/tunes.json, in a sound set, after a delay.
    std::function<void(const std::string& tune, const std::string& set, Seconds delay)> play;
    std::function<void(bool)> music;
    bool dark = false;           ///< The system's choice.
    bool reducedMotion = false;  ///< The system asks for no animation.
    std::function<Visibility()> visibility = [] { return Visibility::Front; };
    Action flash = [] {};      ///< Asks for the player's attention.
    LanguageWishes languages;  ///< The system's.
};

}  // namespace noughts::desktop
