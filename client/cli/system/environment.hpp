// Environment variables.
#pragma once

#include <cstdlib>
#include <string>

namespace noughts::cli {

/// Its value, which is empty if it is not set.
[[nodiscard]] inline std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here changes the environment.
    return value == nullptr ? "" : value;
}

}  // namespace noughts::cli
