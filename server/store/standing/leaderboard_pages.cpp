// Reading leaderboards. A board's order is by score, best first, and then by account id. Sheltered pupils are on none.

#include <algorithm>
#include <utility>

#include "proto/shared/error.hpp"
#include "server/core/standing/leaderboards.hpp"
#include "server/store/accounts/accounts.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::store {

namespace {

using core::Cursor;

constexpr std::int64_t kAboveAll = std::numeric_limits<std::int64_t>::max();

/// A search looks at no more than this many names, so a common prefix costs no more than a rare one.
constexpr int kNamesSearched = 2000;

struct Place {
    std::int64_t score = 0;
    std::int64_t account = 0;
};

using Places = std::vector<Place>;

void addRows(Query rows, Places& places) {
    for (Place place; rows.next(place.score, place.account);) places.push_back(place);
}

class BoardReader {
public:
    BoardReader(Database& database, std::int64_t board, std::int64_t players)
        : database_(&database), board_(board), players_(players) {}

    /// Two seeks: the rest of this score, then the lower scores.
    [[nodiscard]] Places after(Place place, long count) const {
        Places places;
        addRows(database_->query(R"(SELECT score, account FROM entries INDEXED BY entries_in_order
                                    WHERE board = ? AND sheltered = 0 AND score = ? AND account > ?
                                    ORDER BY account LIMIT ?)",
                                 board_, place.score, place.account, count),
                places);
        addRows(database_->query(R"(SELECT score, account FROM entries INDEXED BY entries_in_order
                                    WHERE board = ? AND sheltered = 0 AND score < ?
                                    ORDER BY score DESC, account LIMIT ?)",
                                 board_, place.score, count - std::ssize(places)),
                places);
        return places;
    }

    [[nodiscard]] Places before(Place place, long count) const {
        Places places;
        addRows(database_->query(R"(SELECT score, account FROM entries INDEXED BY entries_in_order
                                    WHERE board = ? AND sheltered = 0 AND score = ? AND account < ?
                                    ORDER BY account DESC LIMIT ?)",
                                 board_, place.score, place.account, count),
                places);
        addRows(database_->query(R"(SELECT score, account FROM entries INDEXED BY entries_in_order
                                    WHERE board = ? AND sheltered = 0 AND score > ?
                                    ORDER BY score, account DESC LIMIT ?)",
                                 board_, place.score, count - std::ssize(places)),
                places);
        std::ranges::reverse(places);
        return places;
    }

    /// A full page with this name as near to its middle as the board's ends allow; empty if the name has no entry.
    [[nodiscard]] Places around(const core::ByName& name, long count) const {
        const auto account = findAccount(*database_, name);
        const auto score = database_->value<std::int64_t>(
            "SELECT score FROM entries WHERE account = ? AND board = ? AND NOT sheltered", account, board_);
        if (!score) return {};
        const Place own{*score, static_cast<std::int64_t>(account.value())};
        const Places below = after(own, count - 1);
        Places places = before(own, std::max((count - 1) / 2, count - 1 - std::ssize(below)));
        places.push_back(own);
        places.insert(places.end(), below.begin(),
                      below.begin() + std::min(std::ssize(below), count - std::ssize(places)));
        return places;
    }

    [[nodiscard]] Places startingWith(const std::string& prefix, long count) const {
        Places places;
        if (prefix.empty()) return places;
        // No UTF-8 holds the byte 0xff, so it sorts after every longer name.
        addRows(database_->query(R"(SELECT score, account
                                    FROM (SELECT id FROM accounts WHERE name_key >= ? AND name_key < ?
                                          ORDER BY name_key LIMIT ?)
                                    CROSS JOIN entries ON account = id AND board = ? AND NOT sheltered LIMIT ?)",
                                 prefix, prefix + '\xff', kNamesSearched, board_, count),
                places);
        std::ranges::sort(places, {}, [](Place place) { return std::pair(-place.score, place.account); });
        return places;
    }

    [[nodiscard]] std::vector<proto::Entry> entriesAt(const Places& places) const {
        std::vector<proto::Entry> entries;
        entries.reserve(places.size());
        if (places.empty()) return entries;
        std::int64_t lastScore = places.front().score;
        std::int64_t rank = 1 + holdersAbove(lastScore);
        for (const Place place : places) {
            if (place.score != lastScore) rank += holdersBetween(place.score, std::exchange(lastScore, place.score));
            proto::Entry& entry = entries.emplace_back(proto::Entry{.rank = rank, .score = place.score});
            Query row = database_->query(R"(SELECT name, wins, draws, losses FROM entries JOIN accounts ON id = account
                                            WHERE account = ? AND board = ?)",
                                         place.account, board_);
            if (!row.next(entry.name, entry.results)) throwDamaged("a leaderboard's index has an entry too many");
        }
        return entries;
    }

private:
    /// Most players hold one of a few low scores, and the few above them thousands of different ones. So a low score is
    /// ranked from the bottom.
    [[nodiscard]] std::int64_t holdersAbove(std::int64_t score) const {
        constexpr int kFewScores = 256;
        if (score < kFewScores) return players_ - holdersBetween(-kAboveAll, score);
        return holdersBetween(score, kAboveAll);
    }

    /// How many have a score above `low`, and up to `high`.
    [[nodiscard]] std::int64_t holdersBetween(std::int64_t low, std::int64_t high) const {
        return database_
            ->value<std::int64_t>("SELECT sum(players) FROM score_counts WHERE board = ? AND score > ? AND score <= ?",
                                  board_, low, high)
            .value_or(0);
    }

    Database* database_;
    std::int64_t board_;
    std::int64_t players_;
};

void addCursors(const BoardReader& board, Place first, Place last, proto::BoardPage& page) {
    if (!board.before(first, 1).empty()) page.prev = Cursor{true, first.score, first.account}.text();
    if (!board.after(last, 1).empty()) page.next = Cursor{false, last.score, last.account}.text();
}

}  // namespace

proto::Answer answerTo(Database& database, const core::LeaderboardQuery& query) {
    proto::BoardPage page;
    std::int64_t id = 0;  // No board has this id: one that nobody is on yet is simply empty.
    database.query("SELECT id, players FROM boards WHERE name = ?", query.board.name).next(id, page.total);
    const BoardReader board(database, id, page.total);
    const long limit = query.limit;
    const Places places = std::visit(
        Overloaded{[&](std::monostate) { return board.after({kAboveAll, 0}, limit); },
                   [&](Cursor at) {
                       return at.backward ? board.before({at.key, at.id}, limit) : board.after({at.key, at.id}, limit);
                   },
                   [&](const core::ByName& by) { return board.around(by, limit); },
                   [&](const core::NamesStartingWith& with) { return board.startingWith(with.prefix, limit); }},
        query.place);
    if (places.empty() && std::holds_alternative<core::ByName>(query.place)) {
        return proto::Error{proto::ErrorCode::NotFound,
                            phrase("not_on_board", "That name is not on this board. Check it, or try another board.")};
    }

    page.entries = board.entriesAt(places);
    for (proto::Entry& entry : page.entries) core::show(entry, query.ranking);
    if (std::holds_alternative<core::NamesStartingWith>(query.place)) return page;
    if (!places.empty()) {
        addCursors(board, places.front(), places.back(), page);
    } else if (const auto* at = std::get_if<Cursor>(&query.place)) {
        // The players beyond the cursor have moved since it was made. The empty page still links to its neighbours.
        const std::int64_t gap = at->backward ? at->id - 1 : at->id;
        addCursors(board, {at->key, gap + 1}, {at->key, gap}, page);
    }
    return page;
}

std::vector<proto::Entry> readWholeBoard(Database& database, const core::LeaderboardId& board, proto::Ranking ranking) {
    constexpr int kAccountsOfARead = 1000;
    std::vector<proto::Entry> entries;
    // Accounts are numbered with gaps, so each read starts at the next one that has an entry.
    for (std::int64_t from = 0; const auto first = database.value<std::int64_t>(
                                    "SELECT min(account) FROM entries WHERE account >= ?", from);) {
        from = *first + kAccountsOfARead;
        for (Query rows = database.query(R"(SELECT name, score, wins, draws, losses
                                            FROM accounts CROSS JOIN entries ON account = id
                                            WHERE id >= ? AND id < ? AND board = (SELECT id FROM boards WHERE name = ?)
                                              AND NOT accounts.sheltered
                                            ORDER BY id)",
                                         *first, from, board.name);
             rows.next();) {
            proto::Entry& entry = entries.emplace_back();
            rows.read(entry.name, entry.score, entry.results);
            entry.rank = std::ssize(entries);  // Until they are ranked, it keeps equal scores in this order.
        }
    }
    std::ranges::sort(entries, {}, [](const proto::Entry& entry) { return std::pair(-entry.score, entry.rank); });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const bool ties = index > 0 && entries[index].score == entries[index - 1].score;
        entries[index].rank = ties ? entries[index - 1].rank : static_cast<std::int64_t>(index) + 1;
    }
    for (proto::Entry& entry : entries) core::show(entry, ranking);
    return entries;
}

}  // namespace noughts::store
