#include "client/desktop/play/wording.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace noughts::desktop {

using std::to_string;

std::string timeName(const std::optional<proto::TimeControl>& time) {
    if (!time) return "No clock";
    if (const auto* quick = std::get_if<proto::Quick>(&*time)) return to_string(quick->quickS) + " s a move";
    if (const auto* strict = std::get_if<proto::Strict>(&*time)) {
        const int ms = strict->moveMs;
        return "Strict " + (ms % 1000 == 0 ? to_string(ms / 1000) + " s" : to_string(ms) + " ms") + " a move";
    }
    if (const auto* byDays = std::get_if<proto::ByDays>(&*time)) return counted(byDays->days, "day") + " a move";
    const auto [initial, increment] = std::get<proto::Fischer>(*time);
    return (initial % 60 == 0 ? to_string(initial / 60) + " min" : to_string(initial) + " s") +
           (increment > 0 ? " + " + to_string(increment) + " s" : "");
}

std::string explanationOf(const proto::ListedVariant& variant) {
    if (variant.fairness == Fairness::FirstPlayerWins) return variant.rules + " The first player wins by force.";
    return variant.rules + (variant.fairness == Fairness::Draw ? " Best play draws." : "");
}

std::string termsOf(const proto::ListedVariant& variant, const std::optional<proto::TimeControl>& time, bool rated) {
    return variant.title + " · " + timeName(time) + (rated ? " · Rated" : "");
}

std::string termsOf(const proto::ListedVariant& variant, const proto::Puzzle& puzzle) {
    return (puzzle.daily ? "Daily puzzle" : variant.title) + " · " + std::string(proto::nameOf(puzzle.difficulty)) +
           " · par " + to_string(puzzle.par);
}

std::string termsOf(const proto::ListedVariant& variant, const proto::Game& game) {
    if (game.puzzle) return termsOf(variant, *game.puzzle);
    const std::string terms = termsOf(variant, game.time, game.rated);
    if (!game.tournament) return terms + (game.startPly > 0 ? " · Practice" : "");
    return terms + (game.tournament->round > 0 ? " · Round " + to_string(game.tournament->round) : " · Arena");
}

std::string clockFace(double seconds) {
    const int tenths = static_cast<int>(std::ceil(seconds * 10 - 1e-6));
    if (tenths < 100) return "0:0" + to_string(tenths / 10) + '.' + to_string(tenths % 10);
    const int whole = (tenths + 9) / 10;
    return to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + to_string(whole % 60);
}

double lowTime(const proto::TimeControl& time) {
    return std::visit(Overloaded{[](proto::Fischer clock) { return std::min(20.0, clock.initialS * 0.2); },
                                 [](proto::Quick quick) { return std::min(3.0, quick.quickS * 0.4); },
                                 [](proto::Strict) { return 0.0; }, [](proto::ByDays) { return 3600.0; }},
                      time);
}

std::string counted(std::int64_t count, std::string_view thing) {
    return to_string(count) + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

std::string dayAndTime(proto::Timestamp moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm here{};
    std::array<char, 64> text{};
    if (localtime_r(&seconds, &here) == nullptr) return "";
    return to_string(here.tm_mday) +
           std::string(text.data(), std::strftime(text.data(), text.size(), " %b %Y, %H:%M", &here));
}

std::string shownName(const proto::Player& player) {
    return player.nickname.value_or(player.user.name);
}

std::string capital(Side side) {
    return side == Side::X ? "X" : "O";
}

}  // namespace noughts::desktop
