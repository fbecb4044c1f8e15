#include "tests/simulation/classrooms.hpp"

#include <algorithm>

namespace noughts::simulation {

Classrooms::Member& Classrooms::memberOf(core::AccountId account, store::Reader& reader) {
    const auto [known, isNew] = members_.try_emplace(account);
    Member& member = known->second;
    if (!isNew) return member;
    for (const core::StoredAccount& stored : reader.load(account).accounts) {
        if (stored.row.id != account) continue;
        member = {stored.row.sheltered, stored.row.houseLevel.has_value()};
        for (const core::Membership& each : stored.memberships) {
            if (!each.archived && !each.classArchived) member.classes.insert(each.classId);
        }
    }
    return member;
}

void Classrooms::checkSeated(core::AccountId one, core::AccountId another, store::Reader& reader) {
    if (one == another) return;
    const Member& first = memberOf(one, reader);
    const Member& second = memberOf(another, reader);
    if ((!first.sheltered && !second.sheltered) || first.isHouseBot || second.isHouseBot) return;
    require(std::ranges::any_of(first.classes, [&](core::ClassId each) { return second.classes.contains(each); }),
            "a sheltered pupil is seated with an outsider: accounts {} and {}", static_cast<std::int64_t>(one),
            static_cast<std::int64_t>(another));
    ++gamesAmongClassmates_;
}

void Classrooms::note(const core::Record& record, store::Reader& reader) {
    if (const auto* row = record.as<core::AccountRow>()) {
        Member& member = memberOf(row->id, reader);
        member.sheltered = row->sheltered;
        member.isHouseBot = row->houseLevel.has_value();
    } else if (const auto* place = record.as<core::MembershipRow>()) {
        auto& classes = memberOf(place->account, reader).classes;
        classes.erase(place->classId);
        if (!place->archived && !place->classArchived) classes.insert(place->classId);
    } else if (const auto* drop = record.as<core::DropMembership>()) {
        memberOf(drop->account, reader).classes.erase(drop->classId);
    } else if (const auto* game = record.as<core::GameRow>()) {
        const core::AccountId x = game->setup.seats.x.account;
        const core::AccountId o = game->setup.seats.o.account;
        checkSeated(x, o, reader);
        const core::AccountId host = game->setup.host.value_or(x);
        if (host == x || host == o) return;
        checkSeated(host, x, reader);
        checkSeated(host, o, reader);
    }
}

void auditShelter(store::Database& database) {
    const auto game = database.value<std::int64_t>(R"(
        WITH active AS (SELECT class, account FROM class_members JOIN classes ON id = class
                        WHERE NOT class_members.archived AND NOT classes.archived)
        SELECT number FROM games JOIN accounts AS pupil ON pupil.id IN (x_account, o_account, host)
                                 JOIN accounts AS other ON other.id IN (x_account, o_account, host)
        WHERE reason IS NULL AND pupil.sheltered AND other.id != pupil.id AND other.house_level IS NULL
          AND NOT EXISTS (SELECT 1 FROM active AS one JOIN active AS another USING (class)
                          WHERE one.account = pupil.id AND another.account = other.id))");
    require(!game, "game number {} goes on between a sheltered pupil and an outsider", game.value_or(0));
}

}  // namespace noughts::simulation
