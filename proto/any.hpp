// Messages as the server holds them.
#pragma once

#include <string>

#include "common/precompiled.hpp"
#include "proto/events.hpp"
#include "proto/replies.hpp"
#include "proto/requests.hpp"

namespace noughts::proto {

using AnyRequest = Precompiled<Request>;
using AnyAnswer = Precompiled<Answer>;
using AnyEvent = Precompiled<Event>;

/// A request's `id` as JSON text, ready to be sent back. Empty if the request had none.
struct RequestId {
    std::string json;
};

/// An answer, and the id of its request.
struct Reply {
    RequestId id;
    AnyAnswer answer;
};

}  // namespace noughts::proto
