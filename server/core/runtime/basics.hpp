// The core's ids and its two kinds of time.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>

#include "common/match/clock.hpp"
#include "proto/shared/fields.hpp"

namespace noughts::core {

using match::Instant;
using match::kNever;
using proto::Millis;
using proto::Timestamp;

/// All that the core knows of a socket. Never used twice in one process.
enum class ConnectionId : std::uint64_t {};
enum class AccountId : std::int64_t {};

/// Games are counted from 1. Players see the number only in disguise: see GameIds.
enum class GameNumber : std::int64_t {};

/// Batches of changes are counted from 1, in the order of their commits.
using BatchNumber = std::uint64_t;

/// The time, which the core is always told and never looks up.
struct Now {
    Instant instant;
    Timestamp date;
};

/// 256 bits: a key, a seed, or the hash that is kept in place of a token or a recovery code.
using Digest = std::array<std::uint8_t, 32>;

struct HashOfDigest {
    std::size_t operator()(const Digest& digest) const noexcept {
        std::size_t hash = 0;
        std::memcpy(&hash, digest.data(), sizeof hash);
        return hash;
    }
};

}  // namespace noughts::core
