#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include <SDL.h>

#include "client/desktop/sound/mixer.hpp"

namespace noughts::desktop {

/// Feeds a mixer to the sound device, from a thread that sleeps while there is nothing to hear. Without a device it
/// is silent.
class Speaker {
public:
    Speaker() {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
            thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }

    void change(const std::function<void(Mixer&)>& how) {
        const std::scoped_lock lock(mutex_);
        how(mixer_);
        if (!thread_.joinable()) mixer_ = {};
        changed_.notify_one();
    }

private:
    static constexpr int kChunk = 512;
    /// An open device costs CPU even in silence, and opening one delays a sound.
    static constexpr std::chrono::seconds kStaysOpen{10};

    void run(const std::stop_token& stop) {
        const auto audible = [this] { return !mixer_.silent(); };
        const SDL_AudioSpec wanted{.freq = Mixer::kRate, .format = AUDIO_F32SYS, .channels = 1, .samples = kChunk};
        std::array<float, kChunk> chunk{};
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, audible) && !stop.stop_requested()) {
            lock.unlock();
            const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
            if (device != 0) SDL_PauseAudioDevice(device, 0);
            lock.lock();
            while (device != 0 && changed_.wait_for(lock, stop, kStaysOpen, audible) && !stop.stop_requested()) {
                while (audible() && SDL_GetQueuedAudioSize(device) < 4 * sizeof chunk) {
                    mixer_.mix(chunk);
                    if (SDL_QueueAudio(device, chunk.data(), sizeof chunk) != 0) break;
                }
                changed_.wait_for(lock, stop, std::chrono::milliseconds(10), [] { return false; });
            }
            if (device == 0) {
                // One may be plugged in later.
                changed_.wait_for(lock, stop, std::chrono::minutes(1), [] { return false; });
                mixer_ = {};
                continue;
            }
            lock.unlock();
            SDL_CloseAudioDevice(device);
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Mixer mixer_;
    std::jthread thread_;
};

}  // namespace noughts::desktop
