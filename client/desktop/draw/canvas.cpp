#include "client/desktop/draw/canvas.hpp"

#include <cmath>
#include <memory>
#include <numbers>

#include "client/desktop/draw/layouts.hpp"
#include "client/desktop/draw/path.hpp"
#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

using Cairo = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

Cairo cairoOn(std::vector<std::uint32_t>& pixels, int width, int height) {
    cairo_surface_t* surface = cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                                                   CAIRO_FORMAT_ARGB32, width, height, width * 4);
    Cairo cairo(cairo_create(surface), cairo_destroy);
    cairo_surface_destroy(surface);
    return cairo;
}

/// Paints one item at a time.
struct Brush {
    cairo_t* cairo;
    bool dark;

    [[nodiscard]] double channel(Colour colour, int shift) const {
        return (((dark ? colour.dark : colour.light) >> shift) & 0xffU) / 255.0;
    }

    void setSource(Colour colour) const {
        cairo_set_source_rgba(cairo, channel(colour, 16), channel(colour, 8), channel(colour, 0), colour.alpha);
    }

    void setSource(const Gradient& colours, Blend way, Size box) const {
        cairo_pattern_t* blend =
            way == Blend::Round
                ? cairo_pattern_create_radial(0.36 * box.w, 0.3 * box.h, 0, 0.36 * box.w, 0.3 * box.h, 0.75 * box.w)
                : cairo_pattern_create_linear(0, 0, box.w, way == Blend::Across ? 0 : box.h);
        double at = 0;
        for (const Colour& each : colours) {
            cairo_pattern_add_color_stop_rgba(blend, at, channel(each, 16), channel(each, 8), channel(each, 0),
                                              each.alpha);
            at += 0.5;
        }
        cairo_set_source(cairo, blend);
        cairo_pattern_destroy(blend);
    }

    /// Leaves Cairo in the figure's own units, and returns its size in those.
    [[nodiscard]] Size trace(const Figure& figure) const {
        const Rect box = figure.box;
        cairo_translate(cairo, box.centre().x, box.centre().y);
        cairo_rotate(cairo, figure.turn);
        if (!figure.centred) cairo_translate(cairo, -box.w / 2, -box.h / 2);
        if (!figure.path.empty()) {
            cairo_scale(cairo, box.w / figure.units, box.h / figure.units);
            tracePath(cairo, figure.path);
            return {figure.units, figure.units};
        }
        const double r = std::clamp(figure.radius, 0.0, std::min(box.w, box.h) / 2);
        double angle = 0;
        for (const Point corner : {Point{box.w - r, box.h - r}, {r, box.h - r}, {r, r}, {box.w - r, r}}) {
            cairo_arc(cairo, corner.x, corner.y, r, angle, angle + std::numbers::pi / 2);
            angle += std::numbers::pi / 2;
        }
        cairo_close_path(cairo);
        return {box.w, box.h};
    }

    void operator()(const Figure& figure) const {
        // Cairo gives up for good on a transformation that it cannot invert.
        if (figure.box.w < 0.01 || figure.box.h < 0.01 || figure.drawn <= 0) return;
        const Size own = trace(figure);
        if (figure.crisp) cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
        figure.gradient[0].shows() ? setSource(figure.gradient, figure.blend, own) : setSource(figure.fill);
        if (figure.gradient[0].shows() || figure.fill.shows()) cairo_fill_preserve(cairo);
        if (figure.stroke.shows()) {
            setSource(figure.stroke);
            cairo_set_line_width(cairo, figure.width);
            cairo_set_line_cap(cairo, figure.blunt ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
            cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
            if (figure.dash > 0) cairo_set_dash(cairo, &figure.dash, 1, 0);
            if (figure.drawn < 1) {
                const double length = pathLength(cairo) + 0.1;
                const std::array dashes{length * figure.drawn, length};
                cairo_set_dash(cairo, dashes.data(), 2, 0);
            }
            cairo_stroke(cairo);
        }
    }

    void operator()(const Caption& caption) const {
        setSource(caption.text.colour);
        cairo_move_to(cairo, caption.box.x, caption.box.y);
        PangoLayout* layout = layoutOf(caption.text, caption.box.w);
        // Coloured emoji have no outline. Other text is filled as outlines, since Cairo before 1.18 would put each
        // glyph on a whole pixel, which spaces small letters unevenly.
        if (caption.text.words.shown().find('\xf0') != std::string::npos) return pango_cairo_show_layout(cairo, layout);
        pango_cairo_layout_path(cairo, layout);
        cairo_fill(cairo);
    }
};

/// All that an item may touch.
Rect reachOf(const Item& item) {
    if (const auto* caption = std::get_if<Caption>(&item.what))
        return caption->box.inset(-caption->text.size).within(item.clip);
    const auto& figure = std::get<Figure>(item.what);
    const double side = std::max(figure.box.w, figure.box.h);
    const double spill = figure.path.empty() ? figure.width : side * (0.1 + figure.width / figure.units);
    return figure.box.inset(-1 - spill - (figure.turn != 0 ? side / 2 : 0)).within(item.clip);
}

Rect differenceOf(const std::vector<Item>& before, const std::vector<Item>& after) {
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t tail = 0;
    while (tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
    Rect changed;
    for (std::size_t i = 0; i + tail < std::max(before.size(), after.size()); ++i) {
        if (i + tail < shorter && before[i] == after[i]) continue;
        if (i + tail < before.size()) changed = changed.joined(reachOf(before[i]));
        if (i + tail < after.size()) changed = changed.joined(reachOf(after[i]));
    }
    return changed;
}

Rect inPixels(Rect box, double scale) {
    const double left = std::floor(box.x * scale);
    const double top = std::floor(box.y * scale);
    return {left, top, std::ceil(box.right() * scale) - left, std::ceil(box.bottom() * scale) - top};
}

}  // namespace

Canvas::Canvas(int width, int height, bool sky)
    : width_(width), height_(height), hasSky_(sky), pixels_(static_cast<std::size_t>(width) * height) {}

Rect Canvas::paint(const Scene& scene) {
    const Rect all{0, 0, static_cast<double>(width_), static_cast<double>(height_)};
    const double scale = all.w / scene.size.w;
    const Rect changed = differenceOf(painted_, scene.items);
    Rect damage = changed.empty() ? Rect{} : inPixels(changed, scale).within(all);
    if (background_.empty() || dark_ != scene.dark || language_ != language().tag) {
        dark_ = scene.dark;
        language_ = language().tag;
        damage = all;
        background_.resize(pixels_.size());
        if (hasSky_) Brush{cairoOn(background_, width_, height_).get(), dark_}(Figure{.box = all, .gradient = kSky});
    }
    if (damage.empty()) return {};

    for (auto y = static_cast<std::ptrdiff_t>(damage.y); y < damage.bottom(); ++y) {
        const std::ptrdiff_t start = y * width_ + static_cast<std::ptrdiff_t>(damage.x);
        std::copy_n(background_.begin() + start, static_cast<int>(damage.w), pixels_.begin() + start);
    }
    const Cairo cairo = cairoOn(pixels_, width_, height_);
    for (const Item& item : scene.items) {
        const Rect reach = reachOf(item);
        if (reach.empty() || inPixels(reach, scale).within(damage).empty()) continue;
        const Rect clip = inPixels(item.clip, scale).within(damage);
        cairo_save(cairo.get());
        cairo_rectangle(cairo.get(), clip.x, clip.y, clip.w, clip.h);
        cairo_clip(cairo.get());
        cairo_scale(cairo.get(), scale, scale);
        std::visit(Brush{cairo.get(), dark_}, item.what);
        cairo_new_path(cairo.get());
        cairo_restore(cairo.get());
    }
    painted_ = scene.items;
    return damage;
}

}  // namespace noughts::desktop
