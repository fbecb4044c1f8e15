// The keyboard and the screen during play.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "client/cli/system/line_reader.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/sdk/loop.hpp"

namespace noughts::cli {

/// Lines of text above a status line and a prompt. Only a screen shows the prompt, and has its status rewritten.
class Console {
public:
    /// Is given nothing when the input has ended.
    using OnLine = std::function<void(const std::optional<std::string>&)>;

    explicit Console(sdk::Loop& loop) : loop_(&loop) {}

    /// False if the lines come from a script, which cannot see whose turn it is.
    [[nodiscard]] bool isTyped() const { return typed_; }

    /// Reads one line and gives it to `onLine` on the loop, unless a line is already being read.
    void read(OnLine onLine) {
        if (std::exchange(reading_, true)) return;
        reader_ = std::jthread([this, onLine = std::move(onLine)](const std::stop_token& stop) {
            const auto line = input_.next(stop);
            loop_->post([this, onLine, line] {
                reading_ = false;
                if (line) prompting_ = false;  // Enter has moved the cursor on.
                onLine(line ? std::optional(*line) : std::nullopt);
            });
        });
    }

    void say(std::string_view line) {
        dropPrompt();
        printLine(line);
    }

    /// Writes the program's own text, which may have colours.
    void draw(std::string_view text) {
        dropPrompt();
        printRaw(text);
    }

    /// Shows the status and the prompt. If that prompt is there already, what has been typed at it stays.
    void prompt(std::string_view status, const std::string& prompt) {
        if (!screen_) {
            if (std::exchange(prompt_, prompt) != prompt || !std::exchange(prompting_, true)) {
                printRaw(printable(status) + '\n' + printable(prompt) + '\n');
            }
            prompting_ = true;
            return;
        }
        // The status is cut off at the edge of the screen, so that it is always one line up.
        const std::string line = "\033[?7l" + printable(status) + "\033[?7h";
        if (prompting_ && prompt == prompt_) return printRaw("\0337\033[A\r\033[K" + line + "\0338");
        draw(line + '\n' + printable(prompt) + ' ');
        prompt_ = prompt;
        prompting_ = true;
    }

private:
    void dropPrompt() {
        if (std::exchange(prompting_, false) && screen_) printRaw("\r\033[K\033[A\033[K");
    }

    sdk::Loop* loop_;
    bool typed_ = ::isatty(STDIN_FILENO) == 1;
    bool screen_ = typed_ && isScreen(stdout);
    bool prompting_ = false;
    bool reading_ = false;
    std::string prompt_;
    LineReader input_{STDIN_FILENO};
    std::jthread reader_;
};

}  // namespace noughts::cli
