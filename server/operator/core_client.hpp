// How a command reaches the core. Whatever fails is thrown as std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

#include "server/operator/installation.hpp"
#include "server/store/backup/backup.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::ops {

/// The core has refused a request, and has changed nothing.
class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The database of a data directory. Throws if there is none, or this user may not read it.
std::filesystem::path existingDatabase(const std::filesystem::path& data);

/// A copy of the database from the server that runs on the data, or nothing if none does.
[[nodiscard]] store::PageSource pagesFromServer(const std::filesystem::path& data);

/// Brings the database of a stopped server to this release's format, after a copy to `backups`.
void upgradeIfStopped(const std::filesystem::path& data, const std::filesystem::path& backups);

/// Runs the core on a database that nothing else has open, for these requests. One whose player is gone is skipped.
void runOnFile(const Installation& server, const std::filesystem::path& database,
               const std::vector<proto::Request>& requests);

enum class IfMissing : std::uint8_t { Refuse, Create };

/// Asks the running server. If none runs, it holds the directory's lock and runs the core itself.
class CoreClient {
public:
    explicit CoreClient(const Installation& server, IfMissing ifMissing = IfMissing::Refuse);

    [[nodiscard]] bool hasServer() const { return !offline_; }

    template <class Asked>
    proto::ReplyTo<Asked> ask(const Asked& request) {
        return answerTo(request).template get<proto::ReplyTo<Asked>>();
    }

    /// Passes each page to `use`, until that gives false or there is no more.
    void page(auto request, const auto& use) {
        do {
            const auto page = ask(request);
            request.cursor = use(page) ? page.next : std::nullopt;
        } while (request.cursor);
    }

private:
    proto::Answer answerTo(const proto::Request& request);

    std::filesystem::path data_;
    std::optional<store::DataDirectory> lock_;
    OfflineCore offline_;
};

}  // namespace noughts::ops
