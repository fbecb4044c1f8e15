#include "client/cli/system/child.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <sstream>
#include <thread>

#include "client/cli/failure.hpp"
#include "client/cli/system/environment.hpp"
#include "client/cli/system/keeper.hpp"

namespace noughts::cli {

namespace {

using namespace std::chrono_literals;

/// How often a wait looks whether a program has ended.
constexpr auto kPollInterval = 5ms;

bool isExecutable(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

std::vector<std::string> environmentWith(const std::vector<std::string>& own) {
    const auto nameIn = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
    std::vector<std::string> all = own;
    std::erase_if(all, [&](const std::string& entry) { return nameIn(entry) == entry; });
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (std::ranges::count(own, nameIn(*entry), nameIn) == 0) all.emplace_back(*entry);
    }
    return all;
}

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
    return pointers;
}

}  // namespace

std::optional<std::filesystem::path> findProgram(const std::string& name) {
    if (name.find('/') != std::string::npos) return isExecutable(name) ? std::optional(name) : std::nullopt;
    std::istringstream folders(environmentVariable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        auto path = std::filesystem::path(folder.empty() ? "." : folder) / name;
        if (isExecutable(path)) return path;
    }
    return std::nullopt;
}

std::filesystem::path ownFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

Child::Pipe::Pipe(bool isTerminal) {
    if (isTerminal) {
        constexpr int kFlags = O_RDWR | O_NOCTTY | O_CLOEXEC;
        readEnd = Descriptor(::posix_openpt(kFlags));
        if (readEnd && ::unlockpt(readEnd.number()) == 0)
            writeEnd = Descriptor(::ioctl(readEnd.number(), TIOCGPTPEER, kFlags));
        termios mode{};
        if (!writeEnd || ::tcgetattr(writeEnd.number(), &mode) != 0)
            throw Failure("Cannot make a pseudo-terminal: " + lastError() + '.');
        ::cfmakeraw(&mode);
        ::tcsetattr(writeEnd.number(), TCSANOW, &mode);
        return;
    }
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw Failure("Cannot make a pipe: " + lastError() + '.');
    readEnd = Descriptor(ends[0]);
    writeEnd = Descriptor(ends[1]);
}

// posix_spawn cannot tie a child's life to its parent's, which is what cleans up after a kill -9.
Child::Child(const Launch& launch) : output_(launch.onTerminal), grace_(launch.isKeeper ? kKeeperGrace : kGraceToEnd) {
    std::vector<std::string> command = launch.command;
    std::vector<std::string> environment = environmentWith(launch.environment);
    const auto arguments = pointersTo(command);
    const auto variables = pointersTo(environment);
    const char* program = launch.isKeeper ? "/proc/self/exe" : arguments.front();
    const pid_t parent = ::getpid();

    pid_ = ::fork();
    if (pid_ < 0) throw Failure("Cannot start " + command.front() + ": " + lastError() + '.');
    if (pid_ == 0) {
        ::setpgid(0, 0);
        ::prctl(PR_SET_PDEATHSIG, launch.isKeeper ? SIGTERM : SIGKILL);
        ::dup2(input_.readEnd.number(), STDIN_FILENO);
        ::dup2(output_.writeEnd.number(), STDOUT_FILENO);
        if (launch.captureErrors) ::dup2(STDOUT_FILENO, STDERR_FILENO);
        ::closefrom(STDERR_FILENO + 1);
        sigset_t none;
        sigemptyset(&none);
        pthread_sigmask(SIG_SETMASK, &none, nullptr);
        const bool isInPlace = launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0;
        if (isInPlace && ::getppid() == parent) ::execvpe(program, arguments.data(), variables.data());
        ::_exit(127);
    }
    ::setpgid(pid_, pid_);
    input_.readEnd = Descriptor();
    output_.writeEnd = Descriptor();
    ::fcntl(input_.writeEnd.number(), F_SETFL, O_NONBLOCK);
}

// The whole group gets the time to clean up: the child is often only a shell, which ends at once.
Child::~Child() {
    askToEnd();
    bool reaped = false;
    for (const Instant deadline = now() + grace_; now() < deadline; std::this_thread::sleep_for(kPollInterval)) {
        reaped = reaped || ::waitpid(pid_, nullptr, WNOHANG) != 0;
        if (reaped && ::kill(-pid_, 0) != 0) return;
    }
    ::kill(-pid_, SIGKILL);
    if (reaped) return;
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
}

void Child::askToEnd() const {
    ::kill(-pid_, SIGTERM);
}

void Child::write(std::string_view text) const {
    std::ignore = ::write(input_.writeEnd.number(), text.data(), text.size());
}

std::optional<std::string> Child::ending(std::chrono::milliseconds wait) const {
    const Instant deadline = now() + wait;
    siginfo_t info{};
    while (::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0) {
        if (now() >= deadline) return std::nullopt;
        std::this_thread::sleep_for(kPollInterval);
    }
    if (info.si_code == CLD_EXITED) return "exited with status " + std::to_string(info.si_status);
    const char* name = ::sigabbrev_np(info.si_status);
    return "was killed by " +
           (name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(info.si_status));
}

}  // namespace noughts::cli
