#include "server/core/runtime/password_turns.hpp"

#include <algorithm>
#include <utility>

#include "server/core/runtime/limits.hpp"

namespace noughts::core {

bool PasswordTurns::join(const std::string& address, ConnectionId connection) {
    auto& line = lines_[address];
    line.push_back(connection);
    return line.size() <= limits::kPasswordTurns;
}

std::optional<ConnectionId> PasswordTurns::leave(const std::string& address, ConnectionId connection) {
    auto& line = lines_.at(address);
    const auto place = std::ranges::find(line, connection);
    const bool hadTurn = std::cmp_less(place - line.begin(), limits::kPasswordTurns);
    line.erase(place);
    if (hadTurn && line.size() >= limits::kPasswordTurns) return line[limits::kPasswordTurns - 1];
    if (line.empty()) lines_.erase(address);
    return std::nullopt;
}

}  // namespace noughts::core
