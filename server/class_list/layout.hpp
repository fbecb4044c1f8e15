// Which columns make the name, and which is the password.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/class_list/sheet.hpp"

namespace noughts::lists {

/// Columns count from 0.
struct Layout {
    std::map<Role, std::size_t> names;  ///< As the header gives them. Name and Pupil have become what they stand for.
    std::vector<std::size_t> joined;    ///< In place of those, the columns that the operator has named.
    std::optional<std::size_t> password;
    bool endsInMiddleName = false;  ///< Whether whole names are headed as "Surname, Given, Middle".

    [[nodiscard]] bool has(auto... any) const { return (names.contains(any) || ...); }
    [[nodiscard]] bool hasGiven() const { return has(Role::Given, Role::PreferredGiven); }
    [[nodiscard]] bool hasSurname() const { return has(Role::Surname, Role::PreferredSurname, Role::LeadingSurname); }

    /// All that go into names.
    [[nodiscard]] std::vector<std::size_t> nameColumns() const;
};

/// Or what is unclear, with the flag that settles it. The sheet's body must not be empty.
[[nodiscard]] Result<Layout, LineNote> layoutOf(const Sheet& sheet, const ListHints& hints);

/// Whether the first of a column of names is unlike the rest, as a title or an unknown header would be.
[[nodiscard]] bool startsWithTitle(const Sheet& sheet, std::size_t column);

/// The one that is headed so, if any.
[[nodiscard]] Result<std::optional<std::size_t>, Unclear> passwordColumnOf(const Sheet& sheet);

/// What Layout::endsInMiddleName must be for these columns.
[[nodiscard]] bool endsInMiddleName(const Layout& layout, const Sheet& sheet);

/// A sentence or two for the operator to check.
[[nodiscard]] std::string describe(const Layout& layout, const Sheet& sheet);

/// The columns of the name, by their headers: a layout without a password, or a sentence that says what is unclear. The
/// sheet must have a header.
[[nodiscard]] Result<Layout, Sentence> nameColumnsOf(const Sheet& sheet);

}  // namespace noughts::lists
