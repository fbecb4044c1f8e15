// Only the WebAssembly module has this file. A native build links the built-in weights instead.
#include "common/ai/weights.hpp"

#include "client/device/host.hpp"

void noughts::ai::loadWeights(std::string_view game, std::span<std::byte> into) {
    hostWeights(game.data(), game.size(), into.data(), into.size());
}
