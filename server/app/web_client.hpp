#pragma once

#include <deque>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/embedded.hpp"

namespace noughts {
std::span<const EmbeddedFile> embeddedWebClient();
}

namespace noughts::app {

/// The files of the browser client: the built-in ones, or those of a directory.
class WebClient {
public:
    /// Built in if `directory` is empty. Throws std::runtime_error if it holds no client.
    explicit WebClient(const std::filesystem::path& directory) {
        if (directory.empty()) {
            files_.assign(embeddedWebClient().begin(), embeddedWebClient().end());
            return;
        }
        if (!is_regular_file(directory / "index.html")) {
            throw std::runtime_error(directory.string() + " has no index.html; fill it with client/web/build.mjs");
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
            if (!entry.is_regular_file()) continue;
            std::ostringstream bytes;
            bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
            const std::string& path = texts_.emplace_back(entry.path().lexically_relative(directory).string());
            files_.push_back({path, texts_.emplace_back(std::move(bytes).str())});
        }
    }

    [[nodiscard]] std::span<const EmbeddedFile> files() const { return files_; }

private:
    std::deque<std::string> texts_;
    std::vector<EmbeddedFile> files_;
};

}  // namespace noughts::app
