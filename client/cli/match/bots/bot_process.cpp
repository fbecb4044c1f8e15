#include "client/cli/match/bots/bot_process.hpp"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <iterator>

#include <nlohmann/json.hpp>

#include "client/cli/system/keeper.hpp"
#include "client/cli/system/terminal.hpp"
#include "proto/games/playing.hpp"

namespace noughts::cli {

namespace {

using nlohmann::json;

/// Over twice the games that can run at once.
constexpr std::size_t kKeptMessages = 128;

template <class Item>
void keepLatest(std::deque<Item>& items, Item item) {
    if (items.size() == kKeptMessages) items.pop_front();
    items.push_back(std::move(item));
}

/// An empty object, unless the text is a message that the server would read. Copying and dumping recurse.
json messageIn(const std::string& text) {
    constexpr int kMostBrackets = 100;
    if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > kMostBrackets) return json::object();
    json message = json::parse(text, nullptr, false);
    return message.is_object() ? message : json::object();
}

std::string textAt(json& message, const char* key) {
    return message[key].is_string() ? message[key].get<std::string>() : "";
}

bool isSmallInteger(const json& value) {
    return value.is_number_integer() && std::abs(value.get<double>()) < 1e6;
}

std::optional<Attempt> attemptIn(const std::string& text) {
    constexpr std::size_t kShownBytes = 60;
    json message = messageIn(text);
    if (textAt(message, "type") != proto::GameMove::kType || !isSmallInteger(message["ply"])) return std::nullopt;
    const json move = message["move"];
    Attempt attempt{textAt(message, "game_id"), message["ply"].get<int>(),
                    printable(move.dump().substr(0, kShownBytes))};
    if (move.is_array() && move.size() == 2 && isSmallInteger(move[0]) && isSmallInteger(move[1]))
        attempt.cell = Cell{move[0].get<int>(), move[1].get<int>()};
    return attempt;
}

}  // namespace

BotProcess::BotProcess(const Entry& entry, const std::filesystem::path& log, const sdk::Address& server,
                       std::string token, std::function<void()> onNews)
    : token_(std::move(token)),
      onNews_(std::move(onNews)),
      log_(log),
      relay_(server, {[this](std::string message) { hearBot(std::move(message)); },
                      [this](const std::string& message) { hearServer(message); }}),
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

// Nearly all messages are legal moves, so they are parsed only after a refusal.
void BotProcess::hearBot(std::string message) {
    const std::scoped_lock lock(overheardMutex_);
    if (!overheard_.hasSignedIn && message.find(token_) != std::string::npos) {
        json request = messageIn(message);
        overheard_.hasSignedIn = textAt(request, "type") == "auth.resume" && textAt(request, "token") == token_;
        onNews_();
    } else if (message.find(proto::GameAbort::kType) != std::string::npos) {
        json request = messageIn(message);
        keepLatest(overheard_.aborted, textAt(request, "game_id"));
    }
    keepLatest(sent_, std::move(message));
}

void BotProcess::hearServer(const std::string& message) {
    if (!message.starts_with(R"({"type":"error")")) return;
    json error = messageIn(message);
    const std::string code = textAt(error, "code");
    // A move may fairly cross the end of its game.
    if (code == "game_over") return;
    note("The server refused a request: " + textAt(error, "message"));
    const std::scoped_lock lock(overheardMutex_);
    overheard_.refusal = textAt(error, "message");
    overheard_.refusedAt = now();
    if (code != "illegal_move" && code != "bad_request") return;
    for (const std::string& text : std::exchange(sent_, {})) {
        if (auto attempt = attemptIn(text)) keepLatest(overheard_.suspects, std::move(*attempt));
    }
    onNews_();
}

bool BotProcess::hasSignedIn() {
    const std::scoped_lock lock(overheardMutex_);
    return overheard_.hasSignedIn;
}

bool BotProcess::hasAborted(const std::string& gameId) {
    const std::scoped_lock lock(overheardMutex_);
    return std::ranges::count(overheard_.aborted, gameId) > 0;
}

std::vector<Attempt> BotProcess::suspectsIn(const std::string& gameId) {
    const std::scoped_lock lock(overheardMutex_);
    std::vector<Attempt> attempts;
    std::ranges::copy_if(overheard_.suspects, std::back_inserter(attempts),
                         [&](const Attempt& each) { return each.gameId == gameId; });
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
