// Finding the names and passwords in a sheet. No I/O.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/words.hpp"

namespace noughts::lists {

using Row = std::vector<std::string>;

/// What the operator's flags say of a list. Lines and columns count from 1.
struct ListHints {
    std::optional<int> headerLine;      ///< 0 if there is no header.
    std::vector<int> nameColumns;       ///< In the order in which they make the name.
    std::optional<int> passwordColumn;  ///< 0 if there is none.
    std::set<int> skippedLines;
    std::set<int> keptLines;      ///< Pupils, whatever they look like.
    std::set<int> keptPasswords;  ///< Lines whose password is one, though it is shared or reads as a note.
    std::set<int> newPasswords;   ///< Lines that get a generated one.
};

/// A sentence about one line of a file.
struct LineNote {
    int line = 0;
    std::string text;
};

/// Something that the reader cannot settle.
struct Unclear {
    Sentence reason;     ///< For anyone.
    std::string advice;  ///< What the command adds, such as the flag that settles it. It may be empty.

    [[nodiscard]] std::string withAdvice() const {
        return advice.empty() ? reason.english : reason.english + ' ' + advice;
    }
};

/// Notes on one line keep their order.
void sortByLine(std::vector<LineNote>& notes);

struct ClassList {
    struct Entry {
        int line = 0;
        std::string name;
        std::optional<std::string> password;
    };

    std::vector<Entry> entries;
    std::vector<LineNote> faults;
    std::vector<LineNote> notes;  ///< Which columns were read, and each row that was left out.
    std::vector<Row> columns;     ///< A table of them, if a fault is about which is which.
};

/// What is unclear is a fault. Whether the names and passwords are allowed is for the core to say.
[[nodiscard]] ClassList readClassList(std::string_view utf8, const ListHints& hints = {});

}  // namespace noughts::lists
