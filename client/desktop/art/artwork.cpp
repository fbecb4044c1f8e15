#include "client/desktop/art/artwork.hpp"

#include <cmath>

namespace noughts::desktop {

std::vector<ArtLayer> layersOf(const std::string& name, std::string_view fallback) {
    std::vector<ArtLayer> layers;
    for (const ArtLayer& layer : artLayers()) {
        if (layer.name == name) layers.push_back(layer);
    }
    return layers.empty() && !fallback.empty() ? layersOf(std::string(fallback)) : layers;
}

void drawIcon(Scene& scene, Rect box, const std::string& name, Colour colour, Colour fill) {
    for (const ArtLayer& layer : layersOf("icon/" + name)) {
        scene.draw(
            {.box = box, .path = std::string(layer.path), .units = 24, .fill = fill, .stroke = colour, .width = 2.2});
    }
}

void drawBadge(Scene& scene, Rect box, const std::string& achievement, bool unlocked) {
    scene.fill(box, unlocked ? kNight : kEdge.faded(0.5), box.w * 0.28);
    for (const ArtLayer& layer : layersOf("badge/" + achievement, "badge/rookie-winner-p1")) {
        const Colour ink = unlocked ? rgb(layer.colour) : kOutline;
        scene.draw({.box = box.scaled(0.7), .path = std::string(layer.path), .units = 24, .stroke = ink, .width = 1.6});
    }
}

void drawPortrait(Scene& scene, Rect box, std::string_view level) {
    scene.fill(box, kCell, box.w * 0.24);
    for (const ArtLayer& layer : layersOf("portrait/" + std::string(level), "portrait/medium")) {
        Figure figure{.box = box.scaled(0.88), .path = std::string(layer.path), .units = 32, .width = layer.width};
        (layer.width > 0 ? figure.stroke : figure.fill) = rgb(layer.colour);
        scene.draw(std::move(figure));
    }
}

void drawLogo(Scene& scene, Rect box, Seconds since) {
    scene.draw({.box = box, .radius = box.w / 4, .gradient = {kPink, rgb(0x8fc2e1), kGreen}});
    scene.fill(box.scaled(0.9), kInk, box.w / 5);
    const auto stroke = [&](const char* path, Colour colour, double width, Seconds after) {
        scene.draw({.box = box,
                    .path = path,
                    .units = 96,
                    .stroke = colour,
                    .width = width,
                    .drawn = scene.ease(since + after, 0.3)});
    };
    stroke("M19 27l20 21", kGold, 8, 0.1);
    stroke("M40 26L19 49", kGold, 8, 0.25);
    stroke("M66 25a12 12 0 0 0 0 24a12 12 0 0 0 0-24", kBlue, 8, 0.45);
    stroke("M28 66q20 17 40 0", kWhite, 7, 0.7);
}

void drawConfetti(Scene& scene, Seconds since) {
    constexpr std::array kPapers{kGold, kBlue, kPink, kGreen, kOrange};
    for (int i = 0; i < 40; ++i) {
        // Multiples of irrational numbers scatter evenly, and the same way in each frame.
        const double across = std::fmod(i * 0.618034, 1);
        const double luck = std::fmod(i * 0.414214, 1);
        const double fall = scene.progress(since + luck * 0.6, 1.4 + across * luck);
        if (fall <= 0 || fall >= 1) continue;
        const Rect paper{across * scene.size.w + 24 * std::sin(fall * 7 + i), fall * (scene.size.h + 40) - 20, 9, 15};
        scene.draw({.box = paper, .radius = 2, .fill = kPapers[i % kPapers.size()], .turn = fall * 9 + i});
    }
}

}  // namespace noughts::desktop
