#include "client/desktop/link/connection.hpp"

#include <map>

#include "client/sdk/client.hpp"

namespace noughts::desktop {

Network::Network(Inbox& window) : inbox(window), thread([this] { loop.run(); }) {}

Network::~Network() {
    loop.post([this] { loop.stop(); });
}

struct Connection::Ends {
    std::unique_ptr<sdk::Client> client;  ///< Only for the SDK's thread. The rest is only for the window's.
    std::function<void(const sdk::Event&)> listener;
    std::map<int, OnAnswer> unanswered;
    int asked = 0;
    bool open = true;
};

Connection::Connection(Network& network, sdk::Options options, std::function<void(const sdk::Event&)> listener)
    : network_(network), ends_(std::make_shared<Ends>()) {
    ends_->listener = std::move(listener);
    options.forPerson = true;
    network.loop.post([&network, ends = ends_, options = std::move(options)] {
        ends->client = std::make_unique<sdk::Client>(network.loop, options);
        ends->client->onEvent([&network, ends](const sdk::Event& event) {
            network.inbox.post([ends, event] {
                if (ends->open && ends->listener) ends->listener(event);
            });
        });
    });
}

Connection::~Connection() {
    ends_->open = false;
    for (auto& [id, done] : std::exchange(ends_->unanswered, {})) failLater(network_.inbox, std::move(done));
    network_.loop.post([ends = ends_] { ends->client.reset(); });
}

void Connection::ask(proto::Request request, OnAnswer done) {
    const int id = ++ends_->asked;
    ends_->unanswered.emplace(id, std::move(done));
    const OnAnswer hand = [&inbox = network_.inbox, ends = ends_, id](const proto::Answer& answer) {
        inbox.post([ends, id, answer] {
            if (const auto waiting = ends->unanswered.extract(id); waiting && waiting.mapped())
                waiting.mapped()(answer);
        });
    };
    network_.loop.post([ends = ends_, request = std::move(request), hand] {
        ends->client->askAny(request, [hand](const Result<proto::Answer, sdk::Error>& answer) {
            answer ? hand(*answer) : hand(static_cast<const proto::Error&>(answer.error()));
        });
    });
}

void Connection::look(std::optional<std::string> gameId) {
    network_.loop.post([ends = ends_, gameId = std::move(gameId)] { ends->client->look(gameId); });
}

void failLater(Inbox& inbox, OnAnswer done) {
    if (!done) return;
    inbox.post([done = std::move(done)] {
        done(proto::Error{proto::ErrorCode::Unavailable, "There is no connection just now. Try again in a moment."});
    });
}

}  // namespace noughts::desktop
