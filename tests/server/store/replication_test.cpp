#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>

#include "server/store/data_directory.hpp"
#include "server/store/replication/membership.hpp"
#include "server/store/writer.hpp"
#include "tests/simulation/simulation.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::store {
namespace {

/// Two copies of one database, with a vector for their log.
class Replication : public testing::Test {
protected:
    /// `script` runs before the log begins.
    void begin(const std::string& script = {}) {
        openForWriting(leading).runScript(script);
        beginLog(leading, "a cluster");
        copy_file(leading, following);
    }

    Replica::Append toLog() {
        return [this](const LogPosition& last, std::string_view changes) {
            EXPECT_EQ(last.entry, std::ssize(entries));
            entries.emplace_back(changes);
        };
    }

    /// Runs each script as a transaction of the leader.
    void lead(const std::vector<std::string>& scripts) {
        Database database = openCopyOfCluster(leading);
        Replica replica(database);
        replica.lead(1, toLog());
        for (const auto& script : scripts) database.transaction("BEGIN", [&] { database.runScript(script); });
    }

    /// Applies the log in groups of 1, 2, 3 and so on.
    void follow() const {
        Writer writer(following, InCluster{});
        std::int64_t done = writer.replica().position().entry;
        for (std::int64_t size = 1; done < std::ssize(entries); ++size) {
            const auto group = std::span(entries).subspan(done, std::min(size, std::ssize(entries) - done));
            writer.replica().apply(group, {"a cluster", done += std::ssize(group), 1});
        }
    }

    void expectEqualCopies() const {
        auto copied = test::rowsOf(following);
        for (const auto& [table, rows] : test::rowsOf(leading)) EXPECT_EQ(copied[table], rows) << table;
    }

    test::ScratchDirectory directory;
    std::filesystem::path leading = directory / "leading.db";
    std::filesystem::path following = directory / "following.db";
    std::vector<std::string> entries;
};

/// Each of these would make a change miss the changesets, or be recorded wrongly.
constexpr Sql kTablesThatWouldNotReplicate = R"(
    WITH tables AS (SELECT * FROM pragma_table_list WHERE schema = 'main' AND name != 'sqlite_schema'),
         columns AS (SELECT tables.name AS owner, wr, c.* FROM tables, pragma_table_xinfo(tables.name) AS c)
    SELECT name || ' is virtual' FROM tables WHERE type NOT IN ('table', 'view')
    UNION SELECT owner || ' has no key' FROM columns JOIN tables ON tables.name = owner AND tables.type = 'table'
          GROUP BY owner HAVING max(pk) = 0
    UNION SELECT name || ' has a rowid apart from its key' FROM tables
          WHERE NOT wr AND EXISTS (SELECT 1 FROM pragma_index_list(tables.name) WHERE origin = 'pk')
    UNION SELECT owner || ' has a generated column' FROM columns WHERE hidden
    UNION SELECT owner || ' has a default that may be NULL' FROM columns WHERE dflt_value IS NOT NULL AND NOT "notnull"
    UNION SELECT owner || ' does not begin with its key' FROM columns WHERE wr AND pk > 0 AND pk != cid + 1)";

TEST_F(Replication, EveryTableReplicates) {
    Database database = openForWriting(leading);
    EXPECT_THAT(database.values<std::string>(kTablesThatWouldNotReplicate), testing::IsEmpty());

    database.runScript(R"(CREATE TABLE a (x); CREATE TABLE b (x TEXT PRIMARY KEY);
                          CREATE TABLE c (x INTEGER PRIMARY KEY AUTOINCREMENT, y AS (x + 1), z DEFAULT 1);
                          CREATE TABLE d (x, y PRIMARY KEY) WITHOUT ROWID)");
    EXPECT_THAT(database.values<std::string>(kTablesThatWouldNotReplicate),
                testing::UnorderedElementsAre("a has no key", "b has a rowid apart from its key",
                                              "c has a generated column", "c has a default that may be NULL",
                                              "d does not begin with its key", "sqlite_sequence has no key"));
}

/// The batches of the first short simulation in which a tournament gets as far as pairing its players.
std::vector<std::vector<core::Record>> batchesWithAPairing() {
    const auto isPairing = [](const core::Record& record) { return record.as<core::PairingRow>() != nullptr; };
    const auto hasPairing = [&](const auto& batch) { return std::ranges::any_of(batch, isPairing); };
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        auto batches = simulation::committedBatches(seed, 8000);
        if (std::ranges::any_of(batches, hasPairing)) return batches;
    }
    return {};
}

TEST_F(Replication, ACopyFollowsAllThatTheSimulatedCoreStores) {
    const auto batches = batchesWithAPairing();
    begin();
    Writer writer(leading, InCluster{});
    writer.replica().lead(1, toLog());
    writer.renewLooks();
    for (const auto& batch : batches) writer.commit(batch);
    // So short a run may have no ladder. A fraction must arrive exactly, or the next change to its row would not fit.
    const core::TournamentId ladder{1};
    for (const double meetings : {1.0 / 3, 2.0 / 3}) {
        const auto pairWith = [&](int second) {
            return core::PairRow{.tournament = ladder, .first = 1, .second = second, .meetings = meetings};
        };
        writer.commit(std::vector<core::Record>{pairWith(98), pairWith(99)});
    }
    writer.commit(std::vector<core::Record>{core::DropPair{ladder, 1, 99}});
    while (writer.tidy()) {
    }
    follow();
    expectEqualCopies();
    auto copied = test::rowsOf(following);
    for (const char* table :
         {"accounts", "games", "ratings", "entries", "pairings", "arena_pairs", "puzzles", "name_looks"}) {
        EXPECT_THAT(copied[table], testing::Not(testing::IsEmpty())) << table;
    }
}

TEST_F(Replication, RowsMaySwapAUniqueValue) {
    begin(R"(CREATE TABLE t (a INTEGER, b INTEGER, name TEXT UNIQUE, rest BLOB, PRIMARY KEY (a, b)) WITHOUT ROWID;
             INSERT INTO t VALUES (1, 1, 'one', x''), (1, 2, 'two', 1.5), (2, 1, 'three', NULL))");
    lead({R"(UPDATE t SET name = 'spare' WHERE name = 'one'; UPDATE t SET name = 'one' WHERE name = 'two';
             UPDATE t SET name = 'two' WHERE name = 'spare';
             UPDATE t SET name = 'four' WHERE name = 'three'; INSERT INTO t VALUES (0, 0, 'three', 'new'))"});
    follow();
    expectEqualCopies();
}

TEST_F(Replication, RowsThatAreOlderThanAColumnChangeAndGo) {
    begin(R"(CREATE TABLE t (id INTEGER PRIMARY KEY, n); INSERT INTO t VALUES (1, 1), (2, 2), (3, 3);
             ALTER TABLE t ADD COLUMN later INTEGER NOT NULL DEFAULT 7)");
    lead({"UPDATE t SET n = 0 WHERE id = 1", "UPDATE t SET later = 8 WHERE id = 2", "DELETE FROM t WHERE id = 3"});
    follow();
    EXPECT_THAT(test::rowsOf(following)["t"], testing::ElementsAre("1,0,7", "2,2,8"));
}

TEST_F(Replication, TriggersAndCascadesTakeEffectOnce) {
    begin(R"(CREATE TABLE parent (id INTEGER PRIMARY KEY); INSERT INTO parent VALUES (1);
             CREATE TABLE child (id INTEGER PRIMARY KEY REFERENCES parent ON DELETE CASCADE); INSERT INTO child VALUES (1);
             CREATE TABLE gone (id INTEGER PRIMARY KEY);
             CREATE TRIGGER note AFTER DELETE ON parent BEGIN INSERT INTO gone VALUES (NULL); END)");
    lead({"DELETE FROM parent"});
    follow();
    expectEqualCopies();
    EXPECT_THAT(test::rowsOf(following)["gone"], testing::ElementsAre("1"));
}

TEST_F(Replication, ACopyThatDiffersTakesNothing) {
    begin("CREATE TABLE t (id INTEGER PRIMARY KEY, n UNIQUE); INSERT INTO t VALUES (1, 1), (2, 2), (3, NULL)");
    lead({"UPDATE t SET n = 5 WHERE id = 1; DELETE FROM t WHERE id >= 2; INSERT INTO t VALUES (4, 4)"});
    const auto sound = directory / "sound.db";
    copy_file(following, sound);
    for (const char* edit :
         {"UPDATE t SET n = 9 WHERE id = 1", "DELETE FROM t WHERE id = 2", "UPDATE t SET n = 9 WHERE id = 3",
          "INSERT INTO t VALUES (4, 9)", "INSERT INTO t VALUES (9, 4)", "INSERT INTO t VALUES (9, 5)"}) {
        copy_file(sound, following, std::filesystem::copy_options::overwrite_existing);
        Database(following, Access::ReadWrite).runScript(edit);
        const auto before = test::rowsOf(following)["t"];
        EXPECT_THAT([&] { follow(); }, testing::Throws<StoreError>(testing::Property(&StoreError::isDamage, true)))
            << edit;
        EXPECT_EQ(test::rowsOf(following)["t"], before);
        std::filesystem::remove(following.string() + "-wal");
    }
}

TEST_F(Replication, ACopyCommitsNothingThatTheLogLacks) {
    begin("CREATE TABLE t (id INTEGER PRIMARY KEY)");
    Database database = openCopyOfCluster(leading);
    Replica replica(database);
    const auto insert = [&] { database.run("INSERT INTO t VALUES (NULL)"); };
    const auto isRefused = testing::Throws<StoreError>(testing::Property(&StoreError::isRefusedWrite, true));
    const auto transact = [&] { database.transaction("BEGIN", insert); };
    EXPECT_THAT(transact, isRefused);

    bool isAway = false;
    replica.lead(1, [&](const LogPosition&, std::string_view) {
        if (isAway) throw std::runtime_error("away");
    });
    database.transaction("BEGIN", [] {});
    EXPECT_THROW(insert(), StoreError);
    isAway = true;
    EXPECT_THAT(transact, isRefused);
    isAway = false;
    EXPECT_THAT(transact, isRefused);
    EXPECT_EQ(database.value<int>("SELECT count(*) FROM t"), 0);
    EXPECT_EQ(replica.position(), (LogPosition{"a cluster", 1, 1}));
}

TEST_F(Replication, OnlyADetachedCopyOrARestoredBackupRunsAlone) {
    begin();
    EXPECT_THAT([&] { Writer{leading}; }, testing::ThrowsMessage<StoreError>(testing::HasSubstr("cluster leave")));
    const auto backup = directory / "backup.db";
    copyTo(backup, leading);
    detach(leading);
    detachAsItIs(following);
    for (const auto& [file, mayLackEntries] : {std::pair(leading, false), {following, true}, {backup, true}}) {
        EXPECT_FALSE(Writer(file).adoptIfCopied(file));
        EXPECT_EQ(positionOf(file), std::nullopt);
        EXPECT_EQ(Database(file, Access::ReadOnly).value<bool>("SELECT games_skipped > 0 FROM server"), mayLackEntries);
    }
}

TEST_F(Replication, AnInstallThatACrashInterruptsIsUndoneOrFinished) {
    const auto data = directory / "data";
    const auto write = [&](const std::string& name, const char* text) { std::ofstream(data / name) << text; };
    const auto files = [&] {
        std::map<std::string, std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(data)) {
            if (entry.is_regular_file()) std::ifstream(entry.path()) >> found[relative(entry.path(), data)];
        }
        return found;
    };
    using Files = decltype(files());
    create_directory(data);
    write("noughts.db", "old");
    write(".installing-2026-01-01T000000Z.abcdef.noughts.partial", "half");
    std::ignore = DataDirectory(data);
    EXPECT_EQ(files(), (Files{{"noughts.db", "old"}}));

    std::filesystem::remove(data / "noughts.db");
    write("noughts.db-wal", "old");
    write("installing-2026-01-01T000000Z", "new");
    std::ignore = DataDirectory(data);
    EXPECT_EQ(files(), (Files{{"noughts.db", "new"}}));

    write("rebuilding-2026-01-01T000000Z", "newer");
    EXPECT_THAT(DataDirectory(data).copiesSetAside(), testing::SizeIs(1));
    EXPECT_EQ(files(), (Files{{"noughts.db", "newer"}, {"set-aside-2026-01-01T000000Z/noughts.db", "new"}}));
}

}  // namespace
}  // namespace noughts::store
