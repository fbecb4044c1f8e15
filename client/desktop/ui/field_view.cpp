// How a TextField looks, and where the mouse puts its caret.

#include <cmath>

#include "client/desktop/ui/widgets.hpp"

namespace noughts::desktop {

namespace {

Text typedIn(const TextField& field) {
    return {.words = asIs(field.shown()), .size = 19, .typed = true};
}

/// How far from the left of the line a text begins. One that fits stands where the language begins its lines.
double indentOf(const Text& text, Rect line) {
    return directed({0, 0, std::min(measure(text).w, line.w), 0}, {0, 0, line.w, 0}).x;
}

double xOf(const TextField& field, std::size_t offset) {
    return caretX(typedIn(field), field.shown(offset).size());
}

std::size_t offsetAt(const TextField& field, double x) {
    const Text shown = typedIn(field);
    const auto stops = caretStops(field.text());
    const auto shownStops = caretStops(field.shown());
    std::size_t nearest = 0;
    double least = kUnbounded;
    for (std::size_t i = 0; i < std::min(stops.size(), shownStops.size()); ++i) {
        const double off = std::abs(caretX(shown, shownStops[i]) - x);
        if (off < least) std::tie(least, nearest) = std::pair(off, stops[i]);
    }
    return nearest;
}

void drawField(Scene& scene, Control control, const Words& placeholder) {
    TextField& field = *control.field;
    const Rect box = control.box;
    const Rect line{box.x + 12, box.y + 9, box.w - 24, box.h - 18};
    control.value = field.shown();
    control.drag = [&field, line](Point to, bool first) {
        field.moveTo(offsetAt(field, to.x - line.x - indentOf(typedIn(field), line) + field.scroll), !first);
    };
    const bool focused = scene.add(std::move(control)).focused;
    scene.fill(box, kCard, 12);
    scene.ring(box, focused ? kAccent : kOutline, 12, focused ? 3 : 1.5);

    const Text text = typedIn(field);
    const Size size = measure(text);
    const double caret = xOf(field, field.caret());
    field.scroll = std::clamp(std::min(field.scroll, size.w - line.w), caret - std::max(0.0, line.w), caret);
    field.scroll = focused ? std::max(0.0, field.scroll) : 0;
    const double left = line.x + indentOf(text, line) - field.scroll;
    const Rect outerClip = scene.clip;
    scene.clip = line.inset(-4).within(outerClip);
    if (focused && field.anchor() != field.caret()) {
        const double anchor = xOf(field, field.anchor());
        scene.fill({left + std::min(caret, anchor), line.y, std::abs(caret - anchor), line.h}, kAccent.faded(0.3), 3);
    }
    if (field.text().empty()) {
        const Text hint{placeholder, 19, false, kOutline, false, true};
        const double height = measure(hint, line.w).h;
        scene.write({line.x, line.centre().y - height / 2, line.w, height}, hint);
    } else {
        scene.write({left, line.centre().y - size.h / 2, kUnbounded, size.h}, text);
    }
    // It does not blink, so that a window with a form in it can sleep.
    if (focused) scene.fill({left + caret - 1, line.y, 2, line.h}, kText, 1);
    scene.clip = outerClip;
}

}  // namespace

View field(const Words& label, TextField& text, Action submit, const Words& placeholder, bool first) {
    const Control control{.label = label, .press = std::move(submit), .field = &text, .preferred = first};
    const View box = column().height(44).paint([control, placeholder](Scene& scene, Rect where) {
        Control placed = control;
        placed.box = where;
        drawField(scene, std::move(placed), placeholder);
    });
    return column({strong(label, 17), box,
                   errorText(text.overflowed() ? tr("That is too long, so its end was left out.") : Words())})
        .gap(4);
}

}  // namespace noughts::desktop
