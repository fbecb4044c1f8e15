#include "client/desktop/ui/view.hpp"
#include "client/desktop/language/languages.hpp"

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

Rect directed(Rect box, Rect outer) {
    if (language().rightToLeft) box.x = outer.x + outer.right() - box.right();
    return box;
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
