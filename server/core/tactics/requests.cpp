// Tactics are played and judged on the device, which is trusted with them because they give no points.

#include <fmt/ranges.h>

#include "common/tactics/games.hpp"
#include "server/core/tactics/records.hpp"
#include "server/core/uploads/limits.hpp"
#include "server/core/uploads/uploads.hpp"

namespace noughts::core {

namespace {

constexpr Rate kTacticTriesOfAnAddress{20'000, std::chrono::milliseconds(20), {"tries at tactics of an address"}};

Attempt<> checkHasTactics(const std::string& variant) {
    if (tactics::hasTactics(variant)) return {};
    return refuse(ErrorCode::BadVariant, phrase("no_tactics_for_game", "Only these games have tactics: {games}.")
                                             .with({{"games", fmt::to_string(fmt::join(tactics::kGames, ", "))}}));
}

}  // namespace

Response handle(Uploads& uploads, Call& call, const proto::TacticsAdd& request) {
    const Account& sender = call.sender();
    if (request.owner != uploads.accountKeyOf(sender)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("tries_of_another", "Another player made these tries. Sign in as them to send them."));
    }
    for (const proto::NewTacticTry& each : request.tries) TRY(checkHasTactics(each.result.variant));
    TRY(call.limit(kTacticTriesOfAnAddress, static_cast<int>(request.tries.size())));
    for (const auto& [result, ageS] : request.tries) {
        call.runtime.gate.store(TacticTryRow{sender.id(), {result, call.runtime.date() - limits::boundedAge(ageS)}});
    }
    return proto::Done{};
}

Response handle(Uploads& /*uploads*/, Call& call, const proto::TacticsList& request) {
    TRY(checkHasTactics(request.variant));
    return call.query(TacticTriesQuery{call.sender().id(), request.variant});
}

}  // namespace noughts::core
