#include "server/app/cluster/node.hpp"

#include <sys/stat.h>

#include <fstream>

#include <fmt/format.h>
#include <sodium.h>
#include <spdlog/spdlog.h>

#include "server/app/admin_listener.hpp"
#include "server/app/backup_schedule.hpp"
#include "server/app/cluster/cluster_commands.hpp"
#include "server/app/cluster/cluster_site.hpp"
#include "server/app/cluster/node_access.hpp"
#include "server/app/cluster/snapshot_schedule.hpp"
#include "server/app/engine/engine.hpp"
#include "server/app/server_addresses.hpp"
#include "server/cluster/link/leader.hpp"

namespace noughts::app {

namespace {

constexpr core::Millis kBetweenBeats{100};

/// The core loads all that is in play when it starts, and the main thread does nothing else meanwhile.
constexpr std::chrono::minutes kLongestStart{2};

/// Names a data directory across restarts. The file's number is part of it, so a copied directory is another node.
std::string lastingIdOf(const store::DataDirectory& directory) {
    const auto file = directory.path() / "node-id";
    std::string id;
    if (!(std::ifstream(file) >> id)) {
        id = fmt::format("{:08x}{:08x}", randombytes_random(), randombytes_random());
        if (!(std::ofstream(file) << id << '\n' << std::flush)) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
        }
    }
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) throw std::system_error(errno, std::generic_category(), file.string());
    return fmt::format("{}-{}", id, status.st_ino);
}

/// The main thread's part of a node: it runs a core for each term that RoleLoop gives it.
class Node {
public:
    explicit Node(const Options& options)
        : options_(options),
          site_(options),
          directory_(options.data),
          writer_(directory_.databaseFile(), store::InCluster{}),
          beatTimer_(site_.loop()),
          role_(site_.loop(), directory_, writer_,
                {.postgres = options.postgres,
                 .name = site_.member().name(),
                 .backups = options.backupDir,
                 .access = accessOf(options.core, lastingIdOf(directory_)),
                 .hooks = {.copyIsReady = [this] { onCopyReady(); },
                           .beginTerm = std::bind_front(&Node::beginTerm, this),
                           .handOver = std::bind_front(&Node::handOver, this),
                           .endTerm = [this] { endTerm(); }}}),
          snapshots_(scheduleSnapshots(role_, writer_, options.postgres)),
          commands_(site_.loop(), site_.member(), role_, options.postgres) {}

    void run() {
        store::removeDrafts(options_.data, store::kCheckedCopy);
        const auto lifetime = std::make_shared<bool>();
        const auto listener =
            listenForCommands(site_.loop(),
                              {.ask = std::bind_front(&cluster::Edge::askAsOperator, &site_.edge()),
                               .beginCopy = [this, alive = std::weak_ptr(lifetime)] { return copyBy(writer_, alive); },
                               .runInCluster = std::bind_front(&ClusterCommands::run, &commands_)},
                              options_.data);
        site_.member().onNatsChange([this](bool reachable) { role_.beat(reachable); });
        beat();
        site_.run([this](Site::Done done) {
            role_.retire(std::move(done));
            if (lease_) handOver(lease_);
        });
    }

private:
    void beat() {
        beatTimer_.start(kBetweenBeats, [this] { beat(); });
        role_.beat(site_.member().reachesNats());
        const RoleLoop::Progress progress = role_.progress();
        site_.member().setLag({progress.entriesBehind, progress.timeBehind});
        site_.member().setProblem(progress.problem);
        site_.member().setCluster(progress.cluster);
        role_.setAdmission(site_.member().checkAdmission());
        // The role's thread may still be waiting for PostgreSQL.
        if (lease_ && !lease_->isHeld()) endTerm();
    }

    void onCopyReady() {
        server_ = options_.core.server;
        server_.database = databaseIdOf(writer_.database());
        backups_ = scheduleBackups(writer_, writer_.database(),
                                   {options_.backupEvery, options_.backupKeep, options_.backupDir});
        spdlog::info(fmt::format("{} is a node, and its copy in {} has caught up with the log", site_.member().name(),
                                 canonical(options_.data).string()));
    }

    void beginTerm(const std::shared_ptr<Lease>& lease) {
        if (!lease->isHeld()) return;
        invariant(!lease_, "a term begins only after the last has ended");
        lease_ = lease;
        role_.beat(site_.member().reachesNats(), kLongestStart);
        leader_.emplace(site_.edge(), cluster::Term{static_cast<std::uint64_t>(lease->epoch()),
                                                    [lease] { return lease->isHeld(); }, server_});
        try {
            engine_.emplace(site_.loop(), &*leader_, writer_, options_.core,
                            std::bind_front(&Node::onWriteFailed, this));
        } catch (const store::StoreError& error) {
            if (!error.isDamage()) throw;
            return lease->end(Lease::Cause::Damage, error.what());
        }
        role_.beat(site_.member().reachesNats());
        leader_->start(*engine_);
        spdlog::info(fmt::format("this node leads, in epoch {}", lease->epoch()));
        site_.printAddresses();
        if (const auto code = engine_->setupCode()) printSetupLink(site_.gateway(), options_, *code);
    }

    void handOver(const std::shared_ptr<Lease>& lease) {
        const auto release = [lease] { lease->end(Lease::Cause::Handover, "it has handed over"); };
        if (lease != lease_ || !engine_) return release();
        if (std::exchange(isEnding_, true)) return;
        engine_->stop([this, release] { leader_->finish(release); });
    }

    /// The core has answered its held requests, and those answers go out before the lease ends.
    void onWriteFailed(const store::StoreError& error) {
        isEnding_ = true;
        leader_->finish([lease = lease_, error] { lease->endForFailedWrite(error); });
    }

    void endTerm() {
        leader_.reset();
        engine_.reset();
        lease_.reset();
        isEnding_ = false;
    }

    const Options& options_;
    ClusterSite site_;  ///< The port comes first, so that failing to get it leaves the data untouched.
    store::DataDirectory directory_;
    DatabaseWriter writer_;
    proto::ServerInfo server_;
    net::Timer beatTimer_;

    std::shared_ptr<Lease> lease_;
    std::optional<Engine> engine_;
    std::optional<cluster::Leader> leader_;
    bool isEnding_ = false;

    RoleLoop role_;
    std::jthread snapshots_;
    std::jthread backups_;
    ClusterCommands commands_;
};

}  // namespace

void serveAsNode(const Options& options) {
    Node(options).run();
}

}  // namespace noughts::app
