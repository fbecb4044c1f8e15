// Gathering the lines that have one doubt, so that one flag settles them all.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "server/class_list/class_list.hpp"

namespace noughts::lists {

class Doubts {
public:
    /// Lines must come in order.
    void add(int line, const std::string& sentence) { lines_[sentence].push_back(line); }

    /// One fault for each sentence, followed by `advice` with its lines in place of `{0}`.
    void report(ClassList& list, std::string_view advice) const;

private:
    std::map<std::string, std::vector<int>> lines_;
};

}  // namespace noughts::lists
