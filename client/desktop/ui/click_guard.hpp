// Keeps a double click, or a click that was meant for something else, from doing what nobody wanted.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// How long a control ignores clicks. It is the usual limit between the two halves of a double click.
inline constexpr Seconds kClickGuard = 0.4;

/// A control takes no click just after it has appeared, changed, moved or been clicked.
class ClickGuard {
public:
    /// Compares a scene with the last. All its controls are new if `showing` is another.
    void note(const Scene& scene, int showing) {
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
    void noteClick(const Control& control, Seconds when) {
        const auto found = seen_.find(control.id);
        if (found != seen_.end() && !control.repeats && !control.onBoard) found->second.since = when;
    }
    /// From when a click on it counts.
    [[nodiscard]] Seconds opensAt(const Control& control) const {
        const auto found = seen_.find(control.id);
        // A click in a field or on a scroll bar does nothing that would have to be undone.
        const bool harmless = control.field != nullptr || !control.press;
        return harmless || found == seen_.end() ? kLongAgo : found->second.since + kClickGuard;
    }

private:
    [[nodiscard]] static std::string stateOf(const Control& control) {
        // Of a cell or a column, only the marks count. Becoming playable is no change, as a fast player answers at
        // once.
        if (control.onBoard) return control.value.substr(0, control.value.find(' '));
        return control.value + (control.enabled ? "+" : "-");
    }

    struct Seen {
        std::string state;
        Rect box;
        Seconds since = 0;
    };

    std::map<std::string, Seen> seen_;  ///< By the control's id.
    int showing_ = 0;
    Size size_;
    double scroll_ = 0;
};

}  // namespace noughts::desktop
