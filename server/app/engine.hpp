#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/app/copier.hpp"
#include "server/app/data_health.hpp"
#include "server/app/linger.hpp"
#include "server/app/metrics.hpp"
#include "server/app/pool.hpp"
#include "server/app/stalls.hpp"
#include "server/app/thinker.hpp"
#include "server/core/service.hpp"
#include "server/net/gateway.hpp"
#include "server/store/archive.hpp"
#include "server/store/reader.hpp"
#include "server/store/writer.hpp"

namespace noughts::app {

/// Runs the core on the sockets' thread: gives it the time, and carries what leaves its gate to the sockets, the log
/// and the other threads. What cannot be mended is thrown out of io_context::run().
class Engine final : public net::Backend {
public:
    /// With no gateway it serves only operate(). `backups` takes the copy from before an upgrade.
    Engine(boost::asio::io_context& io, net::Gateway* gateway, const std::filesystem::path& database,
           core::Settings settings, const std::filesystem::path& backups = {});

    /// Passes a request to the core with the operator's rights. `done` is called later, on this thread, unless draining
    /// comes first.
    void operate(proto::Request request, std::function<void(proto::Answer)> done);

    [[nodiscard]] core::Census census() const { return core_->census(); }
    [[nodiscard]] Copier& copier() { return copier_; }
    [[nodiscard]] DataHealth& dataHealth() { return dataHealth_; }

    /// The code that makes the first admin, while there is none.
    [[nodiscard]] std::optional<std::string> setupCode() const;

    /// Says whether other devices can connect. While they cannot, their players' clocks stand.
    void setReachable(bool reachable);

    /// Tells everyone, takes no more requests, and calls `done` once all changes are on disk and announced.
    void drain(std::function<void()> done);

    void opened(core::ConnectionId connection, std::string address) override;
    bool received(core::ConnectionId connection, proto::Decoded&& request) override;
    void closed(core::ConnectionId connection) override;
    void measured(core::ConnectionId connection, core::Millis roundTrip) override;
    [[nodiscard]] net::Health health() const override;
    [[nodiscard]] std::string metrics() const override;
    bool draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) override;

private:
    void startCore();

    /// Runs `work` on a pool. What that returns is then run here, unless the core has been replaced meanwhile.
    void runOn(Pool& pool, std::function<std::function<void()>()> work);

    /// Runs `work` on a pool, and passes its result to `report` here, unless the core takes no more.
    void runJob(Pool& pool, const auto& work, const auto& report);

    /// What `read` gives, or the refusal for a request whose data is damaged. Any other failure is thrown.
    template <class Read>
    Result<std::invoke_result_t<Read>, proto::Error> tryReading(const Read& read);

    /// Why nothing was written, if the disk refused or the write met damage. Any other failure is thrown.
    std::optional<store::StoreError> tryWriting(const std::function<void()>& write);

    /// Reads that follow each other with no gap would keep the log from ever being reused. So once it is long, the
    /// browsing thread waits here for a checkpoint.
    void letLogCatchUp();

    void start(const core::LoadJob& job);
    void start(const core::BrowseJob& job);
    void start(const core::PasswordJob& job);
    void start(const core::ThinkJob& job);
    void start(const core::HintJob& job);
    void start(const core::PuzzleJob& job);
    void start(const core::ReviewJob& job);

    /// Has pump() run after the handlers that are ready now, so that their changes share a commit.
    void pumpSoon();
    void pump();
    void carry(const core::Output& output);
    void answer(const core::Answering& answering);

    /// Hands the batch to the writer, now or after a nap.
    void commitWhenDue();

    /// Calls `then` once the requests that have arrived by now have been handled.
    void afterReading(std::function<void()> then);
    void commit(std::vector<core::Record> batch);
    void recover(const store::StoreError& reason);
    void probeLater();

    /// Has the writer do a portion of its own work, and then further ones, with pauses in which moves come first.
    void tidyAfter(std::chrono::milliseconds pause);
    void setAlarm();

    boost::asio::io_context* io_;
    net::Gateway* gateway_;
    core::Settings settings_;
    std::filesystem::path database_;
    store::Writer writer_;
    store::Reader startupReader_;
    store::Reader loadReader_;
    store::Archive archive_;
    Copier copier_{writer_, writing_};
    DataHealth dataHealth_{database_};
    Thinker thinker_;
    std::unique_ptr<core::Service> core_;
    Metrics metrics_;
    StallReport stalls_;
    std::uint64_t generation_ = 0;
    boost::asio::steady_timer alarm_;
    boost::asio::steady_timer probeAlarm_;
    boost::asio::steady_timer tidyAlarm_;
    core::Instant alarmAt_ = core::kNever;
    std::uint64_t lastOperation_ = std::uint64_t{1} << 62;  ///< Far above the ids of the gateway's connections.
    std::map<core::ConnectionId, std::function<void(proto::Answer)>> operations_;
    Linger linger_;
    bool writeMetDamage_ = false;
    bool napping_ = false;
    bool pumpPosted_ = false;
    bool draining_ = false;
    std::function<void()> drained_;
    std::deque<std::function<void(std::string)>> pictureTakers_;  ///< In the order in which they are drawn.

    // Last, so that their threads have ended before what they use is destroyed.
    Pool writing_;
    Pool loading_;
    Pool browsing_;
    Pool hashing_;
    Pool thinking_;
    Pool puzzling_;
    Pool reviewing_;
    Pool drawing_;
};

}  // namespace noughts::app
