#include "server/pictures/pictures.hpp"

#include <algorithm>

#include "server/pictures/board.hpp"
#include "server/pictures/formats.hpp"
#include "server/pictures/puzzle_board.hpp"

namespace noughts::pictures {

namespace {

constexpr int kGifSide = 540;
constexpr Point kPreview{1200, 630};

// In hundredths of a second. A long game is played faster.
constexpr int kWholeGame = 2400;
constexpr int kQuickestFrame = 12;
constexpr int kSlowestFrame = 70;
constexpr int kLastFrame = 350;
constexpr int kFlightFrame = 22;

constexpr std::size_t kTurnsAnimated = 50;

}  // namespace

std::string gifOf(const rules::Variant& variant, std::span<const Move> moves) {
    Board board(variant, kGifSide);
    Gif gif(board.canvas(), Board::palette());
    const int frame = std::clamp(kWholeGame / (static_cast<int>(moves.size()) + 1), kQuickestFrame, kSlowestFrame);
    for (const Move& move : moves) {
        gif.addFrame(frame);
        board.play(move.cell());
    }
    gif.addFrame(kLastFrame);
    return gif.finish();
}

std::string pngOf(const rules::Variant& variant, std::span<const Move> moves) {
    Board board(variant, static_cast<int>(kPreview.y), kPreview);
    for (const Move& move : moves) board.play(move.cell());
    return png(board.canvas(), Board::palette());
}

std::string gifOf(const Attempt& attempt) {
    const auto turns = scenesOf(attempt);
    std::vector<std::pair<Scene, int>> frames;
    for (const auto& turn : std::span(turns).last(std::min(turns.size(), kTurnsAnimated))) {
        for (const Scene& scene : turn) {
            if (frames.empty() || frames.back().first != scene) frames.emplace_back(scene, kFlightFrame);
        }
        frames.back().second = kSlowestFrame;
    }
    frames.back().second = kLastFrame;

    PuzzleBoard board(kGifSide);
    Gif gif(board.canvas(), PuzzleBoard::palette());
    for (const auto& [scene, hundredths] : frames) {
        board.show(scene);
        gif.addFrame(hundredths);
    }
    return gif.finish();
}

std::string pngOf(const Attempt& attempt) {
    PuzzleBoard board(static_cast<int>(kPreview.y), kPreview);
    board.show(scenesOf(attempt).back().back());
    return png(board.canvas(), PuzzleBoard::palette());
}

}  // namespace noughts::pictures
