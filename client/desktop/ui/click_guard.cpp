#include "client/desktop/ui/click_guard.hpp"

#include <utility>

namespace noughts::desktop {

namespace {

std::string stateOf(const Control& control) {
    // A cell that becomes playable has not changed: a fast player answers within the moment.
    if (control.onBoard) return control.value.substr(0, 1);
    return control.value + (control.enabled ? "+" : "-");
}

}  // namespace

void ClickGuard::note(const Scene& scene, int showing) {
    if (std::exchange(showing_, showing) != showing) seen_.clear();
    const Size size = std::exchange(size_, scene.size);
    const double scroll = std::exchange(scroll_, scene.input->scroll);
    const bool movedByUser = scroll != scroll_ || size.w != size_.w || size.h != size_.h;
    const auto before = std::exchange(seen_, {});
    for (const Control& control : scene.controls) {
        Seen now{stateOf(control), control.box, scene.now};
        const auto last = before.find(control.id);
        const bool same = last != before.end() && last->second.state == now.state &&
                          (movedByUser || last->second.box.holds(control.box.centre()));
        if (same) now.since = last->second.since;
        seen_.emplace(control.id, std::move(now));
    }
}

void ClickGuard::noteClick(const Control& control, Seconds when) {
    const auto found = seen_.find(control.id);
    if (found != seen_.end() && !control.repeats && !control.onBoard) found->second.since = when;
}

Seconds ClickGuard::opensAt(const Control& control) const {
    const auto found = seen_.find(control.id);
    // A click in a field or on a scroll bar does nothing that would have to be undone.
    const bool harmless = control.field != nullptr || !control.press;
    return harmless || found == seen_.end() ? kLongAgo : found->second.since + kClickGuard;
}

}  // namespace noughts::desktop
