#include "client/desktop/ui/view.hpp"

namespace noughts::desktop {

namespace {

View holding(Node node, Views children) {
    View view(std::move(node));
    for (const View& child : children) view.add(child);
    return view;
}

}  // namespace

View::View(Node node) : node_(std::make_shared<Node>(std::move(node))) {}

View View::add(const View& child) {
    if (child) node_->children.push_back(child);
    return *this;
}

View View::gap(double between) {
    node_->gap = between;
    return *this;
}

View View::pad(double across, double down) {
    node_->pad = {across, down};
    return *this;
}

View View::width(double fixed) {
    node_->fixed.w = fixed;
    return *this;
}

View View::height(double fixed) {
    node_->fixed.h = fixed;
    return *this;
}

View View::most(double width) {
    node_->most = width;
    return *this;
}

View View::grow(double share) {
    node_->grow = share;
    return *this;
}

View View::middle() {
    node_->middle = true;
    return *this;
}

View View::top() {
    node_->top = true;
    return *this;
}

View View::scrolling() {
    node_->scrolling = true;
    return *this;
}

View View::fill(Colour colour, double radius) {
    node_->fill = colour;
    node_->radius = radius;
    return *this;
}

View View::ring(Colour colour, double width) {
    node_->ring = colour;
    node_->ringWidth = width;
    return *this;
}

View View::shadow() {
    node_->shadow = true;
    return *this;
}

View View::paint(Paint painter) {
    node_->paint = std::move(painter);
    return *this;
}

View View::onPress(std::string label, Action action) {
    node_->control.label = std::move(label);
    node_->control.press = std::move(action);
    return *this;
}

View View::raised() {
    node_->raised = true;
    return *this;
}

View View::value(std::string state) {
    node_->control.value = std::move(state);
    return *this;
}

View View::enabled(bool usable) {
    node_->control.enabled = usable;
    return *this;
}

View View::preferred(bool first) {
    node_->control.preferred = first;
    return *this;
}

View View::repeating() {
    node_->control.repeats = true;
    return *this;
}

View View::when(bool shown) const {
    return shown ? *this : View();
}

View column(Views children) {
    return holding({.gap = 12}, children);
}

View row(Views children) {
    return holding({.flow = Flow::Row, .gap = 8}, children);
}

View grid(int columns, Views children) {
    return holding({.flow = Flow::Grid, .columns = std::max(1, columns), .gap = 8}, children);
}

View words(Text text) {
    return View({.text = std::move(text)});
}

View picture(double side, Paint painter) {
    return View({.paint = std::move(painter), .fixed = {side, side}});
}

View spacer() {
    return View({.grow = 1});
}

}  // namespace noughts::desktop
