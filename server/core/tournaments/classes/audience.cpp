#include "server/core/tournaments/classes/audience.hpp"

#include "proto/tournaments/classes.hpp"
#include "server/core/classes/table.hpp"
#include "server/core/tournaments/records.hpp"

namespace noughts::core {

void ClassAudience::update(const Account& account) {
    for (const ClassId classId : std::exchange(listedIn_[account], {})) {
        std::set<AccountId>& members = connected_.at(classId);
        members.erase(account.id());
        if (members.empty()) connected_.erase(classId);
    }
    if (!account.isConnected()) return;
    for (const Membership& each : account.memberships) {
        if (!followsClass(each)) continue;
        connected_[each.classId].insert(account.id());
        listedIn_[account].push_back(each.classId);
    }
}

void ClassAudience::tell(ClassId classId, proto::Event event) const {
    const auto members = connected_.find(classId);
    if (members == connected_.end()) return;
    SendEvent news{.event = std::move(event)};
    for (const AccountId id : members->second) {
        for (const Connection* connection : accounts_.table.at(id).connections) news.to.push_back(connection->id);
    }
    if (!news.to.empty()) accounts_.runtime.gate.send(std::move(news));
}

void ClassAudience::tellOfChange(ClassId classId) const {
    tell(classId, proto::ClassTournamentsChanged{textOf(classId)});
}

}  // namespace noughts::core
