#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "client/desktop/sound/mixer.hpp"

namespace noughts::desktop {

/// Feeds a mixer to the sound device, from a thread that sleeps while there is nothing to hear. Without a device it
/// is silent.
class Speaker {
public:
    Speaker();

    void change(const std::function<void(Mixer&)>& how);

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Mixer mixer_;
    std::jthread thread_;
};

}  // namespace noughts::desktop
