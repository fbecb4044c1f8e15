// Slow work that the core hands out. Each result comes back through Service.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/ai/levels.hpp"
#include "common/games/missile/search/generator.hpp"
#include "common/games/position.hpp"
#include "server/core/ids.hpp"

namespace noughts::core {

struct ByName {
    std::string nameKey;
    auto operator<=>(const ByName&) const = default;
};

/// An account that had this name until an admin changed it.
struct ByFormerName {
    std::string nameKey;
    auto operator<=>(const ByFormerName&) const = default;
};

/// The accounts that have any of these allowed names or a lookalike, without their games.
struct ByNames {
    std::vector<std::string> names;
    auto operator<=>(const ByNames&) const = default;
};

struct ByToken {
    Digest digest{};
    auto operator<=>(const ByToken&) const = default;
};

/// An open challenge's creator, or the game that came of a taken one.
struct ByCode {
    std::string code;
    auto operator<=>(const ByCode&) const = default;
};

struct BotsOf {
    AccountId owner{};
    auto operator<=>(const BotsOf&) const = default;
};

/// Some of the guests that have not been used since then.
struct IdleGuests {
    Timestamp usedBefore;
    auto operator<=>(const IdleGuests&) const = default;
};

/// What to read from disk. An account that is not found by a game or a code comes with its unfinished games.
using Key = std::variant<AccountId, GameNumber, ByName, ByFormerName, ByToken, ByCode, BotsOf, IdleGuests, ByNames>;

struct LoadJob {
    Key key;
};

struct PasswordCheck {
    std::string password;
    std::string hash;  ///< Empty for an unknown name: the check then fails, and takes as long as any other.
};

/// Checks one password, hashes another, or hashes one if the check passes.
struct PasswordJob {
    ConnectionId connection{};
    std::optional<PasswordCheck> check;
    std::optional<std::string> newPassword;
};

struct PasswordVerdict {
    std::optional<std::string> matched;  ///< The hash that the checked password fits.
    std::string newHash;
    bool failed = false;  ///< There was no memory for hashing.
};

/// Chooses the server's move in a game. A game in memory has one of these under way at most.
struct ThinkJob {
    GameNumber game{};
    rules::Variant variant;
    rules::Position position;
    ai::Level level = ai::Level::Hard;
    Millis time{};  ///< When nothing else waits.
    std::uint64_t seed = 0;
};

struct HintJob {
    ConnectionId connection{};
    ThinkJob thinking;
};

/// Asks the generator for a puzzle.
struct PuzzleJob {
    ConnectionId connection{};
    std::uint32_t seed = 0;
    std::optional<ai::Difficulty> difficulty;
};

struct ReviewJob {
    ConnectionId connection{};
    GameNumber game{};
    rules::Variant variant;
    std::vector<Cell> moves;
    std::optional<Side> winner;
};

}  // namespace noughts::core
