// Turns views into a scene, and the mouse and keyboard into presses of that scene's controls.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/ui/click_guard.hpp"
#include "client/desktop/ui/keys.hpp"
#include "client/desktop/ui/view.hpp"

namespace noughts::desktop {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

/// A page or a dialog. `showing` is a new number each time that one opens, which resets focus and scrolling.
struct Layer {
    View view;
    int showing = 0;
};

/// A control acts on the screen that made it, so call `show` again after any input but `point`.
class Ui {
public:
    explicit Ui(Clipboard clipboard) : clipboard_(std::move(clipboard)) {}

    /// A dialog takes all input from the page. `notices` lie over both.
    void show(const FrameSetup& setting, const Layer& page, const Layer& dialog, const View& notices);
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Control* hovered() const { return find(front().hovered); }
    [[nodiscard]] const Control* focused() const { return find(front().focused); }
    /// From when a click on it counts.
    [[nodiscard]] Seconds opensAt(const Control& control) const { return guard_.opensAt(control); }

    /// Without a place, the pointer has left the window.
    void point(std::optional<Point> at);
    void buttonDown(Point at, Seconds when, int clicks = 1, bool shift = false);
    void buttonUp();
    void scroll(double down);
    /// False if no control had a use for it.
    bool press(KeyPress stroke);
    void type(std::string_view text) const;

private:
    struct Sheet {
        InputState input;
        int showing = 0;
    };

    [[nodiscard]] InputState& front() { return (dialog_.showing != 0 ? dialog_ : page_).input; }
    [[nodiscard]] const InputState& front() const { return (dialog_.showing != 0 ? dialog_ : page_).input; }
    [[nodiscard]] const Control* find(const std::string& id) const;
    /// Finds what the pointer and the focus are on. True if that has changed.
    bool settle();
    void focus(const Control* control);
    [[nodiscard]] const Control* nextInOrder(bool backwards) const;
    [[nodiscard]] const Control* nextTowards(Point way) const;
    bool edit(TextField& field, KeyPress stroke) const;

    Clipboard clipboard_;
    Scene scene_;
    Sheet page_;
    Sheet dialog_;
    std::optional<Point> pointer_;
    ClickGuard guard_;
    Seconds downAt_ = 0;
};

}  // namespace noughts::desktop
