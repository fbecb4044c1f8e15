#include "client/desktop/link/connection.hpp"

#include <map>

#include "client/sdk/client.hpp"

namespace noughts::desktop {

Network::Network(Inbox& window) : inbox(window), thread([this] { loop.run(); }) {}

Network::~Network() {
    loop.post([this] { loop.stop(); });
}

struct Connection::Shared {
    std::unique_ptr<sdk::Client> client;  ///< Only for the SDK's thread. The rest is only for the window's.
    std::function<void(const sdk::Event&)> listener;
    std::map<int, OnAnswer> unanswered;
    int asked = 0;
    bool open = true;
};

Connection::Connection(Network& network, sdk::Options options, std::function<void(const sdk::Event&)> listener)
    : network_(network), shared_(std::make_shared<Shared>()) {
    shared_->listener = std::move(listener);
    options.forPerson = true;
    network.loop.post([&network, shared = shared_, options = std::move(options)] {
        shared->client = std::make_unique<sdk::Client>(network.loop, options);
        shared->client->onEvent([&network, shared](const sdk::Event& event) {
            network.inbox.post([shared, event] {
                if (shared->open && shared->listener) shared->listener(event);
            });
        });
    });
}

Connection::~Connection() {
    shared_->open = false;
    for (auto& [id, done] : std::exchange(shared_->unanswered, {})) failLater(network_.inbox, std::move(done));
    network_.loop.post([shared = shared_] { shared->client.reset(); });
}

void Connection::ask(proto::Request request, OnAnswer done) {
    const int id = ++shared_->asked;
    shared_->unanswered.emplace(id, std::move(done));
    const OnAnswer hand = [&inbox = network_.inbox, shared = shared_, id](const proto::Answer& answer) {
        inbox.post([shared, id, answer] {
            if (const auto waiting = shared->unanswered.extract(id); waiting && waiting.mapped())
                waiting.mapped()(answer);
        });
    };
    network_.loop.post([shared = shared_, request = std::move(request), hand] {
        shared->client->askAny(request, [hand](const Result<proto::Answer, sdk::Error>& answer) {
            answer ? hand(*answer) : hand(static_cast<const proto::Error&>(answer.error()));
        });
    });
}

void Connection::look(std::optional<std::string> gameId) {
    network_.loop.post([shared = shared_, gameId = std::move(gameId)] { shared->client->look(gameId); });
}

void failLater(Inbox& inbox, OnAnswer done) {
    if (!done) return;
    inbox.post([done = std::move(done)] {
        done(proto::Error{proto::ErrorCode::Unavailable, "There is no connection just now. Try again in a moment."});
    });
}

}  // namespace noughts::desktop
