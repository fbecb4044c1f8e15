#include "server/class_list/doubts.hpp"

#include <fmt/format.h>

namespace noughts::lists {

namespace {

/// As the flags take them: 3,17-20.
std::string rangesOf(const std::vector<int>& lines) {
    std::string text;
    for (std::size_t first = 0; first < lines.size();) {
        std::size_t last = first;
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
        text += fmt::format("{}{}", text.empty() ? "" : ",", lines[first]);
        if (last > first) text += fmt::format("-{}", lines[last]);
        first = last + 1;
    }
    return text;
}

}  // namespace

void Doubts::report(ClassList& list, std::string_view advice) const {
    for (const auto& [sentence, lines] : lines_) {
        list.faults.push_back({lines.front(), sentence + ' ' + fmt::format(fmt::runtime(advice), rangesOf(lines))});
    }
}

}  // namespace noughts::lists
