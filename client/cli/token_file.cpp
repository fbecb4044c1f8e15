#include "client/cli/token_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/environment.hpp"
#include "client/cli/system/line_reader.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli {

namespace {

namespace fs = std::filesystem;

fs::path stateFolder() {
    if (const fs::path state = environmentVariable("XDG_STATE_HOME"); state.is_absolute()) return state / "noughts";
    const fs::path home = environmentVariable("HOME");
    if (home.empty()) throw Failure("Set HOME or XDG_STATE_HOME, so that there is a place to keep sign-ins and logs.");
    return home / ".local/state/noughts";
}

/// The scheme is part of the name, so that a token given over TLS is never sent in the clear.
std::string fileName(const sdk::Address& address) {
    std::string name = address.tls ? "wss-" : "ws-";
    for (const char each : address.authority() + address.path.substr(0, address.path.rfind('/'))) {
        name += each == '/' ? "%2F" : std::string(1, each);
    }
    return name;
}

void makeStateFolder() {
    std::error_code ignored;  // Making a file there reports whatever went wrong here.
    if (fs::create_directories(stateFolder(), ignored)) fs::permissions(stateFolder(), fs::perms::owner_all, ignored);
}

}  // namespace

fs::path stateFolderFor(const std::string& name) {
    makeStateFolder();
    return stateFolder() / name;
}

fs::path stateFileFor(const sdk::Address& address, const std::string& extension) {
    makeStateFolder();
    return stateFolder() / (fileName(address) + extension);
}

TokenFile::TokenFile(const sdk::Address& address, const std::string& database)
    : path_(stateFolder() / (fileName(address) + (database.empty() ? "" : '#' + database) + ".token")) {
    if (database.size() > 64 || database.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw Failure("The server's greeting has a malformed \"database\". Check the address.");
    }
}

TokenFile TokenFile::ofWaitingGuest() const {
    TokenFile file = *this;
    file.path_.replace_extension(".guest");
    return file;
}

std::string TokenFile::read() const {
    const Descriptor file(::open(path_.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file && errno == ENOENT) return {};
    if (!file || ::fstat(file.number(), &status) != 0) {
        throw Failure(fmt::format("Cannot read {}: {}.", path_.string(), lastError()));
    }
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        throw Failure(fmt::format("Other users can get at your token. Run: chmod 600 '{}'", path_.string()));
    }
    LineReader lines(file.number());
    auto line = lines.next();
    while (line && trimmed(*line).empty()) line = lines.next();
    std::string token(line ? trimmed(*line) : "");
    if (std::ranges::any_of(token, [](char each) { return each <= ' ' || each > '~'; })) {
        throw Failure(
            fmt::format("{} holds something other than a token. Delete it, and sign in again.", path_.string()));
    }
    return token;
}

void TokenFile::write(const std::string& token) const {
    makeStateFolder();
    // A new file is private from its start, and a rename never leaves half a token.
    std::string temporary = path_.string() + ".XXXXXX";
    const Descriptor file(::mkstemp(temporary.data()));
    const std::string line = token + '\n';
    if (!file || ::write(file.number(), line.data(), line.size()) != std::ssize(line) || ::fsync(file.number()) != 0 ||
        ::rename(temporary.c_str(), path_.c_str()) != 0) {
        const std::string why = lastError();
        if (file) ::unlink(temporary.c_str());
        throw Failure(fmt::format("Cannot keep your sign-in in {}: {}.", path_.string(), why));
    }
}

void TokenFile::remove() const {
    std::error_code error;
    fs::remove(path_, error);
    if (error) throw Failure(fmt::format("Cannot delete {}: {}.", path_.string(), error.message()));
}

bool TokenFile::removeAll(const sdk::Address& address) {
    const std::string start = fileName(address);
    bool any = false;
    std::error_code noFolder;
    for (const auto& entry : fs::directory_iterator(stateFolder(), noFolder)) {
        const std::string stem = entry.path().stem().string();
        if (entry.path().extension() != ".token" || (stem != start && !stem.starts_with(start + '#'))) continue;
        TokenFile file(address);
        file.path_ = entry.path();
        file.remove();
        any = true;
    }
    return any;
}

}  // namespace noughts::cli
