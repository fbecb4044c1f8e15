#include "client/cli/match/bots/bot_log.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/chrono.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/cli/token_file.hpp"
#include "common/text.hpp"

namespace noughts::cli {

namespace {

constexpr std::size_t kKeptMatches = 20;
constexpr std::size_t kKeptComplaints = 100;
constexpr std::size_t kComplaintBytes = 400;

void removeOldLogs(const std::filesystem::path& matches) {
    std::error_code ignored;
    std::vector<std::filesystem::path> folders(std::filesystem::directory_iterator(matches, ignored), {});
    std::ranges::sort(folders, std::greater());
    for (std::size_t old = kKeptMatches - 1; old < folders.size(); ++old) remove_all(folders[old], ignored);
}

/// Whether this is how Python, Node, Java, C, C++, Go, Rust or the SDK words an error. Stack frames are indented.
bool isComplaint(std::string_view line) {
    constexpr std::array kSigns{"error", "exception", "panic", "resigning", "assertion", "not found"};
    if (line.starts_with("  what():")) return true;
    const std::string lower = lowered(line);
    return !line.starts_with(' ') &&
           std::ranges::any_of(kSigns, [&](const char* sign) { return lower.find(sign) != std::string::npos; });
}

}  // namespace

std::filesystem::path makeLogFolder(const std::optional<std::string>& chosen) {
    std::filesystem::path folder;
    if (chosen) {
        folder = *chosen;
    } else {
        const std::filesystem::path matches = stateFolderFor("matches");
        removeOldLogs(matches);
        folder = matches / fmt::format("{:%Y%m%d-%H%M%S}-{}", fmt::gmtime(std::time(nullptr)), ::getpid());
    }
    std::error_code error;
    create_directories(folder, error);
    if (!error) return folder;
    throw Failure(
        fmt::format("Cannot make the folder {}: {}. Name another with --logs.", folder.string(), error.message()));
}

BotLog::BotLog(std::filesystem::path path) : path_(std::move(path)) {
    open();
    if (!file_)
        throw Failure(
            fmt::format("Cannot write {}: {}. Name another folder with --logs.", path_.string(), lastError()));
}

void BotLog::open() {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    size_ = static_cast<std::size_t>(std::max<off_t>(::lseek(file_.number(), 0, SEEK_END), 0));
}

// A full disk costs the log its lines, and the match nothing.
void BotLog::write(const std::string& line) {
    const std::string text = line + '\n';
    if (size_ + text.size() > kMaxBytes) {
        std::error_code failed;
        rename(path_, std::filesystem::path(path_) += ".1", failed);
        open();
        if (size_ + text.size() > kMaxBytes) return;
    }
    std::ignore = ::write(file_.number(), text.data(), text.size());
    size_ += text.size();
}

void BotLog::add(std::string_view output) {
    for (const char byte : output) {
        if (byte == '\n' || byte == '\r' || unended_.size() >= LineReader::kMaxLineBytes) endLine();
        if (byte == '\t') {
            unended_ += "    ";
        } else if (byte != '\n' && byte != '\r') {
            unended_ += byte;
        }
    }
}

void BotLog::endLine() {
    if (unended_.empty()) return;
    const std::string line = printable(std::exchange(unended_, {}));
    write(line);
    study(std::string_view(line).substr(0, kComplaintBytes));
}

void BotLog::note(std::string_view text) {
    write("[match] " + printable(text));
}

void BotLog::study(std::string_view line) {
    if (trimmed(line).empty()) return;
    lastLine_ = trimmed(line);
    const bool endsTraceback = isInTraceback_ && !line.starts_with(' ');
    const bool continues = std::exchange(isMessageNext_, false);
    if (line.starts_with("Traceback (")) {
        isInTraceback_ = true;
    } else if (continues) {
        complaints_.back().text += ' ' + lastLine_;
    } else if (endsTraceback || isComplaint(line)) {
        isInTraceback_ = false;
        isMessageNext_ = line.ends_with(':');
        if (complaints_.size() == kKeptComplaints) complaints_.pop_front();
        complaints_.push_back({now(), lastLine_});
    }
}

std::string BotLog::errorSince(Instant since, const std::string& gameId) const {
    std::string latest;
    for (auto each = complaints_.rbegin(); each != complaints_.rend() && each->at >= since; ++each) {
        if (!gameId.empty() && each->text.find(gameId) != std::string::npos) return each->text;
        if (latest.empty()) latest = each->text;
    }
    return latest;
}

}  // namespace noughts::cli
