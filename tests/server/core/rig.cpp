#include "tests/server/core/rig.hpp"

#include <sodium.h>

#include "common/ai/engine.hpp"
#include "server/app/passwords.hpp"
#include "views/games.hpp"
#include "views/puzzles.hpp"

namespace noughts::test {

namespace {

constexpr app::HashCost kCheapest{crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN};

/// Noon on Wednesday, 14 January 2026.
constexpr core::Timestamp kStart = std::chrono::sys_days(std::chrono::January / 14 / 2026) + 12h;

Cell think(const core::ThinkJob& job) {
    return ai::Engine(job.variant, job.seed).choose(job.position, job.level, {.nodes = 200}, job.lastMove);
}

template <class Message>
std::string textOf(const Message& message) {
    std::string text;
    proto::encode(message, text);
    return text;
}

}  // namespace

int Client::send(const std::string& type, Json fields) {
    if (!open || waiting) throw std::logic_error("this connection cannot send " + type);
    fields["type"] = type;
    fields["id"] = ++lastRequest_;
    proto::Decoded decoded = proto::decodeRequest(fields.dump());
    decoded.bearer = bearer;
    waiting = !rig_->core().request(id_, std::move(decoded), rig_->now());
    return lastRequest_;
}

Json Client::ask(const std::string& type, Json fields) {
    const int id = send(type, std::move(fields));
    rig_->settle();
    const auto found = std::ranges::find_if(inbox, [&](const Json& each) { return each.value("id", 0) == id; });
    if (found == inbox.end()) throw std::runtime_error("no reply to " + type);
    Json reply = std::move(*found);
    inbox.erase(found);
    return reply;
}

Json Client::ok(const std::string& type, Json fields) {
    Json reply = ask(type, std::move(fields));
    if (reply["type"] != "ok") throw std::runtime_error(type + " got " + reply.dump());
    return reply;
}

std::string Client::outcome(const std::string& type, Json fields) {
    const Json reply = ask(type, std::move(fields));
    return reply[reply["type"] == "ok" ? "type" : "code"].get<std::string>();
}

Client& Client::signIn(const std::string& type, Json fields) {
    signedIn = ok(type, std::move(fields));
    token = signedIn["token"].get<std::string>();
    name = signedIn["user"]["name"].get<std::string>();
    return *this;
}

std::vector<Json> Client::take(const std::string& type) {
    const auto taken = std::ranges::stable_partition(inbox, [&](const Json& each) { return each["type"] != type; });
    std::vector<Json> messages(taken.begin(), taken.end());
    inbox.erase(taken.begin(), taken.end());
    return messages;
}

Json Client::last(const std::string& type) {
    const auto messages = take(type);
    return messages.empty() ? Json() : messages.back();
}

void Client::answerLate(core::Millis after) {
    rig_->core().measured(id_, after, rig_->now());
    rig_->settle();
}

void Client::disconnect() {
    open = false;
    rig_->core().disconnected(id_, rig_->now());
    rig_->deliver();
}

Json Table::game() const {
    return (x->open ? x : o)->ok("game.get", key())["game"];
}

void Table::play(const std::vector<Cell>& moves) const {
    for (const Cell move : moves) {
        const Json position = game()["position"];
        (position["turn"] == "x" ? x : o)
            ->ok("game.move", {{"game_id", id}, {"ply", position["ply"]}, {"move", {move.row, move.col}}});
    }
}

Json fischer(int initial, int increment) {
    return {{"time", {{"initial_s", initial}, {"increment_s", increment}}}};
}

Json quick(int seconds) {
    return {{"time", {{"quick_s", seconds}}}};
}

Json strict(int milliseconds) {
    return {{"time", {{"move_ms", milliseconds}}}};
}

Rig::Rig(core::Settings settings) : writer_(file()), reader_(file()), settings_(std::move(settings)) {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    restart();
}

core::Now Rig::now() const {
    return {core::Instant(1h) + elapsed_, std::chrono::floor<std::chrono::seconds>(kStart + elapsed_ + dateError)};
}

void Rig::restart(bool writable) {
    for (Client& client : clients_) client.open = false;
    syncing_.clear();
    finishedJobs_.clear();
    sodium_increment(settings_.seed.data(), settings_.seed.size());
    settings_.writable = writable;
    core_ = std::make_unique<core::Service>(settings_, reader_.startup(), now());
}

void Rig::mendDisk() {
    settings_.writable = true;
    core_->writesWork(now());
    settle();
}

Client& Rig::connect(const std::string& address) {
    Client& client = clients_.emplace_back(*this, core::ConnectionId{clients_.size()});
    core_->connected(client.id_, address, now());
    return client;
}

Client& Rig::operatorsCommand() {
    Client& client = clients_.emplace_back(*this, core::ConnectionId{clients_.size()});
    core_->operatorConnected(client.id_);
    return client;
}

Client& Rig::person(const std::string& name) {
    return connect().signIn("auth.register", {{"name", name}, {"password", kPassword}});
}

Table Rig::seat(Client& x, Client& o, const Json& terms) {
    Json fields{{"variant", "classic"}, {"side", "x"}};
    fields.update(terms);
    const Json code = x.ok("challenge.create", fields)["code"];
    return {&x, &o, o.ok("challenge.accept", {{"code", code}})["game_id"].get<std::string>()};
}

Table Rig::seatGuests(const Json& terms) {
    Client& x = guest();
    return seat(x, guest(), terms);
}

Table Rig::seatAtDevice(Client& host, const Json& terms) {
    Json fields{{"variant", "classic"}, {"x", Json::object()}, {"o", {{"name", "Friend"}}}};
    fields.update(terms);
    return {&host, &host, host.ok("game.create", fields)["game_id"].get<std::string>()};
}

Client* Rig::find(core::ConnectionId id) {
    Client& client = clients_.at(static_cast<std::size_t>(id));
    return client.open ? &client : nullptr;
}

void Rig::receive(core::ConnectionId to, const std::string& text) {
    if (Client* client = find(to)) client->inbox.push_back(Json::parse(text));
}

bool Rig::deliver() {
    const Overloaded carry{
        [](std::monostate) {},
        [&](const core::SendReply& answering) { receive(answering.to, textOf(answering.reply)); },
        [&](const core::SendEvent& announcing) {
            for (const auto to : announcing.to) {
                if (find(to) != nullptr && find(to)->hearsEvents) receive(to, textOf(announcing.event));
            }
        },
        [&](const core::ResumeReading& resuming) {
            if (Client* client = find(resuming.connection)) client->waiting = false;
        },
        [&](const core::MeasureRoundTrip& measuring) {
            finishedJobs_.emplace_back([this, id = measuring.connection] {
                const Client* client = find(id);
                if (client != nullptr && client->roundTrip) core_->measured(id, *client->roundTrip, now());
            });
        },
        [&](const core::Stall& stall) { stalls.push_back(stall); },
        [&](const core::QueueWait& wait) { queueWaits.push_back(wait.time); },
        [&](const proto::ServerInfo& server) { described.push_back(server); },
        [&](const core::LogLine& line) { log.push_back(line.text); },
        // A job reads now and reports later, so that what it has read can go stale.
        [&](const core::LoadJob& job) {
            finishedJobs_.emplace_back(
                [this, job, found = reader_.load(job.key)] { core_->loaded(job.key, found, now()); });
        },
        [&](const core::QueryJob& job) {
            finishedJobs_.emplace_back([this, job, answer = reader_.answer(job.query)] {
                core_->finished<core::QueryJob>(job.connection, answer, now());
            });
        },
        [&](const core::ThinkJob& job) {
            thinking.push_back(job);
            if (thinks) finishedJobs_.emplace_back([this, job] { core_->thought(job, think(job), now()); });
        },
        [&](const core::ReachJob& job) { reachChecks.push_back(job); },
        [&](const core::PushJob& job) { pushes.push_back(job); },
        [](const core::ListJob&) { invariant(false, "class lists are read only in tests of the whole server"); },
        [&](const core::HintJob& job) {
            finishedJobs_.emplace_back([this, job] {
                const Overloaded hint{[](const rules::Missile& board) { return views::hintFor(board); },
                                      [&](const rules::MarkingBoard auto& board) {
                                          return proto::Hint{board.ply(), think(job.thinking)};
                                      }};
                core_->finished<core::HintJob>(job.connection, job.thinking.position.visit(hint), now());
            });
        },
        [&](const core::PuzzleJob& job) {
            finishedJobs_.emplace_back([this, job] {
                core_->finished<core::PuzzleJob>(job.connection, ai::missile::generate(job.seed, job.difficulty),
                                                 now());
            });
        },
        [&](const core::ReviewJob& job) {
            finishedJobs_.emplace_back([this, job] {
                const auto found = ai::review(job.variant, job.moves, job.winner, {.nodes = 5000});
                core_->finished<core::ReviewJob>(job.connection, views::reviewOf(job.variant, job.moves, found.value()),
                                                 now());
            });
        },
        [&](const core::PasswordJob& job) {
            finishedJobs_.emplace_back([this, job] {
                core_->finished<core::PasswordJob>(job.connection, runPasswordJob(job, kCheapest), now());
            });
        }};
    bool any = false;
    for (core::Gate& gate = core_->gate(); gate.peek() != nullptr; gate.pop()) {
        core::visitOutput(carry, *gate.peek());
        any = true;
    }
    return any;
}

bool Rig::startCommit() {
    if (syncing_.empty()) syncing_ = core_->takeBatch();
    return !syncing_.empty();
}

bool Rig::finishCommit() {
    if (syncing_.empty()) return false;
    if (!settings_.writable) ADD_FAILURE() << "a core that cannot store has made a change";
    writer_.commit(std::exchange(syncing_, {}));
    core_->committed(now());
    return true;
}

bool Rig::finishJob(std::size_t index) {
    if (finishedJobs_.empty()) return false;
    const auto job = finishedJobs_.begin() + static_cast<std::ptrdiff_t>(index % finishedJobs_.size());
    const auto report = std::move(*job);
    finishedJobs_.erase(job);
    report();
    return true;
}

void Rig::settle() {
    while (deliver() || (startCommit() && finishCommit()) || finishJob()) {
    }
}

void Rig::skip(core::Millis time) {
    elapsed_ += time;
}

void Rig::runFor(core::Millis time) {
    for (core::Millis left = time; left > 0ms; left -= 24h) {
        const auto day = std::min<core::Millis>(left, 24h);
        const auto running = std::min<core::Millis>(day, 62s);  // Long enough for a round of expiry.
        skip(day - running);
        wait(running);
    }
}

int Rig::tidy() {
    settle();
    int portions = 0;
    while (writer_.tidy()) ++portions;
    return portions;
}

void Rig::wait(core::Millis time) {
    const core::Instant end = now().instant + time;
    for (settle(); core_->nextTick() <= end; settle()) {
        skip(std::max(core_->nextTick() - now().instant, 0ms));
        core_->tick(now());
    }
    skip(end - now().instant);
}

void Rig::waitForDisk(core::Millis time) {
    const core::Instant end = now().instant + time;
    for (startCommit(); core_->nextTick() <= end; deliver()) {
        skip(std::max(core_->nextTick() - now().instant, 0ms));
        core_->tick(now());
    }
    skip(end - now().instant);
    finishCommit();
}

std::int64_t Rig::count(store::Sql sql) const {
    return store::Database(file(), store::Access::ReadOnly).value<std::int64_t>(sql).value();
}

}  // namespace noughts::test
