#pragma once

#include "server/app/engine/computer_search.hpp"
#include "server/app/engine/core_loop.hpp"
#include "server/app/engine/database_writer.hpp"
#include "server/store/reader.hpp"

namespace noughts::app {

/// Runs the core's slow jobs, each kind on a pool of its own, and reports their results to the core.
class JobRunner {
public:
    JobRunner(CoreLoop& core, DatabaseWriter& writer, const std::filesystem::path& database);
    ~JobRunner();
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;

    void start(const core::LoadJob& job);
    void start(const core::QueryJob& job);
    void start(const core::PasswordJob& job);
    void start(const core::ThinkJob& job);
    void start(const core::HintJob& job);
    void start(const core::PuzzleJob& job);
    void start(const core::ReviewJob& job);
    void start(const core::ListJob& job);

    void stopSearches() { search_.stop(); }

private:
    /// As CoreLoop::runOn(), but a stopping core gets no result.
    void runJob(Pool& pool, const auto& work, const auto& report);

    /// What `read` gives, or the error for a request whose data is damaged. Any other failure is thrown.
    template <class Read>
    Result<std::invoke_result_t<Read>, proto::Error> tryReading(const Read& read);

    CoreLoop& core_;
    DatabaseWriter& writer_;
    store::Reader loadReader_;
    store::Reader queryReader_;
    ComputerSearch search_;

    // Last, so that their threads have ended before what they use is destroyed.
    Pool loading_{"load", 1, 0};
    Pool browsing_{"browse", 1, 5};
    Pool hashing_;
    Pool thinking_;
    Pool listing_{"list", 1, 10};
    Pool puzzling_{"puzzle", 1, 5};
    Pool reviewing_{"review", 1, 10};
};

}  // namespace noughts::app
