// Synthesises the tunes and the music. It knows no device.
#pragma once

#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace noughts::desktop {

class Mixer {
public:
    static constexpr int kRate = 44'100;

    /// Starts one of the browser's tunes or effects in a sound set, `delay` seconds from now.
    void play(std::string_view tune, std::string_view set, double delay);
    void setMusic(bool on);
    [[nodiscard]] bool silent() const { return voices_.empty() && !music_; }
    /// Writes the next samples.
    void mix(std::span<float> samples);

private:
    struct Voice {
        std::string_view wave;
        double hertz = 0, slidesTo = 0, start = 0, length = 0, volume = 0;
        bool music = false;
        double sharpness = 0;  ///< Above 0, the voice is noise, and `wave` names its filter.
        double phase = 0, low = 0, band = 0;
    };

    void writeMusic(double until);
    double next(Voice& voice, double hertz);

    std::vector<Voice> voices_;
    std::minstd_rand noise_;
    double now_ = 0;
    bool music_ = false;
    double musicStart_ = 0;
    std::size_t nextNote_ = 0;
};

}  // namespace noughts::desktop
