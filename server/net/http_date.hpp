#pragma once

#include <string>

namespace noughts::net {

/// The present, as the Date header of a response gives it.
[[nodiscard]] std::string httpDate();

}  // namespace noughts::net
