// An account, as others see it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "proto/shared/fields.hpp"

namespace noughts::proto {

/// What sits in a seat. Local is someone without an account at another's device.
enum class Kind : std::uint8_t { Person, Guest, Bot, Local, Computer };
template <>
inline constexpr auto kNames<Kind> = names("person", "guest", "bot", "local", "computer");

/// The kinds that an account can have.
inline constexpr Range kAccountKinds{0, static_cast<int>(Kind::Bot)};

inline constexpr Named kNewName{
    "NewName",
    "2 to 40 code points, or one ideograph, once outer spaces are trimmed: letters, marks, digits, inner spaces, . - _ "
    "' and the joiners that scripts need. Any other gets bad_name."};

struct User {
    static constexpr std::string_view kAbout = "An account, as others see it.";
    std::string name;
    Kind kind = Kind::Guest;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("kind", self.kind, kAccountKinds);
    }
};

/// What a member of a class is there.
enum class ClassRole : std::uint8_t { Teacher, Pupil };
template <>
inline constexpr auto kNames<ClassRole> = names("teacher", "pupil");

}  // namespace noughts::proto
