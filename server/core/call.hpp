// One run of a handler. A handler that lacks something changes nothing, asks for it, and is run again from the top.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/replies.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

using proto::ErrorCode;

/// A handler's answer, or none while it waits for what it has asked for.
using Handled = std::optional<proto::Answer>;

/// What a handler wanted, or else what it should return.
template <class Value>
using Step = Result<Value, Handled>;

[[nodiscard]] proto::Error refusal(ErrorCode code, std::string_view message);
[[nodiscard]] proto::Error slowDown(Millis wait);
[[nodiscard]] proto::Error cannotStore();

/// Ends a step with an answer.
[[nodiscard]] inline tl::unexpected<Handled> stop(Handled handled) {
    return tl::unexpected(std::move(handled));
}

/// What a request has learnt in its earlier runs.
struct Findings {
    std::vector<Key> absent;  ///< Neither on disk nor, when that was read, in memory.
    std::optional<PasswordVerdict> password;
    std::unique_ptr<proto::Answer> browsed;
    std::string newCode;   ///< Drawn once, so that its load is not in vain.
    bool counted = false;  ///< Whether the throttle has seen this attempt.
};

struct Call {
    World& world;
    Connection& connection;
    Findings& findings;
    std::variant<std::monostate, Key, PasswordJob, BrowseJob> wanted;

    /// The signed-in sender. Requests that are not for visitors always have one.
    [[nodiscard]] Account& sender() const { return *connection.account; }

    /// Stops until memory holds whatever the disk has under this key.
    [[nodiscard]] Step<void> load(const Key& key);

    /// The account under this key, or null if there is none.
    [[nodiscard]] Step<Account*> account(const Key& key);

    /// The account whose living token this is, or null.
    [[nodiscard]] Step<Account*> tokenHolder(const Digest& token);

    /// Stops until all of the account's unfinished games are in memory.
    [[nodiscard]] Step<void> loadGamesOf(const Account& account);

    /// The game of this id; else `not_found`.
    [[nodiscard]] Step<Game*> game(std::string_view id);

    /// The same, if the sender moves in it; else `not_a_player`.
    [[nodiscard]] Step<Game*> ownGame(std::string_view id);

    /// Each stops if the throttle says so, which is asked on a request's first run only.
    [[nodiscard]] Step<void> countGuess(const std::string& nameKey);
    [[nodiscard]] Step<void> countNewAccount();

    /// Stops until the job has been done.
    [[nodiscard]] Step<const PasswordVerdict*> hash(PasswordJob job);

    /// The disk's answer to a question, once it is there.
    [[nodiscard]] Handled browse(Question question);

    /// The variant of this name, and the time; else `bad_variant`.
    [[nodiscard]] static Step<Terms> terms(std::string_view variant, std::optional<proto::TimeControl> time);
};

}  // namespace noughts::core
