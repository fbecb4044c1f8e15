// The SDK runs on a thread of its own, so that the window can sleep, and never waits for the network.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "client/desktop/link/inbox.hpp"
#include "client/sdk/events.hpp"
#include "client/sdk/loop.hpp"
#include "client/sdk/options.hpp"

namespace noughts::desktop {

/// Gets the fields of an `ok`, or a proto::Error.
using OnAnswer = std::function<void(const proto::Answer&)>;

/// The SDK's thread. It outlives its connections.
struct Network {
    explicit Network(Inbox& window);
    ~Network();

    Inbox& inbox;
    sdk::Loop loop;
    std::jthread thread;
};

/// A person's sdk::Client as the window's thread sees it. All callbacks come through the inbox.
class Connection {
public:
    Connection(Network& network, sdk::Options options, std::function<void(const sdk::Event&)> listener);
    /// Unanswered requests fail. No more events are told.
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void ask(proto::Request request, OnAnswer done);
    void look(std::optional<std::string> gameId);

private:
    struct Shared;

    Network& network_;
    std::shared_ptr<Shared> shared_;
};

/// Has `done` told, later, that there is no connection.
void failLater(Inbox& inbox, OnAnswer done);

}  // namespace noughts::desktop
