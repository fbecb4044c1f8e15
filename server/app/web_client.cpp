#include "server/app/web_client.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace noughts {

std::span<const EmbeddedFile> embeddedWebClient();

app::WebClient::WebClient(const std::filesystem::path& directory) {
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

}  // namespace noughts
