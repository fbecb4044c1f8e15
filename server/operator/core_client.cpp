#include "server/operator/core_client.hpp"

#include <unistd.h>

#include <sstream>
#include <thread>

#include <fmt/core.h>

#include "proto/admin/actions.hpp"
#include "proto/codec/client.hpp"
#include "proto/codec/server.hpp"
#include "server/operator/admin_socket.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/sqlite/migrations.hpp"
#include "server/store/writer.hpp"

namespace noughts::ops {

namespace {

using namespace std::chrono_literals;

/// A server that is starting or stopping, or another command, may hold the lock for this long.
constexpr auto kWaitForLock = 10s;
constexpr std::chrono::seconds kWaitForReply = 2min;
constexpr std::chrono::seconds kWaitForImport = 30min;

[[noreturn]] void throwNoAccess(const std::filesystem::path& path, int reason) {
    throw std::runtime_error(fmt::format("cannot use {}: {}{}", path.string(), std::generic_category().message(reason),
                                         reason == EACCES ? "; run this as the server's user, or as root" : ""));
}

proto::Answer askServer(const std::filesystem::path& data, const proto::Request& request) {
    AdminConnection connection(data, request.is<proto::AdminImport>() ? kWaitForImport : kWaitForReply);
    if (connection.failure() != 0) throw Refused("the server has stopped; run the command again");
    connection.send(proto::encodeRequest(request, kOnlyId) + '\n');
    auto message = proto::decodeServerMessage(connection.line().value_or(""), [&](std::int64_t) { return &request; });
    if (auto* answered = std::get_if<proto::Answered>(&message)) return answered->answer;
    throw std::runtime_error(
        "the server stopped or hung before it answered; `noughts-server admin log` shows whether a change was made");
}

/// The request is encoded and decoded, so that its fields are checked as a server checks them.
proto::Answer askOffline(const OfflineCore& core, const proto::Request& request) {
    auto checked = proto::decodeRequest(proto::encodeRequest(request, kOnlyId)).request;
    return checked ? core(std::move(*checked)) : proto::Answer(checked.error());
}

proto::Answer unlessRefused(proto::Answer answer) {
    if (const auto* error = answer.as<proto::Error>()) throw Refused(error->message);
    return answer;
}

store::Pages receivePages(AdminConnection& connection) {
    const auto whole = [](std::optional<std::string> received) {
        if (!received) throw std::runtime_error("the server stopped or hung during the copy; run the command again");
        return std::move(*received);
    };
    const std::string line = whole(connection.line());
    std::istringstream words(line);
    store::Pages pages;
    std::string kind;
    std::size_t count = 0;
    if (!(words >> kind >> pages.fileSize >> pages.pageSize >> count >> pages.last) || kind != "pages") {
        const proto::Request asked = proto::AdminFigures{};
        const auto message = proto::decodeServerMessage(line, [&](std::int64_t) { return &asked; });
        const auto* answered = std::get_if<proto::Answered>(&message);
        const auto* error = answered != nullptr ? answered->answer.as<proto::Error>() : nullptr;
        if (error != nullptr && error->code != proto::ErrorCode::BadRequest) throw Refused(error->message);
        throw Refused("the running server is of another release; use that release's command, or stop the server");
    }
    pages.offsets.resize(count);
    const std::string offsets = whole(connection.bytes(count * sizeof(std::int64_t)));
    offsets.copy(reinterpret_cast<char*>(pages.offsets.data()), offsets.size());
    pages.bytes = whole(connection.bytes(count * pages.pageSize));
    return pages;
}

std::filesystem::path databaseToOpen(const store::DataDirectory& directory, IfMissing ifMissing) {
    auto file = directory.databaseFile();
    return ifMissing == IfMissing::Refuse || directory.holdsData() ? existingDatabase(file.parent_path()) : file;
}

}  // namespace

std::filesystem::path existingDatabase(const std::filesystem::path& data) {
    auto file = store::databaseIn(data);
    if (::access(file.c_str(), R_OK) == 0) return file;
    if (errno != ENOENT && errno != ENOTDIR) throwNoAccess(file, errno);
    throw std::runtime_error(fmt::format("there is no database in {}; name the server's directory with --data",
                                         absolute(data).lexically_normal().string()));
}

store::PageSource pagesFromServer(const std::filesystem::path& data) {
    const auto connection = std::make_shared<AdminConnection>(data, kWaitForReply);
    if (connection->failure() != 0) return {};
    connection->send(kCopyRequest);
    return [connection] { return receivePages(*connection); };
}

void upgradeIfStopped(const std::filesystem::path& data, const std::filesystem::path& backups) {
    const auto file = store::databaseIn(data);
    if (::access(file.c_str(), R_OK) != 0) return;
    try {
        const store::DataDirectory directory(data);
        if (store::needsUpgrade(file)) std::ignore = store::Writer(file, backups);
    } catch (const store::DirectoryInUse&) {
        return;
    } catch (const store::StoreError& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", data.string(), error.what()));
    }
}

void runOnFile(const Installation& server, const std::filesystem::path& database,
               const std::vector<proto::Request>& requests) {
    if (requests.empty()) return;
    const OfflineCore core = server.startCore(database);
    for (const proto::Request& request : requests) {
        proto::Answer answer = askOffline(core, request);
        // Between the requests, the core itself deletes the pupils of deleted classes.
        const auto* error = answer.as<proto::Error>();
        if (error == nullptr || error->code != proto::ErrorCode::NotFound) unlessRefused(std::move(answer));
    }
}

CoreClient::CoreClient(const Installation& server, IfMissing ifMissing) : data_(server.data) {
    std::error_code unreadable;
    if (ifMissing == IfMissing::Refuse && !is_directory(data_, unreadable)) existingDatabase(data_);
    for (const auto deadline = std::chrono::steady_clock::now() + kWaitForLock;; std::this_thread::sleep_for(50ms)) {
        const int failure = AdminConnection(data_, kWaitForLock).failure();
        if (failure == 0) return;
        if (failure == EACCES) throwNoAccess(data_, failure);
        try {
            offline_ = server.startCore(databaseToOpen(lock_.emplace(data_), ifMissing));
            return;
        } catch (const store::DirectoryInUse&) {
            if (std::chrono::steady_clock::now() < deadline) continue;
            throw std::runtime_error(fmt::format(
                "{} is in use by another command, or by a server that takes none; wait, or restart that server",
                data_.string()));
        } catch (const store::StoreError& error) {
            throw std::runtime_error(fmt::format("cannot use {}: {}", data_.string(), error.what()));
        }
    }
}

proto::Answer CoreClient::answerTo(const proto::Request& request) {
    return unlessRefused(offline_ ? askOffline(offline_, request) : askServer(data_, request));
}

}  // namespace noughts::ops
