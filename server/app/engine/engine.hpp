#pragma once

#include <map>
#include <optional>

#include "server/app/engine/backup_download.hpp"
#include "server/app/engine/commit_loop.hpp"
#include "server/app/engine/job_runner.hpp"
#include "server/app/engine/picture_drawer.hpp"
#include "server/app/engine/push_sender.hpp"
#include "server/app/monitoring/stalls.hpp"
#include "server/cluster/link/leader_backend.hpp"
#include "server/net/frontend.hpp"

namespace noughts::app {

/// Connects the core to the sockets, the writer and the pools: it passes requests in, and delivers what leaves the
/// gate. A failure that cannot be recovered from is thrown out of the event loop.
class Engine final : public cluster::LeaderBackend {
public:
    /// With no frontend it serves only askAsOperator(). A node gives `stepDown`, as WriteRecovery describes it.
    Engine(net::EventLoop& loop, net::Frontend* frontend, DatabaseWriter& writer, core::Settings settings,
           WriteRecovery::StepDown stepDown = {});

    /// The event loop may run on, but this must not be destroyed from inside one of its own calls. It waits for the
    /// jobs that are running but not for the writer, cuts searches short, and calls neither the frontend nor any
    /// callback.
    ~Engine() override;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Expires when the destruction of this begins.
    [[nodiscard]] std::weak_ptr<void> lifetime() const { return core_.lifetime(); }

    void askAsOperator(proto::Request request, std::function<void(proto::Answer)> done) override;
    void cutOff(std::span<const core::ConnectionId> connections, core::Millis time) override;

    /// The code that makes the first admin, while there is none.
    [[nodiscard]] std::optional<std::string> setupCode() const;

    /// Says whether other devices can connect. While they cannot, their players' clocks stand.
    void setReachable(bool reachable);

    /// Tells everyone, takes no more requests, and calls `done` once all changes are on disk and announced.
    /// `done` may destroy this.
    void stop(std::function<void()> done);

    void opened(core::ConnectionId connection, std::string address) override;
    bool received(core::ConnectionId connection, proto::Decoded&& request) override;
    void closed(core::ConnectionId connection) override;
    void measured(core::ConnectionId connection, core::Millis roundTrip) override;
    [[nodiscard]] net::Health health() const override;
    [[nodiscard]] std::string metrics() const override;
    [[nodiscard]] std::optional<net::StreamedFile> takeBackup(std::string_view ticket) override {
        return download_.take(ticket);
    }
    bool draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) override;

private:
    void flush();
    void deliver(core::Output& output);
    void deliverAnswer(core::SendReply& answering);
    void checkReach(const core::ReachJob& job);
    void startPushing(net::EventLoop& loop);
    void onCoreLost();

    net::Frontend* frontend_;
    Metrics metrics_;
    StallReport stalls_;
    DatabaseWriter& writer_;
    CoreLoop core_;
    WriteRecovery recovery_;
    CommitLoop commits_;
    JobRunner jobs_;
    PictureDrawer drawer_;
    BackupDownload download_;
    std::optional<PushSender> pushes_;  ///< Unless the host has turned them off, or nobody is served.
    std::uint64_t lastOperatorId_ = std::uint64_t{1} << 62;  ///< Far above the ids of the frontend's connections.
    std::map<core::ConnectionId, std::function<void(proto::Answer)>> operatorCallbacks_;
    std::function<void()> onStopped_;
};

}  // namespace noughts::app
