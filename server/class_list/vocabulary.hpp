// The words of which schools make their headers, in the languages that are known.
#pragma once

#include <cstdint>
#include <set>
#include <string_view>

namespace noughts::lists {

enum class Sense : std::uint8_t {
    Name,       ///< Also a language's word for one part, if it is the word for a whole name too.
    Given,      ///< "Forename"
    Surname,    ///< "Surname"
    Leading,    ///< A surname that comes before the given name.
    First,      ///< Makes "name" a given name.
    Last,       ///< Makes "name" a surname.
    Middle,     ///< Middle names and patronymics.
    Particle,   ///< The "van der" of Dutch lists.
    One,        ///< The first of several surnames or given names.
    Two,        ///< A later one.
    Full,       ///< Makes "name" a whole name.
    Display,    ///< A whole name that was chosen to be shown.
    Preferred,  ///< What the pupil is called in class.
    Pupil,
    User,
    Login,
    Password,
    Mail,
    Id,
    Group,    ///< Where the pupil belongs: a class, a year, a school.
    Status,   ///< Tells pupils from others.
    Adult,    ///< Someone else: a parent, a teacher.
    Variant,  ///< Not the name or password itself: a former one, a hint, a pronunciation.
    Detail,   ///< Anything else that is known to be no name.
    Filler,
};

using Senses = std::set<Sense>;

/// Of a word from wordsOf(), which may be a compound such as "studentfirstname". Empty if it is not known.
[[nodiscard]] Senses sensesOf(std::string_view word);

/// Of a header that does not mean what its words do, given as those words run together. Empty for any other.
[[nodiscard]] Senses sensesOfPhrase(std::string_view words);

/// Whether a known word is also what some people are called.
[[nodiscard]] bool isAlsoAName(std::string_view word);

/// Whether it belongs in a title or a header, and hardly in anyone's name.
[[nodiscard]] bool isTypicalOfHeadings(std::string_view word);

}  // namespace noughts::lists
