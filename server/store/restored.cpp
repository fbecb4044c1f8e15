#include "server/store/restored.hpp"

#include <sys/stat.h>

#include <vector>

#include "server/store/backup.hpp"
#include "server/store/migrations.hpp"

namespace noughts::store {

void leaveOutWhatWasLost(Database& restored) {
    constexpr std::int64_t kGameIds = 218'340'105'584'896;  // 62 to the power of 8
    restored.transaction("BEGIN IMMEDIATE", [&] {
        const auto nextGame =
            restored
                .value<std::int64_t>(
                    "SELECT max(first_new_game, (SELECT ifnull(max(number), 0) + 1 FROM games)) FROM server")
                .value_or(1);
        // A share of the ids that are left, so that they never run out.
        const std::int64_t widest = (kGameIds - nextGame) / 256;
        const auto gap = restored.value<std::int64_t>("SELECT ?1 / 256 + abs(random() % ?1)", widest).value_or(0);
        // A guest's name shows its account's number, so that gap is much smaller.
        restored.run(
            R"(UPDATE server SET first_new_game = ?1 + ?2, games_skipped = games_skipped + ?2, file_number = NULL,
                            first_new_account = max(first_new_account, (SELECT ifnull(max(id), 0) FROM accounts))
                                                + 100000 + abs(random() % 900000))",
            nextGame, gap);
        restored.run("UPDATE accounts SET link_digest = NULL, link_expires_at = NULL WHERE link_digest IS NOT NULL");
    });
}

bool adoptIfCopied(Database& database, const std::filesystem::path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) throw StoreError("the database's file has gone");
    const auto number = static_cast<std::int64_t>(status.st_ino);
    const auto noted = database.value<std::int64_t>("SELECT file_number FROM server");
    if (noted == number) return false;
    if (noted) leaveOutWhatWasLost(database);
    database.run("UPDATE server SET file_number = ?", number);
    return noted.has_value();
}

void endSignInsMissingFrom(const std::filesystem::path& replaced, const std::filesystem::path& restored) {
    if (formatOf(replaced) == 0 || tagOf(replaced) != tagOf(restored)) return;
    Database later(replaced, Access::ReadOnly);
    Database earlier(restored, Access::ReadWrite);
    std::vector<core::Digest> ended;
    later.transaction("BEGIN", [&] {
        for (Query rows =
                 earlier.query("SELECT digest FROM tokens JOIN accounts ON id = account WHERE kind != 'guest'");
             rows.next();) {
            const auto digest = rows.take<core::Digest>();
            if (!later.value<int>("SELECT 1 FROM tokens WHERE digest = ?", digest)) ended.push_back(digest);
        }
    });
    earlier.transaction("BEGIN IMMEDIATE", [&] {
        for (const core::Digest& digest : ended) earlier.run("DELETE FROM tokens WHERE digest = ?", digest);
    });
}

}  // namespace noughts::store
