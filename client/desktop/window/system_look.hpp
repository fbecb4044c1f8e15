#pragma once

namespace noughts::desktop {

/// What the user has chosen for all programs.
struct SystemLook {
    bool dark = false;
    bool calm = false;  ///< No animation.
};

/// From $GTK_THEME, or else the settings of GNOME, which KDE and others keep in step with their own.
[[nodiscard]] SystemLook systemLook();

}  // namespace noughts::desktop
