// One run of a bot's program.
#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "client/cli/match/bots/bot_log.hpp"
#include "client/cli/match/bots/entries.hpp"
#include "client/cli/system/child.hpp"
#include "client/sdk/relay.hpp"

namespace noughts::cli {

/// What a bot and the server have said to each other.
struct Overheard {
    bool hasSignedIn = false;
    std::deque<sdk::SentMove> suspects;  ///< The latest moves that came before a refusal, and so may be illegal.
    std::deque<std::string> aborted;     ///< The latest games that it has asked to abort.
    std::string refusal;                 ///< The message of the server's latest error.
    Instant refusedAt;
};

/// The program, the relay through which it connects, and the log of what it prints.
class BotProcess {
public:
    /// `onNews` is called on another thread when the bot signs in or is refused.
    BotProcess(const Entry& entry, const std::filesystem::path& log, const sdk::Address& server, std::string token,
               std::function<void()> onNews);

    [[nodiscard]] const Child& child() const { return child_; }
    [[nodiscard]] Instant startedAt() const { return startedAt_; }

    [[nodiscard]] bool hasSignedIn();
    [[nodiscard]] bool hasAborted(const std::string& gameId);
    [[nodiscard]] std::vector<sdk::SentMove> suspectsIn(const std::string& gameId);

    /// A sentence or two, each after a space, with any error that the bot has printed or been sent since then.
    /// Once it has ended, its last line stands in for an error.
    [[nodiscard]] std::string evidenceSince(Instant since, const std::string& gameId = {});

    void note(std::string_view text);

private:
    [[nodiscard]] sdk::Relay::Listener relayListener();
    /// Moves what the bot has printed into the log. False once no more can come.
    bool readOutput();

    std::string token_;
    std::function<void()> onNews_;
    Instant startedAt_ = now();
    std::mutex logMutex_;
    BotLog log_;
    std::mutex overheardMutex_;
    Overheard overheard_;
    sdk::Relay relay_;
    Child child_;
    std::jthread reader_;
};

}  // namespace noughts::cli
