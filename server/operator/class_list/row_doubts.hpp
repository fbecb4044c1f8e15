// What may be wrong with a row that would otherwise give a pupil.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/operator/class_list/non_pupils.hpp"

namespace noughts::ops {

/// A sentence or two for each line with an unclear status, or with more than a name in its name.
[[nodiscard]] std::map<int, std::string> doubtsAbout(const std::vector<NamedRow>& rows, const Sheet& sheet,
                                                     const Layout& layout);

}  // namespace noughts::ops
