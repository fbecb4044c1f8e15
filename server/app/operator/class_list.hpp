// Finding the names and passwords in a sheet. No I/O.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::app::ops {

/// A sentence about one line of a file.
struct LineNote {
    int line = 0;
    std::string text;
};

struct ClassList {
    struct Entry {
        int line = 0;
        std::string name;
        std::optional<std::string> password;
    };

    std::vector<Entry> entries;
    std::vector<LineNote> faults;
    std::vector<LineNote> notes;  ///< What was left out or assumed.
};

/// Whether the names and passwords are allowed is for the core to say.
[[nodiscard]] ClassList readClassList(std::string_view utf8);

}  // namespace noughts::app::ops
