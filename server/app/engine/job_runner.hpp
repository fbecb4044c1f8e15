#pragma once

#include <deque>

#include "server/app/engine/computer_search.hpp"
#include "server/app/engine/core_loop.hpp"
#include "server/app/engine/database_writer.hpp"
#include "server/net/backend.hpp"
#include "server/store/reader.hpp"

namespace noughts::app {

/// Runs the core's slow jobs, each kind on a pool of its own, and reports their results to the core.
class JobRunner {
public:
    JobRunner(CoreLoop& core, DatabaseWriter& writer, const std::filesystem::path& database);

    void start(const core::LoadJob& job);
    void start(const core::QueryJob& job);
    void start(const core::PasswordJob& job);
    void start(const core::ThinkJob& job);
    void start(const core::HintJob& job);
    void start(const core::PuzzleJob& job);
    void start(const core::ReviewJob& job);

    /// As net::Backend::draw().
    bool draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done);

    /// To be called when the core is replaced, which drops the pictures that are being drawn.
    void forgetPictures() { pictureCallbacks_.clear(); }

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
    std::deque<std::function<void(std::string)>> pictureCallbacks_;  ///< In the order in which they are drawn.

    // Last, so that their threads have ended before what they use is destroyed.
    Pool loading_{"load", 1, 0};
    Pool browsing_{"browse", 1, 5};
    Pool hashing_;
    Pool thinking_;
    Pool puzzling_{"puzzle", 1, 5};
    Pool reviewing_{"review", 1, 10};
    Pool drawing_{"draw", 1, 10};
};

}  // namespace noughts::app
