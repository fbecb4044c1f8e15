// Reading the rows of a list whose columns are known.
#pragma once

#include "server/operator/class_list/layout.hpp"

namespace noughts::ops {

/// Each row of the sheet's body becomes an entry, a fault, or a note that says why it is left out.
void addPupils(ClassList& list, const Sheet& sheet, const Layout& layout, const ListHints& hints);

}  // namespace noughts::ops
