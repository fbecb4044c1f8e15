// Who may send which request.
#pragma once

#include <string>

#include "proto/requests.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

/// Runs the request's handler, if the sender may ask this now. `bearer` is the token of an HTTP request, or empty.
[[nodiscard]] Handled dispatch(Call& call, const proto::Request& request, const std::string& bearer);

}  // namespace noughts::core
