#pragma once

namespace noughts::desktop {

/// What the user has chosen for all programs.
struct SystemTheme {
    bool dark = false;
    bool reducedMotion = false;  ///< No animation.
};

/// From $GTK_THEME, or else the settings of GNOME, which KDE and others keep in step with their own.
[[nodiscard]] SystemTheme systemTheme();

}  // namespace noughts::desktop
