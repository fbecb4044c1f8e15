#include "server/cluster/link/member.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "common/invariant.hpp"

namespace noughts::cluster {

namespace {

constexpr const char* kPresenceSubject = "noughts.all";

ProcessId newProcessId() {
    std::random_device random;
    return ProcessId{std::uniform_int_distribution<std::uint64_t>()(random)};
}

}  // namespace

std::string edgeSubjectOf(ProcessId process) {
    return fmt::format("noughts.edge.{:016x}", static_cast<std::uint64_t>(process));
}

std::string leaderSubjectOf(ProcessId process) {
    return fmt::format("noughts.leader.{:016x}", static_cast<std::uint64_t>(process));
}

Member::Member(net::EventLoop& loop, MemberOptions options)
    : options_(std::move(options)),
      own_{.id = newProcessId(),
           .name = options_.name,
           .format = options_.format,
           .server = {.version = options_.version}},
      timer_(loop),
      nats_(loop, options_.servers, "Noughts " + options_.name, subscriptions(),
            [this](bool reachable) { natsChanged(reachable); }) {
    announce();
    tick();
}

Member::~Member() {
    own_.isLeaving = true;
    nats_.publish(kPresenceSubject, {encode(own_)});
}

std::vector<Nats::Subscription> Member::subscriptions() {
    const auto asEdge = [this](std::string_view message) {
        if (const auto batch = decodeBatch(message); batch && edge_.receive) edge_.receive(*batch);
    };
    const auto asLeader = [this](std::string_view message) {
        if (const auto batch = decodeBatch(message); batch && receiveAsLeader_) receiveAsLeader_(*batch);
    };
    return {{kPresenceSubject, Nats::Thread::Main, [this](std::string_view message) { hear(message); }},
            {edgeSubjectOf(own_.id), Nats::Thread::Main, asEdge},
            {leaderSubjectOf(own_.id), Nats::Thread::Link, asLeader}};
}

proto::ProcessRole Member::role() const {
    if (!options_.isNode) return proto::ProcessRole::Gateway;
    return term_ && term_->holdsLease() ? proto::ProcessRole::Leader : proto::ProcessRole::Standby;
}

Admission Member::checkAdmission() {
    if (own_.isAdmitted) return {.hasListened = true, .isAdmitted = true};
    Admission found{.hasListened = reachesNats_ && now() >= listensUntil_};
    if (const Presence* rival = directory_.rival()) {
        found.refusal = fmt::format(
            "another cluster uses this NATS account: {} belongs to it. Give each cluster a NATS server or account of "
            "its own. If this cluster replaces that one, stop all its nodes and gateways first",
            rival->name);
    }
    if (own_.cluster.empty()) return found;
    if (!directory_.hearsOwnCluster()) {
        if (!found.refusal.empty()) throw std::runtime_error(found.refusal);
        if (!found.hasListened) return found;
    }
    own_.isAdmitted = true;
    announce();
    return {.hasListened = true, .isAdmitted = true};
}

void Member::beginLeading(Term term, std::function<void(const Batch&)> receive) {
    invariant(options_.isNode && !term_, "a node has one term at a time");
    own_.server = term.server;
    term_ = std::move(term);
    nats_.onLinkThread([this, then = std::move(receive)] { receiveAsLeader_ = then; });
    announce();
}

void Member::endLeading() {
    term_.reset();
    nats_.onLinkThread([this] { receiveAsLeader_ = nullptr; });
    announce();
}

void Member::describe(const proto::ServerInfo& server) {
    own_.server = server;
    announce();
}

void Member::tick() {
    timer_.start(limits::kBetweenPings, [this] { tick(); });
    directory_.advanceTo(now());
    if (now() - announcedAt_ >= limits::kBetweenPresences) announce();
    if (edge_.review) edge_.review();
}

void Member::announce() {
    announcedAt_ = now();
    own_.role = role();
    own_.lag = lag();
    own_.epoch = own_.role == proto::ProcessRole::Leader ? term_->epoch : 0;
    own_.connections = static_cast<std::int64_t>(options_.countConnections());
    nats_.publish(kPresenceSubject, {encode(own_)});
}

void Member::hear(std::string_view message) {
    const auto other = decodePresence(message);
    if (!other) return;
    const Directory::News news = directory_.hear(*other, now());
    if (news.refusal) spdlog::error(*news.refusal);
    if (news.isNew && term_) announce();
    const Presence* leader = directory_.leader();
    if (leader == nullptr || leader->id != other->id) return;
    if (!options_.isNode && !std::exchange(own_.isAdmitted, true)) own_.cluster = leader->cluster;
    if (edge_.review) edge_.review();
}

void Member::natsChanged(bool reachable) {
    reachesNats_ = reachable;
    // After an outage of NATS, the others need time to connect again too.
    listensUntil_ = now() + std::clamp<Millis>(now() - Instant(), limits::kListening, limits::kSilence);
    if (reachable) announce();
    if (edge_.review) edge_.review();
    for (const auto& listener : natsListeners_) listener(reachable);
}

}  // namespace noughts::cluster
