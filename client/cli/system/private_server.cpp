#include "client/cli/system/private_server.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/keeper.hpp"

namespace noughts::cli {

namespace {

using namespace std::chrono_literals;

constexpr std::size_t kKeptLines = 10;
constexpr std::size_t kKeptLineBytes = 300;
constexpr auto kServerStart = 30s;

std::string serverProgram() {
    if (const auto beside = findProgram(ownFolder() / "noughts-server")) return *beside;
    if (const auto onPath = findProgram("noughts-server")) return *onPath;
    throw Failure("This needs noughts-server. Put it beside this program, or on PATH.");
}

/// Removes the variables of the user's own server, which may name its backups, its certificate or who may sign up.
std::vector<std::string> withoutSettings() {
    std::vector<std::string> names;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (text.starts_with("NOUGHTS_")) names.emplace_back(text.substr(0, text.find('=')));
    }
    return names;
}

}  // namespace

LoggedChild::LoggedChild(const Launch& launch)
    : child_(launch), reader_([this](const std::stop_token& stop) {
          while (const auto line = child_.output().next(stop)) {
              const std::scoped_lock lock(mutex_);
              if (lines_.size() == kKeptLines) lines_.pop_front();
              lines_.push_back(line->substr(0, kKeptLineBytes));
          }
      }) {}

std::deque<std::string> LoggedChild::lastLines() const {
    const std::scoped_lock lock(mutex_);
    return lines_;
}

PrivateServer::Folder::Folder() {
    std::error_code unusable;
    std::string pattern = std::filesystem::temp_directory_path(unusable) / "noughts-private-XXXXXX";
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
    : process_(kept({.command = {serverProgram(), "--listen", "127.0.0.1:0", "--data", data_.path, "--no-rate-limits",
                                 "--no-house-bots", "--backup-every", "0", "--log-level", "warn"},
                     .environment = withoutSettings(),
                     .captureErrors = true},
                    data_.path)) {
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

}  // namespace noughts::cli
