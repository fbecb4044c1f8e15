#include "client/desktop/ui/widgets.hpp"

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

Colour inkOn(Colour ground) {
    if (ground == kAlarmWell) return kAlarm;
    return ground == kWell || ground == kCard ? kText : kInk;
}

std::string_view directedIcon(std::string_view name) {
    if (!language().rightToLeft) return name;
    for (const auto& [one, opposite] : {std::pair("back", "forward"), {"first", "last"}}) {
        if (name == one || name == opposite) return name == one ? opposite : one;
    }
    return name;
}

}  // namespace

View title(Words text) {
    return words({.words = std::move(text), .size = 30, .bold = true, .centred = true});
}

View heading(Words text) {
    return words({.words = std::move(text), .size = 20, .bold = true});
}

View strong(Words text, double size) {
    return words({.words = std::move(text), .size = size, .bold = true, .oneLine = true});
}

View prose(Words text) {
    return text.empty() ? View() : words({.words = std::move(text), .centred = true});
}

View aside(Words text, bool centred) {
    return text.empty() ? View() : words({.words = std::move(text), .size = 16, .colour = kQuiet, .centred = centred});
}

View errorText(const Words& text) {
    return words({text, 17, true, kAlarm, true}).pad(12, 8).fill(kAlarmWell, 12).when(!text.empty());
}

View icon(std::string_view name, double side, Colour colour) {
    if (name.empty()) return {};
    return picture(side, [name = std::string(directedIcon(name)), colour](Scene& scene, Rect box) {
        drawIcon(scene, box, name, colour);
    });
}

View button(const Words& label, std::string_view iconName, Action action, Colour colour) {
    const Colour ink = inkOn(colour);
    const View face = row({icon(iconName, 21, ink), words({label, 18, true, ink, true, true})}).gap(6).middle();
    return View(face).pad(12, 0).height(44).fill(colour, 14).raised().onPress(label, std::move(action));
}

View iconButton(const Words& label, std::string_view iconName, Action action, Colour colour) {
    View face = row({icon(iconName, 22, inkOn(colour))}).middle();
    face->control.wordless = true;
    return face.width(44).height(44).fill(colour, 14).raised().onPress(label, std::move(action));
}

View bigButton(const Words& label, const Words& about, std::string_view iconName, Action action, Colour colour) {
    const View lines =
        column({words({label, 24, true, kInk}), words({about, 16, false, kInk}).when(!about.empty())}).gap(0);
    View face = row({icon(iconName, 36, kInk), View(lines).grow()}).gap(16).pad(20, 12);
    return face.fill(colour, 18).raised().onPress(label, std::move(action));
}

View buttons(Views each) {
    View all = grid(1, each);
    all->columns = std::max(1, static_cast<int>(all->children.size()));
    return all.when(!all->children.empty());
}

View option(const Words& label, bool chosen, Action choose, const View& face) {
    View box = column({face, words({label, 17, true, kText, true})}).gap(4).pad(6, 10).middle();
    box.fill(chosen ? kCard : kWell, 14).onPress(label, std::move(choose));
    if (!chosen) return box;
    return box.value("chosen").ring(kAccent, 3).paint([](Scene& scene, Rect inner) {
        const Rect disc = directed(Rect::around({inner.right(), inner.y - 5}, 20), inner);
        scene.fill(disc, kAccent, 10);
        drawIcon(scene, disc.inset(3), "tick", kCard);
    });
}

View options(const std::vector<Words>& labels, int chosen, const std::function<void(int)>& choose) {
    const int count = static_cast<int>(labels.size());
    View all = grid(count);
    for (int i = 0; i < count; ++i) all.add(option(labels[i], i == chosen, [choose, i] { choose(i); }));
    return all;
}

View toggle(const Words& label, bool on, Action flip) {
    View lever = picture(28, [on](Scene& scene, Rect box) {
        const Rect knob = directed({on ? box.right() - 25 : box.x + 3, box.y + 3, 22, 22}, box);
        scene.fill(box, on ? kAccent : kOutline, 14);
        scene.fill(knob, kCard, 11);
        if (on) drawIcon(scene, knob.inset(3), "tick", kAccent);
    });
    View line = row({words({label, 18, true}).grow(), lever.width(50)}).pad(14, 8).fill(kWell, 14);
    return line.onPress(label, std::move(flip)).value(on ? "on" : "off");
}

View stepper(const Words& label, int& value, const std::vector<int>& allowed) {
    const auto above = std::ranges::upper_bound(allowed, value);
    const auto here = std::ranges::lower_bound(allowed, value);
    const auto step = [&](const char* way, const char* sign, int to) {
        View key = words({asIs(sign), 24, true, kText, true}).width(32).height(34).fill(kCard, 10).raised();
        return key.onPress(asIs(label.english() + way), [&value, to] { value = to; }).enabled(to != value).repeating();
    };
    const View less = step(": less", "−", here == allowed.begin() ? value : *std::prev(here));
    const View more = step(": more", "+", above == allowed.end() ? value : *above);
    const View figure = words({figureOf(value), 20, true, kText, true}).width(34);
    return column({words({label, 15, false, kQuiet, true, true}), row({less, figure, more}).gap(0).middle()})
        .gap(2)
        .pad(2, 5)
        .fill(kWell, 14);
}

View progressBar(double done) {
    return column().height(8).fill(kEdge, 4).paint([done](Scene& scene, Rect box) {
        if (done > 0) scene.fill(directed({box.x, box.y, box.w * std::min(done, 1.0), box.h}, box), kAccent, 4);
    });
}

View pager(const Action& previous, const Action& next) {
    const auto turn = [](const Words& label, const char* iconName, const Action& action) {
        return button(label, iconName, action ? action : [] {}).width(140).enabled(action != nullptr).repeating();
    };
    return row({turn(tr("Previous"), "back", previous), turn(tr("Next"), "forward", next)})
        .middle()
        .when(previous || next);
}

View card(Views children) {
    return column(children).pad(22, 20).fill(kCard, 22).shadow();
}

View well(Views children) {
    return row(children).gap(10).pad(12, 8).fill(kWell, 14);
}

View sheet(double width, Views children) {
    return column({card(children).most(width)}).pad(18, 14).middle().scrolling().grow();
}

}  // namespace noughts::desktop
