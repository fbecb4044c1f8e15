// Getting a connection on which the server has spoken.
#pragma once

#include <algorithm>
#include <functional>
#include <list>
#include <memory>
#include <string_view>
#include <utility>

#include "client/sdk/detail/backoff.hpp"
#include "client/sdk/detail/link.hpp"

namespace noughts::sdk {

/// Opens a link, and hands it over with the server's first message.
///
/// The system repeats an unanswered TCP handshake ever more slowly, and so would be late to find a server that is
/// back. A fresh attempt therefore runs beside the first. Once one has reached the server, which may only be busy, they
/// come half as often.
class Connector {
public:
    /// Either may destroy the connector. One of them is called for each start().
    struct Listener {
        std::function<void(std::shared_ptr<Link>, std::string_view greeting)> onOpen;
        std::function<void(const Loss&)> onFailed;
    };

    /// `options` must outlive it.
    Connector(Loop& loop, const Options& options, Listener listener)
        : loop_(&loop), options_(&options), listener_(std::move(listener)), deadline_(loop), another_(loop) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): Asio declares that cancelling a timer may fail, and it never does.
    ~Connector() { stop(); }
    Connector(const Connector&) = delete;
    Connector& operator=(const Connector&) = delete;

    /// Does nothing while it is under way.
    void start() {
        if (!attempts_.empty()) return;
        deadline_.start(options_->connectTimeout, [this] { fail({"it did not answer in time"}); });
        attempt();
    }
    void stop() {
        deadline_.cancel();
        another_.cancel();
        for (const auto& link : std::exchange(attempts_, {})) {
            if (link) link->close();
        }
    }

private:
    using Attempts = std::list<std::shared_ptr<Link>>;

    void attempt() {
        if (attempts_.size() > 1) {
            attempts_.back()->close();
            attempts_.pop_back();
        }
        const auto place = attempts_.emplace(attempts_.end());
        *place = Link::open(*loop_, *options_,
                            {.onMessage = [this, place](std::string_view text) { succeed(place, text); },
                             .onLost = [this](const Loss& loss) { fail(loss); }});
        another_.start(kLongestRetryWhileAway, [this] {
            if (std::ranges::none_of(attempts_, [](const auto& link) { return link->hasReached(); })) return attempt();
            another_.start(kLongestRetryWhileAway, [this] { attempt(); });
        });
    }
    void succeed(Attempts::iterator link, std::string_view greeting) {
        std::shared_ptr<Link> open = std::move(*link);
        stop();
        const auto onOpen = listener_.onOpen;
        onOpen(std::move(open), greeting);
    }
    void fail(const Loss& loss) {
        stop();
        const auto onFailed = listener_.onFailed;
        onFailed(loss);
    }

    Loop* loop_;
    const Options* options_;
    Listener listener_;
    Attempts attempts_;  ///< The first and the latest.
    Timer deadline_;
    Timer another_;
};

}  // namespace noughts::sdk
