// The guide's lessons, which are the browser's. Every position and outcome in them is written out.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/desktop/play/shown_position.hpp"

namespace noughts::desktop {

/// Its texts are in English, for `translated`.
struct Exercise {
    std::string title;
    std::string ask;
    std::string done;  ///< `{board}` stands for where O is sent.
    ShownPosition start;
    std::vector<Move> goals;  ///< Without any, every legal move does what is asked.
    std::function<ShownPosition(Move)> after;
};

struct Lesson {
    proto::ListedVariant variant;
    std::string about;
    std::vector<Exercise> exercises;
};

/// The lessons of those games that the server has.
[[nodiscard]] std::vector<Lesson> lessons(const proto::Catalogue& catalogue);

}  // namespace noughts::desktop
