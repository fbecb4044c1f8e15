#include "lan/avahi_thread.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

#include <avahi-client/client.h>
#include <avahi-common/simple-watch.h>

namespace noughts::lan {

class AvahiThread::Shared {
public:
    explicit Shared(std::unique_ptr<Task> task) : task_(std::move(task)) { task_->shared_ = this; }
    ~Shared() { ::close(alarm_); }
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;

    void run() {
        constexpr int kRetryMillis = 1000;
        while (!stopped_) {
            runConnection();
            task_->noteUnavailable();
            pollfd alarm{.fd = alarm_, .events = POLLIN};
            ::poll(&alarm, 1, kRetryMillis);
        }
    }

    void stop() {
        const std::lock_guard lock(reporting_);
        stopped_ = true;
        ::eventfd_write(alarm_, 1);
    }

    void report(const std::function<void()>& tell) {
        const std::lock_guard lock(reporting_);
        if (!stopped_) tell();
    }

    void giveUp() { failed_ = true; }

private:
    /// Connects to Avahi, and runs the task until that connection ends.
    void runConnection() {
        const std::unique_ptr<AvahiSimplePoll, decltype(&avahi_simple_poll_free)> loop(avahi_simple_poll_new(),
                                                                                       avahi_simple_poll_free);
        if (!loop || alarm_ < 0) return;
        const AvahiPoll* api = avahi_simple_poll_get(loop.get());
        api->watch_new(api, alarm_, AVAHI_WATCH_IN, [](AvahiWatch*, int, AvahiWatchEvent, void*) {}, nullptr);

        const auto noteChange = [](AvahiClient*, AvahiClientState, void* flag) { *static_cast<bool*>(flag) = true; };
        bool changed = true;
        // With this flag the client waits for the daemon, though not for D-Bus.
        const std::unique_ptr<AvahiClient, decltype(&avahi_client_free)> client(
            avahi_client_new(api, AVAHI_CLIENT_NO_FAIL, noteChange, &changed, nullptr), avahi_client_free);
        if (!client) return;

        failed_ = false;
        while (!stopped_ && !failed_) {
            if (std::exchange(changed, false)) {
                follow(*client);
            } else if (avahi_simple_poll_iterate(loop.get(), -1) != 0) {
                break;
            }
        }
        task_->end();
    }

    /// Each change begins the task anew, as the host's name may be another by then.
    void follow(AvahiClient& client) {
        task_->end();
        const AvahiClientState state = avahi_client_get_state(&client);
        if (state == AVAHI_CLIENT_CONNECTING) task_->noteUnavailable();
        if (state == AVAHI_CLIENT_FAILURE || (state == AVAHI_CLIENT_S_RUNNING && !task_->begin(client))) giveUp();
    }

    std::unique_ptr<Task> task_;
    int alarm_ = ::eventfd(0, EFD_CLOEXEC);
    std::mutex reporting_;
    std::atomic<bool> stopped_ = false;
    bool failed_ = false;
};

void AvahiThread::Task::report(const std::function<void()>& tell) const {
    shared_->report(tell);
}

void AvahiThread::Task::giveUp() const {
    shared_->giveUp();
}

AvahiThread::AvahiThread(std::unique_ptr<Task> task) : shared_(std::make_shared<Shared>(std::move(task))) {
    std::thread([shared = shared_] { shared->run(); }).detach();
}

AvahiThread::~AvahiThread() {
    shared_->stop();
}

}  // namespace noughts::lan
