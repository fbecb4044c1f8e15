#include "client/cli/match/bots/entries.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <set>

#include <fmt/format.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/child.hpp"
#include "client/cli/system/terminal.hpp"
#include "common/text.hpp"

namespace noughts::cli {

namespace {

using Path = std::filesystem::path;
using Paths = std::vector<Path>;

constexpr int kMaxNesting = 4;

/// What archives, editors and interpreters leave behind.
bool isLitter(const Path& path) {
    const std::string name = path.filename();
    return name.starts_with('.') || name.ends_with('~') || name == "__MACOSX" || name == "__pycache__" ||
           name == "node_modules" || name == "Thumbs.db" || name == "desktop.ini";
}

bool isDocument(const Path& path) {
    constexpr std::array kExtensions{".md", ".txt", ".pdf", ".html", ".csv", ".json", ".jsonl", ".log"};
    const bool hasSuchName = std::ranges::count(kExtensions, lowered(path.extension().string())) > 0 ||
                             lowered(path.filename().string()) == "readme";
    return hasSuchName && !is_directory(path);
}

Paths contentsOf(const Path& folder) {
    Paths paths;
    for (const auto& each : std::filesystem::directory_iterator(folder)) {
        if (!isLitter(each) && !isDocument(each)) paths.push_back(each);
    }
    std::ranges::sort(paths);
    return paths;
}

/// The command that runs this file in its own folder. It is empty if the file is no program.
std::vector<std::string> commandFor(const Path& file) {
    static const std::map<std::string, std::string> kInterpreters{
        {".py", "python3"}, {".js", "node"}, {".mjs", "node"}, {".sh", "bash"}};
    if (!is_regular_file(file)) return {};
    const std::string here = Path(".") / file.filename();
    const auto interpreter = kInterpreters.find(lowered(file.extension().string()));
    if (interpreter != kInterpreters.end()) return {interpreter->second, here};
    if (!file.has_extension() && findProgram(file)) return {here};
    return {};
}

Result<Path, std::string> programIn(const Path& folder, int depth = 0) {
    Paths programs = contentsOf(folder);
    if (programs.size() == 1 && is_directory(programs.front()) && depth < kMaxNesting)
        return programIn(programs.front(), depth + 1);
    std::erase_if(programs, [](const Path& each) { return commandFor(each).empty(); });
    if (programs.empty()) return tl::unexpected<std::string>("It holds no program. Add a run.sh that starts the bot.");
    for (const std::set<std::string>& stems : {std::set<std::string>{"run"}, {"bot", "main"}}) {
        const auto isOther = [&](const Path& each) { return !stems.contains(lowered(each.stem().string())); };
        if (!std::ranges::all_of(programs, isOther)) std::erase_if(programs, isOther);
    }
    if (programs.size() == 1) return programs.front();
    return tl::unexpected(fmt::format("Either {} or {} could be the bot. Add one run.sh that starts it.",
                                      programs[0].filename().string(), programs[1].filename().string()));
}

bool hasWindowsLineEnds(const Path& file) {
    std::array<char, 4096> start{};
    std::ifstream(file).read(start.data(), start.size());
    return std::string_view(start.data(), start.size()).find("\r\n") != std::string_view::npos;
}

Result<Entry, std::string> entryAt(const Path& path) try {
    const auto program = is_directory(path) ? programIn(path) : path;
    if (!program) return tl::unexpected(program.error());
    auto command = commandFor(*program);
    if (command.empty()) {
        return tl::unexpected<std::string>(
            "It is no .py, .js, .mjs or .sh file, and no executable. Unpack an archive, and put other source in a "
            "folder with a run.sh.");
    }
    if (command.size() > 1 && !findProgram(command.front()))
        return tl::unexpected(fmt::format("It needs {}, which is not on PATH.", command.front()));
    if (command.front() == "bash" && hasWindowsLineEnds(*program)) {
        return tl::unexpected(fmt::format("{} has Windows line ends, which bash cannot run. Save it with LF.",
                                          program->filename().string()));
    }
    const Path name = is_directory(path) ? path.filename() : path.stem();
    return Entry{printable(name.string()), *program, std::move(command), program->parent_path()};
} catch (const std::filesystem::filesystem_error& error) {
    return tl::unexpected(fmt::format("It cannot be read: {}.", error.code().message()));
}

/// Python imports from a script's folder first, so one student's random.py would break all scripts beside it.
/// PYTHONSAFEPATH prevents that only from Python 3.11.
void hideNeighbours(Entry& entry) {
    constexpr auto kRunAlone =
        "import sys; sys.path[:] = filter(None, sys.path); del sys.argv[0]; "
        "import runpy; runpy.run_path(sys.argv[0], run_name='__main__')";
    if (entry.command.front() == "python3") entry.command.insert(entry.command.begin() + 1, {"-c", kRunAlone});
}

/// A file that the shell could not start by this name, such as bot.py, runs as it would in a folder of entries.
Result<Entry, std::string> commandOrFile(const std::string& argument) {
    std::error_code isNoPath;
    if (std::filesystem::is_regular_file(argument, isNoPath) && !findProgram(argument))
        return entryAt(Path(".") / argument);
    if (argument.ends_with('/') && argument.find(' ') == std::string::npos)
        return tl::unexpected<std::string>("There is no such folder.");
    return Entry{.command = {"/bin/sh", "-c", argument}};
}

bool isFolderOfEntries(const std::string& argument) {
    std::error_code isNoPath;
    if (!std::filesystem::is_directory(argument, isNoPath)) return false;
    if (const auto program = findProgram(argument)) {
        throw Failure(
            fmt::format("{0} is both a folder and a command. Write {0}/ or {1}.", argument, program->string()));
    }
    return true;
}

}  // namespace

std::string botName(std::size_t index) {
    return index < 26 ? fmt::format("Bot {}", static_cast<char>('A' + index)) : fmt::format("Bot {}", index + 1);
}

std::vector<Entry> readEntries(const std::vector<std::string>& arguments) {
    std::vector<Entry> entries;
    std::vector<std::string> problems;
    std::size_t commands = 0;
    for (const std::string& argument : arguments) {
        if (!isFolderOfEntries(argument)) {
            if (const auto bot = commandOrFile(argument)) {
                entries.push_back({botName(commands++), argument, bot->command, bot->folder});
            } else {
                problems.push_back(argument + ": " + bot.error());
            }
            continue;
        }
        const Paths paths = contentsOf(argument);
        if (paths.empty()) problems.push_back(argument + ": It holds no entry.");
        for (const Path& path : paths) {
            if (auto entry = entryAt(path)) {
                if (!is_directory(path)) hideNeighbours(*entry);
                entries.push_back(std::move(*entry));
            } else {
                problems.push_back(path.string() + ": " + entry.error());
            }
        }
    }
    std::map<std::string, const Entry*> byName;
    for (const Entry& entry : entries) {
        if (const auto [earlier, isNew] = byName.emplace(lowered(entry.name), &entry); !isNew)
            problems.push_back(fmt::format("{}: It has the same name as {}.", entry.shown, earlier->second->shown));
    }
    if (problems.empty()) return entries;
    for (const std::string& problem : problems) printLine(problem, stderr);
    throw Failure("Correct these entries, or move them out of the folder. No game was played.");
}

}  // namespace noughts::cli
