// A client for programs that read from top to bottom.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "client/sdk/client.hpp"

namespace noughts::sdk {

/// Events that a BlockingClient keeps until they are taken. Past this, the oldest is dropped.
inline constexpr std::size_t kMaxUnreadEvents = 10'000;

/// A Client with a loop of its own, whose calls wait.
///
/// The connection is served only during those calls. A server drops it after 45 s without one, and the next
/// request other than a move may then fail.
class BlockingClient {
public:
    /// Starts to connect.
    explicit BlockingClient(Options options) : client_(loop_, std::move(options)) {
        client_.onEvent([this](const Event& event) {
            if (events_.size() == kMaxUnreadEvents) events_.pop_front();
            events_.push_back(event);
        });
    }

    /// Sends a request as Client::ask does, and waits for its reply.
    template <class Request>
    [[nodiscard]] Reply<Request> ask(Request request) {
        std::optional<Reply<Request>> reply;
        client_.ask(std::move(request), [&](Reply<Request> given) { reply.emplace(std::move(given)); });
        loop_.runUntil([&] { return reply.has_value(); });
        return std::move(*reply);
    }

    /// As Client::look. The server has been told by the time that the next request is answered.
    void look(std::optional<std::string> gameId) { client_.look(std::move(gameId)); }

    /// The oldest event not yet taken. Empty if none comes within `timeout`.
    [[nodiscard]] std::optional<Event> nextEvent(proto::Millis timeout) {
        bool late = false;
        Timer timer(loop_);
        timer.start(timeout, [&] { late = true; });
        loop_.runUntil([&] { return late || !events_.empty(); });
        if (events_.empty()) return std::nullopt;
        std::optional<Event> event = std::move(events_.front());
        events_.pop_front();
        return event;
    }

private:
    Loop loop_;
    std::deque<Event> events_;
    Client client_;
};

}  // namespace noughts::sdk
