// What a header says of its column.
#pragma once

#include <cstdint>
#include <string_view>

namespace noughts::lists {

/// Those up to Mail can give a pupil's name.
enum class Role : std::uint8_t {
    Login,
    DisplayName,
    FullName,
    Name,   ///< The whole name, or beside one part the other.
    Pupil,  ///< The same, unless it holds numbers.
    Given,
    PreferredGiven,
    Surname,
    PreferredSurname,
    LeadingSurname,
    SecondSurname,
    SecondName,  ///< A surname in Britain, a middle name beside a surname.
    Middle,
    Particle,
    Mail,
    Password,
    Id,
    Group,
    Status,
    OthersSurname,  ///< Such as the father's, which may be the pupil's too.
    Other,          ///< Known to be none of the above, such as a parent's name.
    Unclear,        ///< Some kind of name.
    Unknown,
};

[[nodiscard]] constexpr bool givesName(Role role) {
    return role <= Role::Mail;
}

[[nodiscard]] Role roleOf(std::string_view header);

/// Whether a header of the role Group means the pupil's class, unlike "Year group", "House" or "Class number".
[[nodiscard]] bool namesClass(std::string_view header);

/// Whether it speaks of a parent, a teacher or someone else who is no pupil.
[[nodiscard]] bool speaksOfAdult(std::string_view text);

}  // namespace noughts::lists
