#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "server/store/data_directory.hpp"
#include "server/store/reader.hpp"
#include "server/store/sqlite/long_read.hpp"
#include "server/store/sqlite/migrations.hpp"
#include "server/store/writer.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::store {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Store : public testing::Test {
protected:
    [[nodiscard]] std::string bytes() const {
        std::ostringstream all;
        all << std::ifstream(file).rdbuf();
        return all.str();
    }

    void expectRefusedUntouched(const std::string& reason) const {
        const std::string before = bytes();
        EXPECT_THAT([&] { Writer{file}; }, ThrowsMessage<StoreError>(HasSubstr(reason)));
        EXPECT_TRUE(bytes() == before);
    }

    void overwrite(std::streamoff offset, std::size_t length) const {
        std::fstream(file, std::ios::in | std::ios::out).seekp(offset) << std::string(length, 'Z');
    }

    static core::AccountRow account(std::int64_t id, const std::string& name) {
        return {.id = core::AccountId{id}, .name = name, .nameKey = name};
    }

    test::ScratchDirectory directory;
    std::filesystem::path file = directory / "noughts.db";
};

TEST_F(Store, WritesAreSyncedInFull) {
    Database database = openForWriting(file);
    EXPECT_EQ(database.value<int>("PRAGMA synchronous"), 2);
    EXPECT_EQ(database.value<int>("PRAGMA foreign_keys"), 1);
    EXPECT_EQ(database.value<std::string>("PRAGMA journal_mode"), "wal");
}

TEST_F(Store, ATransactionThatOutgrowsTheCacheIsSeenWholeOrNotAtAll) {
    Database database = openForWriting(file);
    database.runScript("PRAGMA cache_size = 10; CREATE TABLE t (n INTEGER PRIMARY KEY, filling BLOB)");
    // Pages go to the log before the commit, and are read and written there again.
    const std::string fill = R"(BEGIN;
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000)
        INSERT INTO t SELECT n, zeroblob(900) FROM up;
        UPDATE t SET filling = printf('%900d', n);)";
    Database reader(file, Access::ReadOnly);
    const auto whole = [&] { return reader.value<int>("SELECT count(*) FROM t WHERE filling = printf('%900d', n)"); };
    database.runScript(fill + "ROLLBACK");
    EXPECT_EQ(whole(), 0);
    database.runScript(fill + "COMMIT");
    EXPECT_EQ(whole(), 1000);

    // As after a crash, this copy has only the log to go by.
    const std::filesystem::path copy = directory / "copy.db";
    copy_file(file, copy);
    std::filesystem::copy_file(file.string() + "-wal", copy.string() + "-wal");
    EXPECT_EQ(Database(copy, Access::ReadWrite).value<int>("SELECT sum(n) FROM t"), 500'500);
}

TEST_F(Store, MigrationsAreNumberedWithoutAGap) {
    int number = 0;
    for (const auto& migration : embeddedMigrations()) EXPECT_EQ(std::stoi(std::string(migration.path)), ++number);
    EXPECT_EQ(openForWriting(file).value<int>("PRAGMA user_version"), number);
}

TEST_F(Store, OnlyMissingMigrationsRunAndAFailedOneChangesNothing) {
    const std::array<EmbeddedFile, 3> steps{{{"1",
                                              "CREATE TABLE server AS SELECT zeroblob(32) AS game_id_key;"
                                              "CREATE TABLE t (n); INSERT INTO t VALUES (1)"},
                                             {"2", "UPDATE t SET n = n + 1"},
                                             {"3", "UPDATE t SET n = 0; SELECT nonsense"}}};
    std::ignore = openForWriting(file, std::span(steps).first(1));
    EXPECT_THROW(std::ignore = openForWriting(file, steps), StoreError);
    for (int again = 0; again < 2; ++again) {
        EXPECT_EQ(openForWriting(file, std::span(steps).first(2)).value<int>("SELECT n FROM t"), 2);
    }
}

TEST_F(Store, RowsOfFormat2OpenWhole) {
    openForWriting(file, embeddedMigrations().first(2)).runScript(R"(
        INSERT INTO accounts (id, kind, name, name_key, created_at, used_at, deleted)
            VALUES (1, 'person', 'Ada', 'ada', 0, 0, 0);
        INSERT INTO standings VALUES (1, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
        INSERT INTO challenges VALUES (1, 'ABCD2345', 1, 'super', NULL, NULL, 0, 'x', 99);
        INSERT INTO games (number, variant, rated, scored, x_account, o_account, host, series_x, series_o,
                           series_draws, started_at, moves, x_ms, o_ms, begun)
            VALUES (1, 'classic', 0, 0, 1, 1, 1, 0, 0, 0, 0, x'0102', 0, 0, 1))");
    const Writer writer(file);
    const core::Loaded loaded = Reader(file).load(core::AccountId{1});
    const core::StoredAccount& ada = loaded.accounts.at(0);
    EXPECT_EQ(ada.standing.row.counters.games, 7);
    EXPECT_TRUE(ada.standing.ladders.empty());
    EXPECT_EQ(ada.challenges.at(0).code, "ABCD2345");
    EXPECT_TRUE(ada.challenges.at(0).opening.empty());
    EXPECT_EQ(loaded.games.at(0).progress.moves, (std::vector<Move>{Cell{1, 2}}));
    EXPECT_EQ(loaded.games.at(0).setup.startPly, 0);
}

TEST_F(Store, AQueryThatHasEndedStaysEnded) {
    Database database(file, Access::ReadWrite);
    Query rows = database.query("SELECT 7");
    int value = 0;
    EXPECT_TRUE(rows.next(value));
    EXPECT_FALSE(rows.next(value));
    EXPECT_FALSE(rows.next(value));
    EXPECT_EQ(value, 7);
}

TEST_F(Store, RefusesADatabaseFromANewerRelease) {
    openForWriting(file).run("PRAGMA user_version = 999");
    expectRefusedUntouched("newer release (format 999");
}

TEST_F(Store, RefusesAnotherProgramsDatabase) {
    Database(file, Access::ReadWrite).run("CREATE TABLE recipes (name)");
    expectRefusedUntouched("not a Noughts database");
}

TEST_F(Store, RefusesADamagedHeaderPageOrEnd) {
    const std::vector<std::function<void()>> damages{[&] { overwrite(0, 100); },
                                                     [&] { overwrite(std::streamoff{4096} * 5, 4096); },
                                                     [&] { resize_file(file, file_size(file) / 2); }};
    for (const auto& damage : damages) {
        remove(file);
        std::ignore = openForWriting(file);
        damage();
        expectRefusedUntouched("damaged");
    }
}

TEST_F(Store, RefusesToStartAfreshBesideALog) {
    std::ofstream(file.string() + "-wal") << "the last of the data";
    expectRefusedUntouched("its log is there");
    EXPECT_TRUE(std::filesystem::exists(file.string() + "-wal"));
}

TEST_F(Store, RefusesAFileThatHoldsNothing) {
    std::ofstream(file).flush();
    expectRefusedUntouched("holds nothing");
}

TEST_F(Store, ALiveCopyEndsAsTheDatabaseIsThenAndNeverHoldsItsLog) {
    Database database = openForWriting(file);
    database.runScript(R"(CREATE TABLE t (n INTEGER PRIMARY KEY, round, filling);
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 3000)
        INSERT INTO t SELECT n, 0, zeroblob(900) FROM up)");
    LiveCopy live(database);
    int rounds = 0;
    const Draft copy(directory / "copy.db");
    copyInto(copy, file, {.server = [&] {
                 database.run("UPDATE t SET round = ? WHERE n % 10 = 0", ++rounds);
                 database.run("INSERT INTO t (round, filling) VALUES (0, zeroblob(9000))");
                 if (rounds == 2) database.runScript("BEGIN; DELETE FROM t; ROLLBACK");
                 EXPECT_EQ(database.value<int>("PRAGMA wal_checkpoint(TRUNCATE)"), 0);
                 return live.next();
             }});
    EXPECT_GT(rounds, 5);
    Database copied(copy.path(), Access::ReadOnly);
    EXPECT_EQ(copied.value<int>("SELECT count(*) FROM t"), 3000 + rounds);
    EXPECT_EQ(copied.value<int>("SELECT count(*) FROM t WHERE n <= 3000 AND round = ?", rounds), 300);
}

TEST_F(Store, ALiveCopyThatNobodyTakesFailsAndNoCommitDoes) {
    Database database = openForWriting(file);
    database.runScript(R"(CREATE TABLE t (filling);
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 70)
        INSERT INTO t SELECT zeroblob(1024 * 1024) FROM up)");
    LiveCopy live(database);
    for (std::size_t taken = 0; taken < std::size_t{68} * 1024 * 1024;) taken += live.next().bytes.size();
    database.run("UPDATE t SET filling = randomblob(1024 * 1024)");
    EXPECT_THAT([&] { std::ignore = live.next(); }, ThrowsMessage<StoreError>(HasSubstr("more slowly")));
}

TEST_F(Store, ALongReadGivesUpOnceTheLogGrowsBehindIt) {
    Database database = openForWriting(file);
    const auto read = [&](Database& reading) {
        database.run("UPDATE server SET probe = zeroblob(20 * 1024 * 1024)");
        reading.run(R"(WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 100000)
                       SELECT sum(n) FROM up)");
    };
    EXPECT_THAT([&] { runLongRead(file, {}, read); }, ThrowsMessage<StoreError>(HasSubstr("a server is now writing")));
}

TEST_F(Store, ADirectoryHasOneUserAtATime) {
    {
        const DataDirectory first(directory / "a/b");
        EXPECT_THAT([&] { DataDirectory{directory / "a/b"}; }, ThrowsMessage<StoreError>(HasSubstr("in use")));
    }
    EXPECT_NO_THROW(DataDirectory{directory / "a/b"});
}

TEST_F(Store, ABatchIsAllOrNothingAndABrokenConstraintIsNoMereRefusal) {
    Writer writer(file);
    try {
        writer.commit(std::vector<core::Record>{account(1, "ada"), account(2, "ada")});
        FAIL() << "two accounts got one name";
    } catch (const StoreError& error) {
        EXPECT_FALSE(error.isRefusedWrite());
    }
    EXPECT_TRUE(Reader(file).load(core::ByName{"ada"}).accounts.empty());
}

TEST_F(Store, TextIsNeverSql) {
    const std::string name("x'); DROP TABLE accounts; --\0!", 30);
    Writer writer(file);
    writer.commit(std::vector<core::Record>{account(1, name)});
    EXPECT_EQ(Reader(file).load(core::ByName{name}).accounts.at(0).row.name, name);
}

}  // namespace
}  // namespace noughts::store
