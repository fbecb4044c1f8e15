#pragma once

#include <deque>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "common/embedded.hpp"

namespace noughts::app {

/// The files of the browser client: the built-in ones, or those of a directory.
class WebClient {
public:
    /// Built in if `directory` is empty. Throws std::runtime_error if it holds no client.
    explicit WebClient(const std::filesystem::path& directory);

    [[nodiscard]] std::span<const EmbeddedFile> files() const { return files_; }

private:
    std::deque<std::string> texts_;
    std::vector<EmbeddedFile> files_;
};

}  // namespace noughts::app
