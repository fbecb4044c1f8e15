// What is stored of games.
#pragma once

#include <any>
#include <map>

#include "common/games/catalogue.hpp"
#include "common/games/position.hpp"
#include "common/match/state.hpp"
#include "proto/games/game.hpp"
#include "server/core/accounts/records.hpp"
#include "server/core/games/game_ids.hpp"

namespace noughts::core {

/// What is played, and how fast.
struct Terms {
    rules::Variant variant;
    std::optional<proto::TimeControl> time;

    auto operator<=>(const Terms&) const = default;
};

struct Seat {
    AccountId account{};          ///< For a seat with a typed name, the host's; for a computer's, the other seat's.
    std::string typedName;        ///< Someone at the host's device who has no account there.
    std::optional<Digest> token;  ///< What seated another account at the host's device.
    std::optional<ai::Level> computer;
};

/// The part of a game that is fixed at its start.
struct Setup {
    GameNumber number{};
    Terms terms;
    bool rated = false;
    bool scored = false;            ///< Whether it gives points.
    BySide<Seat> seats;             ///< In a game for one, O repeats the account of X.
    std::optional<AccountId> host;  ///< Who moves for every seat but a computer's, in a game at one device.
    proto::Series seriesBefore;
    std::string code;  ///< That of the invitation that it came from, if any.
    Timestamp startedAt;
    int startPly = 0;                    ///< How many of its moves were given, which makes it practice.
    int openingPlies = 0;                ///< How many of its moves were drawn at random. It counts all the same.
    bool listed = false;                 ///< Whether the list of live games may show it.
    std::optional<GameNumber> previous;  ///< The game of which it is the rematch.
    bool swapped = false;                ///< Whether the players have changed sides since that one.
    bool mustBePlayed = false;           ///< Its players cannot abort it.
    bool fromDevice = false;             ///< It was played on a device, at least in part, and uploaded.
    std::any attachment;                 ///< Belongs to the feature that started the game. Only that one looks inside.

    /// Whether it is an online game that goes on in the middle of its previous one, after a take-back.
    [[nodiscard]] bool carriesOn() const { return previous && !host && startPly > 0; }

    /// Whether this is a result that adds to the series, and in a game for two to stats and achievements.
    [[nodiscard]] bool counts(const match::State& state) const { return state.counts(startPly); }
};

/// For how long the server has been open for play. Neither the date nor the time while it was down moves this.
using Uptime = Millis;

/// The time of the side to move in a game by days.
struct MoveDeadline {
    Uptime ends{};
    Uptime due{};  ///< When the game next needs the server: for a reminder, and after that when the time ends.
};

/// A player's request to take their latest turn back. It lapses with the next move.
struct TakeBack {
    Side by = Side::X;
    bool agreed = false;
};

/// What the service notes about a game, besides the state of its match.
struct GameNotes {
    Timestamp movedAt;  ///< Of the last move, or else the start.
    std::optional<Timestamp> endedAt;
    std::optional<TakeBack> takeBack;                  ///< Open while the game runs. Only an agreed one outlasts it.
    std::optional<GameNumber> rematch;                 ///< Stored only as that game's `previous`.
    std::optional<BySide<proto::SeatRating>> ratings;  ///< Set by the end of a rated game.
    std::optional<std::vector<Millis>> moveTimes;      ///< What each move took, if the game keeps that.
    std::optional<MoveDeadline> deadline;              ///< In an unfinished game by days. A DeadlineRow stores it.
};

/// The part of a game's row that changes.
struct Progress : match::State, GameNotes {};

struct GameRow {
    Setup setup;
    Progress progress;

    [[nodiscard]] bool counts() const { return setup.counts(progress); }
    [[nodiscard]] rules::Turns turns() const { return rules::turnsOf(setup.terms.variant); }
};

struct SaveProgress {
    GameNumber game{};
    Progress progress;
};

/// A move in the journal, which holds the moves that may not yet stand in their game's row.
struct MoveRow {
    std::int64_t serial = 0;
    GameNumber game{};
    int ply = 0;
    Move move;
    BySide<Millis> clocks;
    Timestamp at;
    std::optional<std::int32_t> tookMs;  ///< If its game keeps that.
};

/// Drops the journal up to and including this serial.
struct TrimJournal {
    std::int64_t serial = 0;
};

/// What a player calls an unfinished game. An empty name drops the row.
struct GameNameRow {
    AccountId account{};
    GameNumber game{};
    std::string name;
};

/// Without a deadline, it drops the row.
struct DeadlineRow {
    GameNumber game{};
    std::optional<MoveDeadline> deadline;
};

struct UptimeRow {
    Uptime uptime{};
};

/// The key for some of the games by days that are due by then.
struct DueGames {
    Uptime by{};
    auto operator<=>(const DueGames&) const = default;
};

/// What start-up reads about games by days, however many there are.
struct StoredDeadlines {
    Uptime uptime{};
    std::optional<Uptime> firstDue;
};

/// Without a take-back, it drops the row.
struct TakeBackRow {
    GameNumber game{};
    std::optional<TakeBack> takeBack;
};

using GameRecords =
    proto::List<MoveRow, GameRow, SaveProgress, TrimJournal, GameNameRow, DeadlineRow, UptimeRow, TakeBackRow>;

/// An account's unfinished games, as they are read with it.
struct SavedGames {
    std::vector<GameNumber> unfinished;  ///< Oldest first.
    std::map<GameNumber, std::string> names;
    int byDays = 0;  ///< How many of them are games by days.
};

/// What start-up reads about the numbers of games and moves.
struct GameNumbering {
    GameNumber next{1};
    Digest idKey{};  ///< Drawn when the database was made.
    GameNumber firstWordless{1};
    std::int64_t firstSerial = 1;  ///< That of the journal's oldest row.
    std::int64_t nextSerial = 1;
};

/// The results of a game and of those of which it is a rematch.
struct SeriesQuery {
    GameNumber last{};
};

}  // namespace noughts::core
