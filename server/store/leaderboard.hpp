#pragma once

#include "proto/replies.hpp"
#include "server/core/questions.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

/// A page of a board, in a time that does not grow with its players. The caller holds a transaction.
[[nodiscard]] proto::Answer readBoard(Database& database, const core::BoardQuestion& question);

}  // namespace noughts::store
