// Widths go down the tree of views, and heights come back up.

#include <cmath>
#include <numeric>

#include "client/desktop/ui/view.hpp"

namespace noughts::desktop {

namespace {

constexpr double kLip = 3;

double gapsOf(const Node& node) {
    return node.children.empty() ? 0 : node.gap * static_cast<double>(node.children.size() - 1);
}

/// Gives the room that is left over to the children that grow, and returns what none of them took.
double share(const Node& node, std::vector<double>& sizes, double room) {
    double shares = 0;
    for (const View& child : node.children) shares += child->grow;
    const double left = room - gapsOf(node) - std::accumulate(sizes.begin(), sizes.end(), 0.0);
    if (shares == 0 || left <= 0) return left;
    for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] += left * node.children[i]->grow / shares;
    return 0;
}

std::vector<Rect> inRow(const Node& node, Size room) {
    std::vector<double> widths;
    double yielding = 0;
    for (const View& child : node.children) {
        widths.push_back(child->grow > 0 ? 0 : std::min(child.naturalWidth(), child->most));
        if (child->fixed.w == 0) yielding += widths.back();
    }
    const double left = share(node, widths, room.w);
    std::vector<Rect> boxes;
    double x = node.middle ? std::max(0.0, left / 2) : 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        const View& child = node.children[i];
        if (left < 0 && yielding > 0 && child->fixed.w == 0) widths[i] *= std::max(0.0, 1 + left / yielding);
        const double height = child.heightAt(widths[i]);
        boxes.push_back({x, node.top ? 0 : std::max(0.0, (room.h - height) / 2), widths[i], height});
        x += widths[i] + node.gap;
    }
    return boxes;
}

std::vector<Rect> inColumn(const Node& node, Size room) {
    const auto widthOf = [&](const View& child) {
        return child->fixed.w > 0 ? child->fixed.w : std::min(room.w, child->most);
    };
    std::vector<double> heights;
    heights.reserve(node.children.size());
    for (const View& child : node.children) heights.push_back(child->scrolling ? 0 : child.heightAt(widthOf(child)));
    const double left = share(node, heights, room.h);
    std::vector<Rect> boxes;
    double y = node.middle && !node.top ? std::max(0.0, left / 2) : 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const double width = widthOf(node.children[i]);
        boxes.push_back({(room.w - width) / 2, y, width, heights[i]});
        y += heights[i] + node.gap;
    }
    return boxes;
}

std::vector<Rect> inGrid(const Node& node, double room) {
    const double width = (room + node.gap) / node.columns - node.gap;
    std::vector<Rect> boxes;
    double y = 0;
    for (std::size_t first = 0; first < node.children.size(); first += node.columns) {
        const std::size_t end = std::min(first + node.columns, node.children.size());
        double height = 0;
        for (std::size_t i = first; i < end; ++i) height = std::max(height, node.children[i].heightAt(width));
        for (std::size_t i = first; i < end; ++i) boxes.push_back({(i - first) * (width + node.gap), y, width, height});
        y += height + node.gap;
    }
    return boxes;
}

/// The children's boxes, from the corner inside the padding.
std::vector<Rect> arrange(const Node& node, Size room) {
    if (node.flow == Flow::Grid) return inGrid(node, room.w);
    return node.flow == Flow::Row ? inRow(node, room) : inColumn(node, room);
}

double bottomOf(const std::vector<Rect>& boxes) {
    double bottom = 0;
    for (const Rect& box : boxes) bottom = std::max(bottom, box.bottom());
    return bottom;
}

/// Draws the bar of a box whose content is `height` tall, and returns how far that is scrolled.
double scrollBar(Scene& scene, Rect box, double height) {
    double& scroll = scene.input->scroll;
    scroll = std::clamp(scroll, 0.0, std::max(0.0, height - box.h));
    if (height <= box.h + 0.5) return 0;
    scene.scrolled = box;
    const Rect track = directed({box.right() - 14, box.y, 14, box.h}, box);
    const auto drag = [&scroll, box, height](Point to, bool) { scroll = (to.y - box.y) / box.h * height - box.h / 2; };
    const ControlState touch = scene.add({.label = asIs("Scroll bar"), .box = track, .drag = drag, .focusable = false});
    const Rect thumb{track.x, box.y + scroll / height * box.h, track.w, box.h * box.h / height};
    scene.fill(thumb.inset(3), kText.faded(touch.hovered ? 0.7 : 0.4), 4);
    return scroll;
}

/// Draws the node's own background, and returns where its content stands.
Rect drawBackground(Scene& scene, const Node& node, Rect box) {
    ControlState touch;
    if (node.control.press && node.control.field == nullptr) {
        Control control = node.control;
        control.box = box;
        touch = scene.add(std::move(control));
    }
    const bool usable = node.control.enabled;
    if (node.shadow) scene.shadow(box, node.radius);
    if (touch.ringed) scene.ring(box.inset(-5), kText, node.radius + 5, 3);
    if (node.raised) {
        box.h -= kLip;
        if (usable && !touch.held) {
            scene.fill(box.moved(0, kLip), node.fill, node.radius);
            scene.fill(box.moved(0, kLip), kBlack.faded(0.2), node.radius);
        } else {
            box.y += usable ? kLip : kLip / 2;
        }
    }
    scene.fill(box, node.fill, node.radius);
    if (touch.hovered && usable) scene.fill(box, kAccent.faded(0.1), node.radius);
    if (node.ringWidth > 0) scene.ring(box, node.ring, node.radius, node.ringWidth);
    return box;
}

}  // namespace

double View::naturalWidth() const {
    if (node_->fixed.w > 0) return node_->fixed.w;
    double width = node_->text.words.empty() ? 0 : std::ceil(measure(node_->text).w) + 1;
    for (const View& child : node_->children) {
        const double own = std::min(child.naturalWidth(), child->most);
        width = node_->flow == Flow::Column ? std::max(width, own) : width + own;
    }
    return width + (node_->flow == Flow::Column ? 0 : gapsOf(*node_)) + 2 * node_->pad.w;
}

double View::heightAt(double width) const {
    const double inner = width - 2 * node_->pad.w;
    const double own = node_->text.words.empty() ? 0 : measure(node_->text, inner).h;
    const double content = std::max(own, bottomOf(arrange(*node_, {inner, 0})));
    return std::max(node_->fixed.h, content + 2 * node_->pad.h + (node_->raised ? kLip : 0));
}

void View::place(Scene& scene, Rect box) const {
    if (!node_) return;
    const Node& node = *node_;
    const Rect face = drawBackground(scene, node, box);
    Rect inner{face.x + node.pad.w, face.y + node.pad.h, face.w - 2 * node.pad.w, face.h - 2 * node.pad.h};
    if (node.paint) node.paint(scene, inner);
    if (!node.text.words.empty()) {
        const double height = measure(node.text, inner.w).h;
        scene.write({inner.x, inner.centre().y - height / 2, inner.w, height}, node.text);
    }
    const auto boxes = arrange(node, {inner.w, inner.h});
    const Rect outerClip = scene.clip;
    if (node.scrolling) {
        scene.clip = box.within(outerClip);
        inner.y -= scrollBar(scene, box, bottomOf(boxes) + 2 * node.pad.h);
    }
    for (std::size_t i = 0; i < boxes.size(); ++i)
        node.children[i].place(scene, directed(boxes[i].moved(inner.x, inner.y), inner));
    scene.clip = outerClip;
    if (!node.control.enabled) scene.fill(face.inset(-0.5), kCard.faded(0.55), node.radius);
}

}  // namespace noughts::desktop
