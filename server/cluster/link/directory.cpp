#include "server/cluster/link/directory.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "server/cluster/link/limits.hpp"

namespace noughts::cluster {

namespace {

proto::Process processOf(const Presence& presence) {
    return {.name = presence.name,
            .role = presence.role,
            .version = presence.server.version,
            .lagEntries = presence.lag.entries,
            .lag = presence.lag.time,
            .connections = presence.connections,
            .cannotLead = presence.role == proto::ProcessRole::Standby && !presence.problem.empty()};
}

}  // namespace

std::optional<std::string> Directory::refusalOf(const Presence& other) const {
    std::string reason;
    if (other.linkVersion != own_.linkVersion) {
        reason = fmt::format("it speaks version {} of the link, not {}; run the same release on both",
                             other.linkVersion, own_.linkVersion);
    } else if (other.format != own_.format) {
        reason = fmt::format("its release stores format {}, not {}; run the same release on both", other.format,
                             own_.format);
    } else if (!other.cluster.empty() && !own_.cluster.empty() && other.cluster != own_.cluster) {
        reason = fmt::format("it belongs to cluster {}, not {}; give each cluster a NATS account of its own",
                             other.cluster, own_.cluster);
    } else {
        return std::nullopt;
    }
    return fmt::format("{} refuses {}: {}", own_.name, other.name, reason);
}

Directory::News Directory::hear(const Presence& other, Instant now) {
    if (other.isLeaving) others_.erase(other.id);
    const bool isNew = !others_.contains(other.id);
    if (other.isLeaving || other.id == own_.id || (isNew && others_.size() >= limits::kProcesses)) return {};
    Entry& entry = others_[other.id];
    entry.presence = other;
    entry.heardAt = now;
    auto refusal = refusalOf(other);
    if (!refusal && other.role == proto::ProcessRole::Leader && other.epoch >= newestEpoch_) {
        newestEpoch_ = other.epoch;
        newestEpochHeardAt_ = now;
    }
    if (std::exchange(entry.refusalIsLogged, refusal.has_value())) refusal.reset();
    return {isNew, std::move(refusal)};
}

void Directory::advanceTo(Instant now) {
    std::erase_if(others_, [&](const auto& each) { return now - each.second.heardAt >= limits::kSilence; });
    if (now - newestEpochHeardAt_ >= limits::kEpochMemory) newestEpoch_ = 0;
}

const Presence* Directory::leader() const {
    // A node learns its cluster from its copy or from PostgreSQL, and never from a leader.
    if (own_.role != proto::ProcessRole::Gateway && own_.cluster.empty()) return nullptr;
    for (const auto& [id, entry] : others_) {
        const Presence& other = entry.presence;
        if (other.role == proto::ProcessRole::Leader && other.epoch == newestEpoch_ && !refusalOf(other)) return &other;
    }
    return nullptr;
}

bool Directory::hearsOwnCluster() const {
    return std::ranges::any_of(others_, [this](const auto& each) {
        return each.second.presence.isAdmitted && each.second.presence.cluster == own_.cluster;
    });
}

const Presence* Directory::rival() const {
    for (const auto& [id, entry] : others_) {
        const Presence& other = entry.presence;
        if (other.cluster.empty() || other.cluster == own_.cluster) continue;
        if (other.isAdmitted || own_.cluster.empty()) return &other;
    }
    return nullptr;
}

std::string Directory::nameOf(ProcessId id) const {
    const auto found = others_.find(id);
    return found != others_.end() ? found->second.presence.name : "a new edge";
}

std::vector<proto::Process> Directory::processes() const {
    std::vector all{processOf(own_)};
    for (const auto& [id, entry] : others_) {
        if (refusalOf(entry.presence)) continue;
        proto::Process& added = all.emplace_back(processOf(entry.presence));
        // A deposed leader may not have said so yet.
        const bool isDeposed = entry.presence.epoch < std::max(newestEpoch_, own_.epoch);
        if (added.role == proto::ProcessRole::Leader && isDeposed) added.role = proto::ProcessRole::Standby;
    }
    std::ranges::sort(all, {}, [](const proto::Process& each) { return std::tie(each.role, each.name); });
    return all;
}

std::vector<std::string> Directory::refusals() const {
    std::vector<std::string> sentences;
    for (const auto& [id, entry] : others_) {
        if (const auto refusal = refusalOf(entry.presence)) sentences.push_back(*refusal + '.');
    }
    return sentences;
}

std::vector<std::string> Directory::standbyProblems() const {
    std::vector<std::string> sentences;
    for (const auto& [id, entry] : others_) {
        const Presence& other = entry.presence;
        if (!processOf(other).cannotLead || refusalOf(other)) continue;
        sentences.push_back(fmt::format("{} cannot lead: {}.", other.name, other.problem));
    }
    return sentences;
}

}  // namespace noughts::cluster
