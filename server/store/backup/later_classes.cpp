#include "server/store/backup/later_classes.hpp"

#include <algorithm>

#include "server/store/classes/classes.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::store {

namespace {

/// In the backup such a pupil is still in the class, so deleting it there would delete their account.
bool hasPupilWhoMovedOn(Database& later, Database& backup, core::ClassId id) {
    const auto pupils =
        backup.values<core::AccountId>("SELECT account FROM class_members WHERE class = ? AND managed", id);
    return std::ranges::any_of(pupils, [&](core::AccountId pupil) {
        return later
            .value<int>(R"(SELECT 1 FROM class_members JOIN classes ON id = class
                           WHERE account = ? AND managed AND NOT deleted)",
                        pupil)
            .has_value();
    });
}

}  // namespace

LaterClassChanges classChangesIn(Database& later, std::size_t format, Database& backup) {
    using namespace core;
    constexpr std::size_t kFormatWithClasses = 26;
    LaterClassChanges found;
    if (format < kFormatWithClasses) return found;
    for (const AccountId pupil : backup.values<AccountId>("SELECT account FROM cards")) {
        const CardRow was = readCard(backup, pupil).value();
        const auto now = readCard(later, pupil);
        if (now && now->digest != was.digest && now->madeAt >= was.madeAt) found.newCards.push_back(*now);
        if (later.query("SELECT 1 FROM accounts WHERE id = ? AND password_hash IS NOT NULL", pupil).next()) {
            found.released.push_back(pupil);
        }
    }
    constexpr Sql kLatest = "SELECT max(id) FROM acts WHERE player = ? AND kind = ?";
    for (const AccountId teacher : backup.values<AccountId>("SELECT id FROM accounts WHERE teacher")) {
        const auto dismissal = later.value<std::int64_t>(kLatest, teacher, "dismiss");
        if (dismissal > later.value<std::int64_t>(kLatest, teacher, "appoint") &&
            dismissal > backup.value<std::int64_t>(kLatest, teacher, "appoint")) {
            found.dismissed.push_back(teacher);
        }
    }
    for (const ClassId id : backup.values<ClassId>("SELECT id FROM classes WHERE NOT deleted")) {
        // After a restore an id can be used again, but not for a class that was made at the same time.
        const auto made = backup.value<Timestamp>("SELECT created_at FROM classes WHERE id = ?", id);
        if (later.query("SELECT 1 FROM classes WHERE id = ? AND created_at = ? AND deleted", id, made).next() &&
            !hasPupilWhoMovedOn(later, backup, id)) {
            found.deleted.push_back(id);
        }
    }
    return found;
}

void carryOver(Database& backup, const LaterClassChanges& changes) {
    using namespace core;
    for (const CardRow& card : changes.newCards) write(backup, card);
    for (const AccountId pupil : changes.released) {
        write(backup, DropCard{pupil});
        backup.run("UPDATE class_members SET managed = 0, archived = 0 WHERE account = ?", pupil);
        backup.run("UPDATE accounts SET sheltered = 0 WHERE id = ?", pupil);
        LeaderboardChanges boards(backup);
        boards.followShelter(pupil, false);
        boards.writeCounts();
    }
    for (const AccountId teacher : changes.dismissed) {
        backup.run("UPDATE accounts SET teacher = 0 WHERE id = ?", teacher);
        backup.run(R"(DELETE FROM class_members WHERE account = ?1 AND role = 'teacher'
                      AND NOT (SELECT admin FROM accounts WHERE id = ?1))",
                   teacher);
    }
    for (const ClassId id : changes.deleted) {
        backup.run("UPDATE classes SET name = '', archived = 1, join_code = NULL, deleted = 1 WHERE id = ?", id);
        RealNameChanges(backup).eraseAllOf(id);
    }
}

}  // namespace noughts::store
