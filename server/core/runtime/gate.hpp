// The one way out of the core: nothing leaves before every earlier change is on disk.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/shared/error.hpp"
#include "server/core/jobs.hpp"
#include "server/core/play_time.hpp"
#include "server/core/questions.hpp"
#include "server/core/records.hpp"

namespace noughts::core {

struct Answering {
    ConnectionId to{};
    proto::Reply reply;
};

struct Announcing {
    std::vector<ConnectionId> to;
    proto::Event event;
};

/// A connection that was told to wait may pass on its next request.
struct Resuming {
    ConnectionId connection{};
};

/// Asks for a connection's round trip, which is reported to Service::measured().
struct Measuring {
    ConnectionId connection{};
};

/// How long someone waited in the queue for their game.
struct QueueWait {
    Millis time{};
};

struct LogLine {
    std::string text;
    bool debug = false;
    bool warning = false;
};

/// std::monostate is a place that was kept for a reply and not needed.
using Output = std::variant<std::monostate, Answering, Announcing, Resuming, LoadJob, PasswordJob, BrowseJob, ThinkJob,
                            HintJob, PuzzleJob, ReviewJob, Measuring, QueueWait, Stall, LogLine>;

/// Gathers records into batches, and holds each output until the batches of its own and earlier steps have committed.
class Gate {
public:
    /// Starts a step of the core. Its outputs wait for its records, whichever came first.
    void beginStep() { stepStart_ = end(); }

    /// Adds a record, and says which batch it is in.
    BatchNumber store(Record&& record);

    void send(auto output) { keepPlace() = std::move(output); }

    /// A place to be filled later in this step, so that a reply can be ahead of the events that its request causes.
    [[nodiscard]] Output& keepPlace();

    /// The next transaction; empty while one is being written or nothing has changed.
    [[nodiscard]] std::vector<Record> takeBatch();

    /// The batch taken last is on disk.
    void committed();

    /// The batch taken last is lost, and with it all later changes. Held replies become `error`; the rest is dropped.
    void failed(const proto::Error& error);

    /// The oldest output, if it may leave.
    [[nodiscard]] const Output* peek();
    void pop();

    [[nodiscard]] BatchNumber lastCommitted() const { return lastCommitted_; }

    /// How many records takeBatch() would give.
    [[nodiscard]] std::size_t ready() const { return firstWaitingForSync_ ? 0 : gathering_.size(); }

    [[nodiscard]] std::size_t held() const { return queue_.size(); }
    [[nodiscard]] bool settled() const { return gathering_.empty() && !firstWaitingForSync_; }

private:
    /// Outputs are numbered from the first one ever sent.
    [[nodiscard]] std::uint64_t end() const { return front_ + queue_.size(); }
    [[nodiscard]] std::uint64_t firstHeld() const;

    std::deque<std::unique_ptr<Output>> queue_;
    std::vector<std::unique_ptr<Output>> spares_;  ///< An Output is too large for the allocator's quick path.
    std::vector<Record> gathering_;
    std::uint64_t front_ = 0;
    std::uint64_t stepStart_ = 0;
    std::uint64_t firstWaitingForGathering_ = 0;
    std::optional<std::uint64_t> firstWaitingForSync_;
    BatchNumber lastCommitted_ = 0;
};

}  // namespace noughts::core
