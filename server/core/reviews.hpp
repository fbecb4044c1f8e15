// The computer's judgement of finished games.
#pragma once

#include "common/ai/review.hpp"
#include "proto/games/computer.hpp"
#include "server/core/jobs.hpp"

namespace noughts::core {

/// What a job has found, as the message shows it. This is pure, and runs on the reviewing thread.
[[nodiscard]] proto::Review reviewOf(const ReviewJob& job, const ai::Review& found);

}  // namespace noughts::core
