#pragma once

#include <memory>
#include <string>

#include "proto/classes/lists.hpp"
#include "server/core/runtime/jobs.hpp"

namespace noughts::core {

/// Asks the reader of class lists for a preview, or for a sentence that says why there is none.
struct ListJob {
    using Result = noughts::Result<proto::ListPreview, Sentence>;
    static constexpr JobLimit kLimit{16, "class lists waiting"};
    ConnectionId connection{};
    std::shared_ptr<const std::string> text;
    proto::ClassReadList choices;
};

}  // namespace noughts::core
