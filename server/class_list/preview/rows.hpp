// The rows of a preview.
#pragma once

#include "server/class_list/preview/columns.hpp"

namespace noughts::lists {

/// Gives the preview a row for each of the sheet's, apart from the header.
void addRows(proto::ListPreview& preview, const Sheet& sheet, const Columns& columns,
             const proto::ClassReadList& choices);

}  // namespace noughts::lists
