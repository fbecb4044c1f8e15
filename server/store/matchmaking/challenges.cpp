#include "server/store/matchmaking/challenges.hpp"

#include "server/store/accounts/accounts.hpp"

namespace noughts::store {

using namespace core;

namespace {

std::vector<ChallengeRow> readChallenges(Database& database, Query ids) {
    std::vector<ChallengeRow> challenges;
    for (std::int64_t id = 0; ids.next(id);) {
        Query found = database.query(R"(SELECT code, creator, rated, side, expires_at, moves, variant, time_s,
                                               increment_s, listed, recipient FROM challenges WHERE id = ?)",
                                     id);
        if (!found.next()) throwDamaged("a challenge is missing");
        ChallengeRow& row = challenges.emplace_back();
        found.read(row.code, row.creator, row.rated, row.side, row.expiresAt, row.opening, row.terms, row.listed);
        if (const auto to = found.take<std::optional<AccountId>>()) {
            const AccountRow recipient = readAccountRow(database, *to);
            row.to = {*to, {recipient.name, recipient.kind}};
        }
    }
    return challenges;
}

}  // namespace

void write(Database& database, const ChallengeRow& row) {
    database.run(R"(INSERT INTO challenges (code, creator, rated, side, expires_at, moves, variant, time_s,
                                            increment_s, listed, recipient) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                 row.code, row.creator, row.rated, row.side, row.expiresAt, row.opening, row.terms, row.listed,
                 row.to ? std::optional(row.to->id) : std::nullopt);
}

void write(Database& database, const DropChallenge& drop) {
    database.run("DELETE FROM challenges WHERE code = ?", drop.code);
}

void write(Database& database, const DropChallengesTo& drop) {
    database.run("DELETE FROM challenges WHERE recipient = ?", drop.recipient);
}

void dropChallengesEndedBefore(Database& database, Timestamp time, int most) {
    database.run("DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE expires_at < ? LIMIT ?)", time,
                 most);
}

std::vector<ChallengeRow> readChallengesBy(Database& database, AccountId creator) {
    return readChallenges(database, database.query("SELECT id FROM challenges WHERE creator = ? ORDER BY id", creator));
}

std::optional<AccountId> findCreator(Database& database, const ByCode& key) {
    return database.value<AccountId>("SELECT creator FROM challenges WHERE code = ?", key.code);
}

std::optional<GameNumber> findGame(Database& database, const ByCode& key) {
    return database.value<GameNumber>("SELECT number FROM games WHERE code = ?", key.code);
}

proto::Answer answerTo(Database& database, AccountId account, const ReceivedChallengesQuery& query) {
    constexpr Sql kNewest =
        "SELECT id FROM challenges WHERE recipient = ? AND expires_at > ? ORDER BY id DESC LIMIT 100";
    proto::ChallengesListed listed;
    for (const ChallengeRow& challenge : readChallenges(database, database.query(kNewest, account, query.now))) {
        if (!mayMeet(database, account, challenge.creator)) continue;
        listed.received.push_back(challengeOf(challenge, readAccountRow(database, challenge.creator), false));
    }
    return listed;
}

proto::Answer answerTo(Database& database, const OpenOffersQuery& query) {
    // The last condition only keeps the page from filling with offers that mayMeet() would then drop.
    constexpr Sql kNewest = R"(
        SELECT challenges.id FROM challenges INDEXED BY open_offers JOIN accounts ON accounts.id = creator
        WHERE listed = 1 AND expires_at > ?2 AND creator IS NOT ?1
          AND NOT EXISTS (SELECT 1 FROM blocks WHERE account = creator AND blocked = ?1)
          AND NOT EXISTS (SELECT 1 FROM blocks WHERE account = ?1 AND blocked IN (creator, accounts.owner))
          AND (NOT sheltered AND NOT EXISTS (SELECT 1 FROM accounts AS own WHERE own.id = ?1 AND own.sheltered)
               OR creator IN (SELECT mates.account FROM class_members AS own JOIN class_members AS mates USING (class)
                              WHERE own.account = ?1))
        ORDER BY challenges.id DESC LIMIT 50)";
    proto::OffersListed listed;
    for (const ChallengeRow& challenge : readChallenges(database, database.query(kNewest, query.viewer, query.now))) {
        if (query.viewer && !mayMeet(database, *query.viewer, challenge.creator)) continue;
        listed.offers.push_back(challengeOf(challenge, readAccountRow(database, challenge.creator), false));
    }
    return listed;
}

}  // namespace noughts::store
