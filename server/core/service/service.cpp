#include "server/core/service.hpp"

#include <deque>
#include <map>
#include <utility>

#include "server/core/acts.hpp"
#include "server/core/computer.hpp"
#include "server/core/deletion.hpp"
#include "server/core/dispatch.hpp"
#include "server/core/housekeeping.hpp"
#include "server/core/lobby.hpp"
#include "server/core/looking.hpp"
#include "server/core/password_turns.hpp"
#include "server/core/playing.hpp"
#include "server/core/presence.hpp"
#include "server/core/queue.hpp"
#include "server/core/timing.hpp"
#include "server/core/tournaments/hooks.hpp"

namespace noughts::core {

namespace {

/// No handler needs nearly as many. The limit turns a handler that never gets what it asks for into an error.
constexpr int kRunsOfARequest = 16;
constexpr Millis kWaitWhenBusy{1000};

/// A request that has not been answered yet.
struct Pending {
    proto::RequestId id;
    proto::Request request;
    Findings findings;
    BatchNumber floor = 0;  ///< Its findings hold as long as nothing that changed after this batch is evicted.
    int runs = 0;
    std::string bearer;
    bool isInLine = false;  ///< Among the PasswordTurns.
};

struct JobCounts {
    std::size_t passwords = 0;
    std::size_t browsing = 0;
    std::size_t hints = 0;
    std::size_t puzzles = 0;
    std::size_t reviews = 0;
};

struct Load {
    BatchNumber floor = 0;  ///< What it reads is at least as new as this batch.
    std::vector<ConnectionId> waiting;
};

}  // namespace

class Service::Impl {
public:
    Impl(const Settings& settings, Startup startup, Now now)
        : world(settings, std::move(startup), now), time(now.instant) {}

    /// Moves the world to the play time for this time of the machine's.
    void advance(Now now) {
        const auto freeze = time.advance(now.instant, hasTimers());
        world.now = {time.now(), now.date};
        world.gate.beginStep();
        if (freeze) goOnAfter(*freeze);
    }

    /// Starts a step, after the timers that are due: a move that comes too late must find its game over.
    void begin(Now now) {
        advance(now);
        const Day today = std::chrono::floor<std::chrono::days>(now.date);
        if (world.isPlaying() && world.calendar.note(today)) world.gate.store(DayRow{today});
        runTimers(world);
        world.gate.beginStep();
    }

    void goOnAfter(const Stall& stall) {
        world.gate.send(stall);
        if (stall.isLong()) resumeGames(world);
    }

    [[nodiscard]] bool hasTimers() const { return !world.timers.empty() || !world.heldTimers.empty(); }

    /// As run(), for a new request, which may first have to wait for its turn.
    bool admit(Connection& connection, Pending&& pending) {
        pending.isInLine = world.settings.rateLimits && !connection.isOperator && pending.request.type().hasPassword;
        if (!pending.isInLine || turns_.join(connection.origin.address, connection.id)) {
            return run(connection, std::move(pending));
        }
        pending_.emplace(connection.id, std::move(pending));
        return false;
    }

    /// Answers the request, or sets it aside until what it has asked for is there. True if it was answered.
    bool run(Connection& connection, Pending&& pending) {
        Output& replyPlace = world.gate.keepPlace();
        Call call{world, connection, pending.findings, {}};
        Handled handled = dispatch(call, pending.request, pending.bearer);
        if (!handled &&
            (++pending.runs >= kRunsOfARequest + std::ssize(pending.findings.hashes) || !startJob(call, pending))) {
            handled = slowDown(kWaitWhenBusy);
        }
        if (!handled) {
            pending_.emplace(connection.id, std::move(pending));
            return false;
        }
        replyPlace = Answering{connection.id, {std::move(pending.id), std::move(*handled)}};
        if (pending.isInLine) leaveLine(connection);
        return true;
    }

    void loaded(const Key& key, Loaded found) {
        std::vector<AccountId> accounts;
        accounts.reserve(found.accounts.size());
        for (const StoredAccount& account : found.accounts) accounts.push_back(account.row.id);
        world.memory.adopt(std::move(found));
        if (std::holds_alternative<IdleGuests>(key)) deleteIdleGuests(world, accounts);

        const bool absent = world.memory.account(key) == nullptr && world.memory.game(key) == nullptr;
        const auto done = loads_.extract(key);
        for (const ConnectionId id : done.mapped().waiting) {
            runAgain(id, [&](Findings& findings) {
                if (absent) findings.absent.push_back(key);
            });
            // The accounts that it brought may be evicted before another run, which must not take their names for free.
            const auto again = pending_.find(id);
            if (again != pending_.end() && std::holds_alternative<ByNames>(key) && !accounts.empty()) {
                std::erase(again->second.findings.absent, key);
            }
        }
    }

    void loadFailed(const Key& key, const proto::Error& error) {
        const auto failed = loads_.extract(key);
        for (const ConnectionId id : failed.mapped().waiting) {
            auto pending = pending_.extract(id);
            if (pending.empty()) continue;
            world.gate.beginStep();
            world.gate.send(Answering{id, {std::move(pending.mapped().id), error}});
            world.gate.send(Resuming{id});
        }
    }

    void hashed(ConnectionId id, PasswordVerdict verdict) {
        --underWay.passwords;
        runAgain(id, [&](Findings& findings) { findings.password = std::move(verdict); });
    }

    void generated(ConnectionId id, const ai::missile::Generated& puzzle) {
        --underWay.puzzles;
        runAgain(id, [&](Findings& findings) { findings.puzzle = puzzle; });
    }

    /// `jobs` counts those of the kind that has answered.
    void answered(ConnectionId id, std::size_t& jobs, proto::Answer answer) {
        --jobs;
        runAgain(id, [&](Findings& findings) { findings.answer = std::move(answer); });
    }

    /// The load of this key, which is started unless it is under way.
    Load& load(const Key& key) {
        const auto [entry, isNew] = loads_.try_emplace(key, Load{.floor = world.gate.lastCommitted()});
        if (isNew) world.gate.send(LoadJob{key});
        return entry->second;
    }

    void forget(const Connection& connection) {
        const auto pending = pending_.extract(connection.id);
        if (pending.empty() || !pending.mapped().isInLine) return;
        leaveLine(connection);
        runThoseInTurn();
    }

    void refusePending() {
        for (auto& [id, pending] : std::exchange(pending_, {})) {
            world.gate.send(Answering{id, {std::move(pending.id), cannotStore()}});
        }
    }

    /// The newest batch whose changes every read in flight will see, and every waiting request has seen.
    [[nodiscard]] BatchNumber floor() const {
        BatchNumber oldest = world.gate.lastCommitted();
        for (const auto& [key, each] : loads_) oldest = std::min(oldest, each.floor);
        for (const auto& [id, pending] : pending_) oldest = std::min(oldest, pending.floor);
        return oldest;
    }

    World world;
    PlayTime time;
    Housekeeping housekeeping;
    JobCounts underWay;

private:
    /// False if too many such jobs are under way.
    bool startJob(Call& call, Pending& pending) {
        const auto isFull = [&](std::size_t jobs, std::size_t limit, std::string_view what) {
            if (jobs >= limit) world.throttle.reached({what}, call.connection.origin, world.now.instant);
            return jobs >= limit;
        };
        const auto start = [&](auto& job, std::size_t& jobs, std::size_t limit, std::string_view what) {
            if (isFull(jobs, limit, what)) return false;
            ++jobs;
            world.gate.send(std::move(job));
            return true;
        };
        if (auto* job = std::get_if<PasswordJob>(&call.wanted))
            return start(*job, underWay.passwords, limits::kPasswordJobs, "passwords waiting to be hashed");
        if (auto* job = std::get_if<BrowseJob>(&call.wanted))
            return start(*job, underWay.browsing, limits::kBrowseJobs, "reads waiting");
        if (auto* job = std::get_if<HintJob>(&call.wanted))
            return start(*job, underWay.hints, limits::kHintJobs, "hints waiting");
        if (auto* job = std::get_if<PuzzleJob>(&call.wanted))
            return start(*job, underWay.puzzles, limits::kPuzzleJobs, "new puzzles waiting");
        if (auto* job = std::get_if<ReviewJob>(&call.wanted))
            return start(*job, underWay.reviews, limits::kReviewJobs, "reviews waiting");
        if (isFull(loads_.size(), limits::kLoads, "accounts and games being loaded")) return false;
        Load& joined = load(std::get<Key>(call.wanted));
        joined.waiting.push_back(call.connection.id);
        pending.floor = std::min(pending.floor, joined.floor);
        return true;
    }

    void runAgain(ConnectionId id, auto learn) {
        const auto pending = pending_.find(id);
        if (pending == pending_.end()) return;
        learn(pending->second.findings);
        runPending(id);
        runThoseInTurn();
    }

    void leaveLine(const Connection& connection) {
        if (const auto next = turns_.leave(connection.origin.address, connection.id)) inTurn_.push_back(*next);
    }

    /// One that is refused at once passes its turn on, so this may go through a whole line.
    void runThoseInTurn() {
        for (; !inTurn_.empty(); inTurn_.pop_front()) runPending(inTurn_.front());
    }

    void runPending(ConnectionId id) {
        auto pending = pending_.extract(id);
        if (pending.empty()) return;
        world.gate.beginStep();
        if (run(world.connections.at(id), std::move(pending.mapped()))) world.gate.send(Resuming{id});
    }

    std::map<ConnectionId, Pending> pending_;
    std::map<Key, Load> loads_;
    PasswordTurns turns_;
    std::deque<ConnectionId> inTurn_;  ///< Their turn has come, and they have not been run yet.
};

Service::Service(const Settings& settings, Startup startup, Now now) {
    const StoredTournaments tournaments = std::exchange(startup.tournaments, {});
    impl_ = std::make_unique<Impl>(settings, std::move(startup), now);
    adoptTournaments(impl_->world, tournaments);
    resumeGames(impl_->world);
}

Service::~Service() = default;

void Service::connected(ConnectionId connection, std::string address, Now now) {
    World& world = impl_->world;
    const auto [entry, isNew] =
        world.connections.emplace(connection, Connection{.id = connection, .origin = {std::move(address)}});
    if (!world.restartAt) return;
    impl_->begin(now);
    if (const auto in = restartIn(world)) world.tell(entry->second, proto::ServerRestarting{in});
}

void Service::operatorConnected(ConnectionId connection) {
    impl_->world.connections.emplace(connection, Connection{.id = connection, .isOperator = true});
}

void Service::disconnected(ConnectionId connection, Now now) {
    World& world = impl_->world;
    impl_->begin(now);
    Connection& leaving = world.connections.at(connection);
    while (!leaving.watching.empty()) stopWatching(world, leaving, *leaving.watching.back());
    world.lobby.watchers.erase(connection);
    stopWatchingTournaments(world, connection);
    detach(world, leaving);
    impl_->forget(leaving);
    world.connections.erase(connection);
}

bool Service::request(ConnectionId connection, proto::Decoded&& decoded, Now now) {
    World& world = impl_->world;
    impl_->begin(now);
    Connection& sender = world.connections.at(connection);
    sender.hear(world.now.instant);

    const auto* move = decoded.request ? decoded.request->as<proto::GameMove>() : nullptr;
    if (!sender.isOperator && (move == nullptr || !isLegalNow(world, sender, *move))) {
        const Millis wait = world.throttle.request(sender.origin, world.now.instant);
        if (wait > Millis::zero()) decoded.request = tl::unexpected(slowDown(wait));
    }
    if (!decoded.request) {
        world.gate.send(Answering{connection, {std::move(decoded.id), std::move(decoded.request.error())}});
    } else if (!impl_->admit(sender, {std::move(decoded.id),
                                      std::move(*decoded.request),
                                      {},
                                      world.gate.lastCommitted(),
                                      0,
                                      std::move(decoded.bearer)})) {
        return false;
    }

    // When the disk falls behind, senders wait for it, so that the gate cannot grow without bound.
    if (world.gate.held() < limits::kHeldMessages) return true;
    world.gate.send(Resuming{connection});
    return false;
}

void Service::loaded(const Key& key, Loaded found, Now now) {
    impl_->begin(now);
    impl_->loaded(key, std::move(found));
}

void Service::loadFailed(const Key& key, const proto::Error& error, Now now) {
    impl_->begin(now);
    impl_->loadFailed(key, error);
}

void Service::hashed(ConnectionId connection, PasswordVerdict verdict, Now now) {
    impl_->begin(now);
    impl_->hashed(connection, std::move(verdict));
}

void Service::browsed(ConnectionId connection, proto::Answer answer, Now now) {
    impl_->begin(now);
    impl_->answered(connection, impl_->underWay.browsing, std::move(answer));
}

void Service::thought(const ThinkJob& job, Cell move, Now now) {
    impl_->begin(now);
    playComputersMove(impl_->world, job, move);
}

void Service::hinted(ConnectionId connection, proto::Hint hint, Now now) {
    impl_->begin(now);
    impl_->answered(connection, impl_->underWay.hints, hint);
}

void Service::generated(ConnectionId connection, const ai::missile::Generated& puzzle, Now now) {
    impl_->begin(now);
    impl_->generated(connection, puzzle);
}

void Service::reviewed(ConnectionId connection, proto::Review review, Now now) {
    impl_->begin(now);
    impl_->answered(connection, impl_->underWay.reviews, std::move(review));
}

void Service::tick(Now now) {
    impl_->begin(now);
    const Instant playTime = impl_->world.now.instant;
    checkOnLookers(impl_->world);
    runQueue(impl_->world);
    runTournaments(impl_->world);
    runLobby(impl_->world);
    if (impl_->housekeeping.due() > playTime) return;
    if (const auto idle = impl_->housekeeping.run(impl_->world, impl_->floor())) impl_->load(*idle);
}

Instant Service::nextTick() const {
    const World& world = impl_->world;
    const Instant due = std::min({impl_->housekeeping.due(), world.lobby.due, world.pairingDue, world.tournaments.due(),
                                  world.timers.empty() ? kNever : world.timers.begin()->first});
    return impl_->time.nextStep(due, impl_->hasTimers());
}

void Service::measured(ConnectionId connection, Millis roundTrip, Now now) {
    // Before the timers, which it may put off.
    impl_->advance(now);
    noteRoundTrip(impl_->world, impl_->world.connections.at(connection), roundTrip);
}

std::vector<Record> Service::takeBatch() {
    auto batch = gate().takeBatch();
    if (!batch.empty()) impl_->time.commitBegan();
    return batch;
}

void Service::committed(Now now) {
    // No timer fires here, as this also happens while the server stops and takes no moves.
    impl_->advance(now);
    gate().committed();
    startHeldTimers(impl_->world);
    if (const auto stall = impl_->time.commitEnded()) impl_->goOnAfter(*stall);
}

Millis Service::waitForDisk() const {
    return impl_->time.waitForDisk();
}

void Service::writeFailed() {
    gate().failed(cannotStore());
    impl_->refusePending();
}

void Service::writesWork(Now now) {
    World& world = impl_->world;
    impl_->begin(now);
    world.settings.writable = true;
    resumeGames(world);
    resumeTournaments(world);
}

void Service::setReachable(bool reachable, Now now) {
    impl_->begin(now);
    impl_->world.settings.reachable = reachable;
    resumeGames(impl_->world);
}

Gate& Service::gate() {
    return impl_->world.gate;
}

Census Service::census() const {
    return censusOf(impl_->world);
}

void Service::stopping(Now now) {
    impl_->begin(now);
    saveArenaTimes(impl_->world);
    tellOfRestart(impl_->world, Millis::zero());
}

bool Service::needsFirstAdmin() const {
    return impl_->world.needsFirstAdmin;
}

}  // namespace noughts::core
