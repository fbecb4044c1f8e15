#include "client/desktop/local/state_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <thread>

#include <nlohmann/json.hpp>

namespace noughts::desktop::local {

// NOLINTBEGIN(readability-identifier-naming): the library looks for these names.
void to_json(nlohmann::json& json, const KnownPlayer& player) {
    json = {{"name", player.name}, {"kind", player.kind}, {"token", player.token}};
    if (!player.database.empty()) json["database"] = player.database;
}

void from_json(const nlohmann::json& json, KnownPlayer& player) {
    json.at("name").get_to(player.name);
    json.at("kind").get_to(player.kind);
    json.at("token").get_to(player.token);
    player.database = json.value("database", "");
}
// NOLINTEND(readability-identifier-naming)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownServer, key, name, players)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remembered, servers, lastServer, preferences)

namespace {

/// More than the other limits allow, even if every byte is escaped.
constexpr off_t kMaxFileBytes = off_t{16} * 1024 * 1024;

bool isKeepable(const std::string& text) {
    using Handler = nlohmann::json::error_handler_t;
    const nlohmann::json value = text;
    return text.size() <= kMaxTextBytes &&
           value.dump(-1, ' ', false, Handler::ignore) == value.dump(-1, ' ', false, Handler::replace);
}

}  // namespace

Result<Remembered, std::string> rememberedIn(std::string_view text) {
    // The parser would take it for the end, and the rest would be lost at the next change.
    if (text.find('\0') != std::string_view::npos) return tl::unexpected<std::string>("it has a NUL byte in it");
    try {
        auto remembered = nlohmann::json::parse(text).get<Remembered>();
        if (const auto fault = faultOf(remembered)) return tl::unexpected("it has " + *fault);
        return remembered;
    } catch (const nlohmann::json::parse_error& error) {
        return tl::unexpected("it is not JSON in UTF-8, from byte " + std::to_string(error.byte));
    } catch (const nlohmann::json::exception&) {
        return tl::unexpected<std::string>("a field is missing or of the wrong type");
    }
}

std::string textOf(const Remembered& remembered) {
    return nlohmann::json(remembered).dump(2) + '\n';
}

std::optional<std::string> faultOf(const Remembered& remembered) {
    const auto over = [](std::size_t limit, const char* what) { return "over " + std::to_string(limit) + what; };
    if (remembered.servers.size() > kMaxServers) return over(kMaxServers, " servers");
    if (remembered.preferences.size() > kMaxPreferences) return over(kMaxPreferences, " preferences");
    std::vector texts{remembered.lastServer};
    for (const auto& [name, value] : remembered.preferences) texts.insert(texts.end(), {name, value});
    for (const auto& server : remembered.servers) {
        if (server.players.size() > kMaxPlayers) return over(kMaxPlayers, " players at one server");
        texts.insert(texts.end(), {server.key, server.name});
        for (const auto& player : server.players)
            texts.insert(texts.end(), {player.name, player.kind, player.token, player.database});
    }
    if (std::ranges::all_of(texts, isKeepable)) return std::nullopt;
    return "a text that is " + over(kMaxTextBytes, " bytes or not UTF-8");
}

StateFile::StateFile(const std::filesystem::path& folder)
    : path_(folder / "desktop.json"), folder_(openFolder(folder)) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
    while (!tryToLock(folder_, folder)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("Another window does not let go of " + path_.string() + '.');
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

Result<Remembered, std::string> StateFile::read() const {
    const Descriptor file(::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file && errno == ENOENT) return Remembered();
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0) throw cannot("read", path_);
    // A copy from a backup may be open to others.
    if (S_ISREG(status.st_mode)) ::fchmod(file.number(), status.st_mode & S_IRWXU);

    Result<Remembered, std::string> found = tl::unexpected<std::string>("it is over 16 MiB");
    if (status.st_size <= kMaxFileBytes) {
        std::string text(status.st_size, '\0');
        if (::read(file.number(), text.data(), text.size()) != status.st_size) throw cannot("read", path_);
        found = rememberedIn(text);
    }
    if (found) return found;

    std::string kept = path_.string() + ".damaged-XXXXXX";
    if (!Descriptor(::mkostemp(kept.data(), O_CLOEXEC)) || ::rename(path_.c_str(), kept.c_str()) != 0) {
        throw cannot("put aside the damaged", path_);
    }
    return tl::unexpected("The file of sign-ins and preferences is damaged: " + found.error() + ". It is kept as " +
                          kept + '.');
}

void StateFile::write(const Remembered& remembered) const {
    const std::string text = textOf(remembered);
    const std::string draft = path_.string() + ".new";
    ::unlink(draft.c_str());
    const Descriptor file = openOwnFile(draft);
    for (std::string_view rest = text; !rest.empty();) {
        const auto written = ::write(file.number(), rest.data(), rest.size());
        if (written < 0) throw cannot("write", path_);
        rest.remove_prefix(written);
    }
    if (::fsync(file.number()) != 0 || ::rename(draft.c_str(), path_.c_str()) != 0) throw cannot("write", path_);
    ::fsync(folder_.number());
}

}  // namespace noughts::desktop::local
