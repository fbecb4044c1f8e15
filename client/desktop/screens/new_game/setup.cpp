#include "client/desktop/screens/new_game/setup.hpp"

#include <algorithm>
#include <sstream>

namespace noughts::desktop {

namespace {

/// In the order in which they are stored, before the name of the game.
auto numbersOf(auto& setup) {
    return std::array{&setup.opponent,   &setup.anyGrid,    &setup.grid.rows, &setup.grid.cols, &setup.grid.line,
                      &setup.grid.marks, &setup.onlinePace, &setup.otherPace, &setup.minutes,   &setup.increment,
                      &setup.quick,      &setup.side,       &setup.level,     &setup.rated,     &setup.bots};
}

}  // namespace

Setup Setup::read(const std::string& text) {
    Setup setup;
    std::istringstream words(text);
    for (int* choice : numbersOf(setup)) {
        if (int number = 0; words >> number) *choice = number;
    }
    words >> setup.game;
    if (int days = 0; words >> days) setup.days = days;
    return setup;
}

std::string Setup::written() const {
    std::string text;
    for (const int* choice : numbersOf(*this)) text += std::to_string(*choice) + ' ';
    return text + game + ' ' + std::to_string(days);
}

void Setup::fit(const proto::Catalogue& catalogue) {
    const auto limit = [](int& choice, int least, int most) { choice = std::clamp(choice, least, most); };
    const proto::CustomGrids& grids = catalogue.customGrids;
    limit(opponent, 0, sdk::findPuzzle(catalogue) ? kPuzzle : kHere);
    limit(grid.rows, grids.minSide, grids.maxSide);
    limit(grid.cols, grids.minSide, grids.maxSide);
    limit(grid.line, grids.minLine, std::max(grid.rows, grid.cols));
    limit(grid.marks, 1, grid.line - 1);
    limit(onlinePace, kClock, kQuick);
    if (otherPace == kByDays && opponent != kFriend) otherPace = kNoClock;
    limit(otherPace, kNoClock, kByDays);
    limit(days, 1, 14);
    limit(minutes, 1, 180);
    limit(increment, 0, 180);
    limit(quick, 1, 60);
    limit(side, 0, 2);
    limit(level, 0, static_cast<int>(ai::Level::Step8));
    if (const auto chosen = sdk::findVariant(catalogue, game); !chosen || chosen->seats != 2)
        game = catalogue.variants.at(0).name;
    if (onLadder() && !sdk::describeVariant(catalogue, variantName()).ladder)
        level = static_cast<int>(ai::Level::Medium);
}

void Setup::choose(const proto::ListedVariant& variant) {
    game = variant.name;
    anyGrid = 0;
    const auto* usual = variant.time ? std::get_if<proto::Fischer>(&*variant.time) : nullptr;
    if (usual == nullptr || opponent != kOnline) return;
    minutes = usual->initialS / 60;
    increment = usual->incrementS;
}

std::optional<proto::TimeControl> Setup::time() const {
    const int chosen = opponent == kOnline ? onlinePace : otherPace;
    if (chosen == kNoClock) return std::nullopt;
    if (chosen == kByDays) return proto::ByDays{days};
    return chosen == kQuick ? proto::TimeControl(proto::Quick{quick}) : proto::Fischer{minutes * 60, increment};
}

}  // namespace noughts::desktop
