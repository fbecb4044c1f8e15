// How a struct describes itself to the codec and to the schema.
//
// `kAbout` says what the struct is. `fields` calls `field(key, member, notes...)` for each member. A note is a sentence
// for the schema, or one of the types below. An optional member may be left out of a request, and is null in what the
// server sends. The schema calls a struct by its C++ name, unless it has a `kSchemaName`.
#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include "common/time_control.hpp"
#include "proto/shared/names.hpp"

namespace noughts::proto {

/// A time span on the wire.
using noughts::Millis;
/// A moment, in UTC.
using Timestamp = std::chrono::sys_seconds;

/// One member of an object whose keys are not fixed. A list of them is sent as that object.
template <class Value>
struct Keyed {
    std::string key;
    Value value;
};

/// The values of a number or an enum, or the lengths of a list, both ends included. An integer without this note is
/// 0 or more.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = std::numeric_limits<std::int64_t>::max();
};

inline constexpr Range kAnyNumber{.min = std::numeric_limits<std::int64_t>::min()};

/// The field is left out when it is empty or false.
struct OmitEmpty {};

/// The field is read and written only if this holds. It may depend on the fields that are listed before it.
struct OnlyIf {
    bool holds = true;
};

/// A regular expression that each row of a board matches.
struct Pattern {
    std::string_view regex;
};

/// The schema defines the field's type once under this name, for all fields with this note.
struct Named {
    std::string_view name;
    std::string_view about;
};

/// The note of the same type as `otherwise`, if there is one among a field's notes.
template <class Note>
[[nodiscard]] constexpr Note noteOr(Note otherwise) {
    return otherwise;
}

template <class Note, class First>
[[nodiscard]] constexpr Note noteOr([[maybe_unused]] Note otherwise, [[maybe_unused]] First first,
                                    [[maybe_unused]] auto... rest) {
    if constexpr (std::is_same_v<Note, First>) {
        return first;
    } else {
        return noteOr(otherwise, rest...);
    }
}

/// Whether a field's notes have one of this type.
template <class Note, class... Notes>
inline constexpr bool kHasNote = (std::is_same_v<Note, Notes> || ...);

/// Where a struct's `kAbout` and `fields` are: in the struct itself, unless it is one of `common/`, which knows nothing
/// of the wire. For those this template is specialised.
template <class Struct>
struct Description {
    using Type = Struct;
};

template <class Struct>
using DescriptionOf = typename Description<std::remove_const_t<Struct>>::Type;

/// A struct that is described in this way.
template <class Struct>
concept Described = requires { DescriptionOf<Struct>::kAbout; };

/// Calls `field` for each field. A struct without members needs no `fields`.
template <Described Struct>
void forEachField(Struct& value, auto& field) {
    if constexpr (!std::is_empty_v<Struct>) DescriptionOf<Struct>::fields(value, field);
}

/// The sentence that refuses a field of a request.
[[nodiscard]] inline std::string mustBe(std::string_view field, std::string_view what) {
    return "The field \"" + std::string(field) + "\" must be " + std::string(what) + '.';
}

/// Whether more than one of these fields is given.
[[nodiscard]] constexpr bool severalOf(const auto&... fields) {
    return ((fields ? 1 : 0) + ...) > 1;
}

}  // namespace noughts::proto
