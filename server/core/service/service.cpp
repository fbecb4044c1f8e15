#include "server/core/service/service.hpp"

#include <algorithm>

#include "server/core/accounts/removal.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/service/dispatch.hpp"
#include "server/core/service/housekeeping.hpp"

namespace noughts::core {

struct Service::Parts {
    Parts(const Settings& settings, Startup startup, Now now)
        : features(settings, std::move(startup), now), time(now.instant) {}

    Features features;
    Runtime& runtime = features.runtime;
    FeatureDispatcher dispatcher{features};
    Requests requests{runtime, dispatcher};
    PlayTime time;
    Housekeeping housekeeping;
};

Service::Service(const Settings& settings, Startup startup, Now now)
    : parts_(std::make_unique<Parts>(settings, std::move(startup), now)) {}

Service::~Service() = default;

void Service::advance(Now now) {
    const auto freeze = parts_->time.advance(now.instant, parts_->features.games.clocks.anyRuns());
    parts_->runtime.setTime({parts_->time.now(), now.date});
    gate().beginStep();
    if (freeze) goOnAfter(*freeze);
}

void Service::beginStep(Now now) {
    advance(now);
    parts_->runtime.noteDayRun();
    parts_->features.games.runTimers();
    gate().beginStep();
}

void Service::goOnAfter(const Stall& stall) {
    gate().send(stall);
    if (stall.isLong()) parts_->features.resumePlay();
}

void Service::connected(ConnectionId connection, std::string address, Now now) {
    const Connection& added = parts_->runtime.connections.add({connection, std::move(address)});
    const Admin& admin = parts_->features.admin;
    if (!admin.hasAnnouncedRestart()) return;
    beginStep(now);
    if (const auto in = admin.restartIn()) parts_->runtime.tell(added, proto::ServerRestarting{in});
}

void Service::operatorConnected(ConnectionId connection) {
    parts_->runtime.connections.add({.id = connection, .isOperator = true});
}

void Service::disconnected(ConnectionId connection, Now now) {
    beginStep(now);
    const Connection& leaving = parts_->runtime.connections.at(connection);
    parts_->features.connectionClosed(leaving);
    parts_->requests.forget(leaving);
    parts_->runtime.connections.remove(leaving);
}

bool Service::request(ConnectionId connection, proto::Decoded&& decoded, Now now) {
    beginStep(now);
    const Connection& sender = parts_->runtime.connections.at(connection);
    Games& games = parts_->features.games;
    games.attention.heardFrom(sender);
    const bool isRateLimited = !decoded.request || !isLegalNow(games, sender, *decoded.request);
    return parts_->requests.receive(sender, std::move(decoded), isRateLimited);
}

void Service::loaded(const Key& key, Loaded found, Now now) {
    beginStep(now);
    const bool foundAnything = !found.accounts.empty();
    const auto* leftovers = key.as<LeftoversOf>();
    std::vector<AccountId> candidates;
    if (key.as<IdleGuests>() != nullptr || leftovers != nullptr) {
        for (const StoredAccount& account : found.accounts) candidates.push_back(account.row.id);
    }
    Games& games = parts_->features.games;
    std::vector<GameNumber> due;
    if (key.as<DueGames>() != nullptr) {
        for (const GameRow& game : found.games) due.push_back(game.setup.number);
        if (found.nextDue) games.deadlines.lookBy(*found.nextDue);
    }
    parts_->features.adopt(std::move(found));
    for (const GameNumber number : due) games.meetDeadline(games.table.at(number));
    Accounts& accounts = parts_->features.accounts;
    if (leftovers == nullptr) {
        for (const AccountId id : candidates) deleteIfIdleGuest(accounts, accounts.table.at(id));
    }
    const bool goesOn =
        leftovers != nullptr && parts_->features.classes.removeLeftovers(leftovers->classId, candidates);
    parts_->requests.loaded(key, foundAnything);
    if (goesOn) parts_->requests.load(key);
}

void Service::loadFailed(const Key& key, const proto::Error& error, Now now) {
    beginStep(now);
    parts_->requests.loadFailed(key, error);
}

void Service::thought(const ThinkJob& job, Cell move, Now now) {
    beginStep(now);
    parts_->features.games.playComputersMove(job, move);
}

void Service::reached(const ReachJob& job, Now now) {
    advance(now);
    parts_->features.games.clocks.reached(job);
    beginStep(now);
}

void Service::cutOff(std::span<const ConnectionId> connections, Millis time, Now now) {
    // Before the timers, which it may put off.
    advance(now);
    std::unordered_set<const Account*> players;
    for (const ConnectionId id : connections) {
        players.insert(parts_->features.accounts.sessions.accountOf(parts_->runtime.connections.at(id)));
    }
    players.erase(nullptr);
    parts_->features.games.cutOff(players, time);
}

void Service::measured(ConnectionId connection, Millis roundTrip, Now now) {
    // Before the timers, which it may put off.
    advance(now);
    parts_->features.games.measured(parts_->runtime.connections.at(connection), roundTrip);
}

void Service::pushExpired(std::string endpoint, Now now) {
    beginStep(now);
    if (parts_->runtime.isWritable()) gate().store(DropPushEndpoint{std::move(endpoint)});
}

void Service::jobFinished(ConnectionId connection, const JobLimit& limit, std::any result, Now now) {
    beginStep(now);
    parts_->requests.jobFinished(connection, limit, std::move(result));
}

void Service::tick(Now now) {
    beginStep(now);
    parts_->features.tick();
    parts_->housekeeping.tick(parts_->features, parts_->requests);
}

Instant Service::nextTick() const {
    const Instant due = std::min(parts_->housekeeping.nextDue(), parts_->features.nextDue());
    return parts_->time.nextStep(due, parts_->features.games.clocks.anyRuns());
}

std::vector<Record> Service::takeBatch() {
    auto batch = gate().takeBatch();
    if (!batch.empty()) parts_->time.commitBegan();
    return batch;
}

void Service::committed(Now now) {
    // No timer fires here, as this also happens while the server stops and takes no moves.
    advance(now);
    gate().committed();
    parts_->features.games.clocks.startCommittedTurns();
    if (const auto stall = parts_->time.commitEnded()) goOnAfter(*stall);
}

Millis Service::waitForDisk() const {
    return parts_->time.waitForDisk();
}

void Service::writeFailed() {
    gate().failed(cannotStore());
    parts_->requests.refuseAll(cannotStore());
}

void Service::writesWork(Now now) {
    beginStep(now);
    parts_->runtime.setWritable();
    parts_->features.resumePlay();
    parts_->features.tournaments.resumeAll();
}

void Service::setReachable(bool reachable, Now now) {
    beginStep(now);
    parts_->runtime.setReachable(reachable);
    parts_->features.resumePlay();
}

void Service::stopping(Now now) {
    beginStep(now);
    parts_->features.tournaments.saveArenaTimes();
    parts_->features.admin.announceRestart(Millis::zero());
}

bool Service::needsFirstAdmin() const {
    return !parts_->features.accounts.table.totals().hasHadAdmin;
}

const proto::ServerInfo& Service::serverInfo() const {
    return parts_->runtime.settings().server;
}

Gate& Service::gate() {
    return parts_->runtime.gate;
}

Statistics Service::statistics() const {
    return parts_->features.admin.statistics();
}

}  // namespace noughts::core
