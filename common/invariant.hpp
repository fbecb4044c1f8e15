// Checks of what must always be true. They hold in release builds too, and need no exceptions or I/O.
#pragma once

#include <cstdlib>
#include <source_location>

namespace noughts {

/// Is told of a broken invariant just before the program ends. A program that can print sets it at its start.
inline void (*reportBrokenInvariant)(const char* claim, std::source_location where) = nullptr;

/// Ends the program at a place that only a bug can reach.
[[noreturn]] inline void brokenInvariant(const char* claim,
                                         std::source_location where = std::source_location::current()) {
    if (reportBrokenInvariant != nullptr) reportBrokenInvariant(claim, where);
    std::abort();
}

/// Ends the program unless `holds`, because going on could spoil data. It is for bugs, never for bad input.
constexpr void invariant(bool holds, const char* claim, std::source_location where = std::source_location::current()) {
    if (!holds) brokenInvariant(claim, where);
}

}  // namespace noughts
