// Getting a connection on which the server has spoken.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string_view>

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
    Connector(Loop& loop, const Options& options, Listener listener);
    ~Connector();
    Connector(const Connector&) = delete;
    Connector& operator=(const Connector&) = delete;

    /// Does nothing while it is under way.
    void start();
    void stop();

private:
    using Attempts = std::list<std::shared_ptr<Link>>;

    void attempt();
    void succeed(Attempts::iterator link, std::string_view greeting);
    void fail(const Loss& loss);

    Loop* loop_;
    const Options* options_;
    Listener listener_;
    Attempts attempts_;  ///< The first and the latest.
    Timer deadline_;
    Timer another_;
};

}  // namespace noughts::sdk
