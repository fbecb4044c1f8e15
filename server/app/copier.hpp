#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "common/basics.hpp"
#include "server/app/pool.hpp"
#include "server/store/writer.hpp"

namespace noughts::app {

/// Takes copies of the database from the writer, a portion between two commits. Any thread may use it.
class Copier {
public:
    enum class Id : std::uint64_t {};
    using Portion = Result<store::Pages, std::string>;

    Copier(store::Writer& writer, Pool& writing) : writer_(&writer), writing_(&writing) {}

    /// Each must be ended.
    [[nodiscard]] Id begin() { return Id{++lastId_}; }

    /// `take` is called on the writer's thread.
    void next(Id copy, std::function<void(Portion)> take);
    void end(Id copy);

    /// A whole copy, for a thread that may wait. It must not outlive this.
    [[nodiscard]] store::PageSource source();

private:
    [[nodiscard]] Portion portionOf(Id copy);

    store::Writer* writer_;
    Pool* writing_;
    std::atomic<std::uint64_t> lastId_ = 0;
    std::map<Id, std::unique_ptr<store::LiveCopy>> copies_;  ///< Only for the writer's thread.
};

}  // namespace noughts::app
