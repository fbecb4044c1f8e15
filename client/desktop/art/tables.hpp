// The drawings, lessons and tunes in assets/, which generate.mjs turns into these tables at build time.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace noughts::desktop {

/// One SVG path of a drawing such as `icon/flag`, `badge/night-owl`, `portrait/easy` or `mark/crayon/x`.
struct ArtLayer {
    std::string_view name;
    std::string_view path;
    std::uint32_t colour = 0;
    double width = 0;  ///< In a portrait, a layer with no width is filled.
};

/// See assets/README.md. A list of cells is written as `0,0 1,2`.
struct LessonStep {
    std::string_view variant, about, title, ask, done, x, o, goal, sentTo, boards, boardsAfter, line;
};

/// See assets/README.md. A board is its 36 cells.
struct PuzzleStep {
    std::string_view title, ask, done, move, allowed, flight;
    std::string_view board, launcher, missile, boardAfter, launcherAfter, missileAfter;
};

struct TuneNote {
    std::string_view tune, wave;
    double hertz = 0, start = 0, step = 0;
};

/// One of the tones that make a note in a sound set. Pitches are multiples of the note's, and times of its step.
struct Partial {
    std::string_view set, wave;
    double pitch = 0, slidesTo = 0, after = 0, lasts = 0, volume = 0;
};

/// Noise through a filter that sweeps from one pitch to another.
struct Effect {
    std::string_view name, filter;
    double sharpness = 0, from = 0, to = 0, seconds = 0, volume = 0;
};

struct MusicNote {
    int semitones = 0, beat = 0, beats = 0;
};

std::span<const ArtLayer> artLayers();
std::span<const LessonStep> lessonSteps();
std::span<const PuzzleStep> puzzleSteps();
std::span<const TuneNote> tuneNotes();
std::span<const Partial> partials();
std::span<const Effect> effects();
std::span<const MusicNote> musicNotes();

}  // namespace noughts::desktop
