// Ctrl-C and its like, as a request to stop.
#pragma once

#include <pthread.h>

#include <csignal>
#include <stop_token>
#include <thread>

namespace noughts::cli {

/// While this lives, SIGINT, SIGTERM, SIGQUIT and SIGHUP stop its token in place of ending the program, and a closed
/// pipe is only an error. Make it before any other thread, which then inherits the signal mask.
class Interrupts {
public:
    Interrupts() {
        sigemptyset(&signals_);
        for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
            struct sigaction action{};
            sigaction(signal, nullptr, &action);
            // Under nohup, SIGHUP stays ignored.
            if (signal != SIGHUP || action.sa_handler != SIG_IGN) sigaddset(&signals_, signal);
        }
        sigset_t blocked = signals_;
        sigaddset(&blocked, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &blocked, &before_);
        waiter_ = std::thread([this] {
            int signal = 0;
            sigwait(&signals_, &signal);
            source_.request_stop();
        });
    }

    ~Interrupts() {
        pthread_kill(waiter_.native_handle(), SIGINT);
        waiter_.join();
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }

    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    sigset_t signals_{};
    sigset_t before_{};
    std::stop_source source_;
    std::thread waiter_;
};

}  // namespace noughts::cli
