// A class list as the browser shows it, for a teacher or an admin to check. No I/O.
#pragma once

#include <string>
#include <string_view>

#include "common/basics.hpp"
#include "proto/classes/lists.hpp"

namespace noughts::lists {

/// Or a sentence that says why the list cannot be read. Whether its names and passwords are allowed is for the core to
/// say.
[[nodiscard]] Result<proto::ListPreview, Sentence> previewOf(std::string_view utf8,
                                                             const proto::ClassReadList& choices);

}  // namespace noughts::lists
