#include "client/desktop/local/private_server.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <atomic>
#include <deque>
#include <thread>

#include "client/desktop/local/files.hpp"
#include "client/desktop/local/server_process.hpp"

namespace noughts::desktop::local {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Phase = ServerState::Phase;

constexpr auto kStartWithin = 30s;
constexpr std::size_t kCrashesInAMinute = 5;

/// Empty if no server listens there.
Descriptor connectToServer(const Descriptor& data) {
    sockaddr_un address{.sun_family = AF_UNIX};
    lan::windowSocketIn(data.number()).copy(address.sun_path, sizeof(address.sun_path) - 1);
    Descriptor link(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (::connect(link.number(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0)
        return Descriptor();
    return link;
}

}  // namespace

class PrivateServer::Supervisor {
public:
    Supervisor(std::filesystem::path folder, Listener listener)
        : folder_(std::move(folder)), listener_(std::move(listener)), thread_([this] { run(); }) {}

    ~Supervisor() {
        stopping_ = true;
        wake();
        thread_.join();
    }

    void command(char command) {
        command_ = command;
        wake();
    }

    void retry() {
        retrying_ = true;
        wake();
    }

private:
    void run() {
        while (!stopping_) {
            try {
                if (!state_ || state_->phase != Phase::Starting) deadline_ = Clock::now() + kStartWithin;
                publish({.phase = Phase::Starting});
                if (const Descriptor link = join()) followServer(link);
            } catch (const std::runtime_error& error) {
                retrying_ = false;
                command_ = 0;
                crashes_.clear();
                publish({.phase = Phase::Failed, .problem = error.what()});
                while (!stopping_ && !retrying_) wait(1h);
            }
        }
    }

    /// Connects to the server, which it starts if there is none. Empty when stopping.
    Descriptor join() {
        const auto dataPath = folder_ / "server";
        const Descriptor data = openFolder(dataPath);
        // Windows take turns at starting, and wait for a server that is leaving to let go of the data.
        const Descriptor turn = openOwnFile(folder_ / "server.lock");
        std::optional<ServerProcess> started;
        for (; !stopping_; wait(20ms)) {
            if (Descriptor link = connectToServer(data)) return link;
            if (!started && tryToLock(turn, folder_) && tryToLock(data, dataPath)) {
                ::flock(data.number(), LOCK_UN);
                started.emplace(dataPath, folder_ / "server.log");
            }
            if (const auto why = started ? started->ending() : std::nullopt) {
                // A window that was closed at once may have left a server behind, which got the data first.
                if (tryToLock(data, dataPath)) throw std::runtime_error("The server could not start: " + *why + '.');
                started.reset();
            }
            if (Clock::now() < deadline_) continue;
            throw std::runtime_error(started
                                         ? "The server did not start within 30 seconds."
                                         : "Another noughts-server is using " + dataPath.string() + ". Stop it first.");
        }
        return Descriptor();
    }

    /// Sends the window's commands and reads the server's status until the server has gone.
    void followServer(const Descriptor& link) {
        std::string heard;
        while (!stopping_) {
            const bool running = state_->phase == Phase::Running;
            if (!running && Clock::now() > deadline_) throw std::runtime_error("The server does not answer.");
            if (const char command = running ? command_.exchange(0) : '\0')
                ::send(link.number(), &command, 1, MSG_NOSIGNAL);
            wait(running ? 1h : 1s, link.number());
            if (!hear(link, heard)) {
                // A server that is dying or leaving can take a connection and say nothing. That is no further crash.
                if (state_->phase == Phase::Running) noteCrash();
                return;
            }
        }
    }

    /// False at the end of the link.
    bool hear(const Descriptor& link, std::string& heard) {
        std::array<char, 4096> bytes{};
        const auto count = ::read(link.number(), bytes.data(), bytes.size());
        if (count <= 0) return count < 0 && errno == EAGAIN;
        heard.append(bytes.data(), count);
        for (auto end = heard.find('\n'); end != std::string::npos; end = heard.find('\n')) {
            if (const auto status = lan::readServerStatus(heard.substr(0, end))) {
                publish({.phase = Phase::Running, .address = status->address, .hosting = status->hosting});
            }
            heard.erase(0, end + 1);
        }
        return true;
    }

    /// Gives up after too many crashes. Otherwise the next server hosts if this one did.
    void noteCrash() {
        if (char none = 0; state_->hosting.on) command_.compare_exchange_strong(none, lan::kStartHosting);
        crashes_.push_back(Clock::now());
        while (crashes_.back() - crashes_.front() > 1min) crashes_.pop_front();
        if (crashes_.size() >= kCrashesInAMinute) {
            throw std::runtime_error("The server keeps stopping. " + (folder_ / "server.log").string() +
                                     " may say why.");
        }
    }

    void publish(const ServerState& state) {
        if (std::exchange(state_, state) != state) listener_(state);
    }

    void wake() const { ::eventfd_write(alarm_.number(), 1); }

    /// Until the time is up, wake() is called, or there is something to read.
    void wait(std::chrono::milliseconds time, int readable = -1) const {
        std::array watched{pollfd{alarm_.number(), POLLIN}, pollfd{readable, POLLIN}};
        ::poll(watched.data(), watched.size(), static_cast<int>(time.count()));
        eventfd_t calls = 0;
        ::eventfd_read(alarm_.number(), &calls);
    }

    std::filesystem::path folder_;
    Listener listener_;
    std::optional<ServerState> state_;
    Clock::time_point deadline_;  ///< For leaving Starting.
    std::deque<Clock::time_point> crashes_;
    Descriptor alarm_{::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    std::atomic<char> command_ = 0;  ///< What the server has yet to be told.
    std::atomic<bool> retrying_ = false;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

PrivateServer::PrivateServer(const std::filesystem::path& folder, Listener listener)
    : supervisor_(std::make_unique<Supervisor>(folder, std::move(listener))) {}

PrivateServer::~PrivateServer() = default;

void PrivateServer::host(bool on) {
    supervisor_->command(on ? lan::kStartHosting : lan::kStopHosting);
}

void PrivateServer::retry() {
    supervisor_->retry();
}

}  // namespace noughts::desktop::local
