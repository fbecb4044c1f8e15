// Requests with a password take turns, a few of each address at a time. So a crowd waits and is not refused, its
// unchecked passwords do not use up the address's guesses, and it cannot fill the hashing queue against other
// addresses.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/limits.hpp"

namespace noughts::core {

/// A connection has one request at a time, so the limits on connections bound the lines.
class PasswordTurns {
public:
    /// Joins the address's line. True if it is this connection's turn at once.
    [[nodiscard]] bool join(const std::string& address, ConnectionId connection) {
        auto& line = lines_[address];
        line.push_back(connection);
        return line.size() <= limits::kPasswordTurns;
    }

    /// Leaves a line that it has joined. Gives the connection whose turn that makes it, if any.
    [[nodiscard]] std::optional<ConnectionId> leave(const std::string& address, ConnectionId connection) {
        auto& line = lines_.at(address);
        const auto place = std::ranges::find(line, connection);
        const bool hadTurn = std::cmp_less(place - line.begin(), limits::kPasswordTurns);
        line.erase(place);
        if (hadTurn && line.size() >= limits::kPasswordTurns) return line[limits::kPasswordTurns - 1];
        if (line.empty()) lines_.erase(address);
        return std::nullopt;
    }

private:
    /// The first limits::kPasswordTurns of a line are having their turn.
    std::unordered_map<std::string, std::deque<ConnectionId>> lines_;
};

}  // namespace noughts::core
