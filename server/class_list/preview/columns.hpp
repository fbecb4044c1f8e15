// What each column is read as: first as the reader understands it, and then as someone has chosen.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/classes/lists.hpp"
#include "server/class_list/layout.hpp"

namespace noughts::lists {

/// By column. Those that are ignored are left out.
using Uses = std::map<std::size_t, proto::ColumnUse>;

// presets.cpp
struct Presets {
    Uses uses;
    std::map<Role, std::size_t> names;  ///< As Layout::names, which tells apart the columns of one use.
    std::optional<Sentence> doubt;      ///< Why someone must check the uses.
    bool mayStartWithHeading = false;   ///< Though none was recognised.
};

/// The sheet's body must not be empty.
[[nodiscard]] Presets presetsOf(const Sheet& sheet, proto::ListPurpose purpose);

/// What a column of this role is offered as.
[[nodiscard]] proto::ColumnUse useOf(Role role);

// columns.cpp
struct Columns {
    Layout layout;  ///< For pupils it makes the real name.
    std::optional<std::size_t> className;
    std::optional<std::size_t> playerName;  ///< Only for pupils.
};

/// Or a sentence, if the uses do not go together. It gives the sheet's columns their new roles.
[[nodiscard]] Result<Columns, Sentence> applyUses(Sheet& sheet, const Uses& uses, const Presets& presets,
                                                  proto::ListPurpose purpose);

}  // namespace noughts::lists
