// backup, restore and check.

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"
#include "server/store/backup/restore.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/replication/replica.hpp"
#include "server/store/sqlite/migrations.hpp"

namespace noughts::ops {

namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t interrupted = 0;

/// From now on Ctrl-C cancels the copy, which then leaves nothing behind.
store::Copying untilInterrupted(std::uintmax_t leaveFree) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup a signal stays ignored.
        if (std::signal(signal, [](int) { interrupted = 1; }) == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
    }
    return {leaveFree, [] { return interrupted != 0; }};
}

/// Runs `work`, and puts `attempt` before the reason of a failure.
void explained(const std::string& attempt, const auto& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot {}: {}", attempt, error.what()));
    }
}

void checkIsDatabase(const fs::path& file) {
    if (exists(file) && !is_regular_file(file)) throw std::runtime_error("it is no file; name one backup");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error(std::generic_category().message(errno));
    std::array<char, 15> start{};
    stream.read(start.data(), start.size());
    if (std::string_view(start.data(), start.size()) != "SQLite format 3") {
        throw std::runtime_error("it is no Noughts backup; if it is compressed, unpack it first");
    }
}

std::string contentsOf(const store::Checked& checked) {
    return fmt::format("{} and {}", counted(checked.accounts, "account"), counted(checked.games, "game"));
}

store::Checked verified(const RestoreOptions& restoring) {
    checkIsDatabase(restoring.file);
    store::Checked checked = store::check(restoring.file);
    for (const std::string& fault : checked.faults) remark(fault);
    if (!checked.readable) throw std::runtime_error("it is damaged; choose another backup");
    if (!checked.faults.empty() && !restoring.withFaults) {
        throw std::runtime_error("what it holds is damaged; choose another backup, or add --with-faults");
    }
    return checked;
}

/// A read of the database itself would make a running server's log grow for as long as it lasts.
store::Checked checkCopyFrom(store::PageSource server, const fs::path& database) {
    const char* chosen = std::getenv("TMPDIR");  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    const fs::path directory = chosen != nullptr ? fs::path(chosen) : absolute(database).parent_path();
    store::Copying copying = untilInterrupted(store::kReservedSpace);
    copying.server = std::move(server);
    const store::Draft copy(directory / store::kCheckedCopy);
    try {
        store::copyUnverified(copy, database, copying);
    } catch (const store::NoRoom& error) {
        throw std::runtime_error(fmt::format(
            "a running server is checked in a copy, and {}; set TMPDIR to a directory with room, or stop the server",
            error.what()));
    }
    return store::check(copy.path(), copying.cancelled);
}

store::LaterChanges carryOverTo(const Installation& server, const fs::path& copy, const fs::path& replaced) {
    store::LaterChanges changes;
    explained("carry over later changes, which --exact would leave out", [&] {
        changes = store::carryOver(replaced, copy);
        std::vector<proto::Request> requests;
        requests.reserve(changes.banned.size() + changes.deleted.size());
        for (const std::string& name : changes.banned)
            requests.emplace_back(proto::AdminBan{.name = name, .banned = true});
        for (const std::string& name : changes.deleted) requests.emplace_back(proto::AdminDelete{.name = name});
        runOnFile(server, copy, requests);
    });
    return changes;
}

/// The database that a restore replaces may be unreadable.
bool belongsToCluster(const fs::path& database) {
    try {
        return store::positionOf(database).has_value();
    } catch (const store::StoreError&) {
        return false;
    }
}

void reportCarriedOver(const store::LaterChanges& changes) {
    if (changes.isUnread) {
        return say(
            "It cannot be read, so settings, passwords, sign-ins, admins, bans and deleted accounts are as in the "
            "backup.");
    }
    std::vector<std::string> lines;
    const auto list = [&](std::string_view what, const std::vector<std::string>& names) {
        if (!names.empty()) lines.push_back(fmt::format("  {}: {}", what, fmt::join(names, ", ")));
    };
    list("Deleted", changes.deleted);
    list("Banned", changes.banned);
    list("No longer an admin", changes.demoted);
    list("New password or recovery code", changes.newSecrets);
    if (changes.ofClasses > 0) {
        lines.push_back(
            fmt::format("  New cards, released pupils, dismissed teachers and deleted classes: {}", changes.ofClasses));
    }
    if (changes.endedSignIns > 0) lines.push_back(fmt::format("  Sign-ins ended: {}", changes.endedSignIns));
    if (changes.hasSettings) lines.emplace_back("  The settings of the admin page");
    if (lines.empty()) return;
    say("These later changes were carried over from it:");
    for (const std::string& line : lines) say(line);
    say("To undo them too, run this command again with --exact. The backup is unchanged.");
}

}  // namespace

void backUp(const Installation& server, const Destination& destination) {
    const fs::path& data = server.data;
    const fs::path database = existingDatabase(data);
    explained("back up " + data.string(), [&] {
        if (destination.file == "-") throw std::runtime_error("a backup is verified on its disk; name a file");
        fs::path file = destination.file;
        if (is_directory(file) || !file.has_filename()) file = store::stampedPath(file, "noughts-", ".db");
        const auto existing = destination.replace ? store::Existing::Replace : store::Existing::Refuse;
        checkMayWrite(file, existing);
        if (store::formatOf(database) == 0) throw std::runtime_error("its database is empty");
        store::Copying copying = untilInterrupted(store::kReservedSpace);
        copying.server = pagesFromServer(data);
        store::Draft draft(file);
        store::copyInto(draft, database, copying);
        draft.publish(existing);
        say(fmt::format("Backed up to {} ({} KiB).", file.string(), file_size(file) / 1024));
    });
}

void restore(const Installation& server, const RestoreOptions& restoring) {
    const fs::path& data = server.data;
    explained(fmt::format("restore {} into {}", restoring.file, data.string()), [&] {
        // What is quick to refuse comes first, but a directory is made only for a good backup.
        std::optional<store::Checked> checked;
        if (!exists(data)) checked = verified(restoring);
        std::optional<store::DataDirectory> directory;
        try {
            directory.emplace(data);
        } catch (const store::DirectoryInUse&) {
            throw std::runtime_error("the directory is in use by another noughts-server; stop that first");
        }
        if (belongsToCluster(directory->databaseFile())) {
            throw std::runtime_error(
                "it belongs to a cluster, and may lack that cluster's latest bans and deletions; stop every node and "
                "run `noughts-server cluster leave` first");
        }
        if (directory->holdsData() && !restoring.replace) {
            throw std::runtime_error("a database is there; add --replace to put that aside");
        }
        if (!checked) checked = verified(restoring);
        store::LaterChanges changes;
        const auto kept = directory->restore(restoring.file, untilInterrupted(0), [&](const fs::path& copy) {
            if (!restoring.exact) changes = carryOverTo(server, copy, directory->databaseFile());
        });
        checked->accounts -= std::ssize(changes.deleted);
        say(fmt::format("Restored {} into {}.", contentsOf(*checked), data.string()));
        if (kept) {
            say(fmt::format(
                "Later games, new accounts and new names are only in the database that was there. It is kept in {}.",
                kept->string()));
            if (restoring.exact) say("Passwords, sign-ins, admins, bans and deleted accounts are as in the backup.");
        }
        reportCarriedOver(changes);
    });
}

void check(const fs::path& path) {
    std::error_code unreadable;
    if (!exists(path, unreadable) && !unreadable) {
        throw std::runtime_error(
            fmt::format("there is no database in {}, as that does not exist; name a backup, or the server's directory",
                        path.string()));
    }
    const bool isBackup = is_regular_file(path, unreadable);
    const fs::path file = isBackup ? path : existingDatabase(path);
    store::Checked checked;
    explained("check " + path.string(), [&] {
        if (isBackup) checkIsDatabase(file);
        auto server =
            file.filename() == store::databaseIn("") ? pagesFromServer(absolute(file).parent_path()) : nullptr;
        checked = server ? checkCopyFrom(std::move(server), file) : store::check(file);
    });
    for (const std::string& fault : checked.faults) say(fault);
    if (!checked.faults.empty()) throw std::runtime_error(file.string() + " is damaged");
    say(fmt::format("{} is sound: {}.", file.string(), contentsOf(checked)));
}

}  // namespace noughts::ops
