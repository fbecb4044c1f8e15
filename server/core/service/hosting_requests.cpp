// The server's settings and its backup. A change of whom it lets in concerns every feature.
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/hosting/choosing.hpp"
#include "server/core/service/features.hpp"

namespace noughts::core {

namespace {

void signOutGuests(Accounts& accounts) {
    for (const auto& [id, connection] : accounts.runtime.connections.all()) {
        const Account* account = accounts.sessions.accountOf(connection);
        if (account != nullptr && account->isGuest()) accounts.sessions.signOutAll(*account);
    }
}

/// A guest hears of their own games without watching them, and may go on watching their own tournaments.
void stopStrangersWatching(Features& features) {
    for (const auto& [id, connection] : features.runtime.connections.all()) {
        const Account* account = features.accounts.sessions.accountOf(connection);
        if (account != nullptr && !account->isGuest()) continue;
        features.games.audience.unwatchAll(connection);
        features.matchmaking.lobby.unwatch(connection);
        features.tournaments.table.unwatchOthers(connection, account);
    }
}

}  // namespace

Response handle(Features& /*features*/, Call& call, const proto::AdminSettings& /*request*/) {
    return shownToAdmins(call.runtime.settings());
}

Response handle(Features& features, Call& call, const proto::AdminConfigure& request) {
    Runtime& runtime = call.runtime;
    const Settings before = runtime.settings();
    ChosenSettings chosen = TRY(choicesIn(request, before));
    chosen.changedAt = runtime.date();
    const Settings after = withChoices(before, chosen);
    const auto changes = differences(before, after);
    if (changes.empty()) return shownToAdmins(before);

    runtime.setSettings(after);
    runtime.gate.store(std::move(chosen));
    runtime.gate.send(BoxedOutput(proto::ServerInfo(after.server)));
    for (const std::string& change : changes) {
        features.admin.audit(call.viewer, proto::ActKind::Configure, nullptr, change);
    }
    if (after.server.isPrivate && !before.server.isPrivate) stopStrangersWatching(features);
    if (before.server.guests && !after.server.guests) signOutGuests(call.accounts);
    return shownToAdmins(after);
}

// The core only decides who may have a backup. Its owner makes the file, and completes these two answers.

Response handle(Features& features, Call& call, const proto::AdminBackup& request) {
    if (call.runtime.settings().relayed || call.connection.isOperator) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("no_cluster_download",
                   "A cluster's backups cannot be downloaded. Run `noughts-server backup` on one of its nodes."));
    }
    TRY(confirmPassword(call, request.password));
    features.admin.audit(call.viewer, proto::ActKind::Backup, nullptr);
    return proto::BackupBegun{newToken(call.runtime.random)};
}

Response handle(Features& /*features*/, Call& /*call*/, const proto::AdminBackupState& request) {
    return proto::BackupState{.ticket = request.ticket};
}

}  // namespace noughts::core
