#include <cmath>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

constexpr Seconds kEmoteLasts = 5;

View clockView(App& app, const LiveGame& live, Side side) {
    const proto::Game& game = live.game();
    if (!game.clock || !game.time) return {};
    const bool runs = live.clockRuns(side);
    const Seconds left = live.left(game.clock->left[side], runs);
    const bool low = left < lowTime(*game.time);
    if (runs && left > 0 && live.countsDown())
        app.wakeAt(app.device.now() + std::fmod(left, left > 10 ? 1 : 0.1) + 0.002);
    const Colour ground = low ? (runs ? kAlarm : kAlarmWell) : (runs ? kText : kWell);
    const bool byDays = isByDays(game.time);
    const Words face = byDays
                           ? lengthInBrief(std::chrono::ceil<std::chrono::minutes>(std::chrono::duration<double>(left)))
                           : asIs(clockFace(left));
    return words({face, byDays ? 20.0 : 26.0, true, runs ? kCard : (low ? kAlarm : kText), true, true})
        .width(92)
        .height(42)
        .fill(ground, 12);
}

View subtitle(App& app, const LiveGame& live, Side side) {
    const proto::Game& game = live.game();
    const proto::Player& player = game.players[side];
    const LiveGame::Said said = live.said(side);
    const auto emote = static_cast<std::size_t>(said.emote);
    if (app.device.now() < said.at + kEmoteLasts && emote < emotes().size() &&
        (live.moves(side) || app.session.me().settings.emotes)) {
        app.wakeAt(said.at + kEmoteLasts);
        return row({words({emotes()[emote], 16, true, kInk, false, true}).pad(8, 1).fill(kGreen, 10)});
    }
    Words text = live.moves(side) && !live.atOneDevice() ? tr("You are {mark}", {{"mark", capital(side)}})
                                                         : tr("Plays {mark}", {{"mark", capital(side)}});
    if (player.user.kind == proto::Kind::Bot) text = tr("Bot");
    if (game.online && !live.moves(side) && !player.looking) {
        text = !player.present ? tr("Away") : game.result ? tr("Left this game") : tr("Not looking");
    }
    if (game.ratings)
        text = sideBySide({text, ratingInWords((*game.ratings)[side].rating, (*game.ratings)[side].provisional)});
    return words({text, 15, false, kQuiet, false, true});
}

}  // namespace

View seatView(App& app, const LiveGame& live, Side side, const Appearance& appearance) {
    const proto::Game& game = live.game();
    const proto::Player& player = game.players[side];
    View face = markTile(side, appearance, 50);
    if (player.level)
        face.paint([level = *player.level](Scene& scene, Rect box) { drawPortrait(scene, box, proto::nameOf(level)); });
    const View star = picture(20, [](Scene& scene, Rect box) { drawIcon(scene, box, "star", kText, kGold); });
    View seat =
        row({face, column({strong(shownName(player), 19), subtitle(app, live, side)}).gap(0).grow(),
             row({star, strong(figureOf(game.series.wins[side]))}).gap(3).pad(2, 0), clockView(app, live, side)});
    seat.pad(8, 8).fill(kCard, 18).shadow();
    return game.position.turn == side ? seat.ring(kText, 3) : seat;
}

}  // namespace noughts::desktop
