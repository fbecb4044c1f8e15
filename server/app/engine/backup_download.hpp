#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "server/app/engine/database_writer.hpp"
#include "server/net/backend.hpp"
#include "server/net/transport/event_loop.hpp"

namespace noughts::app {

/// The one backup that an admin may be downloading. A thread of its own makes and reads the file, which loses its name
/// once it is verified, so that it ends with the download or with the process. It is for the main thread.
class BackupDownload {
public:
    BackupDownload(net::EventLoop& loop, DatabaseWriter& writer);
    ~BackupDownload();
    BackupDownload(const BackupDownload&) = delete;
    BackupDownload& operator=(const BackupDownload&) = delete;

    /// Acts on the core's answer if it is to `admin.backup` or `admin.backup_state`, and may make it a refusal.
    void complete(proto::Answer& answer);

    /// As net::Backend::takeBackup().
    [[nodiscard]] std::optional<net::StreamedFile> take(std::string_view ticket);

private:
    struct File;
    struct Backup;
    using Callbacks = std::deque<std::function<void()>>;

    [[nodiscard]] proto::Answer begin(const std::string& ticket);
    [[nodiscard]] proto::Answer stateOf(const std::string& ticket);
    [[nodiscard]] bool isTicket(std::string_view ticket) const;
    void keepForAWhile();

    /// Runs `work` on the thread, and then `done` here. `done` is also destroyed here, so it may hold a session.
    void runAside(std::function<void()> work, std::function<void()> done);

    net::EventLoop& loop_;
    DatabaseWriter& writer_;
    std::shared_ptr<Backup> waiting_;  ///< Being made, failed, or ready to be taken.
    std::weak_ptr<Backup> sending_;
    net::Timer expiry_;
    std::shared_ptr<Callbacks> callbacks_ = std::make_shared<Callbacks>();  ///< Null once this is being destroyed.
    Pool thread_{"download", 1, 10};  ///< Last, so that it ends before what it uses is destroyed.
};

}  // namespace noughts::app
