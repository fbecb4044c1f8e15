#pragma once

#include <map>

#include "server/core/runtime/jobs.hpp"
#include "server/core/runtime/runtime.hpp"

namespace noughts::core {

/// The jobs and loads that are under way, each kind within its limit. There is one load for each key.
class RunningJobs {
public:
    explicit RunningJobs(Runtime& runtime) : runtime_(runtime) {}

    /// Hands out a job. False if too many of its kind are under way.
    [[nodiscard]] bool start(const Connection& connection, BoxedOutput job, const JobLimit& limit);
    void finished(const JobLimit& limit);

    /// Starts a load that no request waits for.
    void load(const Key& key) { loadOf(key); }

    /// Has the connection wait for a load, and gives the batch that the load will see at least. Nothing if too many
    /// loads are under way.
    [[nodiscard]] std::optional<BatchNumber> awaitLoad(const Connection& connection, const Key& key);

    /// Ends a load, and gives those who waited for it.
    [[nodiscard]] std::vector<ConnectionId> finishLoad(const Key& key);

    /// The newest batch that every load under way will see.
    [[nodiscard]] BatchNumber seenByAllLoads() const;

private:
    struct Load {
        BatchNumber sees = 0;
        std::vector<ConnectionId> waiting;
    };

    Load& loadOf(const Key& key);
    [[nodiscard]] bool hasRoom(const Connection& connection, std::size_t running, const JobLimit& limit);

    Runtime& runtime_;
    std::map<const JobLimit*, std::size_t> counts_;
    std::map<Key, Load> loads_;
};

}  // namespace noughts::core
