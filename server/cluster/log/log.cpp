#include "server/cluster/log/log.hpp"

#include <sodium.h>

namespace noughts::cluster {

namespace {

constexpr std::string_view kUndefinedTable = "42P01";

/// The script is one message and one transaction, so a node that freezes cannot keep the lock.
constexpr store::Sql kTables = R"(
    SELECT pg_advisory_xact_lock(hashtext('noughts tables'));
    CREATE SCHEMA IF NOT EXISTS noughts;
    CREATE TABLE IF NOT EXISTS noughts.cluster (
        one boolean PRIMARY KEY DEFAULT true CHECK (one),
        id text NOT NULL,
        format bigint NOT NULL,
        epoch bigint NOT NULL DEFAULT 0,
        last bigint NOT NULL DEFAULT 0,
        holder text,
        lease_until timestamptz NOT NULL DEFAULT '-infinity',
        handover_wanted boolean NOT NULL DEFAULT false,
        ending text CHECK (ending IN ('left', 'lost')),
        access_node text NOT NULL,
        private boolean NOT NULL,
        guests boolean NOT NULL,
        registration text NOT NULL,
        code_digest text NOT NULL,
        fixes_private boolean NOT NULL,
        fixes_guests boolean NOT NULL,
        fixes_registration boolean NOT NULL,
        snapshot bigint NOT NULL,
        snapshot_entry bigint NOT NULL DEFAULT 0,
        snapshot_chunks bigint NOT NULL,
        snapshot_at timestamptz NOT NULL DEFAULT now(),
        snapshot_wanted boolean NOT NULL DEFAULT false,
        bytes_since_snapshot bigint NOT NULL DEFAULT 0);
    -- The entry after which each epoch began. It is never trimmed, so it can vouch for a copy of any age.
    CREATE TABLE IF NOT EXISTS noughts.epochs (epoch bigint PRIMARY KEY, began_after bigint NOT NULL);
    CREATE TABLE IF NOT EXISTS noughts.log (
        entry bigint PRIMARY KEY, epoch bigint NOT NULL, changes bytea NOT NULL, checksum bigint NOT NULL);
    CREATE SEQUENCE IF NOT EXISTS noughts.snapshot_ids;
    CREATE TABLE IF NOT EXISTS noughts.chunks (
        snapshot bigint, part bigint, bytes bytea NOT NULL, PRIMARY KEY (snapshot, part));
    CREATE TABLE IF NOT EXISTS noughts.nodes (
        id text PRIMARY KEY, name text NOT NULL, format bigint NOT NULL, entry bigint NOT NULL, problem text NOT NULL,
        remark text NOT NULL, seen_at timestamptz NOT NULL);
    -- Compressing an entry would make its commit wait.
    DO $$ BEGIN
        IF NOT EXISTS (SELECT FROM noughts.cluster) THEN ALTER TABLE noughts.log ALTER changes SET STORAGE EXTERNAL; END IF;
    END $$)";

/// An epoch is the time in milliseconds, so a log that has been restored from a backup does not give one out twice.
/// A snapshot is due once the log is larger than the last one and than 16 MiB, and daily so that deleted data goes. The
/// log is trimmed a minute later, so that a standby which is only a little behind needs no snapshot.
constexpr store::Sql kHead = R"(
    SELECT id, format, epoch, greatest(epoch + 1, (extract(epoch FROM now()) * 1000)::bigint), last,
           CASE WHEN lease_until > clock_timestamp() THEN holder END, ending, snapshot, snapshot_entry, snapshot_chunks,
           snapshot_wanted OR (last > snapshot_entry AND snapshot_at < now() - interval '1 day')
               OR bytes_since_snapshot > greatest(snapshot_chunks, 16) * 1024 * 1024,
           snapshot_at < now() - interval '1 minute',
           ($1 = 0 OR EXISTS (SELECT FROM noughts.epochs WHERE epoch = $1))
               AND $2 <= coalesce((SELECT began_after FROM noughts.epochs WHERE epoch > $1 ORDER BY epoch LIMIT 1), last),
           access_node, private, guests, registration, code_digest, fixes_private, fixes_guests, fixes_registration
    FROM noughts.cluster)";

/// The WHERE line is the fence. Taking the lease updates the same row, so it either waits for an append that is under
/// way, or comes first and makes that append match no row.
constexpr store::Sql kAppend = R"(
    WITH fenced AS (
        UPDATE noughts.cluster SET last = last + 1, bytes_since_snapshot = bytes_since_snapshot + 64 + octet_length($3)
        WHERE epoch = $1 AND last = $2 AND ending IS NULL
        RETURNING last)
    INSERT INTO noughts.log (entry, epoch, changes, checksum) SELECT last, $1, $3, $4 FROM fenced)";

/// A statement commits only when the last five bytes of its request arrive. If its node froze or was cut off just
/// before those, the session would hold the cluster's row for as long as it lasts.
constexpr store::Sql kEndStuckSessions = R"(
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name = 'noughts'
          AND backend_xid IS NOT NULL AND wait_event = 'ClientRead')";

/// PostgreSQL does not check its own pages by default, and SQLite may hang on a changeset that has been garbled.
std::int64_t checksumOf(std::string_view changes) {
    constexpr std::array<unsigned char, crypto_shorthash_KEYBYTES> kNoSecret{};
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), reinterpret_cast<const unsigned char*>(changes.data()), changes.size(),
                     kNoSecret.data());
    std::uint64_t number = 0;
    for (const unsigned char byte : hash) number = number << 8U | byte;
    return static_cast<std::int64_t>(number);
}

Ending endingNamed(std::string_view name) {
    if (name.empty()) return Ending::None;
    return name == "left" ? Ending::Left : Ending::Lost;
}

}  // namespace

std::optional<LogHead> Log::head(const LogPosition& position) {
    try {
        LogHead found;
        std::string ending;
        std::string registration;
        const bool isThere =
            postgres_.run(kHead, position.epoch, position.entry)
                .next(found.cluster, found.format, found.epoch, found.nextEpoch, found.last, found.leader, ending,
                      found.snapshot.id, found.snapshot.entry, found.snapshot.chunks, found.needsSnapshot,
                      found.mayTrim, found.hasPosition, found.access.node, found.access.isPrivate, found.access.guests,
                      registration, found.access.codeDigest, found.access.fixes.isPrivate, found.access.fixes.guests,
                      found.access.fixes.registration);
        found.access.registration =
            proto::valueNamed<proto::Registration>(registration).value_or(proto::Registration::Closed);
        found.ending = endingNamed(ending);
        return isThere ? std::optional(found) : std::nullopt;
    } catch (const LogUnavailable& error) {
        if (error.sqlState() == kUndefinedTable) return std::nullopt;
        throw;
    }
}

LogEntries Log::entriesAfter(const LogPosition& position, std::int64_t last) {
    auto rows = postgres_.run(R"(
        SELECT entry, epoch, changes, checksum FROM (
            SELECT *, sum(octet_length(changes)) OVER (ORDER BY entry) - octet_length(changes) AS bytes_before
            FROM noughts.log WHERE entry > $1 AND entry <= least($2, $1 + 4000)) AS sized
        WHERE bytes_before < 4 * 1024 * 1024 ORDER BY entry)",
                              position.entry, last);
    LogEntries found{.reached = position};
    LogPosition next = position;
    std::int64_t checksum = 0;
    for (std::string changes; rows.next(next.entry, next.epoch, changes, checksum);) {
        if (next.entry != found.reached.entry + 1 || checksum != checksumOf(changes)) break;
        if (next.epoch < found.reached.epoch) {
            throw CannotJoin("two leaders have written to the log: entry " + std::to_string(next.entry) +
                             " is of an earlier epoch than the one before it");
        }
        found.changes.push_back(changes);
        found.reached = next;
    }
    return found;
}

void Log::append(std::int64_t epoch, const LogPosition& last, std::string_view changes) {
    if (postgres_.run(kAppend, epoch, last.entry, Bytea{changes}, checksumOf(changes)).changed() == 0) {
        throw LogUnavailable("the log has refused an entry, as it is no longer this leader's");
    }
}

bool Log::takeLease(const std::string& node, const LogHead& seen) {
    postgres_.run(kEndStuckSessions);
    constexpr store::Sql kTake = R"(
        WITH taken AS (
            UPDATE noughts.cluster SET epoch = $1, holder = $2, handover_wanted = false,
                                       lease_until = clock_timestamp() + $3 * interval '1 millisecond',
                                       access_node = $7, private = $8 = 1, guests = $9 = 1, registration = $10,
                                       code_digest = $11, fixes_private = $12 = 1, fixes_guests = $13 = 1,
                                       fixes_registration = $14 = 1
            WHERE id = $4 AND epoch = $5 AND last = $6 AND ending IS NULL
                  AND (holder = $2 OR lease_until <= clock_timestamp())
            RETURNING epoch, last)
        INSERT INTO noughts.epochs (epoch, began_after) SELECT epoch, last FROM taken)";
    return postgres_
               .run(kTake, seen.nextEpoch, node, kLeaseTime.count(), seen.cluster, seen.epoch, seen.last, access_.node,
                    std::int64_t{access_.isPrivate}, std::int64_t{access_.guests}, proto::nameOf(access_.registration),
                    access_.codeDigest, std::int64_t{access_.fixes.isPrivate}, std::int64_t{access_.fixes.guests},
                    std::int64_t{access_.fixes.registration})
               .changed() > 0;
}

Renewal Log::renewLease(std::int64_t epoch) {
    constexpr store::Sql kRenew = R"(
        UPDATE noughts.cluster SET lease_until = clock_timestamp() + $2 * interval '1 millisecond'
        WHERE epoch = $1 AND holder IS NOT NULL AND ending IS NULL RETURNING handover_wanted)";
    bool isWanted = false;
    if (!postgres_.run(kRenew, epoch, kLeaseTime.count()).next(isWanted)) return Renewal::Lost;
    return isWanted ? Renewal::AskedToHandOver : Renewal::Held;
}

void Log::releaseLease(std::int64_t epoch) {
    postgres_.run("UPDATE noughts.cluster SET holder = NULL, lease_until = '-infinity' WHERE epoch = $1", epoch);
}

void Log::askForHandover(std::int64_t epoch) {
    postgres_.run("UPDATE noughts.cluster SET handover_wanted = true WHERE epoch = $1", epoch);
}

void Log::report(const NodeReport& node) {
    postgres_.run(R"(
        INSERT INTO noughts.nodes (id, name, format, entry, problem, remark, seen_at)
        VALUES ($1, $2, $3, $4, $5, $6, now())
        ON CONFLICT (id) DO UPDATE SET entry = $4, problem = $5, remark = $6, seen_at = now())",
                  node.id, node.name, node.format, node.entry, node.problem, node.remark);
}

void Log::forget(const std::string& node) {
    postgres_.run("DELETE FROM noughts.nodes WHERE id = $1", node);
}

std::vector<NodeReport> Log::liveNodes() {
    auto rows = postgres_.run(R"(
        SELECT id, name, format, entry, problem, remark FROM noughts.nodes
        WHERE seen_at > now() - $1 * interval '1 millisecond' ORDER BY name)",
                              kAliveTime.count());
    std::vector<NodeReport> nodes;
    for (NodeReport node; rows.next(node.id, node.name, node.format, node.entry, node.problem, node.remark);) {
        nodes.push_back(node);
    }
    return nodes;
}

bool Log::endAsLeft(const LogHead& seen) {
    postgres_.run(kEndStuckSessions);
    constexpr store::Sql kEnd = R"(
        UPDATE noughts.cluster SET ending = 'left'
        WHERE id = $1 AND epoch = $2 AND last = $3 AND ending IS NULL AND lease_until <= clock_timestamp())";
    return postgres_.run(kEnd, seen.cluster, seen.epoch, seen.last).changed() > 0;
}

bool Log::endAsLost(const LogHead& seen) {
    constexpr store::Sql kEnd = "UPDATE noughts.cluster SET ending = 'lost' WHERE id = $1 AND epoch = $2";
    return postgres_.run(kEnd, seen.cluster, seen.epoch).changed() > 0;
}

void Log::makeTables() {
    postgres_.runScript(kTables);
}

std::int64_t Log::newSnapshotId() {
    std::int64_t id = 0;
    postgres_.run("SELECT nextval('noughts.snapshot_ids')").next(id);
    return id;
}

void Log::putChunk(std::int64_t snapshot, std::int64_t index, std::string_view bytes) {
    postgres_.run("INSERT INTO noughts.chunks (snapshot, part, bytes) VALUES ($1, $2, $3)", snapshot, index,
                  Bytea{bytes});
}

std::string Log::chunk(std::int64_t snapshot, std::int64_t index) {
    std::string bytes;
    if (!postgres_.run("SELECT bytes FROM noughts.chunks WHERE snapshot = $1 AND part = $2", snapshot, index)
             .next(bytes)) {
        throw LogUnavailable("the snapshot has been replaced while it was read");
    }
    return bytes;
}

void Log::dropUnlessPublished(std::int64_t snapshot) {
    postgres_.run("DELETE FROM noughts.chunks WHERE snapshot = $1 AND $1 NOT IN (SELECT snapshot FROM noughts.cluster)",
                  snapshot);
}

bool Log::publishSeed(const std::string& cluster, std::int64_t format, const Snapshot& snapshot) {
    constexpr store::Sql kSeed = R"(
        INSERT INTO noughts.cluster (id, format, snapshot, snapshot_chunks, access_node, private, guests, registration,
                                     code_digest, fixes_private, fixes_guests, fixes_registration)
        VALUES ($1, $2, $3, $4, $5, $6 = 1, $7 = 1, $8, $9, $10 = 1, $11 = 1, $12 = 1)
        ON CONFLICT DO NOTHING)";
    return postgres_
               .run(kSeed, cluster, format, snapshot.id, snapshot.chunks, access_.node, std::int64_t{access_.isPrivate},
                    std::int64_t{access_.guests}, proto::nameOf(access_.registration), access_.codeDigest,
                    std::int64_t{access_.fixes.isPrivate}, std::int64_t{access_.fixes.guests},
                    std::int64_t{access_.fixes.registration})
               .changed() > 0;
}

bool Log::publishSnapshot(std::int64_t epoch, const Snapshot& snapshot) {
    // Trimming removes only chunks with a lower id than the published one, so this snapshot has all of its own.
    constexpr store::Sql kPublish = R"(
        UPDATE noughts.cluster SET snapshot = $2, snapshot_entry = $3, snapshot_chunks = $4, snapshot_at = now(),
                                   snapshot_wanted = false, bytes_since_snapshot = 0
        WHERE epoch = $1 AND snapshot < $2 AND $3 BETWEEN snapshot_entry AND last AND ending IS NULL)";
    return postgres_.run(kPublish, epoch, snapshot.id, snapshot.entry, snapshot.chunks).changed() > 0;
}

bool Log::publishUpgrade(const LogHead& seen, std::int64_t format, const Snapshot& snapshot) {
    invariant(snapshot.entry == seen.last + 1, "an upgrade is the log's next entry");
    postgres_.run(kEndStuckSessions);
    constexpr store::Sql kUpgrade = R"(
        WITH upgraded AS (
            UPDATE noughts.cluster SET format = $1, epoch = $2, last = $3, holder = NULL, snapshot = $4,
                                       snapshot_entry = $3, snapshot_chunks = $5, snapshot_at = now(),
                                       snapshot_wanted = false, bytes_since_snapshot = 0
            WHERE id = $6 AND epoch = $7 AND last = $3 - 1 AND snapshot < $4 AND ending IS NULL
                  AND lease_until <= clock_timestamp()
            RETURNING epoch, last)
        INSERT INTO noughts.epochs (epoch, began_after) SELECT epoch, last - 1 FROM upgraded)";
    return postgres_
               .run(kUpgrade, format, seen.nextEpoch, snapshot.entry, snapshot.id, snapshot.chunks, seen.cluster,
                    seen.epoch)
               .changed() > 0;
}

void Log::askForSnapshotAfter(std::int64_t snapshot) {
    postgres_.run("UPDATE noughts.cluster SET snapshot_wanted = true WHERE snapshot = $1", snapshot);
}

bool Log::trimSome() {
    constexpr store::Sql kEntries = R"(
        DELETE FROM noughts.log WHERE entry <= (
            SELECT least(snapshot_entry, (SELECT min(entry) FROM noughts.log) + 2000) FROM noughts.cluster))";
    constexpr store::Sql kChunks = R"(
        DELETE FROM noughts.chunks WHERE (snapshot, part) IN (
            SELECT snapshot, part FROM noughts.chunks WHERE snapshot < (SELECT snapshot FROM noughts.cluster) LIMIT 8))";
    if (postgres_.run(kEntries).changed() > 0 || postgres_.run(kChunks).changed() > 0) return true;
    postgres_.run("DELETE FROM noughts.nodes WHERE seen_at < now() - interval '1 minute'");
    return false;
}

bool Log::syncsToDisk() {
    bool syncs = false;
    postgres_.run("SELECT current_setting('fsync')::boolean").next(syncs);
    return syncs;
}

}  // namespace noughts::cluster
