// Running a fuzz target on its seeds, among which are the inputs that once broke it.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>

#include <gtest/gtest.h>

namespace noughts::fuzz {

inline void replaySeeds(std::string_view name, void (*target)(std::string_view)) {
    int replayed = 0;
    for (const auto& seed : std::filesystem::directory_iterator(std::filesystem::path(NOUGHTS_SEEDS) / name)) {
        std::ostringstream bytes;
        bytes << std::ifstream(seed.path(), std::ios::binary).rdbuf();
        EXPECT_NO_THROW(target(bytes.view())) << seed.path();
        ++replayed;
    }
    EXPECT_GT(replayed, 0);
}

}  // namespace noughts::fuzz
