// A command's way to the core. Whatever fails is thrown as std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <vector>

#include "proto/shared/message.hpp"
#include "server/store/live_copy.hpp"

namespace noughts::app::ops {

/// The core has said no, and has changed nothing.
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

/// Runs the core on a database that nothing else has open, for these requests.
void runOnFile(const std::filesystem::path& database, const std::vector<proto::AnyRequest>& requests);

enum class IfMissing : std::uint8_t { Refuse, Create };

/// Goes through the server that runs on the data. With none, it holds the directory's lock and runs the core itself.
class Link {
public:
    explicit Link(std::filesystem::path data, IfMissing ifMissing = IfMissing::Refuse);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    [[nodiscard]] bool hasServer() const { return own_ == nullptr; }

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
    class OwnCore;

    proto::Answer answerTo(const proto::Request& request);

    std::filesystem::path data_;
    std::unique_ptr<OwnCore> own_;
};

}  // namespace noughts::app::ops
