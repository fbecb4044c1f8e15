// The yardstick for the 9x9 games.
#pragma once

#include "tests/bench/computer/match.hpp"

namespace noughts::bench {

/// Textbook UCT with random playouts, and so much CPU time a move. It runs on the computer's own fast board, so a
/// match between them compares the searches alone.
Entrant plainUct(Milliseconds time);

}  // namespace noughts::bench
