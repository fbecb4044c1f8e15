// What the server answers to a request.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/admin.hpp"
#include "proto/computer.hpp"
#include "proto/history.hpp"
#include "proto/model.hpp"
#include "proto/standing.hpp"
#include "proto/tournaments.hpp"

namespace noughts::proto {

/// Why a request was refused.
enum class ErrorCode : std::uint8_t {
    BadRequest,
    UnknownType,
    RateLimited,
    TooMany,
    Unavailable,
    NotSignedIn,
    Forbidden,
    NotFound,
    NameTaken,
    BadName,
    BadPassword,
    BadCredentials,
    BadVariant,
    NotAPlayer,
    GameOver,
    GameNotOver,
    StalePly,
    NotYourTurn,
    IllegalMove,
};
template <>
inline constexpr auto kNames<ErrorCode> =
    names("bad_request", "unknown_type", "rate_limited", "too_many", "unavailable", "not_signed_in", "forbidden",
          "not_found", "name_taken", "bad_name", "bad_password", "bad_credentials", "bad_variant", "not_a_player",
          "game_over", "game_not_over", "stale_ply", "not_your_turn", "illegal_move");

/// A refusal. The message is a sentence that says what to do.
struct Error {
    ErrorCode code = ErrorCode::BadRequest;
    std::string message;
    std::optional<Millis> retryAfter;
    std::optional<Position> position;
    std::optional<Side> seat;  ///< The seat whose name is refused, or whose player has to sign in for a rematch.

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("message", self.message);
        field("retry_after_ms", self.retryAfter, OmitEmpty{});
        field("position", self.position, OmitEmpty{});
        field("seat", self.seat, OmitEmpty{});
    }
};

/// An `ok` with no fields.
struct Done {};

/// The account that a connection now has, and its unfinished games.
struct SignedIn {
    std::string token;
    User user;
    std::vector<OwnGame> games;
    Style style;
    Settings settings;
    std::optional<Mark> mark;
    std::optional<int> stars;  ///< How the user has rated Noughts.
    std::optional<std::string> recoveryCode;
    bool admin = false;
    bool temporaryPassword = false;  ///< An admin has reset it, and the player should choose their own.
    bool lacksRecoveryCode = false;
    std::optional<std::string> renamedFrom;  ///< The name before an admin changed it, until AccountNameSeen.

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("user", self.user);
        field("games", self.games);
        field("style", self.style);
        field("settings", self.settings);
        field("mark", self.mark);
        field("stars", self.stars);
        field("recovery_code", self.recoveryCode, OmitEmpty{});
        field("admin", self.admin, OmitEmpty{});
        field("temporary_password", self.temporaryPassword, OmitEmpty{});
        field("lacks_recovery_code", self.lacksRecoveryCode, OmitEmpty{});
        field("renamed_from", self.renamedFrom, OmitEmpty{});
    }
};

/// The recovery code that replaces the old one.
struct PasswordChanged {
    std::string recoveryCode;
    std::string token;  ///< Replaces all earlier ones.

    static void fields(auto& self, auto& field) {
        field("recovery_code", self.recoveryCode);
        field("token", self.token);
    }
};

/// The recovery code that was asked for.
struct RecoveryCodeMade {
    std::string recoveryCode;

    static void fields(auto& self, auto& field) { field("recovery_code", self.recoveryCode); }
};

/// The lobby at the start of watching it.
struct LobbyShown {
    Lobby lobby;

    static void fields(auto& self, auto& field) { field("lobby", self.lobby); }
};

/// Whether the sender was waiting.
struct QueueLeft {
    bool left = false;

    static void fields(auto& self, auto& field) { field("left", self.left); }
};

/// The code of a new challenge.
struct ChallengeMade {
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// An open challenge, or the game that came of a taken one.
struct ChallengeFound {
    std::optional<Challenge> challenge;
    std::optional<std::string> gameId;

    static void fields(auto& self, auto& field) {
        field("challenge", self.challenge);
        field("game_id", self.gameId);
    }
};

/// The sender's open challenges, and those that name the sender.
struct ChallengesListed {
    std::vector<Challenge> challenges;
    std::vector<Challenge> received;

    static void fields(auto& self, auto& field) {
        field("challenges", self.challenges);
        field("received", self.received);
    }
};

/// The game that a request has started.
struct GameMade {
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// The sender's unfinished games.
struct GamesListed {
    std::vector<OwnGame> games;

    static void fields(auto& self, auto& field) { field("games", self.games); }
};

/// A page of a leaderboard, and the cursors of its neighbours.
struct BoardPage {
    std::vector<Entry> entries;
    std::int64_t total = 0;
    std::optional<std::string> next;
    std::optional<std::string> prev;

    static void fields(auto& self, auto& field) {
        field("entries", self.entries);
        field("total", self.total);
        field("next", self.next);
        field("prev", self.prev);
    }
};

/// Finished games, newest first, and the cursor of the next page.
struct GamesPage {
    std::vector<PastGame> games;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("games", self.games);
        field("next", self.next);
    }
};

/// A rating over time.
struct RatingHistory {
    std::vector<RatingPoint> history;

    static void fields(auto& self, auto& field) { field("history", self.history); }
};

/// Every achievement, with the receiver's progress.
struct AchievementsListed {
    std::vector<Achievement> achievements;

    static void fields(auto& self, auto& field) { field("achievements", self.achievements); }
};

/// A page of all that is stored of an account. Only the first has `account`.
struct Export {
    std::optional<OwnData> account;
    GamesPage page;

    static void fields(auto& self, auto& field) {
        field("account", self.account);
        GamesPage::fields(self.page, field);
    }
};

/// A bot, and the token with which it signs in.
struct BotToken {
    std::string token;
    User user;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("user", self.user);
    }
};

/// The sender's bots.
struct BotsListed {
    std::vector<User> bots;

    static void fields(auto& self, auto& field) { field("bots", self.bots); }
};

/// Whom the sender has blocked.
struct BlocksListed {
    std::vector<User> blocked;

    static void fields(auto& self, auto& field) { field("blocked", self.blocked); }
};

/// What carries a guest to another browser.
struct LinkMade {
    std::string code;
    Timestamp expiresAt;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("expires_at", self.expiresAt);
    }
};

/// Public games that are being played, the best first.
struct LiveGames {
    std::vector<Game> games;

    static void fields(auto& self, auto& field) { field("games", self.games); }
};

/// The fields of an `ok`, or an error.
using Answer =
    std::variant<Done, SignedIn, PasswordChanged, LobbyShown, QueueLeft, ChallengeMade, ChallengeFound,
                 ChallengesListed, GameMade, GamesListed, OwnGame, BoardPage, Profile, GamesPage, RatingHistory,
                 AchievementsListed, Export, BotToken, BotsListed, BlocksListed, Ladder, Hint, Review, LinkMade,
                 LiveGames, Replay, Rounds, Error, Figures, MembersPage, ActsPage, SignInSlip, Imported, TournamentMade,
                 TournamentShown, TournamentsPage, PairingsPage, RecoveryCodeMade>;

}  // namespace noughts::proto
