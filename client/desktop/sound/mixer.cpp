#include "client/desktop/sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/desktop/art/tables.hpp"

namespace noughts::desktop {

namespace {

constexpr double kBeat = 0.34;
constexpr double kAttack = 0.01;
constexpr double kFadesTo = 0.005;

double waveAt(std::string_view wave, double phase) {
    if (wave == "square") return phase < 0.5 ? 1 : -1;
    return wave == "triangle" ? 4 * std::abs(phase - 0.5) - 1 : std::sin(2 * std::numbers::pi * phase);
}

}  // namespace

void Mixer::play(std::string_view tune, std::string_view set, double delay) {
    if (std::ranges::count(partials(), set, &Partial::set) == 0) set = "";
    for (const Effect& each : effects()) {
        if (each.name == tune)
            voices_.push_back(
                {each.filter, each.from, each.to, now_ + delay, each.seconds, each.volume, false, each.sharpness});
    }
    for (const TuneNote& note : tuneNotes()) {
        for (const Partial& part : partials()) {
            if (note.tune != tune || part.set != set) continue;
            voices_.push_back({part.wave.empty() ? note.wave : part.wave, note.hertz * part.pitch,
                               note.hertz * part.slidesTo, now_ + delay + note.start + part.after * note.step,
                               part.lasts * note.step, part.volume});
        }
    }
}

void Mixer::setMusic(bool on) {
    if (on == music_) return;
    music_ = on;
    musicStart_ = now_;
    nextNote_ = 0;
    std::erase_if(voices_, [](const Voice& voice) { return voice.music; });
}

void Mixer::writeMusic(double until) {
    const auto notes = musicNotes();
    while (musicStart_ + notes[nextNote_].beat * kBeat < until) {
        const MusicNote& note = notes[nextNote_];
        const double hertz = 261.63 * std::exp2(note.semitones / 12.0);
        voices_.push_back({"sine", hertz, hertz, musicStart_ + note.beat * kBeat, note.beats * kBeat, 0.05, true});
        nextNote_ = (nextNote_ + 1) % notes.size();
        const int wholeBars = note.beat - note.beat % 8 + 8;
        if (nextNote_ == 0) musicStart_ += wholeBars * kBeat;
    }
}

double Mixer::next(Voice& voice, double hertz) {
    if (voice.sharpness == 0) {
        voice.phase = std::fmod(voice.phase + hertz / kRate, 1);
        return waveAt(voice.wave, voice.phase);
    }
    // A state-variable filter.
    const double tuning = 2 * std::sin(std::numbers::pi * hertz / kRate);
    voice.low += tuning * voice.band;
    voice.band +=
        tuning * (std::uniform_real_distribution(-1.0, 1.0)(noise_) - voice.low - voice.band / voice.sharpness);
    return voice.wave == "lowpass" ? voice.low : voice.band / voice.sharpness;
}

void Mixer::mix(std::span<float> samples) {
    const double end = now_ + static_cast<double>(samples.size()) / kRate;
    if (music_) writeMusic(end);
    std::ranges::fill(samples, 0.0F);
    for (Voice& voice : voices_) {
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const double age = now_ + static_cast<double>(i) / kRate - voice.start;
            if (age < 0 || age > voice.length) continue;
            const double part = age / voice.length;
            const double hertz = voice.hertz * std::pow(voice.slidesTo / voice.hertz, part);
            const double loudness = voice.volume * std::min(1.0, age / kAttack) * std::pow(kFadesTo, part);
            samples[i] += static_cast<float>(loudness * next(voice, hertz));
        }
    }
    now_ = end;
    std::erase_if(voices_, [&](const Voice& voice) { return voice.start + voice.length < end; });
}

}  // namespace noughts::desktop
