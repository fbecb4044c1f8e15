#include "server/core/runtime/running_jobs.hpp"

#include <algorithm>

#include "server/core/runtime/limits.hpp"

namespace noughts::core {

bool RunningJobs::hasRoom(const Connection& connection, std::size_t running, const JobLimit& limit) {
    if (running >= limit.most) runtime_.throttle.reached({limit.what}, connection, runtime_.now());
    return running < limit.most;
}

bool RunningJobs::start(const Connection& connection, BoxedOutput job, const JobLimit& limit) {
    if (!hasRoom(connection, counts_[&limit], limit)) return false;
    ++counts_[&limit];
    runtime_.gate.send(std::move(job));
    return true;
}

void RunningJobs::finished(const JobLimit& limit) {
    invariant(counts_[&limit]-- > 0, "only a job that was started finishes");
}

RunningJobs::Load& RunningJobs::loadOf(const Key& key) {
    const auto [entry, isNew] = loads_.try_emplace(key, Load{.sees = runtime_.gate.lastCommitted()});
    if (isNew) runtime_.gate.send(LoadJob{key});
    return entry->second;
}

std::optional<BatchNumber> RunningJobs::awaitLoad(const Connection& connection, const Key& key) {
    if (!hasRoom(connection, loads_.size(), {limits::kLoads, "accounts and games being loaded"})) return std::nullopt;
    Load& joined = loadOf(key);
    joined.waiting.push_back(connection.id);
    return joined.sees;
}

std::vector<ConnectionId> RunningJobs::finishLoad(const Key& key) {
    auto done = loads_.extract(key);
    invariant(!done.empty(), "only a load that was started finishes");
    return std::move(done.mapped().waiting);
}

BatchNumber RunningJobs::seenByAllLoads() const {
    BatchNumber oldest = runtime_.gate.lastCommitted();
    for (const auto& [key, each] : loads_) oldest = std::min(oldest, each.sees);
    return oldest;
}

}  // namespace noughts::core
