#include "client/sdk/bot.hpp"

#include <deque>
#include <utility>

#include "client/sdk/client.hpp"
#include "client/sdk/codes.hpp"
#include "client/sdk/detail/bot_games.hpp"
#include "client/sdk/detail/bot_tournament.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::sdk {

namespace {

using proto::ErrorCode;

/// The pause after a temporary refusal.
constexpr proto::Millis kPause{2000};

/// Challenges that wait for room. More are declined.
constexpr std::size_t kMaxWaitingChallenges = 100;

bool isTemporary(const Error& error) {
    return error.code == ErrorCode::RateLimited || error.code == ErrorCode::TooMany ||
           error.code == ErrorCode::Unavailable;
}

/// Finds games for BotGames to play.
class Bot {
public:
    Bot(const Options& connection, BotOptions options, const Chooser& choose)
        : options_(std::move(options)),
          client_(loop_, connection),
          pause_(loop_),
          games_(loop_, client_, choose, options_.solve, [this](const std::string& text) { log(text); }) {
        if (!options_.tournament.empty()) {
            tournament_.emplace(
                loop_, client_, codeIn(options_.tournament), [this](const std::string& text) { log(text); },
                [this](const auto& ending) { retire(ending); });
        }
        client_.onEvent([this](const Event& event) {
            std::visit([this](const auto& each) { this->hear(each); }, event);
            if (!outcome_) return;
            games_.hear(event);
            if (tournament_) tournament_->hear(event);
            seek();
        });
    }

    Result<void, std::string> run(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { loop_.stop(); });
        loop_.run();
        return outcome_;
    }

private:
    void log(const std::string& text) const {
        if (options_.log) options_.log(text);
    }

    void fail(const std::string& why) {
        if (outcome_) outcome_ = tl::unexpected(why);
        loop_.stop();
    }

    void retire(const Result<proto::TournamentShown, std::string>& ending) {
        retiring_ = ending.map([](const auto& /*shown*/) {});
        if (ending && options_.finished) options_.finished(*ending);
        seek();
    }

    static void hear(const auto& /*event*/) {}

    void hear(const Connected& connected) {
        if (!connected.signedIn || connected.signedIn->user.kind != proto::Kind::Bot) {
            return fail("That is not the token of a bot.");
        }
        log("Signed in as " + connected.signedIn->user.name + '.');
        online_ = wasOnline_ = true;
        if (const auto puzzle = std::exchange(options_.puzzle, std::nullopt)) {
            client_.ask(*puzzle, [this](const Reply<proto::GameCreate>& made) {
                if (!made) log("The puzzle did not start. " + made.error().message);
            });
        }
        client_.ask(proto::ChallengeList{}, [this](const Reply<proto::ChallengeList>& listed) {
            if (!listed) return;
            waiting_.clear();
            for (const auto& challenge : listed->received) hear(proto::ChallengeReceived{challenge});
            seek();
        });
    }

    void hear(const Disconnected& disconnected) {
        if (!wasOnline_) return fail(disconnected.message);
        if (online_) log(disconnected.message + " Trying again.");
        online_ = queued_ = false;
    }

    void hear(const proto::SignedOut& /*event*/) {
        fail("The server does not know this token: it may have been replaced.");
    }

    void hear(const proto::GameStarted& started) {
        if (isFromQueue(started)) queued_ = false;
    }

    // Without the pause, two programs with one token would keep taking the place from each other.
    void hear(const proto::QueueEnded& /*event*/) {
        queued_ = false;
        pause(kPause);
    }

    // A bot makes no offers, so this one is the opponent's, who should not be left waiting.
    void hear(const proto::GameOffered& offered) {
        if (offered.offer) client_.ask(proto::GameDecline{offered.gameId});
    }

    void hear(const proto::ChallengeEnded& ended) { std::erase(waiting_, ended.code); }

    void hear(const proto::ChallengeReceived& received) {
        const proto::Challenge& challenge = received.challenge;
        const bool wanted = options_.accepts ? options_.accepts(challenge) : isRealTime(challenge.time) && !tournament_;
        if (waiting_.size() < kMaxWaitingChallenges && wanted) {
            return waiting_.push_back(challenge.code);
        }
        log("Declined a game of " + challenge.variant + " against " + challenge.creator.name + '.');
        client_.ask(proto::ChallengeDecline{challenge.code});
    }

    /// Takes one step towards as many games as are wanted. Challenges come before the queue.
    void seek() {
        if (retiring_ && !games_.hasClock()) return *retiring_ ? loop_.stop() : fail(retiring_->error());
        if (!online_ || busy_ || paused_) return;
        const bool hasRoom = !retiring_ && std::cmp_less(games_.count(), options_.gamesAtOnce);
        if (queued_ && (!hasRoom || !waiting_.empty())) {
            step(proto::QueueLeave{}, [this](const auto& left) { queued_ = queued_ && !left; });
        } else if (hasRoom && !waiting_.empty()) {
            accept(waiting_.front());
        } else if (hasRoom && !queued_ && options_.queue) {
            options_.queue->variant.empty() ? findDefaultVariant() : joinQueue();
        }
    }

    void findDefaultVariant() {
        step(proto::VariantList{}, [this](const Reply<proto::VariantList>& listed) {
            if (!listed && isTemporary(listed.error())) return;
            if (!listed || listed->variants.empty())
                return fail("The server lists no games. Name the queue's variant.");
            options_.queue->variant = listed->variants.front().name;
        });
    }

    void joinQueue() {
        step(*options_.queue, [this](const auto& joined) {
            queued_ = joined.has_value();
            if (!joined && !isTemporary(joined.error())) fail(joined.error().message);
        });
    }

    void accept(const std::string& code) {
        step(proto::ChallengeAccept{code}, [this, code](const auto& accepted) {
            if (accepted || !isTemporary(accepted.error())) std::erase(waiting_, code);
        });
    }

    /// Sends a request and a ping. Seeking goes on after the pong, when any game that the request started is known.
    template <class Request>
    void step(const Request& request, const auto& done) {
        busy_ = true;
        client_.ask(request, [this, done](const Reply<Request>& reply) {
            done(reply);
            if (!reply && isTemporary(reply.error())) pause(reply.error().retryAfter.value_or(kPause));
        });
        client_.ask(proto::Ping{}, [this](const auto& /*reply*/) {
            busy_ = false;
            seek();
        });
    }

    void pause(proto::Millis time) {
        paused_ = true;
        pause_.start(time, [this] {
            paused_ = false;
            seek();
        });
    }

    BotOptions options_;
    Loop loop_;
    Client client_;
    Timer pause_;
    BotGames games_;
    std::optional<BotTournament> tournament_;
    std::optional<Result<void, std::string>> retiring_;  ///< How its tournament ended.
    std::deque<std::string> waiting_;
    Result<void, std::string> outcome_;
    bool online_ = false;
    bool wasOnline_ = false;
    bool queued_ = false;
    bool busy_ = false;
    bool paused_ = false;
};

}  // namespace

Result<void, std::string> runBot(const Options& connection, const BotOptions& options, const Chooser& choose,
                                 const std::stop_token& stop) {
    return Bot(connection, options, choose).run(stop);
}

}  // namespace noughts::sdk
