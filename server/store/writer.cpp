#include "server/store/writer.hpp"

#include "server/store/accounts/accounts.hpp"
#include "server/store/admin/admin.hpp"
#include "server/store/backup/restore.hpp"
#include "server/store/classes/classes.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/friends/friends.hpp"
#include "server/store/games/deadlines.hpp"
#include "server/store/history/history.hpp"
#include "server/store/hosting/chosen_settings.hpp"
#include "server/store/matchmaking/challenges.hpp"
#include "server/store/push/subscriptions.hpp"
#include "server/store/puzzles/puzzles.hpp"
#include "server/store/standing/standing.hpp"
#include "server/store/tactics/tactics.hpp"
#include "server/store/tournaments/tournaments.hpp"
#include "server/store/uploads/uploads.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// Of each table. Moves wait behind the transaction, and the core ignores the expired rows that are left.
constexpr int kExpiredRowsAtOnce = 500;

void write(Database& database, const DayRow& row) {
    database.run("REPLACE INTO days_run (serial, day) SELECT ifnull(max(serial), 0) + 1, ? FROM days_run", row.day);
    database.run("DELETE FROM days_run WHERE serial NOT IN (SELECT serial FROM days_run ORDER BY serial DESC LIMIT ?)",
                 Calendar::kDaysKept);
}

void eraseAccount(Database& database, LeaderboardChanges& boards, AccountId account) {
    eraseBlocksAndPreferences(database, account);
    eraseMemberships(database, account);
    eraseFriendLinks(database, account);
    eraseStanding(database, account);
    boards.dropEntriesOf(account);
    eraseDaily(database, account);
    eraseNicknames(database, account);
    eraseAuditDetails(database, account);
    beginErasure(database, account);
}

}  // namespace

Writer::Writer(const std::filesystem::path& file, const std::filesystem::path& backups)
    : database_(openForWriting(file, embeddedMigrations(), backups)) {
    renewLooks();
}

Writer::Writer(const std::filesystem::path& file, InCluster /*tag*/)
    : database_(openCopyOfCluster(file)), replica_(std::in_place, database_) {}

void Writer::renewLooks() {
    store::renewLooks(database_);
}

bool Writer::adoptIfCopied(const std::filesystem::path& file) {
    return store::adoptIfCopied(database_, file);
}

void Writer::commit(std::span<const Record> batch) {
    LeaderboardChanges boards(database_);
    RealNameChanges realNames(database_);
    std::vector<const MoveRow*> moves;
    for (const Record& record : batch) {
        if (const auto* move = record.as<MoveRow>()) moves.push_back(move);
    }
    // Only records that concern several features, or are written together, are named here.
    const Overloaded save{
        [](const MoveRow& /*inTheJournal*/) {},
        [&](const GameRow& game) {
            write(database_, game);
            writePuzzle(database_, game.setup);
        },
        [&](const SaveProgress& saved) {
            write(database_, saved);
            if (saved.progress.wasVoid()) removeInAWeek(database_, saved.game);
        },
        [&](const AccountRow& account) {
            write(database_, account);
            boards.followShelter(account.id, account.sheltered);
        },
        [&](const AddToLeaderboard& add) { boards.add(add); },
        [&](const HideEntries& hide) { hide.hidden ? boards.hide(hide.account) : boards.showAgain(hide.account); },
        [&](const RealNameRow& row) { realNames.set(row); },
        [&](const MoveRealName& move) { realNames.move(move); },
        [&](const EraseRealNames& erase) { realNames.eraseAllOf(erase.classId); },
        [&](const AgeUntaughtClasses& ageing) { realNames.age(ageing); },
        [&](const DropMembership& drop) {
            realNames.erase(drop.classId, drop.account);
            write(database_, drop);
        },
        [&](const EraseTraces& erase) {
            realNames.eraseAllOf(erase.account);
            eraseAccount(database_, boards, erase.account);
        },
        [&](const DropExpired& drop) {
            dropTokensUsedBefore(database_, drop.tokensUsedBefore, kExpiredRowsAtOnce);
            dropChallengesEndedBefore(database_, drop.challengesEndedBefore, kExpiredRowsAtOnce);
            boards.dropExpired(drop.boardsEndedBefore, kExpiredRowsAtOnce);
        },
        [&](const auto& change) { write(database_, change); }};
    database_.transaction("BEGIN IMMEDIATE", [&] {
        appendToJournal(database_, moves);
        for (const Record& record : batch) unbox(Records{}, save, record);
        boards.writeCounts();
    });
    if (realNames.hasErased()) logMayHoldErasedNames_ = true;
}

bool Writer::tidy() {
    // The last run may have ended between an erasure and this.
    if (!logMayHoldErasedNames_.has_value()) logMayHoldErasedNames_ = hasErasedRealNames(database_);
    if (logMayHoldErasedNames_ == true) logMayHoldErasedNames_ = !database_.emptyLog();
    return continueErasure(database_) || removeDueGames(database_);
}

void Writer::probe() {
    // After a checkpoint the log's space is used again, which may be all the room that is needed.
    checkpoint();
    // An empty transaction commits even on a full disk.
    database_.run("UPDATE server SET probe = randomblob(128 * 1024)");
    database_.run("UPDATE server SET probe = NULL");
}

}  // namespace noughts::store
