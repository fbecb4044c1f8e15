#include "common/ai/weights.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "common/embedded.hpp"
#include "common/invariant.hpp"

namespace noughts {

std::span<const EmbeddedFile> embeddedWeights();

void ai::loadWeights(std::string_view game, std::span<std::byte> into) {
    const auto files = embeddedWeights();
    const auto file = std::ranges::find(files, std::string(game) + ".bin", &EmbeddedFile::path);
    invariant(file != files.end() && file->bytes.size() == into.size(), "the game has weights of the network's size");
    std::memcpy(into.data(), file->bytes.data(), into.size());
}

}  // namespace noughts
