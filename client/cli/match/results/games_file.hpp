// The games of a match as JSON Lines.
#pragma once

#include <string>

#include "client/cli/match/results/played_game.hpp"
#include "client/cli/system/descriptor.hpp"

namespace noughts::cli {

class GamesFile {
public:
    /// Refuses a file that holds anything, or that another match is writing.
    explicit GamesFile(std::string path);

    /// Writes the game's line at once.
    void add(const PlayedGame& played);

private:
    std::string path_;
    Descriptor file_;
};

}  // namespace noughts::cli
