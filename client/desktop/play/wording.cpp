#include "client/desktop/play/wording.hpp"

#include <algorithm>
#include <cmath>

namespace noughts::desktop {

using std::to_string;

namespace {

Words inSeconds(int seconds) {
    return tr("{seconds} s", {{"seconds", seconds}});
}

/// A grid that the server does not list is worded by a phrase.
Words aboutVariant(const proto::ListedVariant& variant, const std::string& english, const std::string& key) {
    Words fixed = translated(english);
    if (fixed.isTranslated() || !variant.custom) return fixed;
    const proto::BoardShape& grid = variant.board;
    return phrased(english, grid.marks > 1 ? key + "_several_marks" : key,
                   {{"rows", grid.rows}, {"cols", grid.cols}, {"line", grid.line}, {"marks", grid.marks}});
}

}  // namespace

std::array<Words, 7> emotes() {
    return {tr("Hello!"), tr("Good luck!"), tr("Well played!"), tr("Wow!"),
            tr("Oops!"),  tr("Thanks!"),    tr("Good game!")};
}

Words titleOf(const proto::ListedVariant& variant) {
    return aboutVariant(variant, variant.title, "grid_title");
}

Words rulesOf(const proto::ListedVariant& variant) {
    return aboutVariant(variant, variant.rules, "grid_rules");
}

Words timeName(const std::optional<proto::TimeControl>& time) {
    if (!time) return tr("No clock");
    if (const auto* quick = std::get_if<proto::Quick>(&*time))
        return tr("{seconds} s a move", {{"seconds", quick->quickS}});
    if (const auto* strict = std::get_if<proto::Strict>(&*time)) {
        const int ms = strict->moveMs;
        const Words limit = ms % 1000 == 0 ? inSeconds(ms / 1000) : tr("{milliseconds} ms", {{"milliseconds", ms}});
        return tr("Strict {time} a move", {{"time", limit}});
    }
    if (const auto* byDays = std::get_if<proto::ByDays>(&*time))
        return tr("{days, plural, one {# day} other {# days}} a move", {{"days", byDays->days}});
    const auto [initial, increment] = std::get<proto::Fischer>(*time);
    const Words each = initial % 60 == 0 ? tr("{minutes} min", {{"minutes", initial / 60}}) : inSeconds(initial);
    return increment > 0 ? tr("{time} + {seconds} s", {{"time", each}, {"seconds", increment}}) : each;
}

Words explanationOf(const proto::ListedVariant& variant) {
    if (variant.fairness == Fairness::FirstPlayerWins)
        return sentences({rulesOf(variant), tr("The first player wins by force.")});
    return sentences({rulesOf(variant), variant.fairness == Fairness::Draw ? tr("Best play draws.") : Words()});
}

Words termsOf(const proto::ListedVariant& variant, const std::optional<proto::TimeControl>& time, bool rated) {
    return sideBySide({titleOf(variant), timeName(time), rated ? tr("Rated") : Words()});
}

Words termsOf(const proto::ListedVariant& variant, const proto::Puzzle& puzzle) {
    const Words difficulty = puzzle.difficulty == ai::Difficulty::Easy     ? tr("Easy")
                             : puzzle.difficulty == ai::Difficulty::Medium ? tr("Medium")
                                                                           : tr("Hard");
    return sideBySide(
        {puzzle.daily ? tr("Daily puzzle") : titleOf(variant), difficulty, tr("Par {moves}", {{"moves", puzzle.par}})});
}

Words termsOf(const proto::ListedVariant& variant, const proto::Game& game) {
    if (game.puzzle) return termsOf(variant, *game.puzzle);
    const Words terms = termsOf(variant, game.time, game.rated);
    if (!game.tournament) return sideBySide({terms, game.startPly > 0 ? tr("Practice") : Words()});
    const int round = game.tournament->round;
    return sideBySide({terms, round > 0 ? tr("Round {number}", {{"number", round}}) : tr("Arena")});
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

Words movesInWords(std::int64_t count) {
    return tr("{count, plural, one {# move} other {# moves}}", {{"count", count}});
}

Words ratingInWords(std::int64_t rating, bool provisional) {
    return asIs(to_string(rating) + (provisional ? "?" : ""));
}

Words shownName(const proto::User& user) {
    // The server gives these in the place of a name, and no account can have one.
    const bool standsIn = user.name == "Deleted player" || user.name == "Removed player" || user.name == "A pupil";
    return standsIn || user.kind == proto::Kind::Computer ? translated(user.name) : asIs(user.name);
}

Words shownName(const proto::Player& player) {
    return player.nickname ? asIs(*player.nickname) : shownName(player.user);
}

std::string capital(Side side) {
    return side == Side::X ? "X" : "O";
}

}  // namespace noughts::desktop
