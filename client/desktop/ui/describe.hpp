#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "client/desktop/ui/ui.hpp"

namespace noughts::desktop {

/// The current scene, as the lines of `--describe`: see docs/players/desktop.md. Boxes are multiplied by `scale`.
[[nodiscard]] inline std::string describe(const Ui& ui, double scale, int inputs) {
    const Scene& scene = ui.scene();
    std::string all;
    const auto add = [&](const char* kind, Rect box, std::initializer_list<std::string> texts) {
        all += kind;
        for (const double number : {box.x, box.y, box.w, box.h})
            all += '\t' + std::to_string(std::lround(number * scale));
        for (std::string text : texts) {
            std::ranges::replace_if(text, [](unsigned char each) { return each < ' '; }, ' ');
            all += '\t' + text;
        }
        all += '\n';
    };
    add("frame", {0, 0, scene.size.w, scene.size.h},
        {std::to_string(inputs), scene.dark ? "dark" : "light",
         scene.nextFrame <= scene.now + 0.05 ? "moving" : "still"});
    for (const Item& item : scene.items) {
        const auto* caption = std::get_if<Caption>(&item.what);
        if (caption == nullptr) continue;
        const Words& said = caption->text.words;
        add("text", caption->box, {said.english(), said.shown(), isCutOff(caption->text, caption->box.w) ? "cut" : ""});
    }
    for (const Control& control : scene.controls) {
        const char* state = !control.enabled ? "disabled" : &control == ui.focused() ? "focused" : "";
        add(control.field != nullptr ? "field" : "control", control.box,
            {control.label.english(), control.value, state, scene.now < ui.opensAt(control) ? "new" : ""});
    }
    return all;
}

/// When the description changes though the picture does not: a control begins to take clicks.
[[nodiscard]] inline Seconds nextDescription(const Ui& ui) {
    Seconds next = kNever;
    for (const Control& control : ui.scene().controls) {
        if (ui.opensAt(control) > ui.scene().now) next = std::min(next, ui.opensAt(control));
    }
    return next;
}

}  // namespace noughts::desktop
