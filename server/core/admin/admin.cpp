#include "server/core/admin/admin.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace noughts::core {

void Admin::audit(const Account* by, proto::ActKind kind, const Account* player, std::string detail) {
    runtime_.log(fmt::format(R"(admin: act={} by="{}" player="{}" detail="{}")", proto::nameOf(kind),
                             by != nullptr ? by->row.name : "", player != nullptr ? player->row.name : "", detail));
    runtime_.gate.store(AuditRow{runtime_.date(), idOf(by), kind, idOf(player), std::move(detail)});
}

void Admin::announceRestart(std::optional<Millis> in) {
    restartAt_ = in ? std::optional(runtime_.now() + *in) : std::nullopt;
    SendEvent output{.event = proto::ServerRestarting{in}};
    for (const auto& [id, connection] : runtime_.connections.all()) output.to.push_back(id);
    runtime_.gate.send(std::move(output));
}

std::optional<Millis> Admin::restartIn() const {
    constexpr std::chrono::minutes kOverdue{5};
    if (!restartAt_ || runtime_.now() > *restartAt_ + kOverdue) return std::nullopt;
    return std::max(*restartAt_ - runtime_.now(), Millis::zero());
}

Statistics Admin::statistics() const {
    const auto& all = games.table.all();
    return {.connections = runtime_.connections.all().size(),
            .accounts = games.accounts.table.size(),
            .games = all.size(),
            .online = matchmaking_.lobby.online(),
            .running = std::ranges::count_if(all, [](const auto& entry) { return entry.second.isRunning(); }),
            .waiting = matchmaking_.queue.size(),
            .totals = games.totals()};
}

}  // namespace noughts::core
