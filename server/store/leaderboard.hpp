#pragma once

#include "proto/any.hpp"
#include "server/core/questions.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

/// A page of a board, in a time that does not grow with its players. The caller holds a transaction.
[[nodiscard]] proto::AnyAnswer readBoard(Database& database, const core::BoardQuestion& question);

}  // namespace noughts::store
