// Quick and repeatable results for the jobs that hash and search. The core takes any result as it comes.
#pragma once

#include "proto/games/computer.hpp"
#include "server/core/service/outputs.hpp"

namespace noughts::simulation {

[[nodiscard]] core::PasswordVerdict verdictOn(const core::PasswordJob& job, std::uint64_t salt);

/// A legal move, by the job's seed.
[[nodiscard]] Cell anyMoveFor(const core::ThinkJob& job);

/// All seeds give one layout, so that it is solved only once.
[[nodiscard]] ai::missile::Generated puzzleFor(std::uint32_t seed);
[[nodiscard]] Move bestMoveIn(const rules::Missile& position);

[[nodiscard]] proto::Hint anyHintFor(const core::ThinkJob& job);

}  // namespace noughts::simulation
