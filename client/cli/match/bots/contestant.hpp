// A bot for the length of a match: its account, and its program whenever that is needed.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/cli/match/bots/bot_process.hpp"
#include "client/sdk/client.hpp"

namespace noughts::cli {

/// Makes the accounts of this many bots, named by botName, and gives their tokens.
[[nodiscard]] std::vector<std::string> enrolBots(const sdk::Address& server, std::size_t count);

class Contestant {
public:
    /// The same for all contestants.
    struct Setting {
        sdk::Loop* loop = nullptr;
        sdk::Address server;
        std::filesystem::path logs;
        std::chrono::seconds timeToSignIn{};
        std::function<void()> onNews;  ///< Called from the loop when tend() may have something to do.
        std::function<void(std::size_t bot, const sdk::Event&)> onEvent;
    };

    Contestant(const Setting& setting, std::size_t index, Entry entry, std::string token);
    Contestant(const Contestant&) = delete;
    Contestant& operator=(const Contestant&) = delete;

    [[nodiscard]] const std::string& name() const { return entry_.name; }

    /// Whether it is neither running nor on its way to that or from it, and may be started.
    [[nodiscard]] bool isOff() const { return state_ == State::Off; }
    [[nodiscard]] bool isReady() const { return state_ == State::Ready; }
    /// Whether it has failed to start too often, and is not tried again.
    [[nodiscard]] bool isOut() const { return state_ == State::Out; }
    [[nodiscard]] const std::string& whyOut() const { return startFault_; }

    /// The match's own connection as this bot. It starts and resigns games, so the bot need only move.
    [[nodiscard]] sdk::Client& seat() { return *seat_; }

    /// There is one from before its first game until it has none.
    [[nodiscard]] BotProcess& process() { return *process_; }

    /// `running` are the other bots that it must not meet in the queue, which bots join by themselves.
    void start(const std::vector<std::size_t>& running);

    /// Takes the next step of starting or stopping.
    void tend(bool isPlaying, bool isNext);

    void beginGame() {
        failedStarts_ = 0;
        hasPlayed_ = true;
    }

    /// It gets no new game until its running ones are over and it has been restarted.
    void retire() { state_ = State::Retiring; }

    /// Notes a crash or a stall, and says whether it is the first since the bot's last start.
    [[nodiscard]] bool breakDown() { return !std::exchange(hasBrokenDown_, true); }

    /// Asks the program to end, without waiting.
    void stop();

private:
    enum class State : std::uint8_t { Off, Preparing, Starting, Ready, Retiring, Stopping, Out };

    void tendStart();
    void failStart(const std::string& cause);

    const Setting* setting_;
    std::size_t index_;
    Entry entry_;
    std::string token_;
    State state_ = State::Off;
    int failedStarts_ = 0;
    bool hasPlayed_ = false;  ///< Since its last start.
    bool hasBrokenDown_ = false;
    std::string startFault_;
    Instant stoppedAt_;
    std::set<std::size_t> blocked_;
    std::optional<sdk::Client> seat_;
    std::unique_ptr<BotProcess> process_;
};

}  // namespace noughts::cli
