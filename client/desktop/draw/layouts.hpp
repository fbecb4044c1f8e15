#pragma once

#include <pango/pangocairo.h>

#include "client/desktop/ui/text.hpp"

namespace noughts::desktop {

/// The text, set at this width, and smaller if it must be. It is valid until the next call.
PangoLayout* layoutOf(const Text& text, double width);

}  // namespace noughts::desktop
