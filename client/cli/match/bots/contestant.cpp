#include "client/cli/match/bots/contestant.hpp"

#include <random>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/keeper.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

namespace {

constexpr std::size_t kBotsOfAnOwner = 20;
constexpr int kTriesToStart = 2;

}  // namespace

std::vector<std::string> enrolBots(const sdk::Address& server, std::size_t count) {
    std::vector<std::string> tokens;
    std::random_device random;
    while (tokens.size() < count) {
        sdk::BlockingClient owner({.address = server});
        orFail(owner.ask(proto::AuthRegister{fmt::format("Referee {}", 1 + (tokens.size() / kBotsOfAnOwner)),
                                             fmt::format("{:08x}{:08x}{:08x}", random(), random(), random())}));
        for (std::size_t owned = 0; owned < kBotsOfAnOwner && tokens.size() < count; ++owned)
            tokens.push_back(orFail(owner.ask(proto::BotCreate{botName(tokens.size())})).token);
    }
    return tokens;
}

Contestant::Contestant(const Setting& setting, std::size_t index, Entry entry, std::string token)
    : setting_(&setting), index_(index), entry_(std::move(entry)), token_(std::move(token)) {}

void Contestant::start(const std::vector<std::size_t>& running) {
    state_ = State::Preparing;
    hasPlayed_ = hasBrokenDown_ = false;
    if (!seat_) {
        sdk::Options options{setting_->server, token_};
        // Loopback does not die, and bots that take all cores are no reason to give up a connection.
        options.probeAfter = options.silenceTimeout;
        seat_.emplace(*setting_->loop, options);
        seat_->onEvent([this](const sdk::Event& event) { setting_->onEvent(index_, event); });
    }
    for (const std::size_t bot : running) {
        if (blocked_.insert(bot).second)
            seat_->ask(proto::BlockAdd{botName(bot)}, [](const auto& reply) { orFail(reply); });
    }
    // By the pong, the blocks hold and the games that it has forfeited are over.
    seat_->ask(proto::Ping{}, [this](const auto& /*reply*/) {
        process_ = std::make_unique<BotProcess>(entry_, logFileOf(setting_->logs, entry_.name), setting_->server,
                                                token_, [this] { setting_->loop->post(setting_->onNews); });
        state_ = State::Starting;
    });
}

void Contestant::tend(bool isPlaying, bool isNext) {
    if (state_ == State::Starting) tendStart();
    if ((state_ == State::Ready || state_ == State::Retiring) && !isPlaying) {
        const auto ending = process_->child().ending();
        if (ending && !hasPlayed_) {
            failStart(fmt::format("It {} before its first game.", *ending));
        } else if (ending || !isNext || state_ == State::Retiring) {
            stop();
        }
    }
    if (state_ == State::Stopping && (process_->child().ending() || now() - stoppedAt_ > kKeeperGrace)) {
        process_.reset();
        state_ = failedStarts_ < kTriesToStart ? State::Off : State::Out;
    }
}

void Contestant::tendStart() {
    if (process_->hasSignedIn()) {
        state_ = State::Ready;
    } else if (const auto ending = process_->child().ending()) {
        failStart(fmt::format("It {} before it signed in.", *ending));
    } else if (now() - process_->startedAt() > setting_->timeToSignIn) {
        failStart(
            fmt::format("It did not sign in within {} s. It must connect to NOUGHTS_URL and send auth.resume "
                        "with NOUGHTS_TOKEN. --stall allows longer.",
                        setting_->timeToSignIn.count()));
    }
}

void Contestant::failStart(const std::string& cause) {
    ++failedStarts_;
    startFault_ = cause + process_->evidenceSince(process_->startedAt());
    process_->note(cause);
    stop();
}

void Contestant::stop() {
    if (!process_) return;
    process_->child().askToEnd();
    stoppedAt_ = now();
    state_ = State::Stopping;
}

}  // namespace noughts::cli
