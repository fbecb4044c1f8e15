// The admin commands that only show something.

#include <fmt/format.h>

#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"
#include "server/store/backup/backup.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::ops {

namespace {

using std::to_string;

/// A table of up to so many rows under its header.
class Listing {
public:
    Listing(Row header, int most) : rows_{std::move(header)}, most_(most) {}

    /// False once there are more than fit.
    bool add(const auto& items, const auto& rowOf) {
        for (const auto& item : items) {
            cut_ = std::ssize(rows_) > most_;
            if (!cut_) rows_.push_back(rowOf(item));
        }
        return !cut_;
    }

    void show(std::string_view ifEmpty) const {
        if (rows_.size() == 1) return say(ifEmpty);
        Output().write(tableOf(rows_));
        if (cut_) remark(fmt::format("These are the first {}. --limit shows more.", most_));
    }

private:
    std::vector<Row> rows_;
    int most_;
    bool cut_ = false;
};

std::string notesOn(const proto::Member& member) {
    Row notes;
    if (member.nickname) notes.push_back("nickname " + *member.nickname);
    if (member.online) notes.emplace_back("online");
    if (member.admin) notes.emplace_back("admin");
    if (member.teacher) notes.emplace_back("teacher");
    if (member.banned) notes.emplace_back("banned");
    if (member.mark) notes.emplace_back("own mark");
    if (member.owner) notes.push_back("bot of " + *member.owner);
    const auto& games = member.unfinishedGames;
    if (!games.empty())
        notes.push_back(games.size() == 1 ? "in game " + games[0] : "in " + counted(std::ssize(games), "game"));
    return fmt::format("{}", fmt::join(notes, ", "));
}

std::string dayText(proto::Timestamp moment) {
    return timeText(moment).substr(0, std::string_view("2026-03-01").size());
}

std::string averageOf(const std::vector<std::int64_t>& stars) {
    std::int64_t players = 0;
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < stars.size(); ++index) {
        players += stars[index];
        sum += stars[index] * static_cast<std::int64_t>(index + 1);
    }
    if (players == 0) return "none yet";
    return fmt::format("{:.1f} of 5, from {}", static_cast<double>(sum) / static_cast<double>(players),
                       counted(players, "player"));
}

std::optional<std::int64_t> ageOfNewestBackup(const Installation& server) {
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const auto newest = store::ScheduledBackups(store::databaseIn(server.data), server.backups, now).newest();
    return newest ? std::optional<std::int64_t>((now - *newest).count()) : std::nullopt;
}

std::string ageText(std::optional<std::int64_t> seconds) {
    if (!seconds) return "none";
    const std::int64_t hours = *seconds / 3600;
    if (hours == 0) return counted(*seconds / 60, "minute") + " old";
    return (hours < 48 ? counted(hours, "hour") : counted(hours / 24, "day")) + " old";
}

}  // namespace

void showFigures(const Installation& server) {
    CoreClient client(server);
    const proto::Figures figures = client.ask(proto::AdminFigures{});
    std::vector<Row> rows{{"Server", "not running"}};
    if (client.hasServer()) {
        rows = {{"Server", "running since " + timeText(figures.startedAt) + " UTC"},
                {"Online", to_string(figures.online)},
                {"Games running", to_string(figures.running)},
                {"Waiting for a game", to_string(figures.waiting)},
                {"Moves since the start", to_string(figures.moves)}};
    }
    if (figures.restartIn)
        rows.push_back({"Restart announced", "in " + counted(figures.restartIn->count() / 1000, "second")});
    rows.insert(rows.end(), {{"People", to_string(figures.people)},
                             {"Guests", to_string(figures.guests)},
                             {"Bots", to_string(figures.bots)},
                             {"Games ever", to_string(figures.games)},
                             {"Stars", averageOf(figures.stars)}});
    rows.push_back({"Newest backup", ageText(client.hasServer() ? figures.backupAgeS : ageOfNewestBackup(server))});
    Output().write(tableOf(rows));
    for (const std::string& problem : figures.problems) say(problem);
}

void showPlayers(const Installation& server, proto::AdminPlayers request, int most) {
    Listing listing({"Name", "Kind", "Games", "Points", "Joined", "Last seen", "Notes"}, most);
    request.limit = 200;
    CoreClient(server).page(request, [&](const proto::MembersPage& page) {
        return listing.add(page.players, [](const proto::Member& member) {
            return Row{member.user.name,
                       std::string(proto::nameOf(member.user.kind)),
                       to_string(member.stats.games),
                       to_string(member.stats.points),
                       dayText(member.createdAt),
                       dayText(member.usedAt),
                       notesOn(member)};
        });
    });
    listing.show("No player was found.");
}

void showRunningGames(const Installation& server) {
    const auto games = CoreClient(server).ask(proto::AdminRunning{}).games;
    Listing listing({"Game", "Variant", "X", "O", "Moves", "Last move (UTC)"}, static_cast<int>(games.size()));
    listing.add(games, [](const proto::Game& game) {
        return Row{game.id,
                   game.variant,
                   game.players.x.user.name,
                   game.players.o.user.name,
                   to_string(game.moves.size()),
                   timeText(game.movedAt)};
    });
    listing.show("No game is running.");
}

void showRatings(const Installation& server, int most) {
    CoreClient client(server);
    const auto stars = client.ask(proto::AdminFigures{}).stars;
    Listing listing({"Name", "Stars"}, most);
    client.page(proto::AdminPlayers{.only = proto::Only::Rated, .limit = 200}, [&](const proto::MembersPage& page) {
        return listing.add(page.players, [](const proto::Member& member) {
            return Row{member.user.name, to_string(member.stars.value_or(0))};
        });
    });
    std::vector<Row> summary{{"Average", averageOf(stars)}};
    for (auto count = std::ssize(stars); count > 0; --count)
        summary.push_back({counted(count, "star"), to_string(stars[count - 1])});
    Output().write(tableOf(summary) + '\n');
    listing.show("Nobody has given stars.");
}

void showClasses(const Installation& server, int most) {
    Listing listing({"Class", "Name", "Pupils", "Teachers", "Notes"}, most);
    CoreClient(server).page(proto::AdminClasses{}, [&](const proto::ClassesPage& page) {
        return listing.add(page.classes, [](const proto::ClassSummary& each) {
            Row notes;
            if (each.archived) notes.emplace_back("archived");
            if (each.namesEndAt) notes.push_back("no teacher: real names are kept until " + dayText(*each.namesEndAt));
            return Row{each.id, each.name, to_string(each.pupilCount),
                       fmt::format("{}", fmt::join(each.teachers, ", ")), fmt::format("{}", fmt::join(notes, ", "))};
        });
    });
    listing.show("There is no class.");
}

void showLog(const Installation& server, int most) {
    Listing listing({"Time (UTC)", "By", "Act", "Player", "Detail"}, most);
    CoreClient(server).page(proto::AdminLog{}, [&](const proto::ActsPage& page) {
        return listing.add(page.acts, [](const proto::Act& done) {
            return Row{timeText(done.at), done.by.value_or("(command)"), std::string(proto::nameOf(done.kind)),
                       done.player.value_or(""), done.detail.value_or("")};
        });
    });
    listing.show("No admin has done anything yet.");
}

}  // namespace noughts::ops
