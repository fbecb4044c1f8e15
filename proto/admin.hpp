// What messages say of how a server is run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/preferences.hpp"
#include "proto/standing.hpp"

namespace noughts::proto {

/// Who may sign up.
enum class Registration : std::uint8_t { Open, Code, Closed };
template <>
inline constexpr auto kNames<Registration> = names("open", "code", "closed");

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
    Tournament
};
template <>
inline constexpr auto kNames<ActKind> =
    names("claim", "promote", "demote", "rename", "ban", "unban", "delete", "reset_password", "clear_mark", "end_game",
          "announce", "import", "tournament");

/// Which accounts a list is narrowed to.
enum class Only : std::uint8_t { People, Guests, Bots, Admins, Banned, Rated, Marked };
template <>
inline constexpr auto kNames<Only> = names("people", "guests", "bots", "admins", "banned", "rated", "marked");

/// What a server is called, and whom it lets in.
struct ServerInfo {
    std::string name = "Noughts";
    std::string version;
    Registration registration = Registration::Open;
    bool guests = true;
    bool isPrivate = false;  ///< Whether leaderboards, profiles and games are only for those with an account.
    std::string database;    ///< Tells apart the databases that one address may serve. A token is good for only one.

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("version", self.version);
        field("registration", self.registration);
        field("guests", self.guests);
        field("private", self.isPrivate);
        field("database", self.database);
    }
};

/// A server's figures.
struct Figures {
    Timestamp startedAt;
    std::int64_t online = 0;   ///< Accounts with a connection.
    std::int64_t running = 0;  ///< Unfinished games with a player connected or a clock running.
    std::int64_t waiting = 0;
    std::int64_t moves = 0;  ///< Since `startedAt`.
    std::int64_t people = 0;
    std::int64_t guests = 0;
    std::int64_t bots = 0;
    std::int64_t games = 0;           ///< Ever started.
    std::vector<std::int64_t> stars;  ///< How many players gave one star, two, and so on to five.
    std::optional<Millis> restartIn;
    std::optional<std::int64_t> backupAgeS;  ///< Of the newest scheduled backup.
    std::vector<std::string> problems;       ///< With the database or its backups, each as a sentence.

    static void fields(auto& self, auto& field) {
        field("started_at", self.startedAt);
        field("online", self.online);
        field("running", self.running);
        field("waiting", self.waiting);
        field("moves", self.moves);
        field("people", self.people);
        field("guests", self.guests);
        field("bots", self.bots);
        field("games", self.games);
        field("stars", self.stars);
        field("restart_in_ms", self.restartIn);
        field("backup_age_s", self.backupAgeS);
        field("problems", self.problems);
    }
};

/// An account, as an admin sees it.
struct Member {
    User user;
    Timestamp createdAt;
    Timestamp usedAt;  ///< To within a day.
    bool admin = false;
    bool banned = false;
    bool online = false;
    std::optional<std::string> owner;
    Stats stats;
    std::optional<int> stars;
    std::optional<Mark> mark;
    std::vector<std::string> unfinishedGames;
    std::optional<std::string> nickname;  ///< Its latest in a tournament, of those that fit the search.

    static void fields(auto& self, auto& field) {
        User::fields(self.user, field);
        field("created_at", self.createdAt);
        field("used_at", self.usedAt);
        field("admin", self.admin);
        field("banned", self.banned);
        field("online", self.online);
        field("owner", self.owner);
        field("stats", self.stats);
        field("stars", self.stars);
        field("mark", self.mark);
        field("unfinished_games", self.unfinishedGames);
        field("nickname", self.nickname, OmitEmpty{});
    }
};

/// Accounts in the order of their names, and the cursor of the next page.
struct MembersPage {
    std::vector<Member> players;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("players", self.players);
        field("next", self.next);
    }
};

/// Something that an admin has done.
struct Act {
    Timestamp at;
    std::optional<std::string> by;  ///< Nobody, for a command on the server's machine.
    ActKind kind = ActKind::Claim;
    std::optional<std::string> player;  ///< Under their present name.
    std::optional<std::string>
        detail;  ///< The old name, the game's id, the seconds to a restart, or how many were imported.

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("by", self.by);
        field("kind", self.kind);
        field("player", self.player);
        field("detail", self.detail);
    }
};

/// Acts, newest first, and the cursor of the next page.
struct ActsPage {
    std::vector<Act> acts;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("acts", self.acts);
        field("next", self.next);
    }
};

/// A name, and perhaps its password. A reply has only those passwords that the server chose.
struct SignInSlip {
    std::string name;
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
    }
};

/// Why one entry of a list cannot be imported.
struct ImportFault {
    int index = 0;
    std::string message;
    std::optional<int> sameAs;  ///< The earlier entry that has this name.

    static void fields(auto& self, auto& field) {
        field("index", self.index);
        field("message", self.message);
        field("same_as", self.sameAs);
    }
};

/// The accounts that were made, which is none after a dry run or any fault.
struct Imported {
    std::vector<SignInSlip> players;
    std::vector<ImportFault> faults;

    static void fields(auto& self, auto& field) {
        field("players", self.players);
        field("faults", self.faults);
    }
};

}  // namespace noughts::proto
