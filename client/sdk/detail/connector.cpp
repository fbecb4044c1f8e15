#include "client/sdk/detail/connector.hpp"

#include <algorithm>
#include <utility>

#include "client/sdk/detail/backoff.hpp"

namespace noughts::sdk {

Connector::Connector(Loop& loop, const Options& options, Listener listener)
    : loop_(&loop), options_(&options), listener_(std::move(listener)), deadline_(loop), another_(loop) {}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio declares that cancelling a timer may fail, and it never does.
Connector::~Connector() {
    stop();
}

void Connector::start() {
    if (!attempts_.empty()) return;
    deadline_.start(options_->connectTimeout, [this] { fail({"it did not answer in time"}); });
    attempt();
}

void Connector::stop() {
    deadline_.cancel();
    another_.cancel();
    for (const auto& link : std::exchange(attempts_, {})) {
        if (link) link->close();
    }
}

void Connector::attempt() {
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

void Connector::succeed(Attempts::iterator link, std::string_view greeting) {
    std::shared_ptr<Link> open = std::move(*link);
    stop();
    const auto onOpen = listener_.onOpen;
    onOpen(std::move(open), greeting);
}

void Connector::fail(const Loss& loss) {
    stop();
    const auto onFailed = listener_.onFailed;
    onFailed(loss);
}

}  // namespace noughts::sdk
