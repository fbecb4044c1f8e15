#include "server/pictures/pictures.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include <gif_lib.h>
#include <gmock/gmock.h>
#include <png.h>

namespace noughts::pictures {
namespace {

constexpr int kXColour = 0xf9d070;
constexpr int kOColour = 0x7ba3de;
constexpr int kCellColour = 0x2e3462;
constexpr int kStrikeColour = 0xfffdf9;

const std::vector<Move> kTopRowWins{{0, 0}, {1, 0}, {0, 1}, {2, 2}, {0, 2}};

/// The colours of each frame, as giflib reads them.
std::vector<std::vector<int>> framesOf(std::string_view bytes) {
    const auto take = [](GifFileType* file, GifByteType* to, int size) {
        auto& rest = *static_cast<std::string_view*>(file->UserData);
        const std::size_t count = std::min<std::size_t>(size, rest.size());
        std::memcpy(to, rest.data(), count);
        rest.remove_prefix(count);
        return static_cast<int>(count);
    };
    GifFileType* file = DGifOpen(&bytes, take, nullptr);
    if (file == nullptr || DGifSlurp(file) != GIF_OK) throw std::runtime_error("that is no GIF");
    std::vector<std::vector<int>> frames;
    for (const SavedImage& image : std::span(file->SavedImages, file->ImageCount)) {
        auto& colours = frames.emplace_back();
        for (int index = 0; index < image.ImageDesc.Width * image.ImageDesc.Height; ++index) {
            const GifColorType colour = file->SColorMap->Colors[image.RasterBits[index]];
            colours.push_back((colour.Red << 16) | (colour.Green << 8) | colour.Blue);
        }
    }
    DGifCloseFile(file, nullptr);
    return frames;
}

TEST(Pictures, AGifHasTheEmptyBoardAndThenEachMoveInItsSidesColour) {
    const auto frames = framesOf(gifOf({}, kTopRowWins));
    ASSERT_EQ(frames.size(), 6);
    for (std::size_t ply = 0; ply < frames.size(); ++ply) {
        EXPECT_EQ(std::ranges::count(frames[ply], kXColour) > 0, ply % 2 == 1) << ply;
        EXPECT_EQ(std::ranges::count(frames[ply], kOColour) > 0, ply == 2 || ply == 4) << ply;
        EXPECT_EQ(std::ranges::count(frames[ply], kStrikeColour) > 0, ply == 5) << ply;
    }
}

TEST(Pictures, EveryShapeOfBoardCanBeDrawnToItsLastCell) {
    for (const auto& [name, corner] : std::vector<std::pair<std::string, Cell>>{
             {"grid-20x20-5", {19, 19}}, {"grid-3x20-4", {2, 19}}, {"grid-20x3-3", {19, 2}}, {"super", {8, 8}}}) {
        const auto frames = framesOf(gifOf(rules::parseVariant(name).value(), std::vector<Move>{corner}));
        EXPECT_THAT(frames.at(1), testing::Contains(kXColour)) << name;
    }
}

TEST(Pictures, APreviewShowsEachMarkInItsCell) {
    const std::string bytes = pngOf({}, kTopRowWins);
    png_image image{.version = PNG_IMAGE_VERSION};
    ASSERT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    ASSERT_EQ(image.width, 1200);
    ASSERT_EQ(image.height, 630);
    image.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> pixels(std::size_t{3} * image.width * image.height);
    ASSERT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);

    // In cells of about 190 pixels, from the middle of the board.
    const auto colourAt = [&](double down, double right) {
        const int index = 3 * ((static_cast<int>(315 + (190 * down)) * 1200) + static_cast<int>(600 + (190 * right)));
        return (pixels[index] << 16) | (pixels[index + 1] << 8) | pixels[index + 2];
    };
    EXPECT_EQ(colourAt(-1.2, 1.2), kXColour);
    EXPECT_EQ(colourAt(-1, 0.5), kStrikeColour);
    EXPECT_EQ(colourAt(0, -1.27), kOColour);
    EXPECT_EQ(colourAt(0, -1), kCellColour);
    EXPECT_EQ(colourAt(1, -1.27), kCellColour);
}

TEST(Pictures, APuzzlesGifFollowsTheMissileCellByCellToTheHit) {
    const Move up({5, 0}, Cell{4, 0});
    const Move down({4, 0}, Cell{5, 0});
    const auto frames = framesOf(gifOf(Attempt{{0, {2, 0, 5}}, {up, down, up, down}, {{0, 2}}}));
    // The start; a move and the launcher; twice a move and two cells of flight; a move and the hit.
    ASSERT_EQ(frames.size(), 11);
    constexpr int kFireColour = 0xff6b5e;
    EXPECT_GT(std::ranges::count(frames[0], kXColour), 0);
    for (const std::size_t frame : {0, 1, 2, 10}) {
        EXPECT_EQ(std::ranges::count(frames[frame], kFireColour) > 0, frame >= 2) << frame;
    }
}

}  // namespace
}  // namespace noughts::pictures
