// What the core keeps on disk, and the changes that it asks the store to make.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/games/catalogue.hpp"
#include "common/match/state.hpp"
#include "proto/admin/overview.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "server/core/ids.hpp"
#include "server/core/standing_rows.hpp"
#include "server/core/tournaments/rows.hpp"

namespace noughts::core {

struct AccountRow {
    AccountId id{};
    proto::Kind kind = proto::Kind::Guest;
    std::string name;
    std::string nameKey;       ///< Equal for two spellings of one name.
    std::string passwordHash;  ///< Empty but for people.
    std::optional<Digest> recoveryCode;
    std::optional<int> utcOffsetMin;
    Timestamp createdAt;
    Timestamp usedAt;  ///< The latest use of any of its tokens, to within a day.
    bool deleted = false;
    std::optional<AccountId> owner;       ///< Of a bot.
    std::optional<ai::Level> houseLevel;  ///< Of a bot that the server plays.
    std::optional<Digest> link;           ///< Of the code that carries a guest to another browser.
    Timestamp linkExpiresAt;
    bool admin = false;
    bool banned = false;
    bool bannedWithOwner = false;    ///< Of a bot whose ban ends with its owner's.
    bool temporaryPassword = false;  ///< From an admin's reset until the player chooses their own.
};

struct PreferencesRow {
    AccountId account{};
    proto::Settings settings;
    std::optional<proto::Mark> mark;
};

/// What lookOf() gives for an account's name. An empty look drops the row.
struct LookRow {
    AccountId account{};
    std::string look;
};

/// What an account was called before an admin renamed it. An empty name drops the row.
struct FormerNameRow {
    AccountId account{};
    std::string name;
    bool isNews = false;  ///< Until the player has seen the new name.
};

/// An empty name drops the row.
struct GameNameRow {
    AccountId account{};
    GameNumber game{};
    std::string name;
};

struct TokenRow {
    Digest digest{};
    AccountId account{};
    Timestamp usedAt;
};

/// What is played, and how fast.
struct Terms {
    rules::Variant variant;
    std::optional<proto::TimeControl> time;

    auto operator<=>(const Terms&) const = default;
};

/// The only one who may accept a challenge.
struct Recipient {
    AccountId id{};
    proto::User user;  ///< As it was when the challenge came into memory. Only the id is stored.
};

struct ChallengeRow {
    std::string code;  ///< Capitals and digits only.
    AccountId creator{};
    Terms terms;
    bool rated = false;
    proto::SideChoice side = proto::SideChoice::Random;
    Timestamp expiresAt;
    std::vector<Cell> opening;
    std::optional<Recipient> to;

    [[nodiscard]] bool isTo(AccountId account) const { return to && to->id == account; }
};

struct BlockRow {
    AccountId account{};
    AccountId blocked{};
};

struct Seat {
    AccountId account{};          ///< For a seat with a typed name, the host's; for a computer's, the other seat's.
    std::string typedName;        ///< Someone at the host's device who has no account there.
    std::optional<Digest> token;  ///< What seated another account at the host's device.
    std::optional<ai::Level> computer;
};

/// What a puzzle has besides its layout and luck, which are its variant.
struct PuzzleSetup {
    int par = 0;
    std::optional<Day> day;  ///< Of a daily puzzle. The luck of any other is its seed.
    bool ranked = false;     ///< Whether it is its player's first attempt of that day.

    /// Until then, only its player may see it.
    [[nodiscard]] Timestamp secretUntil() const { return day ? *day + std::chrono::days(1) : Timestamp(); }
};

/// The part of a game that is fixed at its start.
struct Setup {
    GameNumber number{};
    Terms terms;
    bool rated = false;
    bool scored = false;  ///< Whether it gives points.
    BySide<Seat> seats;
    std::optional<AccountId> host;  ///< Who moves for every seat but a computer's, in a game at one device.
    proto::Series seriesBefore;
    std::string code;  ///< The challenge that it came from, if any.
    Timestamp startedAt;
    int startPly = 0;                                 ///< How many of its moves were given.
    bool listed = false;                              ///< Whether the list of live games may show it.
    std::optional<GameNumber> previous;               ///< The game of which it is the rematch.
    bool swapped = false;                             ///< Whether the players have changed sides since that one.
    std::optional<PuzzleSetup> puzzle;                ///< Its row has no empty seat, so O repeats the account of X.
    std::shared_ptr<const TournamentTie> tournament;  ///< Null for most games.

    /// Whether only its player may see it.
    [[nodiscard]] bool isSecret(Timestamp now) const { return puzzle && now < puzzle->secretUntil(); }

    /// Whether this is a result that adds to the series, and in a game for two to stats and achievements.
    [[nodiscard]] bool counts(const match::State& state) const {
        return state.outcome && !state.wasVoid() && startPly == 0;
    }
};

/// What the service notes about a game, besides its course.
struct GameNotes {
    Timestamp movedAt;  ///< Of the last move, or else the start.
    std::optional<Timestamp> endedAt;
    std::optional<GameNumber> rematch;                 ///< Stored only as that game's `previous`.
    std::optional<BySide<proto::SeatRating>> ratings;  ///< Set by the end of a rated game.
};

/// The part of a game's row that changes.
struct Progress : match::State, GameNotes {};

struct GameRow {
    Setup setup;
    Progress progress;

    [[nodiscard]] bool counts() const { return setup.counts(progress); }
    [[nodiscard]] rules::Turns turns() const { return rules::turnsOf(setup.terms.variant); }
};

/// A move in the journal, which holds the moves that may not yet stand in their game's row.
struct MoveRow {
    std::int64_t serial = 0;
    GameNumber game{};
    int ply = 0;
    Move move;
    BySide<Millis> clocks;
    Timestamp at;
};

struct SaveProgress {
    GameNumber game{};
    Progress progress;
};

/// Drops a deleted account's standing, history, blocks, preferences and board entries, and the names that it typed for
/// seats.
struct EraseTraces {
    AccountId account{};
};

/// Takes a banned account off the leaderboards, or puts it back.
struct HideEntries {
    AccountId account{};
    bool hidden = true;
};

struct ActRow {
    Timestamp at;
    std::optional<AccountId> by;
    proto::ActKind kind = proto::ActKind::Claim;
    std::optional<AccountId> player;
    std::string detail;
};

struct DropToken {
    Digest digest{};
};

struct DropChallenge {
    std::string code;
};

/// Drops all challenges that are addressed to this account.
struct DropChallengesTo {
    AccountId recipient{};
};

struct DropBlock {
    AccountId account{};
    AccountId blocked{};
};

/// Drops the journal up to and including this serial.
struct TrimJournal {
    std::int64_t serial = 0;
};

struct DropExpired {
    Timestamp tokensUsedBefore;
    Timestamp challengesEndedBefore;
    Timestamp boardsEndedBefore;
};

/// A day on which the server has run.
struct DayRow {
    Day day;
};

/// One change. A row stands for saving it.
using Record =
    std::variant<MoveRow, AccountRow, LookRow, FormerNameRow, TokenRow, ChallengeRow, GameRow, SaveProgress, DropToken,
                 DropChallenge, TrimJournal, DropExpired, DayRow, StandingRow, UnlockRow, RatingRow, PreviousGameRow,
                 MeetingRow, PlayedRow, AddHeadToHead, AddToBoard, EraseTraces, BlockRow, DropBlock, PreferencesRow,
                 GameNameRow, DailyRow, PuzzlePlayedRow, HideEntries, ActRow, TournamentRow, EntrantRow, DropEntrant,
                 PairingRow, RenameInTournament, HandOverTournaments, DropChallengesTo>;

/// An account with all that hangs on it.
struct StoredAccount {
    AccountRow row;
    std::vector<TokenRow> tokens;
    std::vector<ChallengeRow> challenges;
    std::vector<GameNumber> unfinished;
    std::vector<AccountId> bots;
    std::vector<AccountId> blocked;
    Standing standing;
    PreferencesRow preferences;
    FormerNameRow formerName;
    std::map<GameNumber, std::string> gameNames;  ///< Of unfinished games only.
};

/// What a read has found. Every account in one of the games is among the accounts.
struct Loaded {
    std::vector<StoredAccount> accounts;
    std::vector<GameRow> games;
};

/// What the core starts from.
struct Startup {
    Loaded live;                   ///< House bots, online games whose clocks run, and the games of `journal`.
    std::vector<MoveRow> journal;  ///< The moves that are not yet in their game's row, in order.
    std::vector<Day> daysRun;      ///< For the Calendar.
    std::int64_t firstSerial = 1;  ///< The oldest row of the journal, folded or not.
    std::int64_t nextSerial = 1;
    AccountId nextAccount{1};
    GameNumber nextGame{1};
    Digest gameIdKey{};
    GameNumber firstWordlessGame{1};
    int admins = 0;
    bool hasHadAdmin = false;
    StoredTournaments tournaments;  ///< Their accounts are among `live`.
};

}  // namespace noughts::core
