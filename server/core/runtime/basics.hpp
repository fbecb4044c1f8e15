// The types that all of the core shares.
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

/// A day in UTC.
using Day = std::chrono::sys_days;

/// All that the core knows of a socket. Never used twice in one process.
enum class ConnectionId : std::uint64_t {};

/// Batches of changes are counted from 1, in the order of their commits.
using BatchNumber = std::uint64_t;

/// The time, which the core is always told and never looks up.
struct Now {
    Instant instant;
    Timestamp date;
};

/// 256 bits: a key, a seed, or the hash that is kept in place of a secret.
using Digest = std::array<std::uint8_t, 32>;

struct HashOfDigest {
    std::size_t operator()(const Digest& digest) const noexcept {
        std::size_t hash = 0;
        std::memcpy(&hash, digest.data(), sizeof hash);
        return hash;
    }
};

/// Gives the id in `next`, and counts it up.
template <class Id>
Id takeId(Id& next) {
    return std::exchange(next, Id{static_cast<std::int64_t>(next) + 1});
}

}  // namespace noughts::core
