// The real core and store with a fake clock, and nothing that goes wrong. Unlike a Machine, it remembers nothing
// itself, so that its memory can be measured.
#pragma once

#include <functional>

#include "server/core/service/service.hpp"
#include "server/store/reader.hpp"
#include "server/store/writer.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::simulation {

class QuietServer {
public:
    /// It gets each event for each of its recipients, and must not call back.
    using Listener = std::function<void(core::ConnectionId, const proto::Event&)>;

    QuietServer(std::uint64_t seed, Listener listener);

    [[nodiscard]] core::ConnectionId connect();
    void disconnect(core::ConnectionId connection);

    /// Sends a request that must succeed, and lets all follow from it that needs no time.
    proto::Answer ask(core::ConnectionId connection, proto::Request request);

    /// Moves the clock to `end`, or to the core's next tick if that comes first.
    void stepTowards(core::Instant end);

    /// Writes all changes, and closes and opens the database, which empties SQLite's caches. The core runs on.
    void reopenDatabase();

    [[nodiscard]] core::Now now() const;
    [[nodiscard]] const core::Service& core() const { return core_; }
    [[nodiscard]] std::filesystem::path file() const { return directory_ / "noughts.db"; }

private:
    /// Commits are reported at once, but gathered into few transactions. This writes those that are outstanding.
    void flush();
    void settle();
    void carryOut(const core::Output& output);

    Listener listener_;
    test::ScratchDirectory directory_;
    std::optional<store::Writer> writer_{std::in_place, file()};
    std::optional<store::Reader> reader_{std::in_place, file()};
    core::Instant instant_;
    core::Service core_;
    std::vector<core::Record> unwritten_;
    proto::Answer lastAnswer_;
    std::uint64_t connections_ = 0;
};

}  // namespace noughts::simulation
