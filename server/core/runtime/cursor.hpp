// What browsing asks of the disk. The answers are put together away from the thread that plays moves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/admin/overview.hpp"
#include "server/core/jobs.hpp"
#include "server/core/standing_rows.hpp"

namespace noughts::core {

/// A place in a sorted list, which stays meaningful when the list changes.
struct Cursor {
    bool backward = false;  ///< Whether it asks for what comes before that place.
    std::int64_t key = 0;   ///< A score, or a time.
    std::int64_t id = 0;    ///< The account or game that breaks a tie.

    [[nodiscard]] std::string text() const;
    [[nodiscard]] static std::optional<Cursor> parse(std::string_view text);
};

using Who = std::variant<AccountId, ByName>;

struct NamesStartingWith {
    std::string prefix;
};

struct BoardQuestion {
    Board board;
    proto::Ranking ranking = proto::Ranking::Points;
    int limit = 0;
    std::variant<std::monostate, Cursor, ByName, NamesStartingWith> place;  ///< The top, unless another is named.
};

struct ProfileQuestion {
    Who who;
    std::optional<Who> versus;
    Timestamp now;
};

struct GamesQuestion {
    Who who;
    int limit = 0;
    std::optional<Cursor> cursor;
    bool twoSided = true;
    bool puzzles = false;
    std::optional<AccountId> asker;  ///< Others are not shown a puzzle that is secret `now`.
    Timestamp now;
    bool practice = false;  ///< Whether games from given moves are listed too.
};

struct RatingHistoryQuestion {
    Who who;
    rules::Variant variant;
};

/// Answered by an Export with the games, and on the first page with whom the account has blocked.
struct ExportQuestion : GamesQuestion {};

struct BlocksQuestion {
    Who who;
};

/// Answered by a ChallengesListed with only those that name the account.
struct ReceivedQuestion {
    Who who;
    Timestamp now;
};

struct SeriesQuestion {
    GameNumber last{};
};

struct FiguresQuestion {};

struct MembersQuestion {
    std::string search;  ///< Folded, as name keys are.
    std::optional<proto::Only> only;
    int limit = 0;
    std::string after;
};

/// For a page of games or of acts, `before` is the number that ended the last one.
struct AllGamesQuestion {
    std::optional<Cursor> before;
    Timestamp now;
};

struct ActsQuestion {
    std::optional<Cursor> before;
};

/// For a finished tournament, with so many lines of its standings.
struct TournamentQuestion {
    std::string code;
    int offset = 0;
    int limit = 0;
    std::optional<AccountId> asker;
};

struct PairingsQuestion {
    std::string code;
    std::optional<int> number;
    std::optional<Cursor> before;
    std::optional<AccountId> onlyFor;  ///< The tournament is not found unless this account is in it or runs it.
};

struct FinishedTournamentsQuestion {
    bool all = false;  ///< Or only the public ones that were played.
    std::optional<Cursor> before;
    std::optional<AccountId> asker;
};

struct UserTournamentsQuestion {
    Who who;
    std::optional<Cursor> before;
    std::optional<AccountId> asker;
    bool isAdmins = false;
};

using Question =
    std::variant<BoardQuestion, ProfileQuestion, GamesQuestion, RatingHistoryQuestion, ExportQuestion, BlocksQuestion,
                 ReceivedQuestion, SeriesQuestion, FiguresQuestion, MembersQuestion, AllGamesQuestion, ActsQuestion,
                 TournamentQuestion, PairingsQuestion, FinishedTournamentsQuestion, UserTournamentsQuestion>;

struct BrowseJob {
    ConnectionId connection{};
    Question question;
};

}  // namespace noughts::core
