// A handler that lacks something changes nothing, asks for it, and is run again from the top when it has arrived.
// So a handler never acts on what it checked before a wait.
#pragma once

#include <any>
#include <forward_list>
#include <set>

#include "server/core/runtime/attempt.hpp"
#include "server/core/runtime/running_jobs.hpp"

namespace noughts::core {

/// What a request keeps from one run of its handler to the next.
struct RequestState {
    /// What it has learnt holds as long as nothing that changed after this batch is evicted.
    BatchNumber sees = 0;
    std::set<Key> loaded;               ///< Memory holds whatever the disk has under these keys.
    std::forward_list<std::any> notes;  ///< At most one of each type.
    int waits = 0;
    bool isWaiting = false;
    bool wasCounted = false;  ///< Against the rate that counts it only once.

    /// The note of this type, which starts empty.
    template <class Note>
    [[nodiscard]] Note& note() {
        for (std::any& each : notes) {
            if (auto* found = std::any_cast<Note>(&each)) return *found;
        }
        return notes.emplace_front().emplace<Note>();
    }
};

/// The note that holds a job's result.
template <class Job>
struct ResultOf {
    std::optional<typename Job::Result> value;
};

/// One run of a request's handler.
class Run {
public:
    Run(Runtime& shared, const Connection& from, RunningJobs& jobs, RequestState& state)
        : runtime(shared), connection(from), jobs_(jobs), state_(state) {}

    /// Waits until the disk has been read for this key. It is for something that memory lacks.
    [[nodiscard]] Attempt<> load(const Key& key);

    /// Waits for a load even if there has been one.
    [[nodiscard]] Stop reload(const Key& key);

    /// Starts the job and waits, unless the request has the result of a job of this type.
    template <class Job>
    [[nodiscard]] Attempt<typename Job::Result*> await(Job job) {
        if (auto& result = resultOf<Job>()) return &*result;
        job.connection = connection.id;
        return waitIf(mayWait() && jobs_.start(connection, std::move(job), Job::kLimit));
    }

    template <class Job>
    [[nodiscard]] std::optional<typename Job::Result>& resultOf() {
        return note<ResultOf<Job>>().value;
    }

    /// Lets the request await another job of this type.
    template <class Job>
    void dropResult() {
        resultOf<Job>().reset();
        --state_.waits;
    }

    /// The database's answer. A request can make only one query.
    [[nodiscard]] Response query(ReadQuery asked);

    /// The same, for a handler that adds to the answer.
    template <class Reply>
    [[nodiscard]] Attempt<Reply> queryFor(ReadQuery asked) {
        proto::Answer answer = TRY(query(std::move(asked)));
        return std::move(answer).get<Reply>();
    }

    /// A value of the handler's own that lasts until the request is answered.
    template <class Note>
    [[nodiscard]] Note& note() {
        return state_.note<Note>();
    }

    /// Refuses if the sender's address is over the rate, and else counts the request `weight` times.
    [[nodiscard]] Attempt<> limit(Rate rate, int weight = 1);

    /// The same, before a wait: later runs are not counted again.
    [[nodiscard]] Attempt<> limitOnce(Rate rate) { return isCountedNow() ? limit(rate) : Attempt<>(); }

    /// True the first time that a request asks, if rates are limited.
    [[nodiscard]] bool isCountedNow();

    Runtime& runtime;
    const Connection& connection;

private:
    [[nodiscard]] bool mayWait();
    [[nodiscard]] Stop waitIf(bool started);

    RunningJobs& jobs_;
    RequestState& state_;
};

}  // namespace noughts::core
