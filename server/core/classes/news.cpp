#include "server/core/classes/news.hpp"

#include "proto/classes/viewing.hpp"

namespace noughts::core {

void ClassNews::watch(const Connection& connection, ClassId id) {
    if (watches(connection, id)) return;
    unwatch(connection);
    watched_[connection] = id;
    audiences_[id].watchers.push_back(&connection);
}

void ClassNews::unwatch(const Connection& connection) {
    const auto id = std::exchange(watched_[connection], std::nullopt);
    if (!id) return;
    Audience& audience = audiences_.at(*id);
    std::erase(audience.watchers, &connection);
    if (!audience.watchers.empty()) return;
    due_.erase({audience.quietUntil, *id});
    audiences_.erase(*id);
}

void ClassNews::changed(ClassId id) {
    if (const auto found = audiences_.find(id); found != audiences_.end()) due_.emplace(found->second.quietUntil, id);
}

void ClassNews::memberChanged(const Account& account) {
    for (const Membership& each : account.memberships) changed(each.classId);
}

void ClassNews::rolesChanged(const Account& account) {
    if (account.isConnected()) withNewRoles_.insert(account.id());
}

void ClassNews::tellWatchers(ClassId id) {
    // Each watcher will now read every member, so a large class with a large audience is told less often.
    constexpr std::int64_t kRowsOfAMillisecond = 50;
    Audience& audience = audiences_.at(id);
    const Class* group = table_.find(id);
    const std::int64_t rows = group != nullptr ? std::ssize(group->pupils) * std::ssize(audience.watchers) : 0;
    audience.quietUntil =
        runtime_.now() + std::max<Millis>(std::chrono::seconds(1), Millis(rows / kRowsOfAMillisecond));
    runtime_.tell(audience.watchers, proto::ClassChanged{textOf(id)});
    for (const Connection* watcher : std::vector(audience.watchers)) {
        const Account& account = *sessions_.accountOf(*watcher);
        const Membership* own = account.membershipIn(id);
        if (group == nullptr || own == nullptr || !(own->isActive() || account.teaches(id))) unwatch(*watcher);
    }
}

void ClassNews::tick() {
    for (const AccountId id : std::exchange(withNewRoles_, {})) {
        const Account* account = accounts_.find(id);
        if (account == nullptr) continue;
        runtime_.tell(account->connections, proto::RolesChanged{account->row.teacher, account->managedBy().has_value(),
                                                                account->row.sheltered, !table_.of(*account).empty()});
    }
    while (!due_.empty() && due_.begin()->first <= runtime_.now()) {
        tellWatchers(due_.extract(due_.begin()).value().second);
    }
}

Instant ClassNews::nextDue() const {
    if (!withNewRoles_.empty()) return runtime_.now();
    return due_.empty() ? kNever : std::max(due_.begin()->first, runtime_.now());
}

}  // namespace noughts::core
