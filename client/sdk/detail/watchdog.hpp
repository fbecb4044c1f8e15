// Finding out whether the server can still be heard.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "client/sdk/events.hpp"
#include "client/sdk/loop.hpp"
#include "client/sdk/options.hpp"

namespace noughts::sdk {

/// Has a silent server pinged, and judges the link by the answer.
///
/// Each wait starts when the one before it has ended, so a program whose loop was not running blames no server.
class Watchdog {
public:
    /// `onChange` and `onDead` may destroy the watchdog.
    struct Listener {
        std::function<void()> ping;
        std::function<void(LinkState)> onChange;
        std::function<void()> onDead;
    };

    /// `options` must outlive it.
    Watchdog(Loop& loop, const Options& options, Listener listener)
        : options_(&options), listener_(std::move(listener)), timer_(loop) {}

    /// Watches a new link.
    void start() {
        stop();
        watching_ = true;
        heardAt_ = Clock::now();
        listen();
    }

    void stop() {
        timer_.cancel();
        watching_ = asking_ = slow_ = false;
        state_ = LinkState::Good;
        pingedAt_.reset();
        roundTrip_ = {};
    }

    /// While `timeCounts`, a silent server is pinged after only `Options::probeAfter`.
    void hurry(bool timeCounts) {
        if (std::exchange(hurried_, timeCounts) == timeCounts || !watching_ || state_ == LinkState::Silent) return;
        asking_ ? await() : listen();
    }

    /// A message or a pong has come.
    void hear(bool isPong) {
        if (!watching_) return;
        heardAt_ = Clock::now();
        if (isPong && pingedAt_) {
            const auto taken = std::chrono::ceil<proto::Millis>(heardAt_ - *pingedAt_);
            // One late answer is a hiccup, or a server that was frozen.
            slow_ = std::min(taken, std::exchange(roundTrip_, taken)) > kSlow;
            pingedAt_.reset();
        }
        if (std::exchange(asking_, false)) listen();
        change(slow_ ? LinkState::Slow : LinkState::Good);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// The server refunds up to this much of a move's round trip to the clock.
    static constexpr proto::Millis kSlow{500};

    [[nodiscard]] proto::Millis halfOfSilence() const { return options_->silenceTimeout / 2; }
    [[nodiscard]] bool hurries() const { return hurried_ && options_->probeAfter < halfOfSilence(); }

    [[nodiscard]] proto::Millis untilPing() const {
        const auto due = heardAt_ + (hurries() ? options_->probeAfter : halfOfSilence());
        return std::chrono::ceil<proto::Millis>(due - Clock::now());
    }

    void listen() {
        timer_.start(untilPing(), [this] {
            if (untilPing() > proto::Millis::zero()) return listen();
            asking_ = true;
            if (!pingedAt_) pingedAt_ = Clock::now();
            listener_.ping();
            await();
        });
    }

    void await() {
        if (!hurries()) return dieAfter(halfOfSilence());
        const proto::Millis patience = options_->probeAfter / 2 + std::min(roundTrip_, options_->probeAfter);
        timer_.start(patience, [this, patience] {
            dieAfter(options_->silenceTimeout - options_->probeAfter - patience);
            change(LinkState::Silent);
        });
    }

    void dieAfter(proto::Millis time) { timer_.start(time, listener_.onDead); }

    void change(LinkState state) {
        if (std::exchange(state_, state) == state) return;
        const auto onChange = listener_.onChange;
        onChange(state);
    }

    const Options* options_;
    Listener listener_;
    Timer timer_;
    Clock::time_point heardAt_;
    std::optional<Clock::time_point> pingedAt_;  ///< Of the oldest ping that has had no pong.
    proto::Millis roundTrip_{};
    LinkState state_ = LinkState::Good;
    bool watching_ = false;
    bool hurried_ = false;
    bool asking_ = false;  ///< Nothing has come since a ping.
    bool slow_ = false;
};

}  // namespace noughts::sdk
