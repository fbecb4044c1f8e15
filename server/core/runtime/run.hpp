// One run of a handler. A handler that lacks something changes nothing, asks for it, and is run again from the top.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/admin/actions.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

using proto::ErrorCode;

/// A handler's answer, or none while it waits for what it has asked for.
using Handled = std::optional<proto::Answer>;

/// What a handler wanted, or else what it should return.
template <class Value>
using Step = Result<Value, Handled>;

[[nodiscard]] proto::Error refusal(ErrorCode code, std::string_view message);
[[nodiscard]] proto::Error refusal(const match::Refusal& refused);
[[nodiscard]] proto::Error slowDown(Millis wait);
[[nodiscard]] proto::Error cannotStore();
[[nodiscard]] proto::Error noHouseBots();

/// Ends a step with an answer.
[[nodiscard]] inline tl::unexpected<Handled> stop(Handled handled) {
    return tl::unexpected(std::move(handled));
}

/// What a request has learnt in its earlier runs.
struct Findings {
    std::vector<Key> absent;  ///< Neither on disk nor, when that was read, in memory.
    std::optional<PasswordVerdict> password;
    std::optional<proto::Answer> answer;  ///< Of a BrowseJob, a HintJob or a ReviewJob.
    std::optional<ai::missile::Generated> puzzle;
    std::vector<proto::SignInSlip> slips;  ///< Of an import, with the hash of each password that has had its turn.
    std::vector<std::string> hashes;
    std::string newCode;    ///< Drawn once, so that its load is not in vain.
    bool counted = false;   ///< Whether the throttle has seen this attempt.
    bool refunded = false;  ///< Whether it has been told that the password was right.
};

struct Call {
    World& world;
    Connection& connection;
    Findings& findings;
    std::variant<std::monostate, Key, PasswordJob, BrowseJob, HintJob, PuzzleJob, ReviewJob> wanted;
    const Account* viewer = connection.account;  ///< The sender, or else the holder of an HTTP request's token.

    /// The signed-in sender. Requests that are not for visitors always have one.
    [[nodiscard]] Account& sender() const { return *connection.account; }

    /// Stops until memory holds whatever the disk has under this key.
    [[nodiscard]] Step<void> load(const Key& key);

    /// The account under this key, or null if there is none.
    [[nodiscard]] Step<Account*> account(const Key& key);

    /// The account of this name, as typed; else `not_found`.
    [[nodiscard]] Step<Account*> player(std::string_view name);

    /// The account's bots, oldest first, once they and their unfinished games are in memory.
    [[nodiscard]] Step<std::vector<Account*>> botsOf(const Account& owner);

    /// The account whose living token this is, or null.
    [[nodiscard]] Step<Account*> tokenHolder(const Digest& token);

    /// The same for a token that seats its account at the sender's device; else `bad_credentials`.
    [[nodiscard]] Step<Account*> seatedBy(const Digest& token);

    /// Stops a new game on an old setup if a token that seated someone has ended.
    [[nodiscard]] Step<void> checkTokens(const Setup& setup);

    /// Stops unless the sender and everyone seated have room for one more game.
    [[nodiscard]] Step<void> checkRoom(const Setup& setup);

    /// Stops if the sender's address starts games too fast, and else counts this one. It comes after all other checks.
    [[nodiscard]] Step<void> countNewGame(std::size_t givenMoves = 0);

    /// Stops until all of the account's unfinished games are in memory.
    [[nodiscard]] Step<void> loadGamesOf(const Account& account);

    /// The game of this id; else `not_found`.
    [[nodiscard]] Step<Game*> anyGame(std::string_view id);

    /// The same, if this connection may see it; else `forbidden`.
    [[nodiscard]] Step<Game*> game(std::string_view id);

    /// The game of this id, if the sender moves in it; else `not_a_player`.
    [[nodiscard]] Step<Game*> ownGame(std::string_view id);

    /// The same, if it is not over; else `game_over`.
    [[nodiscard]] Step<Game*> runningGame(std::string_view id);

    /// Each stops if the throttle says so, which is asked on a request's first run only.
    [[nodiscard]] Step<void> countGuess(const std::string& nameKey);
    [[nodiscard]] Step<void> countNewAccount();
    [[nodiscard]] Step<void> countReview();

    /// Takes back what countGuess() counted.
    void guessedRight(const std::string& nameKey);

    /// Stops until the job has been done.
    [[nodiscard]] Step<const PasswordVerdict*> hash(PasswordJob job);

    /// The job's answer, once it is there.
    [[nodiscard]] Handled answerFrom(auto job) {
        if (findings.answer) return std::move(*findings.answer);
        wanted = std::move(job);
        return std::nullopt;
    }

    /// The disk's answer to a question, once it is there.
    [[nodiscard]] Handled browse(Question question);

    /// The cursor of an earlier page, if one is given; else `bad_request`.
    [[nodiscard]] static Step<std::optional<Cursor>> cursor(const std::optional<std::string>& text);

    /// The variant of this name, and the time; else `bad_variant`.
    [[nodiscard]] static Step<Terms> terms(std::string_view variant, std::optional<proto::TimeControl> time);

    /// The moves that a game is to start from, if they are legal and do not end it; else `illegal_move`.
    [[nodiscard]] static Step<std::vector<Cell>> opening(const Terms& terms,
                                                         const std::optional<std::vector<Cell>>& moves);
};

}  // namespace noughts::core
