#include "client/sdk/client.hpp"

#include <algorithm>
#include <list>
#include <map>

#include "client/sdk/detail/backoff.hpp"
#include "client/sdk/detail/clocked_games.hpp"
#include "client/sdk/detail/connector.hpp"
#include "client/sdk/detail/watchdog.hpp"
#include "proto/codec/client.hpp"
#include "proto/codec/server.hpp"

noughts::proto::Error::Error(ErrorCode kind, std::string text) : code(kind), message(std::move(text)) {}

namespace noughts::sdk {

namespace {

using proto::ErrorCode;
using Done = std::function<void(Result<proto::Answer, Error>)>;

/// The ids of the client's own requests. The program's count from 1.
constexpr std::int64_t kResumeId = 0;
constexpr std::int64_t kLookId = -1;

/// The wait before a move is sent again to a server that could not store it.
constexpr proto::Millis kMoveRetry{1000};

struct Pending {
    proto::Request request;
    Done done;
    bool sent = false;

    [[nodiscard]] bool isMove() const { return request.is<proto::GameMove>(); }

    /// The server may work on it for seconds, and reads nothing from the connection meanwhile, not even a ping.
    [[nodiscard]] bool takesLong() const {
        return isAnyOf<proto::GameReview, proto::GameHint, proto::AuthLogin, proto::AuthRegister, proto::AuthRecover>();
    }

    template <class... Kinds>
    [[nodiscard]] bool isAnyOf() const {
        return (request.is<Kinds>() || ...);
    }
};

tl::unexpected<Error> failure(Fate fate, std::string message) {
    return tl::unexpected(Error{{ErrorCode::Unavailable, std::move(message)}, fate});
}

bool signsOut(const proto::Request& request, const proto::Error* error) {
    const std::string_view type = request.type().name;
    if (error != nullptr) return error->code == ErrorCode::BadCredentials && type.starts_with("auth.");
    return type == proto::AuthLogout::kType || type == proto::AccountDelete::kType;
}

}  // namespace

class Client::State : public std::enable_shared_from_this<State> {
public:
    // A callback may destroy the Client, so whatever leads to one holds this state until it is done.
    State(Loop& loop, Options options)
        : loop_(&loop),
          options_(std::move(options)),
          retries_(options_.firstRetry, options_.longestRetry, std::random_device()()),
          connector_(loop, options_,
                     {[this](auto link, std::string_view text) { shared_from_this()->adopt(std::move(link), text); },
                      [this](const Loss& loss) { shared_from_this()->missed(loss); }}),
          watchdog_(loop, options_,
                    {[this] { link_->ping(); }, [this](LinkState state) { shared_from_this()->judge(state); },
                     [this] { shared_from_this()->lose({kStoppedAnswering}); }}),
          timer_(loop),
          retry_(loop),
          lookAgain_(loop) {
        if (options_.forPerson) look_.emplace();
    }

    void connect() { connector_.start(); }

    void end() {
        ended_ = true;
        retry_.cancel();
        connector_.stop();
        if (link_) dropLink();
    }

    void look(proto::GameLook look) {
        look_ = std::move(look);
        sendLook();
        pace();
    }

    void listen(std::function<void(const Event&)> listener) { listeners_.push_back(std::move(listener)); }

    void send(proto::Request request, Done done) {
        std::string text = proto::encodeRequest(request, ++lastId_);
        if (text.size() > proto::kMaxRequestBytes) return refuse(std::move(done), "That request is over 16 KiB.");
        if (pending_.size() >= kMaxUnanswered) return refuse(std::move(done), "Too many requests await an answer.");
        if (const auto* look = request.as<proto::GameLook>()) look_ = *look;
        pending_.emplace(lastId_, Pending{std::move(request), std::move(done), ready_});
        if (ready_) link_->send(std::move(text));
        pace();
    }

private:
    static constexpr auto kStoppedAnswering = "it stopped answering";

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

    /// Takes a link on which the server has spoken, in place of any that has gone silent.
    void adopt(std::shared_ptr<Link> link, std::string_view greeting) {
        if (link_) disconnect(kStoppedAnswering, {});
        if (ended_) return link->close();
        retry_.cancel();
        link_ = std::move(link);
        link_->handTo({[this](std::string_view text) { shared_from_this()->receive(text); },
                       [this](const Loss& loss) { shared_from_this()->lose(loss); },
                       [this] { shared_from_this()->watchdog_.hear(true); }});
        awaitSignIn();
        receive(greeting);
    }

    void awaitSignIn() {
        timer_.start(options_.connectTimeout, [this] { shared_from_this()->lose({"it did not answer in time"}); });
    }

    /// An attempt to connect has failed.
    void missed(const Loss& loss) {
        if (!link_) return lose(loss);
        retry_.start(retries_.next(loss.refused), [this] { connect(); });
    }

    /// A silent server may only be frozen, so the old link is kept until a new one gets an answer.
    void judge(LinkState state) {
        if (state == LinkState::Silent) {
            connector_.start();
        } else {
            connector_.stop();
            retry_.cancel();
        }
        emit(LinkChanged{state});
    }

    /// Makes the watchdog ping sooner while a clock may run or a move is unanswered.
    void pace() {
        const auto any = [this](auto has) {
            return std::ranges::any_of(pending_, [has](const auto& each) { return std::invoke(has, each.second); });
        };
        watchdog_.hurry((clocked_.anyRuns(look_) || any(&Pending::isMove)) && !any(&Pending::takesLong));
    }

    void sendLook() {
        lookAgain_.cancel();
        if (link_ && look_) link_->send(proto::encodeRequest(*look_, kLookId));
    }

    [[nodiscard]] const proto::Request* requestWith(std::int64_t id) const {
        static const proto::Request kResume = proto::AuthResume{};
        static const proto::Request kLook = proto::GameLook{};
        if (id == kLookId) return &kLook;
        if (!ready_) return id == kResumeId ? &kResume : nullptr;
        const auto found = pending_.find(id);
        return found == pending_.end() ? nullptr : &found->second.request;
    }

    void receive(std::string_view text) {
        watchdog_.hear(false);
        auto message = proto::decodeServerMessage(text, [this](std::int64_t id) { return requestWith(id); });
        if (ended_) return;
        if (auto* event = std::get_if<proto::Event>(&message)) {
            hear(std::move(*event));
        } else if (auto* reply = std::get_if<proto::Answered>(&message)) {
            if (reply->id == kLookId) return looked(reply->answer);
            ready_ ? settle(reply->id, std::move(reply->answer)) : resumed(std::move(reply->answer));
        }
        pace();
    }

    void hear(proto::Event&& event) {
        if (const auto* hello = event.as<proto::Hello>()) return greet(*hello);
        if (event.is<proto::SignedOut>()) signOut();
        // The answer to the sign-in waits for the disk, as it would on a new connection.
        if (event.is<proto::ServerStalled>() && !ready_) awaitSignIn();
        clocked_.hear(event);
        emit(proto::visit<Event>(proto::Events{}, event, [](auto& each) { return Event(std::move(each)); }));
    }

    void greet(const proto::Hello& hello) {
        if (ready_) return;
        const auto here = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
        server_ = hello.server;
        serverAhead_ = hello.now.value_or(here) - here;
        // game.look goes first. Otherwise the connection would briefly look at all its games, and start their clocks.
        sendLook();
        if (options_.token.empty()) return becomeReady({});
        link_->send(proto::encodeRequest(proto::AuthResume{options_.token}, kResumeId));
    }

    void looked(const proto::Answer& answer) {
        const auto* error = answer.as<proto::Error>();
        if (error != nullptr && error->retryAfter) lookAgain_.start(*error->retryAfter, [this] { sendLook(); });
    }

    void resumed(proto::Answer&& answer) {
        const auto* error = answer.as<proto::Error>();
        if (error == nullptr) return becomeReady({std::move(answer).get<proto::SignedIn>()});
        if (error->code != ErrorCode::BadCredentials) return lose({error->message, true}, error->retryAfter);
        signOut();
        emit(proto::SignedOut{});
        if (!ended_) becomeReady({});
    }

    void signOut() {
        options_.token.clear();
        clocked_.reset({});
    }

    void becomeReady(Connected&& connected) {
        connected.server = server_;
        connected.serverAhead = serverAhead_;
        ready_ = true;
        readySince_ = std::chrono::steady_clock::now();
        timer_.cancel();
        clocked_.reset(connected.signedIn);
        watchdog_.start();
        sendHeld();
        emit(std::move(connected));
    }

    void sendHeld() {
        for (auto& [id, each] : pending_) {
            if (!std::exchange(each.sent, true)) link_->send(proto::encodeRequest(each.request, id));
        }
    }

    void settle(std::int64_t id, proto::Answer&& answer) {
        auto* error = answer.as<proto::Error>();
        if (Pending& held = pending_.at(id);
            held.isMove() && error != nullptr && error->code == ErrorCode::Unavailable) {
            held.sent = false;
            return timer_.start(kMoveRetry, [this] { sendHeld(); });
        }
        const Pending asked = std::move(pending_.extract(id).mapped());
        if (const auto* signedIn = answer.as<proto::SignedIn>()) {
            options_.token = signedIn->token;
            clocked_.reset(*signedIn);
        }
        if (const auto* changed = answer.as<proto::PasswordChanged>()) options_.token = changed->token;
        if (signsOut(asked.request, error)) signOut();
        if (error != nullptr) return asked.done(tl::unexpected(Error{std::move(*error)}));
        asked.done(std::move(answer));
    }

    void lose(const Loss& loss, std::optional<proto::Millis> atLeast = {}) {
        // The backoff is reset only after a link that lasted, in case the server accepts and then drops everyone.
        const bool lasted = ready_ && std::chrono::steady_clock::now() - readySince_ >= options_.firstRetry * 4;
        if (lasted) retries_.reset();
        const bool refused = loss.refused || (link_ && !lasted);
        const proto::Millis wait = std::max(retries_.next(refused), atLeast.value_or(proto::Millis::zero()));
        retry_.start(wait, [this] { connect(); });
        disconnect(loss.why, wait);
    }

    void dropLink() {
        ready_ = false;
        timer_.cancel();
        watchdog_.stop();
        std::exchange(link_, nullptr)->close();
    }

    /// Tells the program, and fails all requests but moves.
    void disconnect(const std::string& why, proto::Millis retryIn) {
        const std::string message = (ready_ ? "Lost the connection to " : "Cannot connect to ") +
                                    options_.address.url() + ": " + why + (why.ends_with('.') ? "" : ".");
        if (link_) dropLink();

        std::vector<Pending> failed;
        for (auto each = pending_.begin(); each != pending_.end();) {
            if (each->second.isMove()) {
                (each++)->second.sent = false;
            } else {
                failed.push_back(std::move(pending_.extract(each++).mapped()));
            }
        }
        emit(Disconnected{message, retryIn});
        for (const Pending& each : failed) {
            if (!ended_) each.done(failure(each.sent ? Fate::Unanswered : Fate::NotSent, message));
        }
    }

    Loop* loop_;
    Options options_;
    Retries retries_;
    Connector connector_;
    Watchdog watchdog_;
    Timer timer_;  ///< For the end of the time to sign in, and after that for a move to send again.
    Timer retry_;
    Timer lookAgain_;
    ClockedGames clocked_;
    std::optional<proto::GameLook> look_;
    std::shared_ptr<Link> link_;
    std::list<std::function<void(const Event&)>> listeners_;  ///< A list, since a listener may add another.
    std::map<std::int64_t, Pending> pending_;
    std::int64_t lastId_ = kResumeId;
    std::chrono::steady_clock::time_point readySince_;
    proto::ServerInfo server_;
    std::chrono::seconds serverAhead_{};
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

void Client::look(std::optional<std::string> gameId) {
    state_->look({std::move(gameId)});
}

void Client::askAny(proto::Request request, Done done) {
    state_->send(std::move(request), std::move(done));
}

}  // namespace noughts::sdk
