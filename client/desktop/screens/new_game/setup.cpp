#include "client/desktop/screens/new_game/setup.hpp"

#include <algorithm>
#include <sstream>

namespace noughts::desktop {

namespace {

struct Dial {
    int* value;
    int least;
    int most;
};

/// In the order in which they are stored, so a new one goes last.
std::vector<Dial> dialsOf(Setup& setup) {
    Grid& grid = setup.grid;
    return {{&setup.opponent, 0, Setup::kPuzzle},
            {&setup.game, 0, Setup::kAnyGrid},
            {&grid.rows, 3, 20},
            {&grid.cols, 3, 20},
            {&grid.line, 3, 20},
            {&grid.marks, 1, 19},
            {&setup.onlinePace, Setup::kClock, Setup::kQuick},
            {&setup.otherPace, Setup::kNoClock, Setup::kQuick},
            {&setup.minutes, 1, 180},
            {&setup.increment, 0, 180},
            {&setup.quick, 1, 60},
            {&setup.side, 0, 2},
            {&setup.level, 0, static_cast<int>(ai::Level::Step8)},
            {&setup.rated, 0, 1},
            {&setup.bots, 0, 1}};
}

}  // namespace

Setup Setup::read(const std::string& text) {
    Setup setup;
    std::istringstream numbers(text);
    for (const Dial dial : dialsOf(setup)) {
        if (int number = 0; numbers >> number) *dial.value = number;
    }
    setup.fit();
    return setup;
}

std::string Setup::written() const {
    Setup copy = *this;
    std::string text;
    for (const Dial dial : dialsOf(copy)) text += std::to_string(*dial.value) + ' ';
    return text;
}

void Setup::fit() {
    for (const Dial dial : dialsOf(*this)) *dial.value = std::clamp(*dial.value, dial.least, dial.most);
    grid.line = std::min(grid.line, std::max(grid.rows, grid.cols));
    grid.marks = std::min(grid.marks, grid.line - 1);
    // The ladder is climbed in Super alone.
    if (onLadder() && game != 0) level = static_cast<int>(ai::Level::Medium);
}

std::string Setup::variant() const {
    return game == kAnyGrid ? variantOf(grid) : std::string(kNamedVariants[game].id);
}

std::optional<proto::TimeControl> Setup::time() const {
    const int chosen = opponent == kOnline ? onlinePace : otherPace;
    if (chosen == kNoClock) return std::nullopt;
    return chosen == kQuick ? proto::TimeControl(proto::Quick{quick}) : proto::Fischer{minutes * 60, increment};
}

}  // namespace noughts::desktop
