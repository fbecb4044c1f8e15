// What admins can read: figures, accounts, games and their own log.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/admin/processes.hpp"
#include "proto/games/watching.hpp"
#include "proto/shared/phrase.hpp"
#include "proto/standing/profile.hpp"

namespace noughts::proto {

struct Figures {
    static constexpr std::string_view kAbout = "A server's figures.";
    Timestamp startedAt;
    std::int64_t online = 0;
    std::int64_t running = 0;
    std::int64_t waiting = 0;
    std::int64_t moves = 0;
    std::int64_t people = 0;
    std::int64_t guests = 0;
    std::int64_t bots = 0;
    std::int64_t games = 0;
    std::vector<std::int64_t> stars;
    std::optional<Millis> restartIn;
    std::optional<std::int64_t> backupAgeS;
    std::vector<std::string> problems;
    std::vector<Phrase> problemPhrases;
    std::vector<Process> processes;

    static void fields(auto& self, auto& field) {
        field("started_at", self.startedAt);
        field("online", self.online, "Accounts with a connection.");
        field("running", self.running, "Unfinished games with a player connected or a clock running.");
        field("waiting", self.waiting);
        field("moves", self.moves, "Moves played since started_at.");
        field("people", self.people);
        field("guests", self.guests);
        field("bots", self.bots);
        field("games", self.games, "All games that were ever started.");
        field("stars", self.stars, "How many players gave one star, two, and so on to five.");
        field("restart_in_ms", self.restartIn);
        field("backup_age_s", self.backupAgeS, "The age of the newest scheduled backup.");
        field("problems", self.problems,
              "What is wrong with the database, its backups or its cluster, each as a sentence.");
        field("problem_phrases", self.problemPhrases, OmitEmpty{}, "One for each of the problems.");
        field("processes", self.processes,
              "A cluster's nodes and gateways, the leader first. A single server has none.");
    }
};

struct AdminFigures {
    static constexpr std::string_view kType = "admin.figures";
    static constexpr std::string_view kAbout = "The server's figures.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = Figures;
};

/// Which accounts a list is narrowed to.
enum class Only : std::uint8_t { People, Guests, Bots, Admins, Banned, Rated, Marked, Teachers };
template <>
inline constexpr auto kNames<Only> =
    names("people", "guests", "bots", "admins", "banned", "rated", "marked", "teachers");

struct Member {
    static constexpr std::string_view kAbout = "An account, as an admin sees it.";
    User user;
    Timestamp createdAt;
    Timestamp usedAt;
    bool admin = false;
    bool banned = false;
    bool online = false;
    std::optional<std::string> owner;
    Stats stats;
    std::optional<int> stars;
    std::optional<Mark> mark;
    std::vector<std::string> unfinishedGames;
    std::optional<std::string> nickname;
    bool teacher = false;

    static void fields(auto& self, auto& field) {
        User::fields(self.user, field);
        field("created_at", self.createdAt);
        field("used_at", self.usedAt, "To within a day.");
        field("admin", self.admin);
        field("teacher", self.teacher);
        field("banned", self.banned);
        field("online", self.online);
        field("owner", self.owner, "The owner of a bot. A house bot has none.");
        field("stats", self.stats);
        field("stars", self.stars);
        field("mark", self.mark);
        field("unfinished_games", self.unfinishedGames);
        field("nickname", self.nickname, OmitEmpty{}, "Its latest nickname in a tournament that fits the search.");
    }
};

struct MembersPage {
    static constexpr std::string_view kAbout = "A page of accounts, in the order of their names.";
    std::vector<Member> players;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("players", self.players);
        field("next", self.next);
    }
};

struct AdminPlayers {
    static constexpr std::string_view kType = "admin.players";
    static constexpr std::string_view kAbout = "Accounts whose name holds search, 50 a page unless a limit is given.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true, .listsOthers = true};
    using Reply = MembersPage;
    std::optional<std::string> search;
    std::optional<Only> only;
    std::optional<int> limit;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("only", self.only);
        field("limit", self.limit, Range{1, 200});
        field("cursor", self.cursor);
    }
};

struct AdminRunning {
    static constexpr std::string_view kType = "admin.running";
    static constexpr std::string_view kAbout = "Up to 100 running games for two, newest first.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = LiveGames;
};

struct AdminGames {
    static constexpr std::string_view kType = "admin.games";
    static constexpr std::string_view kAbout =
        "Everyone's finished games, the latest to start first, 200 a page. Aborted games and attempts at today's "
        "puzzle are left out.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true, .listsOthers = true};
    using Reply = GamesPage;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

/// What an admin can do.
enum class ActKind : std::uint8_t {
    Claim,
    Promote,
    Demote,
    Rename,
    Ban,
    Unban,
    Delete,
    ResetPassword,
    ClearMark,
    EndGame,
    Announce,
    Import,
    Appoint,
    Dismiss,
    HandOver,
    DeleteClass,
    Configure,
    Backup,
    Tournament
};
template <>
inline constexpr auto kNames<ActKind> =
    names("claim", "promote", "demote", "rename", "ban", "unban", "delete", "reset_password", "clear_mark", "end_game",
          "announce", "import", "appoint", "dismiss", "hand_over", "delete_class", "configure", "backup", "tournament");

struct Act {
    static constexpr std::string_view kAbout = "Something that an admin has done.";
    Timestamp at;
    std::optional<std::string> by;
    ActKind kind = ActKind::Claim;
    std::optional<std::string> player;
    std::optional<std::string> detail;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("by", self.by, "Null for a command on the server's machine.");
        field("kind", self.kind);
        field("player", self.player, "The player concerned, under their present name.");
        field("detail", self.detail,
              "The old name, the game's or the class's id, the seconds to a restart, how many were imported, the "
              "setting that changed, or what was done to which tournament.");
    }
};

struct ActsPage {
    static constexpr std::string_view kAbout = "A page of what admins have done, newest first.";
    std::vector<Act> acts;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("acts", self.acts);
        field("next", self.next);
    }
};

struct AdminLog {
    static constexpr std::string_view kType = "admin.log";
    static constexpr std::string_view kAbout = "What admins have done, newest first, 50 a page.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = ActsPage;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

using AdminOverviewRequests = List<AdminFigures, AdminPlayers, AdminRunning, AdminGames, AdminLog>;

}  // namespace noughts::proto
