// How a screen describes itself: a tree of rows and columns, built anew for each frame.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>

#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// Draws something of its own in the box that it is given.
using Paint = std::function<void(Scene&, Rect)>;

class View;

/// Rows and grids run in the direction of the language. What a `Paint` draws, such as a board, does not.
enum class Flow : std::uint8_t { Column, Row, Grid };

struct Node {
    Flow flow = Flow::Column;
    int columns = 1;
    std::vector<View> children;
    Text text;
    Paint paint;
    double gap = 0;
    Size pad;
    Size fixed;
    double most = kUnbounded;
    double grow = 0;
    bool middle = false;
    bool top = false;
    bool scrolling = false;
    Colour fill;
    double radius = 0;
    Colour ring;
    double ringWidth = 0;
    bool shadow = false;
    bool raised = false;
    Control control;
};

/// A handle on a node. Each setter changes that node and returns the handle. The default is nothing, and takes no room.
class View {
public:
    View() = default;
    explicit View(Node node);

    View add(const View& child);
    View gap(double between) { return set(node_->gap, between); }
    View pad(double across, double down) { return set(node_->pad, Size{across, down}); }
    View width(double fixed) { return set(node_->fixed.w, fixed); }
    /// It is taller if its content needs that.
    View height(double fixed) { return set(node_->fixed.h, fixed); }
    /// No wider than this, in the middle of its column.
    View most(double width) { return set(node_->most, width); }
    /// Shares what its row or column has left over.
    View grow(double share = 1) { return set(node_->grow, share); }
    /// Keeps its children together in its middle.
    View middle() { return set(node_->middle, true); }
    /// Keeps its children at its top, where those of a row are otherwise centred on one line.
    View top() { return set(node_->top, true); }
    /// A column whose children may be taller than it is.
    View scrolling() { return set(node_->scrolling, true); }
    View fill(Colour colour, double radius) { return set(node_->fill, colour).set(node_->radius, radius); }
    View ring(Colour colour, double width) { return set(node_->ring, colour).set(node_->ringWidth, width); }
    View shadow() { return set(node_->shadow, true); }
    /// Drawn over its fill, under its children.
    View paint(Paint painter) { return set(node_->paint, std::move(painter)); }
    View onPress(Words label, Action action) {
        return set(node_->control.label, std::move(label)).set(node_->control.press, std::move(action));
    }
    /// Stands on a darker lip, into which it sinks when it is pressed.
    View raised() { return set(node_->raised, true); }
    View value(std::string state) { return set(node_->control.value, std::move(state)); }
    View enabled(bool usable) { return set(node_->control.enabled, usable); }
    View preferred(bool first = true) { return set(node_->control.preferred, first); }
    /// Takes both clicks of a double click.
    View repeating() { return set(node_->control.repeats, true); }
    [[nodiscard]] View when(bool shown) const { return shown ? *this : View(); }

    /// Adds it to the scene, filling `box`.
    void place(Scene& scene, Rect box) const;
    [[nodiscard]] double naturalWidth() const;
    [[nodiscard]] double heightAt(double width) const;

    explicit operator bool() const { return node_ != nullptr; }
    Node* operator->() const { return node_.get(); }

private:
    template <class Value>
    View set(Value& field, Value to) {
        field = std::move(to);
        return *this;
    }

    std::shared_ptr<Node> node_;
};

using Views = std::initializer_list<View>;

/// Where `box` stands within `outer` in the player's language: as given, or mirrored if that runs from right to left.
[[nodiscard]] Rect directed(Rect box, Rect outer);

View column(Views children = {});
View row(Views children = {});
/// Equal cells, so many across.
View grid(int columns, Views children = {});
View words(Text text);
View picture(double side, Paint painter);
/// Takes up what is left over.
View spacer();

}  // namespace noughts::desktop
