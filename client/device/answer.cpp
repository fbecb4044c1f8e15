#include "client/device/answer.hpp"

#include "client/device/playing.hpp"
#include "client/device/searching.hpp"
#include "client/device/studying.hpp"
#include "client/device/tactics.hpp"
#include "proto/codec/writer.hpp"
#include "views/catalogue.hpp"
#include "views/games.hpp"

namespace noughts::device {

namespace {

std::string asJson(const proto::Described auto& value) {
    std::string text;
    proto::json::encodeFields(value, text);
    return text;
}

template <class Value>
std::string asJson(const Checked<Value>& checked) {
    return checked ? asJson(*checked) : asJson(checked.error());
}

/// Only the page knows how far its player has climbed.
Checked<proto::Ladder> ladderIn(const Fields& fields) {
    const std::string_view name = fields.text("variant");
    const auto variant = views::ladderNamed(name.empty() ? std::nullopt : std::optional(name));
    if (!variant) return tl::unexpected(variant.error());
    return views::ladderOf(*variant, 0);
}

}  // namespace

std::string answer(std::string_view request) {
    Fields fields(request);
    const std::string_view asked = fields.text("do");
    if (asked == "catalogue") return asJson(views::listedGames());
    if (asked == "ladder") return asJson(ladderIn(fields));
    if (asked == "puzzle") return asJson(newPuzzle(fields));
    if (asked == "position") return asJson(reach(fields));
    if (asked == "withheld") return asJson(withheld(fields));
    if (asked == "lines") return asJson(lines(fields));
    if (asked == "judge_tactic_move") return asJson(judgeTacticMove(fields));
    if (asked == "solve_tactic") return asJson(solveTactic(fields));
    if (asked == "missed_wins") return asJson(findMissedWins(fields));
    if (asked == "solvers_rating") return asJson(rateSolver(fields));

    const Checked<Game> game = gameIn(fields);
    if (!game) return asJson(game.error());
    if (asked == "replay") return asJson(views::replayOf(game->setup.variant, game->match.state().moves));
    if (asked == "think") return asJson(think(*game, fields));
    if (asked == "hint") return asJson(hint(*game, fields));
    if (asked == "review") return asJson(review(*game));
    if (const auto action = proto::valueNamed<Action>(asked)) return asJson(act(*action, *game, fields));
    return asJson(proto::Error{proto::ErrorCode::UnknownType, proto::malformed("The device cannot do that.")});
}

}  // namespace noughts::device
