// Writing to a terminal, and reading a password from one.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace noughts::cli {

/// `text` with a ? for all that a terminal would obey: control characters, changes of direction and broken UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

/// Writes the program's own text as it is, at once.
void printRaw(std::string_view text, std::FILE* to = stdout);

/// Writes one line, made printable. Whatever may hold other people's words goes this way.
void printLine(std::string_view text, std::FILE* to = stdout);

/// Whether this is a terminal that understands escape sequences.
[[nodiscard]] bool isScreen(std::FILE* stream);

/// Whether standard output is such a terminal, and NO_COLOR is not set.
[[nodiscard]] bool wantsColour();

/// Asks without echo on a terminal, twice if the password `isNew`. Otherwise takes a line of standard input.
[[nodiscard]] std::string readPassword(bool isNew);

}  // namespace noughts::cli
