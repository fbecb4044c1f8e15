#include "client/desktop/board/appearance.hpp"

#include <cstdlib>

#include "client/desktop/art/artwork.hpp"

namespace noughts::desktop {

namespace {

constexpr Colour kDot = rgb(0xb4baea);

constexpr std::array kBoardStyles{
    BoardStyle{"", kNight, kCell, rgb(0x454e92), kDot},
    BoardStyle{"meadow",
               rgb(0x10290f),
               rgb(0x214a20),
               rgb(0x316a2b),
               rgb(0xe4f7c8),
               {rgb(0x8fce62), rgb(0x6dae4c), rgb(0x4b8f37)},
               rgb(0x5ca047),
               "M5 38l-1-4m3 4v-5m2 5l2-4M31 38l-1-3m3 3l1-4M35 3.5v3M33.5 5h3"},
    BoardStyle{"ocean",
               rgb(0x032233),
               rgb(0x06435c),
               rgb(0x0a6482),
               rgb(0xc6f3ff),
               {rgb(0x5fd3e0), rgb(0x3aa1c6), rgb(0x1670ad)},
               rgb(0x2b8fae),
               "M0 35q5-4 10 0t10 0 10 0 10 0M35 4.5a1.5 1.5 0 1 0 .01 0M32 3h.1"},
    BoardStyle{"midnight",
               kBlack,
               rgb(0x1a1629),
               rgb(0x352a5e),
               kDot,
               {rgb(0x5b3fa8), kBlack, rgb(0x27408f)},
               rgb(0xcfc8ff),
               "M34 3v4m-2-2h4M5 8h.1M14 3h.1M4 27h.1M19 37h.1M36 31h.1"},
    BoardStyle{"chalkboard",
               rgb(0x212927),
               rgb(0x2a3431),
               rgb(0x465650),
               kWhite,
               {rgb(0xb98448), rgb(0xa06c36), rgb(0xb98448)},
               rgb(0x8d9a94),
               "M2 2l16-.2m2 0l18-.3.1 20m0 2l.2 14.7-25-.1m-2 0L1.6 38 2 4"},
    BoardStyle{"royal",
               rgb(0x2a0716),
               rgb(0x5a1230),
               rgb(0x861f49),
               rgb(0xffe29a),
               {rgb(0xffe9a3), rgb(0xb9832a), rgb(0xffe9a3)},
               rgb(0xc99a3e),
               "M3 8q5 0 5-5M32 3q0 5 5 5M37 32q-5 0-5 5M8 37q0-5-5-5"},
};

struct MarkStyle {
    std::string_view id;
    BySide<Colour> ink;
    double width = 13;
};

constexpr std::array kMarkStyles{
    MarkStyle{"", {kGold, kBlue}},
    MarkStyle{"neon", {rgb(0xff7ae0), rgb(0x35e6ff)}, 9},
    MarkStyle{"crayon", {kOrange, rgb(0x9be88a)}, 4.5},
    MarkStyle{"hearts", {kGold, rgb(0xff9bb8)}, 8},
    MarkStyle{"pixel", {rgb(0xb6f24a), rgb(0xd3a9ff)}, 12},
};

/// A reward that only a later release has gets the standard look.
const auto& styleWith(const auto& styles, const std::string& id) {
    const auto* found = std::ranges::find_if(styles, [&](const auto& style) { return style.id == id; });
    return found == styles.end() ? styles.front() : *found;
}

std::string outlineOf(const proto::Shape& shape) {
    const auto pair = [](int x, int y) { return std::to_string(x) + ' ' + std::to_string(y); };
    const auto [x1, y1, x2, y2] = std::array{shape.x1 * 2, shape.y1 * 2, shape.x2 * 2, shape.y2 * 2};
    if (shape.kind == proto::ShapeKind::Line) return 'M' + pair(x1, y1) + 'L' + pair(x2, y2);
    if (shape.kind == proto::ShapeKind::Rectangle)
        return 'M' + pair(x1, y1) + 'L' + pair(x2, y1) + 'L' + pair(x2, y2) + 'L' + pair(x1, y2) + 'z';
    const std::string arc = 'A' + pair(std::abs(x2 - x1) / 2, std::abs(y2 - y1) / 2) + " 0 1 0 ";
    const int middle = (y1 + y2) / 2;
    return x1 == x2 ? 'M' + pair(x1, y1) + 'L' + pair(x2, y2)
                    : 'M' + pair(x1, middle) + arc + pair(x2, middle) + arc + pair(x1, middle);
}

/// A drawing stands between the four arms of an X, or in an O. So the sides differ in shape whatever is drawn.
void drawOwnMark(Scene& scene, Figure frame, Side side, const proto::Mark& mark) {
    constexpr std::array kPaints{0xff6b7dU, 0xffa45cU, 0xf9d070U, 0x8fe39aU,
                                 0x7bb4ffU, 0xc09bffU, 0xffa8deU, 0xffffffU};
    for (const proto::Shape& shape : mark.shapes) {
        const Colour paint =
            rgb(kPaints[static_cast<std::size_t>(shape.colour) % kPaints.size()]).faded(frame.stroke.alpha);
        scene.draw({.box = frame.box.scaled(0.56),
                    .path = outlineOf(shape),
                    .units = 200,
                    .fill = shape.filled ? paint : Colour{},
                    .stroke = paint,
                    .width = 16});
    }
    frame.path = side == Side::X ? "M12 12l10 10M88 12L78 22M12 88l10-10M88 88L78 78"
                                 : "M50 8a42 42 0 0 0 0 84a42 42 0 0 0 0-84";
    frame.width = side == Side::X ? 12 : 8;
    scene.draw(std::move(frame));
}

}  // namespace

const BoardStyle& boardStyle(const Appearance& appearance) {
    return styleWith(kBoardStyles, appearance.board);
}

Rect drawFrame(Scene& scene, Rect box, double pitch, const BoardStyle& style) {
    const double rim = std::max(box.w, box.h) * 0.018;
    const double radius = pitch * 0.16;
    scene.draw({.box = box, .radius = rim + radius, .fill = style.night, .gradient = style.frame});
    if (style.frame[0].shows()) scene.fill(box.inset(rim), style.night, radius);
    return box.inset(rim);
}

void drawCell(Scene& scene, Rect box, const BoardStyle& style, bool lit) {
    scene.fill(box, lit ? style.lit : style.cell, box.w * 0.14);
    if (!style.pattern.empty())
        scene.draw(
            {.box = box, .path = std::string(style.pattern), .units = 40, .stroke = style.patternInk, .width = 0.8});
    if (lit) scene.fill(box.scaled(0.11), style.dot, box.w);
}

void drawMark(Scene& scene, Rect box, Side side, const Appearance& appearance, Seconds since, double opacity) {
    const MarkStyle& style = styleWith(kMarkStyles, appearance.marks);
    const Colour ink = style.ink[side].faded(opacity);
    if (appearance.own[side])
        return drawOwnMark(scene, {.box = box, .stroke = ink, .drawn = scene.ease(since, 0.25)}, side,
                           *appearance.own[side]);
    const auto strokes =
        layersOf("mark/" + appearance.marks + '/' + letter(side), std::string("mark//") + letter(side));
    const auto trace = [&](Colour colour, double width) {
        Seconds start = since;
        for (const ArtLayer& stroke : strokes) {
            const Colour fill = style.id == "hearts" && side == Side::O ? ink.faded(0.3) : Colour{};
            scene.draw({.box = box,
                        .path = std::string(stroke.path),
                        .fill = fill,
                        .stroke = colour,
                        .width = width,
                        .drawn = scene.ease(start, 0.3 / static_cast<double>(strokes.size())),
                        .blunt = style.id == "pixel"});
            start += 0.12;
        }
    };
    if (style.id == "neon") trace(ink.faded(0.25), 22);
    trace(ink, style.width);
    if (style.id == "neon") trace(kWhite.faded(opacity), 3);
}

View markTile(Side side, const Appearance& appearance, double size) {
    return picture(size, [side, appearance](Scene& scene, Rect box) {
        scene.fill(box, boardStyle(appearance).cell, box.w * 0.24);
        drawMark(scene, box, side, appearance);
    });
}

}  // namespace noughts::desktop
