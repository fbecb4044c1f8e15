#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

void Scene::draw(Figure figure) {
    items.push_back({std::move(figure), clip});
}

void Scene::fill(Rect box, Colour colour, double radius) {
    if (colour.shows()) draw({.box = box, .radius = radius, .fill = colour});
}

void Scene::ring(Rect box, Colour colour, double radius, double width, double dash) {
    draw({.box = box.inset(width / 2), .radius = radius - width / 2, .stroke = colour, .width = width, .dash = dash});
}

void Scene::shadow(Rect box, double radius) {
    // Rings cost far less than a blur, and look the same at this faintness.
    for (const double reach : {3.0, 6.0, 9.0, 12.0}) {
        ring(box.moved(0, 3).inset(-reach), rgb(0x1d2142, 0).faded(0.022), radius + reach, reach + 4);
    }
}

void Scene::write(Rect box, Text text) {
    items.push_back({Caption{box, std::move(text)}, clip});
}

ControlState Scene::add(Control control) {
    control.id = control.label.english() + '#' + std::to_string(labelsUsed[control.label.english()]++);
    control.clip = clip;
    const bool hovered = control.id == input->hovered;
    const bool focused = control.id == input->focused;
    const ControlState touch{hovered, hovered && control.id == input->held, focused, focused && input->byKeyboard};
    controls.push_back(std::move(control));
    return touch;
}

double Scene::progress(Seconds since, Seconds length) {
    if (reducedMotion || now >= since + length) return 1;
    wakeAt(since);
    return std::max(0.0, (now - since) / length);
}

double Scene::ease(Seconds since, Seconds length) {
    const double left = 1 - progress(since, length);
    return 1 - left * left;
}

void Scene::wakeAt(Seconds moment) {
    nextFrame = std::min(nextFrame, moment);
}

}  // namespace noughts::desktop
