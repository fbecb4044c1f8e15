#include "client/cli/match/results/games_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/terminal.hpp"
#include "proto/codec/writer.hpp"

namespace noughts::cli {

namespace {

/// The fields of a tournament's download, and the cause of a forfeit.
std::string lineOf(const PlayedGame& played) {
    const proto::Game& game = played.game;
    std::string line;
    {
        proto::json::Writer field(line);
        field.object([&] {
            field("id", game.id.empty() ? std::nullopt : std::optional(game.id));
            field("variant", game.variant);
            field("time", game.time);
            field("rated", game.rated);
            field("players", BySide<proto::Sitter>{{game.players.x.user}, {game.players.o.user}});
            field("moves", game.moves);
            field("opening_plies", static_cast<int>(played.fixture.opening.size()));
            field("result", game.result);
            field("started_at", played.startedAt);
            field("ended_at", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
            field("tournament", proto::GameTournament{.round = played.fixture.round});
            field("move_ms", played.moveMs);
            if (played.forfeit) field("cause", printable(played.forfeit->cause));
        });
    }
    return line + '\n';
}

}  // namespace

GamesFile::GamesFile(std::string path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    struct stat status{};
    if (!file_ || ::fstat(file_.number(), &status) != 0)
        throw Failure(fmt::format("Cannot write {}: {}.", path_, lastError()));
    if (!S_ISREG(status.st_mode)) return;
    if (status.st_size > 0)
        throw Failure(fmt::format("{} exists already. Give --out a new file, or remove that one.", path_));
    if (::flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw Failure(fmt::format("Another match is writing {}. Give --out a new file.", path_));
}

void GamesFile::add(const PlayedGame& played) {
    const std::string line = lineOf(played);
    for (std::string_view rest = line; !rest.empty();) {
        const auto written = ::write(file_.number(), rest.data(), rest.size());
        if (written < 0) throw Failure(fmt::format("Cannot write {}: {}.", path_, lastError()));
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace noughts::cli
