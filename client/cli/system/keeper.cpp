#include "client/cli/system/keeper.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "client/cli/system/terminal.hpp"

namespace noughts::cli {

namespace {

constexpr int kCannotRun = 127;

pid_t startKept(char** command) {
    const pid_t pid = ::fork();
    if (pid > 0) ::setpgid(pid, pid);
    if (pid != 0) return pid;
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    ::execvp(command[0], command);
    printLine(std::string("Cannot run ") + command[0] + ": " + lastError() + '.', stderr);
    ::_exit(kCannotRun);
}

/// The program's wait status, or nothing if the keeper is told to end first.
std::optional<int> awaitEnd(pid_t program, const sigset_t& signals) {
    for (int signal = 0; sigwait(&signals, &signal) == 0 && signal == SIGCHLD;) {
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program) return status;
        }
    }
    return std::nullopt;
}

/// An orphan becomes the keeper's child, so killing children until there are none reaches every generation.
void endDescendants(pid_t group) {
    using namespace std::chrono_literals;
    ::kill(-group, SIGTERM);
    const Instant killAt = now() + kGraceToEnd;
    for (pid_t ended = 0; (ended = ::waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended > 0) continue;
        if (now() >= killAt) {
            std::ifstream children("/proc/thread-self/children");
            for (pid_t child = 0; children >> child;) ::kill(child, SIGKILL);
        }
        std::this_thread::sleep_for(5ms);
    }
}

}  // namespace

Launch kept(Launch launch, const std::filesystem::path& scratch) {
    launch.command.insert(launch.command.begin(), {std::string(kKeeperName), scratch.string()});
    launch.isKeeper = true;
    return launch;
}

int runKeeper(char** arguments) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
    ::prctl(PR_SET_NAME, std::string(kKeeperName).c_str());
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);

    const pid_t program = startKept(arguments + 1);
    if (program < 0) return kCannotRun;
    const std::optional<int> status = awaitEnd(program, signals);
    endDescendants(program);
    std::error_code ignored;
    if (*arguments[0] != '\0') std::filesystem::remove_all(arguments[0], ignored);

    if (!status) return 0;
    if (WIFEXITED(*status)) return WEXITSTATUS(*status);
    ::prctl(PR_SET_DUMPABLE, 0);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::ignore = std::raise(WTERMSIG(*status));
    return 1;
}

}  // namespace noughts::cli
