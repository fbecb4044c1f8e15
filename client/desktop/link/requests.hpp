#pragma once

#include <memory>
#include <string>

#include "client/desktop/link/session.hpp"

namespace noughts::desktop {

using OnError = std::function<void(const proto::Error&)>;

/// The requests of one screen. Answers that come after it has gone are dropped.
class Requests {
public:
    explicit Requests(Session& session) : session_(session) {}

    /// Why the last request failed.
    Words problem;

    [[nodiscard]] bool busy() const { return *unanswered_ > 0; }

    /// Calls `done` if the server agrees. Otherwise it calls `failed`, or without that sets `problem`.
    template <class Request>
    void ask(Request request, std::function<void(const proto::ReplyTo<Request>&)> done = {}, OnError failed = {}) {
        session_.ask(std::move(request), expecting<proto::ReplyTo<Request>>(std::move(done), std::move(failed)));
    }

    /// The callback of such a request, for a caller that sends the request itself.
    template <class Fields>
    OnAnswer expecting(std::function<void(const Fields&)> done, OnError failed = {}) {
        problem.clear();
        ++*unanswered_;
        return [this, done = std::move(done), failed = std::move(failed),
                alive = std::weak_ptr(unanswered_)](const proto::Answer& answer) {
            if (alive.expired()) return;
            --*unanswered_;
            if (const auto* error = answer.as<proto::Error>())
                return failed ? failed(*error) : void(problem = reasonOf(*error));
            if (done) done(answer.get<Fields>());
        };
    }

private:
    Session& session_;
    std::shared_ptr<int> unanswered_ = std::make_shared<int>(0);
};

}  // namespace noughts::desktop
