#include "client/desktop/local/server_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

#include "client/cli/system/environment.hpp"
#include "client/desktop/local/files.hpp"

namespace noughts::desktop::local {

namespace {

constexpr std::string_view kProgram = "noughts-server";

/// A name without a folder is looked for on PATH.
std::string findProgram() {
    if (auto named = cli::environmentVariable("NOUGHTS_SERVER"); !named.empty()) return named;
    std::error_code unknown;
    const auto beside = std::filesystem::read_symlink("/proc/self/exe", unknown).replace_filename(kProgram);
    return ::access(beside.c_str(), X_OK) == 0 ? beside.string() : std::string(kProgram);
}

/// The server inherits no descriptor, signal setting or terminal, so it cannot hold what a window has let go of.
pid_t spawn(const std::string& program, const std::filesystem::path& data, const Descriptor& log) {
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, log.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    posix_spawnattr_t attributes{};
    sigset_t signals{};
    ::posix_spawnattr_init(&attributes);
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const std::array<const char*, 7> words{program.c_str(), "--for-desktop", "--data",
                                           data.c_str(),    "--log-level",   "warn"};
    pid_t pid = 0;
    const int error =
        ::posix_spawnp(&pid, program.c_str(), &files, &attributes, const_cast<char* const*>(words.data()), environ);
    ::posix_spawn_file_actions_destroy(&files);
    ::posix_spawnattr_destroy(&attributes);
    if (error == ENOENT && program == kProgram) {
        throw std::runtime_error(
            "There is no noughts-server beside this program or on PATH. Install it, or name it in NOUGHTS_SERVER.");
    }
    errno = error;
    if (error != 0) throw cannot("run", program);
    return pid;
}

}  // namespace

ServerProcess::ServerProcess(const std::filesystem::path& data, std::filesystem::path log) : log_(std::move(log)) {
    std::error_code noLogYet;
    rename(log_, log_.string() + ".old", noLogYet);
    const pid_t pid = spawn(findProgram(), data, openOwnFile(log_));
    std::packaged_task<int()> reap([pid] {
        int status = 0;
        while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
        }
        return status;
    });
    status_ = reap.get_future();
    std::thread(std::move(reap)).detach();
}

std::optional<std::string> ServerProcess::ending() const {
    constexpr std::size_t kLongestWords = 400;
    if (status_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    const int status = status_.get();
    if (WIFSIGNALED(status)) return "it was ended by signal " + std::to_string(WTERMSIG(status));

    std::string last;
    std::ifstream lines(log_);
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) last = line.substr(0, kLongestWords);
    }
    if (const std::string prefix = std::string(kProgram) + ": "; last.starts_with(prefix)) last.erase(0, prefix.size());
    return WEXITSTATUS(status) == 0 || last.empty() ? "it exited with " + std::to_string(WEXITSTATUS(status)) : last;
}

}  // namespace noughts::desktop::local
