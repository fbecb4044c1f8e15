// Running another program.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/cli/system/line_reader.hpp"

namespace noughts::cli {

/// The executable of this name on PATH, or at this path if it has a slash.
[[nodiscard]] std::optional<std::filesystem::path> findProgram(const std::string& name);

/// The folder of this program.
[[nodiscard]] std::filesystem::path ownFolder();

/// The time between asking a program to end and killing it.
inline constexpr std::chrono::seconds kGraceToEnd{1};

struct Launch {
    std::vector<std::string> command;
    std::vector<std::string> environment;  ///< NAME=VALUE sets a variable, and NAME alone removes it.
    bool captureErrors = false;            ///< Whether standard error joins the output, or stays this program's.
    bool onTerminal = false;       ///< Whether the output is a pseudo-terminal, to which C writes each line at once.
    std::filesystem::path folder;  ///< Where it runs, if not here.
    bool isKeeper = false;         ///< See keeper.hpp.
};

/// A running program, as whoever talks to it sees it.
class Program {
public:
    virtual ~Program() = default;

    /// Never waits. Text that the program does not read is lost, which shows as a missing answer.
    virtual void write(std::string_view text) const = 0;

    [[nodiscard]] virtual LineReader& output() = 0;

    /// How it ended, such as "exited with status 3", if it has or does within `wait`.
    [[nodiscard]] virtual std::optional<std::string> ending(std::chrono::milliseconds wait) const = 0;
};

/// A program in a process group of its own, which ends with this object, or with the thread that made it.
class Child final : public Program {
public:
    explicit Child(const Launch& launch);
    ~Child() override;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void write(std::string_view text) const override;
    [[nodiscard]] LineReader& output() override { return reader_; }
    [[nodiscard]] std::optional<std::string> ending(std::chrono::milliseconds wait = {}) const override;

    /// For a caller that reads the output by other means than output().
    [[nodiscard]] int outputDescriptor() const { return output_.readEnd.number(); }

    /// Sends SIGTERM, and does not wait.
    void askToEnd() const;

private:
    struct Pipe {
        explicit Pipe(bool isTerminal = false);
        Descriptor readEnd;
        Descriptor writeEnd;
    };

    Pipe input_;
    Pipe output_;
    LineReader reader_{output_.readEnd.number()};
    std::chrono::seconds grace_;
    pid_t pid_ = -1;
};

}  // namespace noughts::cli
