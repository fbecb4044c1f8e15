// Files that the build compiles into a program (see cmake/embed.cmake).
#pragma once

#include <string_view>

namespace noughts {

/// A file's path below its folder, and its content.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

}  // namespace noughts
