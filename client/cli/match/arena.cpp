#include "client/cli/match/arena.hpp"

#include <random>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

namespace {

using namespace std::chrono_literals;

constexpr std::size_t kKeptLines = 10;
constexpr std::size_t kKeptLineBytes = 300;
constexpr auto kServerStart = 30s;

std::string serverProgram() {
    if (const auto beside = findProgram(ownFolder() / "noughts-server")) return *beside;
    if (const auto onPath = findProgram("noughts-server")) return *onPath;
    throw Failure("A match needs noughts-server. Put it beside this program, or on PATH.");
}

}  // namespace

Watched::Watched(const Launch& launch)
    : child_(launch), reader_([this](const std::stop_token& stop) {
          while (const auto line = child_.output().next(stop)) {
              const std::scoped_lock lock(mutex_);
              if (lines_.size() == kKeptLines) lines_.pop_front();
              lines_.push_back(line->substr(0, kKeptLineBytes));
          }
      }) {}

std::deque<std::string> Watched::lastLines() const {
    const std::scoped_lock lock(mutex_);
    return lines_;
}

PrivateServer::Folder::Folder() {
    std::error_code unusable;
    std::string pattern = std::filesystem::temp_directory_path(unusable) / "noughts-match-XXXXXX";
    if (unusable || ::mkdtemp(pattern.data()) == nullptr) {
        throw Failure(fmt::format("Cannot make a temporary folder: {}. Check TMPDIR.",
                                  unusable ? unusable.message() : lastError()));
    }
    path = pattern;
}

PrivateServer::Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

PrivateServer::PrivateServer(const std::stop_token& stop)
    : process_({.command = {serverProgram(), "--listen", "127.0.0.1:0", "--data", data_.path, "--no-rate-limits",
                            "--no-house-bots", "--log-level", "warn"},
                .captureErrors = true}) {
    constexpr std::string_view kReady = "listening on ";
    const Instant deadline = now() + kServerStart;
    for (bool hopeless = false; !hopeless;) {
        hopeless = stop.stop_requested() || process_.ending() || now() > deadline;
        std::this_thread::sleep_for(10ms);
        for (const std::string& line : process_.lastLines()) {
            if (!line.starts_with(kReady)) continue;
            address_ = orFail(sdk::parseAddress(line.substr(kReady.size())));
            return;
        }
    }
    const auto lines = process_.lastLines();
    throw Failure("The private server did not start. " + (lines.empty() ? "" : lines.back()));
}

std::array<std::string, 2> enrolBots(const sdk::Address& address) {
    sdk::BlockingClient client({.address = address});
    std::random_device random;
    orFail(client.ask(proto::AuthRegister{"Referee", fmt::format("{:08x}{:08x}{:08x}", random(), random(), random())}));
    const auto create = [&](std::string_view name) {
        return orFail(client.ask(proto::BotCreate{std::string(name)})).token;
    };
    std::array tokens{create(kBotNames[0]), create(kBotNames[1])};

    // Bots join the queue by themselves, and would play games of their own beside those of the match.
    orFail(client.ask(proto::AuthResume{tokens[0]}));
    orFail(client.ask(proto::BlockAdd{std::string(kBotNames[1])}));
    // The first bot must not seem to be online before it is.
    orFail(client.ask(proto::AuthGuest{}));
    return tokens;
}

}  // namespace noughts::cli
