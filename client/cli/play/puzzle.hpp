// The missile puzzle in words: what the player types, and is told.
#pragma once

#include <string>
#include <string_view>

#include "proto/games/computer.hpp"
#include "proto/games/playing.hpp"
#include "proto/games/starting.hpp"

namespace noughts::cli {

/// Reads `easy`, `medium`, `hard`, `daily` or a seed. Empty text asks for any puzzle. The caller sets the variant.
[[nodiscard]] Result<proto::GameCreate, std::string> parsePuzzle(std::string_view text);

/// Reads `c6 c5`, `c6c5`, `c6-c5`, `s c5`, `sphere c5`, or `c5` where only one piece can go there. Gives a legal move,
/// or a sentence that says why the text is none.
[[nodiscard]] Result<Move, std::string> parseStep(std::string_view text, const proto::Position& position);

/// Which puzzle it is, and how to play.
[[nodiscard]] std::string introductionTo(const proto::Puzzle& puzzle);

/// What has happened in the turn that began at `before`.
[[nodiscard]] std::string storyOf(const proto::GameMoved& moved, const proto::Position& before);

[[nodiscard]] std::string adviceOf(const proto::Hint& hint);

}  // namespace noughts::cli
