#pragma once

#include <string>

#include "client/desktop/ui/ui.hpp"

namespace noughts::desktop {

/// The current scene, as the lines of `--describe`: see docs/desktop.md. Boxes are multiplied by `scale`.
[[nodiscard]] std::string describe(const Ui& ui, double scale, int inputs);

/// When the description changes though the picture does not: a control begins to take clicks.
[[nodiscard]] Seconds nextDescription(const Ui& ui);

}  // namespace noughts::desktop
