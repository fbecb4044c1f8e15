#include "client/desktop/ui/ui.hpp"

#include <cmath>
#include <utility>

#include "client/desktop/ui/text_field.hpp"

namespace noughts::desktop {

namespace {

/// By value, since an action may end the scene that holds it.
void activate(const Control* control) {
    if (control == nullptr || !control->enabled || !control->press) return;
    const Action action = control->press;
    action();
}

void drawTip(Scene& scene, const Control& control) {
    const Text text{control.label, 15, true, kCard, true, true};
    const double width = std::min(360.0, measure(text).w + 20);
    const double height = measure(text, width - 8).h + 8;
    const double below = control.box.bottom() + 8;
    const Rect box{std::clamp(control.box.centre().x - width / 2, 6.0, scene.size.w - width - 6),
                   below + height + 6 < scene.size.h ? below : control.box.y - height - 8, width, height};
    scene.fill(box, kText, 8);
    scene.write(box.inset(4), text);
}

}  // namespace

void Ui::show(const FrameSetup& setting, const Layer& page, const Layer& dialog, const View& notices) {
    const bool byKeyboard = front().byKeyboard;
    if (page.showing != page_.showing) page_ = {{.byKeyboard = byKeyboard}, page.showing};
    if (dialog.showing != dialog_.showing) dialog_ = {{.byKeyboard = byKeyboard}, dialog.showing};
    const Rect all{0, 0, setting.size.w, setting.size.h};
    for (int pass = 0; pass == 0 || (settle() && pass == 1); ++pass) {
        scene_ = {setting};
        scene_.clip = all;
        scene_.input = &page_.input;
        page.view.place(scene_, all);
        if (dialog.showing != 0) {
            page_.input.hovered.clear();
            scene_.controls.clear();
            scene_.labelsUsed.clear();
            scene_.scrolled = {};
            scene_.input = &dialog_.input;
            scene_.fill(all, kNight.faded(0.6), 0);
            dialog.view.place(scene_, all);
        }
        notices.place(scene_, all);
    }
    guard_.note(scene_, dialog.showing != 0 ? dialog.showing : page.showing);
    const Control* attended = front().byKeyboard ? focused() : hovered();
    if (attended != nullptr && attended->wordless) drawTip(scene_, *attended);
}

const Control* Ui::find(const std::string& id) const {
    const auto found = std::ranges::find(scene_.controls, id, &Control::id);
    return found == scene_.controls.end() ? nullptr : &*found;
}

bool Ui::settle() {
    std::string hovered;
    std::string preferred;
    for (const Control& control : scene_.controls) {
        if (pointer_ && control.box.within(control.clip).holds(*pointer_)) hovered = control.id;
        if (control.preferred && preferred.empty()) preferred = control.id;
    }
    InputState& input = front();
    const std::string focusedNow = focused() != nullptr ? input.focused : preferred;
    const bool changed = hovered != input.hovered || focusedNow != input.focused;
    input.hovered = hovered;
    input.focused = focusedNow;
    return changed;
}

void Ui::point(std::optional<Point> at) {
    pointer_ = at;
    settle();
    if (const Control* held = find(front().held); at && held != nullptr && held->drag) held->drag(*at, false);
}

void Ui::buttonDown(Point at, Seconds when, int clicks, bool shift) {
    downAt_ = when;
    front().held.clear();
    point(at);
    front().byKeyboard = false;
    const Control* control = hovered();
    if (control == nullptr || when < opensAt(*control)) return;
    front().held = control->id;
    if (control->focusable) front().focused = control->id;
    if (control->drag) control->drag(at, !shift);
    if (control->field == nullptr || clicks < 2) return;
    front().held.clear();
    control->field->selectWord();
    if (clicks > 2) control->field->press({Key::SelectAll});
}

void Ui::buttonUp() {
    const Control* held = find(std::exchange(front().held, ""));
    if (held == nullptr || held != hovered() || held->field != nullptr || downAt_ < opensAt(*held)) return;
    guard_.noteClick(*held, downAt_);
    activate(held);
}

void Ui::scroll(double down) {
    front().scroll += down;
}

void Ui::focus(const Control* control) {
    if (control == nullptr) return;
    front().focused = control->id;
    if (control->field != nullptr) control->field->press({Key::SelectAll});
    if (control->clip != scene_.scrolled) return;
    const Rect wanted = control->box.inset(-48);
    scroll(std::min(0.0, wanted.y - control->clip.y) + std::max(0.0, wanted.bottom() - control->clip.bottom()));
}

const Control* Ui::nextInOrder(bool backwards) const {
    const auto& all = scene_.controls;
    const Control* from = focused();
    const std::size_t start = from != nullptr ? from - all.data() : backwards ? 0 : all.size() - 1;
    for (std::size_t step = 1; step <= all.size(); ++step) {
        const Control& next = all[(start + (backwards ? all.size() - step : step)) % all.size()];
        const bool staysOnBoard = from != nullptr && from->onBoard && next.onBoard;
        if (next.focusable && !staysOnBoard && (next.preferred || !next.onBoard)) return &next;
    }
    return nullptr;
}

const Control* Ui::nextTowards(Point way) const {
    const Control* from = focused();
    if (from == nullptr) return nextInOrder(false);
    const Control* best = nullptr;
    double least = kUnbounded;
    for (const Control& next : scene_.controls) {
        // How far apart the two boxes are on each axis, which is negative where they overlap.
        const Rect shared = next.box.within(from->box);
        const Point apart{next.box.centre().x - from->box.centre().x, next.box.centre().y - from->box.centre().y};
        const double along = way.x != 0 ? -shared.w : -shared.h;
        const double aside = way.x != 0 ? -shared.h : -shared.w;
        if (!next.focusable || along < -1 || apart.x * way.x + apart.y * way.y <= 0) continue;
        const double cost = along + (aside > -1 ? 200 + 3 * aside : 0) + std::hypot(apart.x, apart.y) / 100;
        if (cost < least) std::tie(least, best) = std::pair(cost, &next);
    }
    return best;
}

bool Ui::edit(TextField& field, KeyPress stroke) const {
    if (stroke.key == Key::Paste) {
        field.insert(clipboard_.read());
    } else if ((stroke.key == Key::Copy || stroke.key == Key::Cut) && !field.selection().empty()) {
        clipboard_.write(field.selection());
        if (stroke.key == Key::Cut) field.insert("");
    }
    const Text shown{.words = asIs(field.shown()), .typed = true};
    const bool backwards = caretX(shown, 0) > caretX(shown, shown.words.shown().size());
    if (backwards) stroke.key = mirrored(stroke.key);
    return stroke.key == Key::Space || field.press(stroke);
}

bool Ui::press(KeyPress stroke) {
    const Control* control = focused();
    const bool typing = control != nullptr && control->field != nullptr;
    if (typing && edit(*control->field, stroke)) return true;
    const auto towards = [&](Point way) {
        // The first arrow only shows where the focus is.
        if (!std::exchange(front().byKeyboard, true) && control != nullptr && !typing) return true;
        const Control* next = nextTowards(way);
        next != nullptr ? focus(next) : scroll(60 * way.y);
        return true;
    };
    switch (stroke.key) {
        case Key::Left:
        case Key::Right:
            return towards({stroke.key == Key::Left ? -1.0 : 1.0, 0});
        case Key::Up:
        case Key::Down:
            return towards({0, stroke.key == Key::Up ? -1.0 : 1.0});
        case Key::Tab:
            front().byKeyboard = true;
            focus(nextInOrder(stroke.shift));
            return true;
        case Key::PageUp:
        case Key::PageDown:
            scroll((stroke.key == Key::PageUp ? -0.8 : 0.8) * scene_.scrolled.h);
            return true;
        case Key::Enter:
        case Key::Space:
            front().byKeyboard = true;
            activate(control);
            return true;
        default:
            return false;
    }
}

void Ui::type(std::string_view text) const {
    if (const Control* control = focused(); control != nullptr && control->field != nullptr)
        control->field->insert(text);
}

}  // namespace noughts::desktop
