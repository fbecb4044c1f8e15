// The trained weights in assets/weights/.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace noughts::ai {

/// Copies the file of this game, which is as large as `into`. Programs have the files built in, and the browser's
/// module asks its page.
void loadWeights(std::string_view game, std::span<std::byte> into);

}  // namespace noughts::ai
