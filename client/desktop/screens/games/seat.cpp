#include <cmath>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/sdk/days.hpp"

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
    const std::string face =
        byDays ? sdk::daysFace(std::chrono::duration_cast<proto::Millis>(std::chrono::duration<double>(left)))
               : clockFace(left);
    return words({face, byDays ? 20.0 : 26.0, true, runs ? kCard : (low ? kAlarm : kText), true})
        .width(92)
        .height(42)
        .fill(ground, 12);
}

View subtitle(App& app, const LiveGame& live, Side side) {
    const proto::Game& game = live.game();
    const proto::Player& player = game.players[side];
    const LiveGame::Said said = live.said(side);
    const auto emote = static_cast<std::size_t>(said.emote);
    if (app.device.now() < said.at + kEmoteLasts && emote < kEmotes.size() &&
        (live.moves(side) || app.session.me().settings.emotes)) {
        app.wakeAt(said.at + kEmoteLasts);
        return row({words({kEmotes[emote], 16, true, kInk, false, true}).pad(8, 1).fill(kGreen, 10)});
    }
    std::string text = (live.moves(side) && !live.atOneDevice() ? "You are " : "Plays ") + capital(side);
    if (player.user.kind == proto::Kind::Bot) text = "Bot";
    if (game.online && !live.moves(side) && !player.looking) {
        text = !player.present ? "Away" : game.result ? "Left this game" : "Not looking";
    }
    if (game.ratings)
        text += " · " + std::to_string((*game.ratings)[side].rating) + ((*game.ratings)[side].provisional ? "?" : "");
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
             row({star, strong(std::to_string(game.series.wins[side]))}).gap(3).pad(2, 0), clockView(app, live, side)});
    seat.pad(8, 8).fill(kCard, 18).shadow();
    return game.position.turn == side ? seat.ring(kText, 3) : seat;
}

}  // namespace noughts::desktop
