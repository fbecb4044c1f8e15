#include "client/cli/system/terminal.hpp"

#include <termios.h>

#include <cstdint>

#include <unicode/utf8.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/environment.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/cli/system/line_reader.hpp"

namespace noughts::cli {

namespace {

/// Control characters, changes of direction, and the negative code of broken UTF-8.
bool isUnprintable(UChar32 code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// Turns the echo off while it lives.
class EchoOff {
public:
    EchoOff() {
        ::tcgetattr(STDIN_FILENO, &before_);
        termios quiet = before_;
        quiet.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &quiet);
    }
    ~EchoOff() { ::tcsetattr(STDIN_FILENO, TCSANOW, &before_); }
    EchoOff(const EchoOff&) = delete;
    EchoOff& operator=(const EchoOff&) = delete;

private:
    termios before_{};
};

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        std::size_t bytes = 0;
        UChar32 code = 0;
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): ICU's macro is written so.
        U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), bytes, text.size(), code);
        if (code < 0) bytes = 1;
        shown += isUnprintable(code) ? "?" : text.substr(0, bytes);
        text.remove_prefix(bytes);
    }
    return shown;
}

void printRaw(std::string_view text, std::FILE* to) {
    std::ignore = std::fwrite(text.data(), 1, text.size(), to);
    std::ignore = std::fflush(to);
}

void printLine(std::string_view text, std::FILE* to) {
    printRaw(printable(text) + '\n', to);
}

bool isScreen(std::FILE* stream) {
    return ::isatty(::fileno(stream)) == 1 && environmentVariable("TERM") != "dumb";
}

bool wantsColour() {
    return isScreen(stdout) && environmentVariable("NO_COLOR").empty();
}

std::string readPassword(bool isNew) {
    LineReader input(STDIN_FILENO);
    if (::isatty(STDIN_FILENO) != 1) {
        const auto line = input.next();
        if (!line) throw Failure("Give the password as a line of standard input, or run this in a terminal.");
        return *line;
    }
    const Interrupts interrupts;  // Ctrl-C must not leave the terminal without its echo.
    const EchoOff echoOff;
    const auto ask = [&](std::string_view prompt) {
        printRaw(prompt, stderr);
        const auto line = input.next(interrupts.token());
        printRaw("\n", stderr);
        if (!line) throw Failure("No password was given.");
        return *line;
    };
    std::string password = ask(isNew ? "Choose a password: " : "Password: ");
    if (isNew && ask("Once more: ") != password) throw Failure("The two passwords differ. Try again.");
    return password;
}

}  // namespace noughts::cli
