// A connection to a server that looks after itself.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/sdk/events.hpp"
#include "client/sdk/loop.hpp"
#include "client/sdk/options.hpp"

namespace noughts::sdk {

/// Requests that a client holds unanswered. More fail with Fate::NotSent.
inline constexpr std::size_t kMaxUnanswered = 1000;

/// Connects, signs in, and does both again whenever the connection is lost. No call waits for the network.
///
/// Use it on its loop's thread. Callbacks come from the loop, never from within a call to the client, and never
/// after its destruction, which a callback may bring about.
class Client {
public:
    /// Starts to connect.
    Client(Loop& loop, Options options);
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Sends a request, such as proto::GameMove, and calls `done` once with its reply.
    ///
    /// With no connection, the request waits for the next attempt and fails with it. It also fails if the connection
    /// is lost before the answer. A move does neither: it is sent again until the server accepts or refuses it.
    /// After a request that signs in or out, the client reconnects as that account or as a visitor.
    template <class Request>
    void ask(Request request, std::function<void(Reply<Request>)> done = {}) {
        askAny(std::move(request), [done = std::move(done)](Result<proto::Answer, Error> answer) {
            if (!done) return;
            if (!answer) return done(tl::unexpected(std::move(answer.error())));
            done(std::move(*answer).template get<proto::ReplyTo<Request>>());
        });
    }

    /// The same for a request whose type is known only at run time. `done` must be set.
    void askAny(proto::Request request, std::function<void(Result<proto::Answer, Error>)> done);

    /// Says which game a person is being shown, or none. The client says it again first on each new connection.
    ///
    /// A clock may wait until its player looks. A client that never calls this, and is not Options::forPerson,
    /// looks at all its games, as a bot should.
    void look(std::optional<std::string> gameId);

    /// Adds a listener for one kind of event, such as Connected or proto::GameMoved.
    template <class Kind>
    void on(std::function<void(const Kind&)> listener) {
        onEvent([listener = std::move(listener)](const Event& event) {
            if (const auto* wanted = std::get_if<Kind>(&event)) listener(*wanted);
        });
    }

    /// Adds a listener for all events. Listeners are called in the order in which they were added.
    void onEvent(std::function<void(const Event&)> listener);

private:
    class State;

    std::shared_ptr<State> state_;
};

}  // namespace noughts::sdk
