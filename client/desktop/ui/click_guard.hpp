// Keeps a double click, or a click that was meant for something else, from doing what nobody wanted.
#pragma once

#include <map>
#include <string>

#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// How long a control ignores clicks. It is the usual limit between the two halves of a double click.
inline constexpr Seconds kClickGuard = 0.4;

/// A control takes no click just after it has appeared, changed, moved or been clicked.
class ClickGuard {
public:
    /// Compares a scene with the last. All its controls are new if `showing` is another.
    void note(const Scene& scene, int showing);
    void noteClick(const Control& control, Seconds when);
    /// From when a click on it counts.
    [[nodiscard]] Seconds opensAt(const Control& control) const;

private:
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
