// Every unfinished game is saved. These give one a name, stop its clock, or throw it away.

#include "proto/games/saved.hpp"
#include "server/core/call.hpp"
#include "server/core/referee.hpp"
#include "server/core/text.hpp"
#include "server/core/timing.hpp"

namespace noughts::core {

namespace {

constexpr std::size_t kLongestName = 40;

/// An unfinished game in the sender's list. It may be at another's device, where the sender does not move.
Step<Game*> savedGame(Call& call, std::string_view id) {
    auto found = call.anyGame(id);
    if (found && (*found)->includes(&call.sender()) && !(*found)->isOver()) return found;
    return found ? call.runningGame(id) : found;
}

}  // namespace

Handled handle(Call& call, const proto::GameName& request) {
    const auto found = savedGame(call, request.gameId);
    if (!found) return found.error();
    const std::string typed = request.name.value_or("");
    const std::string name = typed.size() > kLongestTypedBytes ? typed : tidied(typed);
    if (codePoints(name) > kLongestName || !isOneLine(name)) {
        return refusal(ErrorCode::BadName, "Give the game a name of one line, with up to 40 characters.");
    }
    call.world.memory.nameGame(call.sender(), (*found)->setup.number, name);
    return proto::Done{};
}

Handled handle(Call& call, const proto::GamePause& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    if ((*found)->isOnline())
        return refusal(ErrorCode::Forbidden, "An online game cannot be paused. Play on, or resign.");
    setPaused(call.world, **found, true);
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameResume& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    setPaused(call.world, **found, false);
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameDiscard& request) {
    const auto found = savedGame(call, request.gameId);
    if (!found) return found.error();
    if ((*found)->isOnline()) {
        return refusal(ErrorCode::Forbidden, "This game is your opponent's too. Resign it, or offer a draw.");
    }
    endGame(call.world, **found, {std::nullopt, Reason::Aborted});
    return proto::Done{};
}

}  // namespace noughts::core
