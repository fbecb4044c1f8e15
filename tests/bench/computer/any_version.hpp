// The engine behind plain types. any_version.cpp is compiled twice: with this checkout, and with the sources of the
// released engine, whose namespace a macro renames.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

/// Gives the row and column that follow these moves, within a budget.
using EngineCall = std::function<std::pair<int, int>(const std::vector<std::pair<int, int>>& moves, std::uint64_t nodes,
                                                     const std::function<bool()>& shouldStop)>;

// NOLINTBEGIN(readability-redundant-declaration)
namespace noughts::bench {
EngineCall startEngine(const std::string& game, int level, std::uint64_t seed);
}

namespace released::bench {
EngineCall startEngine(const std::string& game, int level, std::uint64_t seed);
}
// NOLINTEND(readability-redundant-declaration)
