#include "client/sdk/client.hpp"

#include <list>
#include <map>

#include "client/sdk/detail/backoff.hpp"
#include "client/sdk/detail/link.hpp"
#include "proto/client_codec.hpp"
#include "proto/codec.hpp"

namespace noughts::sdk {

namespace {

using proto::ErrorCode;
using Done = std::function<void(Result<proto::Answer, Error>)>;

/// The id of the client's own sign-in. The program's requests count from 1.
constexpr std::int64_t kResumeId = 0;

/// The wait before a move is sent again to a server that could not store it.
constexpr proto::Millis kMoveRetry{1000};

struct Pending {
    proto::Request request;
    Done done;
    bool sent = false;

    [[nodiscard]] bool isMove() const { return std::holds_alternative<proto::GameMove>(request); }
};

tl::unexpected<Error> failure(Fate fate, std::string message) {
    return tl::unexpected(Error{{.code = ErrorCode::Unavailable, .message = std::move(message)}, fate});
}

bool signsOut(const proto::Request& request, const proto::Error* error) {
    const std::string_view type = std::visit([](const auto& each) { return each.kType; }, request);
    if (error != nullptr) return error->code == ErrorCode::BadCredentials && type.starts_with("auth.");
    return type == proto::AuthLogout::kType || type == proto::AccountDelete::kType;
}

}  // namespace

class Client::State : public std::enable_shared_from_this<State> {
public:
    State(Loop& loop, Options options)
        : loop_(&loop),
          options_(std::move(options)),
          backoff_(options_.firstRetry, options_.longestRetry, std::random_device()()),
          timer_(loop) {}

    // A callback may destroy the Client, so whatever leads to one holds this state until it is done.
    void connect() {
        link_ = Link::open(*loop_, options_,
                           {[this](std::string_view text) { shared_from_this()->receive(text); },
                            [this](const std::string& why) { shared_from_this()->lose(why); }});
        timer_.start(options_.connectTimeout, [this] { shared_from_this()->lose("it did not answer in time"); });
    }

    void end() {
        ended_ = true;
        timer_.cancel();
        if (link_) link_->close();
    }

    void listen(std::function<void(const Event&)> listener) { listeners_.push_back(std::move(listener)); }

    void send(proto::Request request, Done done) {
        std::string text = proto::encodeRequest(request, ++lastId_);
        if (text.size() > proto::kMaxRequestBytes) return refuse(std::move(done), "That request is over 16 KiB.");
        if (pending_.size() >= kMaxUnanswered) return refuse(std::move(done), "Too many requests await an answer.");
        pending_.emplace(lastId_, Pending{std::move(request), std::move(done), ready_});
        if (ready_) link_->send(std::move(text));
    }

private:
    void refuse(Done done, const char* message) {
        loop_->post([self = shared_from_this(), done = std::move(done), message] {
            if (!self->ended_) done(failure(Fate::NotSent, message));
        });
    }

    void emit(const Event& event) {
        for (const auto& listener : listeners_) {
            if (!ended_) listener(event);
        }
    }

    void receive(std::string_view text) {
        auto message = proto::decodeServerMessage(text, [this](std::int64_t id) -> const proto::Request* {
            static const proto::Request kResume = proto::AuthResume{};
            if (!ready_) return id == kResumeId ? &kResume : nullptr;
            const auto found = pending_.find(id);
            return found == pending_.end() ? nullptr : &found->second.request;
        });
        if (auto* event = std::get_if<proto::Event>(&message)) return hear(std::move(*event));
        if (auto* reply = std::get_if<proto::Answered>(&message)) {
            ready_ ? settle(reply->id, std::move(reply->answer)) : resumed(std::move(reply->answer));
        }
    }

    void hear(proto::Event&& event) {
        if (const auto* hello = std::get_if<proto::Hello>(&event)) {
            if (ready_) return;
            server_ = hello->server;
            if (options_.token.empty()) return becomeReady({});
            return link_->send(proto::encodeRequest(proto::AuthResume{options_.token}, kResumeId));
        }
        if (std::holds_alternative<proto::SignedOut>(event)) options_.token.clear();
        emit(std::visit([](auto& each) { return Event(std::move(each)); }, event));
    }

    void resumed(proto::Answer&& answer) {
        const auto* error = std::get_if<proto::Error>(&answer);
        if (error == nullptr) return becomeReady({std::get<proto::SignedIn>(std::move(answer))});
        if (error->code != ErrorCode::BadCredentials) return lose(error->message, error->retryAfter);
        options_.token.clear();
        emit(proto::SignedOut{});
        if (!ended_) becomeReady({});
    }

    void becomeReady(Connected&& connected) {
        connected.server = server_;
        ready_ = true;
        readySince_ = std::chrono::steady_clock::now();
        timer_.cancel();
        sendHeld();
        emit(std::move(connected));
    }

    void sendHeld() {
        for (auto& [id, each] : pending_) {
            if (!std::exchange(each.sent, true)) link_->send(proto::encodeRequest(each.request, id));
        }
    }

    void settle(std::int64_t id, proto::Answer&& answer) {
        auto* error = std::get_if<proto::Error>(&answer);
        if (Pending& held = pending_.at(id);
            held.isMove() && error != nullptr && error->code == ErrorCode::Unavailable) {
            held.sent = false;
            return timer_.start(kMoveRetry, [this] { sendHeld(); });
        }
        const Pending asked = std::move(pending_.extract(id).mapped());
        if (const auto* signedIn = std::get_if<proto::SignedIn>(&answer)) options_.token = signedIn->token;
        if (signsOut(asked.request, error)) options_.token.clear();
        if (error != nullptr) return asked.done(tl::unexpected(Error{std::move(*error)}));
        asked.done(std::move(answer));
    }

    void lose(const std::string& why, std::optional<proto::Millis> atLeast = {}) {
        // A server that accepts and then drops everyone must not be hammered, so only a lasting link starts afresh.
        if (ready_ && std::chrono::steady_clock::now() - readySince_ >= options_.firstRetry * 4) backoff_.reset();
        const std::string message = (ready_ ? "Lost the connection to " : "Cannot connect to ") +
                                    options_.address.url() + ": " + why + (why.ends_with('.') ? "" : ".");
        ready_ = false;
        std::exchange(link_, nullptr)->close();
        const proto::Millis wait = std::max(backoff_.next(), atLeast.value_or(proto::Millis::zero()));
        timer_.start(wait, [this] { connect(); });

        std::vector<Pending> failed;
        for (auto each = pending_.begin(); each != pending_.end();) {
            if (each->second.isMove()) {
                (each++)->second.sent = false;
            } else {
                failed.push_back(std::move(pending_.extract(each++).mapped()));
            }
        }
        emit(Disconnected{message, wait});
        for (const Pending& each : failed) {
            if (!ended_) each.done(failure(each.sent ? Fate::Unanswered : Fate::NotSent, message));
        }
    }

    Loop* loop_;
    Options options_;
    Backoff backoff_;
    Timer timer_;  ///< For whichever is next: the end of an attempt, the next attempt, or a move to send again.
    std::shared_ptr<Link> link_;
    std::list<std::function<void(const Event&)>> listeners_;  ///< A list, since a listener may add another.
    std::map<std::int64_t, Pending> pending_;
    std::int64_t lastId_ = kResumeId;
    std::chrono::steady_clock::time_point readySince_;
    proto::ServerInfo server_;
    bool ready_ = false;
    bool ended_ = false;
};

Client::Client(Loop& loop, Options options) : state_(std::make_shared<State>(loop, std::move(options))) {
    state_->connect();
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio declares that cancelling a timer may fail, and it never does.
Client::~Client() {
    state_->end();
}

void Client::onEvent(std::function<void(const Event&)> listener) {
    state_->listen(std::move(listener));
}

void Client::send(proto::Request request, Done done) {
    state_->send(std::move(request), std::move(done));
}

}  // namespace noughts::sdk
