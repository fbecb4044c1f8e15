#include "client/cli/match/bots/bot_process.hpp"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "client/cli/system/keeper.hpp"

namespace noughts::cli {

namespace {

/// Over twice the games that can run at once.
constexpr std::size_t kKeptMessages = 128;

template <class Item>
void keepLatest(std::deque<Item>& items, Item item) {
    if (items.size() == kKeptMessages) items.pop_front();
    items.push_back(std::move(item));
}

}  // namespace

BotProcess::BotProcess(const Entry& entry, const std::filesystem::path& log, const sdk::Address& server,
                       std::string token, std::function<void()> onNews)
    : token_(std::move(token)),
      onNews_(std::move(onNews)),
      log_(log),
      relay_(server, relayListener()),
      child_(kept(
          {.command = entry.command,
           .environment = {"NOUGHTS_URL=" + relay_.address().url(), "NOUGHTS_TOKEN=" + token_, "PYTHONUNBUFFERED=1"},
           .captureErrors = true,
           .folder = entry.folder})) {
    note("Started: " + entry.shown);
    ::fcntl(child_.outputDescriptor(), F_SETFL, O_NONBLOCK);
    reader_ = std::jthread([this](const std::stop_token& stop) {
        pollfd output{child_.outputDescriptor(), POLLIN, 0};
        while (readOutput() && !stop.stop_requested()) ::poll(&output, 1, 100);
    });
}

bool BotProcess::readOutput() {
    const std::scoped_lock lock(logMutex_);
    std::array<char, 65'536> bytes{};  // All that a pipe holds.
    const auto count = ::read(child_.outputDescriptor(), bytes.data(), bytes.size());
    if (count > 0) log_.add({bytes.data(), static_cast<std::size_t>(count)});
    // The last bytes and the end may be there together.
    if (count == 0 || (count > 0 && child_.ending())) log_.endLine();
    return count != 0;
}

void BotProcess::note(std::string_view text) {
    const std::scoped_lock lock(logMutex_);
    log_.note(text);
}

sdk::Relay::Listener BotProcess::relayListener() {
    const auto onSignIn = [this](const std::string& token) {
        const std::scoped_lock lock(overheardMutex_);
        if (token == token_) overheard_.hasSignedIn = true;
        onNews_();
    };
    const auto onAbort = [this](const std::string& gameId) {
        const std::scoped_lock lock(overheardMutex_);
        keepLatest(overheard_.aborted, gameId);
    };
    const auto onRefusal = [this](const std::string& message, const std::vector<sdk::SentMove>& suspects) {
        note("The server refused a request: " + message);
        const std::scoped_lock lock(overheardMutex_);
        overheard_.refusal = message;
        overheard_.refusedAt = now();
        for (const sdk::SentMove& move : suspects) keepLatest(overheard_.suspects, move);
        if (!suspects.empty()) onNews_();
    };
    return {onSignIn, onAbort, onRefusal};
}

bool BotProcess::hasSignedIn() {
    const std::scoped_lock lock(overheardMutex_);
    return overheard_.hasSignedIn;
}

bool BotProcess::hasAborted(const std::string& gameId) {
    const std::scoped_lock lock(overheardMutex_);
    return std::ranges::count(overheard_.aborted, gameId) > 0;
}

std::vector<sdk::SentMove> BotProcess::suspectsIn(const std::string& gameId) {
    const std::scoped_lock lock(overheardMutex_);
    std::vector<sdk::SentMove> attempts;
    std::ranges::copy_if(overheard_.suspects, std::back_inserter(attempts),
                         [&](const sdk::SentMove& each) { return each.gameId == gameId; });
    return attempts;
}

std::string BotProcess::evidenceSince(Instant since, const std::string& gameId) {
    readOutput();
    const std::scoped_lock lock(logMutex_, overheardMutex_);
    std::string printed = log_.errorSince(since, gameId);
    if (printed.empty() && child_.ending()) printed = log_.lastLine();
    const bool wasRefused = !overheard_.refusal.empty() && overheard_.refusedAt >= since;
    return (wasRefused ? " The server told it: " + overheard_.refusal : "") +
           (printed.empty() ? "" : " It printed: " + printed);
}

}  // namespace noughts::cli
