// Who may send which request.
#pragma once

#include <string>

#include "server/core/call.hpp"

namespace noughts::core {

/// Runs the request's handler, if its policy lets the sender ask this now. A handler is a function
/// `Handled handle(Call&, const proto::GameMove&)` in this namespace. `bearer` is the token of an HTTP request, or
/// empty.
[[nodiscard]] Handled dispatch(Call& call, const proto::Request& request, const std::string& bearer);

}  // namespace noughts::core
