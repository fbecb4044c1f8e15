// What is kept on disk of a tournament. A row stands for saving it.
#pragma once

#include "proto/tournaments/tournament.hpp"
#include "server/core/games/records.hpp"
#include "server/core/runtime/cursor.hpp"

namespace noughts::core {

/// Tournaments are counted from 1. Players see only the code.
enum class TournamentId : std::int64_t {};

/// Whether a player is still to be paired.
enum class Participation : std::uint8_t { In, Idle, Withdrawn, Removed };

struct TournamentRow {
    TournamentId id{};
    std::string code;  ///< Capitals and digits only.
    std::string name;
    AccountId organiser{};
    proto::TournamentFormat format = proto::TournamentFormat::Arena;
    rules::Variant variant;
    proto::TimeControl time;
    bool rated = false;
    bool isPublic = false;
    proto::Admits admits = proto::Admits::All;
    std::optional<int> minutes;
    std::optional<int> rounds;
    Millis rest{};  ///< The break between games.
    Timestamp createdAt;
    proto::RankedBy rankedBy = proto::RankedBy::Points;
    int openingPlies = 0;          ///< Of a game with a person in it.
    int botsOpeningPlies = 0;      ///< Of a game between two bots.
    std::int64_t openingSeed = 0;  ///< All of its openings follow from this secret.
    bool oneBotPerOwner = false;
    int tieBreakPlies = 0;  ///< The opening of a knockout's games after the first two of a match.
    std::optional<Timestamp> startsAt;
    std::optional<ClassId> classId;
    bool isWeekly = false;
    std::optional<int> plannedRounds;  ///< Of a Swiss.

    proto::TournamentState state = proto::TournamentState::Waiting;
    int round = 0;
    int players = 0;                 ///< Without those who were removed.
    std::optional<Millis> timeLeft;  ///< Of an arena, when this row was last saved.
    Timestamp stateSince;
    std::optional<Timestamp> startedAt;

    [[nodiscard]] bool isArena() const { return format == proto::TournamentFormat::Arena; }
    [[nodiscard]] bool isKnockout() const { return format == proto::TournamentFormat::Knockout; }
    [[nodiscard]] bool isLadder() const { return rankedBy == proto::RankedBy::Strength; }
    [[nodiscard]] bool restsEachPlayer() const { return isArena() || isKnockout(); }
    [[nodiscard]] bool isOver() const { return state == proto::TournamentState::Over; }
};

/// Whether this member may follow the class's tournaments.
[[nodiscard]] inline bool followsClass(const Membership& member) {
    return member.role == proto::ClassRole::Teacher || member.isActive();
}

/// Whoever asks about a tournament, be it in memory or on disk.
struct TournamentViewer {
    std::optional<AccountId> account;
    std::vector<Membership> memberships;
    bool isOperator = false;

    [[nodiscard]] bool maySee(const TournamentRow& row) const {
        const auto opensIt = [&](const Membership& each) { return each.classId == row.classId && followsClass(each); };
        return !row.classId || isOperator || std::ranges::any_of(memberships, opensIt);
    }

    /// A class's tournament is run by its teachers, whoever made it.
    [[nodiscard]] bool runs(const TournamentRow& row) const {
        if (!row.classId) return account == row.organiser;
        return std::ranges::any_of(memberships, [&](const Membership& each) {
            return each.classId == row.classId && each.role == proto::ClassRole::Teacher;
        });
    }
};

struct WeekTime {
    int weekday = 1;  ///< 1 is Monday.
    int hour = 0;
    int minute = 0;
    std::string timeZone;

    bool operator==(const WeekTime&) const = default;
};

/// A class's weekly tournament.
struct WeeklyRow {
    TournamentRow model;  ///< Its class, its organiser and its choices.
    WeekTime time;
    Timestamp lastStart;  ///< The start for which no tournament is to open any more.
};

struct DropWeekly {
    ClassId classId{};
};

/// Gives the finished tournaments of a class's present season that season's number, if any of them counts.
struct CloseSeason {
    ClassId classId{};
};

/// Leaves a deleted class's tournaments to nobody, and erases their names.
struct DisownTournaments {
    ClassId classId{};
};

struct EntrantRow {
    TournamentId tournament{};
    int number = 0;  ///< From 1, in the order of joining.
    AccountId account{};
    std::string nickname;
    Participation part = Participation::In;
    proto::EntrantTally tally;
    int lean = 0;          ///< Games as X, less games as O.
    int lastOpponent = 0;  ///< 0 before the first game.
    int rank = 0;          ///< On disk, this and the next three are right once the tournament is over.
    int buchholz = 0;
    std::optional<int> strength;  ///< In a ladder, once they have a result. The margin is taken off.
    std::optional<int> margin;
    int pairings = 0;  ///< Those that have a result and are not void. A ladder's results fade by this count.
    int seed = 0;      ///< From 1, for those in a knockout's bracket.
};

/// What an arena remembers of two players who have met. A ladder keeps every pair, and another arena only those who are
/// owed a return game. The three totals fade: see pairing/pairs.hpp.
struct PairRow {
    TournamentId tournament{};
    int first = 0;  ///< The lower of their numbers.
    int second = 0;
    int nextX = 0;             ///< Who has X in their return game, or 0 if none is owed.
    std::int64_t opening = 0;  ///< The serial of the pairing that the return game answers.
    double meetings = 0;
    double results = 0;      ///< The meetings that were not void.
    double firstsWins = 0;   ///< A draw is half a win.
    int firstsPairings = 0;  ///< EntrantRow::pairings when the totals were worked out, as is the next.
    int secondsPairings = 0;
};

struct DropPair {
    TournamentId tournament{};
    int first = 0;
    int second = 0;
};

/// For an arena that is over.
struct DropPairs {
    TournamentId tournament{};
};

/// For one who leaves before the start.
struct DropEntrant {
    TournamentId tournament{};
    int number = 0;
};

struct PairingRow {
    TournamentId tournament{};
    std::int64_t serial = 0;  ///< From 1 in each tournament.
    int round = 0;
    BySide<int> players;             ///< Their numbers. A bye has 0 for O.
    std::optional<GameNumber> game;  ///< A round's pairings are all stored before its games start.
    proto::PairingResult result = proto::PairingResult::Playing;
};

/// Renames a finished tournament, or with a `number` one of its players.
struct RenameInTournament {
    std::string code;
    std::optional<int> number;
    std::string name;
};

/// Gives all that one account has organised, finished or not, to another.
struct HandOverTournaments {
    AccountId from{};
    AccountId to{};
};

/// What is attached to a game of a tournament. On disk it follows from the pairing.
struct TournamentLink {
    TournamentId tournament{};
    std::string code;
    bool isPublic = false;
    int round = 0;
    BySide<int> players;  ///< Their numbers.
    BySide<std::string> nicknames;
    AccountId organiser{};
    std::optional<ClassId> classId;
};

inline void attach(Setup& setup, TournamentLink link) {
    setup.mustBePlayed = true;
    setup.attachment = std::move(link);
}

/// Null for a game of no tournament.
[[nodiscard]] auto* linkIn(auto& setup) {
    return std::any_cast<TournamentLink>(&setup.attachment);
}

using TournamentRecords =
    proto::List<TournamentRow, EntrantRow, DropEntrant, PairingRow, PairRow, DropPair, DropPairs, RenameInTournament,
                HandOverTournaments, WeeklyRow, DropWeekly, CloseSeason, DisownTournaments>;

struct StoredTournament {
    TournamentRow row;
    std::vector<EntrantRow> entrants;
    std::vector<PairingRow> pairings;  ///< In order. Of an arena, only those with no result.
    std::vector<PairRow> pairs;
    std::int64_t lastSerial = 0;
};

/// The unfinished tournaments at start-up.
struct StoredTournaments {
    std::vector<StoredTournament> unfinished;
    std::vector<WeeklyRow> weekly;
    TournamentId last{};
};

/// For a finished tournament, with so many lines of its standings.
struct TournamentQuery {
    std::string code;
    int offset = 0;
    int limit = 0;
    TournamentViewer viewer;
};

struct PairingsQuery {
    std::string code;
    std::optional<int> number;
    std::optional<Cursor> before;
    std::optional<AccountId> onlyFor;  ///< The tournament is not found unless this account is in it or runs it.
    TournamentViewer viewer;
};

struct TournamentGamesQuery {
    std::string code;
    std::optional<Cursor> after;
    TournamentViewer viewer;
};

struct FinishedTournamentsQuery {
    bool all = false;  ///< Or only the public ones that were played.
    std::optional<Cursor> before;
    TournamentViewer viewer;
};

struct UserTournamentsQuery {
    Who who;
    std::optional<Cursor> before;
    TournamentViewer viewer;
    bool isAdmins = false;
};

struct SeasonQuery {
    ClassId classId{};
    std::optional<int> season;  ///< By default the present one.
    TournamentViewer viewer;
};

using TournamentQueries = proto::List<TournamentQuery, PairingsQuery, TournamentGamesQuery, FinishedTournamentsQuery,
                                      UserTournamentsQuery, SeasonQuery>;

}  // namespace noughts::core

template <>
inline constexpr auto noughts::proto::kNames<noughts::core::Participation> =
    names("in", "idle", "withdrawn", "removed");
