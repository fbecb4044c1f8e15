#pragma once

#include <memory>
#include <string>

#include "client/desktop/link/session.hpp"

namespace noughts::desktop {

/// The requests of one screen. Answers that come after it has gone are dropped.
class Requests {
public:
    explicit Requests(Session& session) : session_(session) {}

    /// Why the last request failed.
    std::string problem;

    [[nodiscard]] bool busy() const { return *unanswered_ > 0; }

    /// Calls `done` if the server agrees, and otherwise sets `problem`.
    template <class Request>
    void ask(Request request, std::function<void(const proto::ReplyTo<Request>&)> done = {}) {
        session_.ask(std::move(request), expecting<proto::ReplyTo<Request>>(std::move(done)));
    }

    template <class Fields>
    OnAnswer expecting(std::function<void(const Fields&)> done) {
        problem.clear();
        return guarded([this, done = std::move(done)](const proto::Answer& answer) {
            if (const auto* error = answer.as<proto::Error>()) {
                problem = error->message;
            } else if (done) {
                done(answer.get<Fields>());
            }
        });
    }

    /// For an answer whose errors the caller handles.
    OnAnswer guarded(OnAnswer done) {
        ++*unanswered_;
        return [alive = std::weak_ptr(unanswered_), done = std::move(done)](const proto::Answer& answer) {
            if (const auto unanswered = alive.lock()) {
                --*unanswered;
                done(answer);
            }
        };
    }

private:
    Session& session_;
    std::shared_ptr<int> unanswered_ = std::make_shared<int>(0);
};

}  // namespace noughts::desktop
