// What several screens show.

#include "client/desktop/screens/screens.hpp"
#include "lan/qr.hpp"

namespace noughts::desktop {

Ending endingOf(const proto::Game& game) {
    if (!game.online)
        return {tr("Delete"), tr("Delete this game?"), tr("It will be gone for good, and counts for nobody."),
                proto::GameDiscard{game.id}};
    if (game.canAbort)
        return {tr("Abort"), tr("Abort this game?"), tr("It has hardly begun, so it counts for nobody."),
                proto::GameAbort{game.id}};
    return {tr("Resign"), tr("Resign this game?"),
            tr("An online game cannot be deleted, only resigned. You will lose it."), proto::GameResign{game.id}};
}

Appearance appearanceOf(const Session& session) {
    return {session.me().style.board.value_or(""), session.me().style.marks.value_or("")};
}

View rankBadge(std::int64_t rank) {
    const bool medal = rank >= 1 && rank <= std::ssize(kMedals);
    View badge =
        words({figureOf(rank), rank > 9999 ? 13.0 : 18.0, true, medal ? kInk : kText, true}).width(48).height(28);
    return medal ? badge.fill(kMedals[rank - 1], 14) : badge;
}

View qrView(const std::string& text, double side) {
    const auto code = lan::qrCode(text);
    if (!code) return {};
    std::string path;
    for (int at = 0; at < code->size * code->size; ++at) {
        if (code->modules[at])
            path += 'M' + std::to_string(at % code->size) + ' ' + std::to_string(at / code->size) + "h1v1h-1z";
    }
    return picture(side, [path, units = static_cast<double>(code->size)](Scene& scene, Rect box) {
        scene.fill(box, kWhite, 10);
        scene.draw({.box = box, .path = path, .units = units, .fill = kBlack, .crisp = true});
    });
}

View copyable(App& app, const Words& label, const std::string& text, double size) {
    const Action copy = [&app, text] {
        app.device.clipboard.write(text);
        app.notify(tr("Copied."));
    };
    return well({words({asIs(text), size, true, kText, true}).grow(), iconButton(label, "copy", copy, kCard)});
}

}  // namespace noughts::desktop
