// Cursors, which clients hand back and so may make up: their text, and the page of a real leaderboard that they give.

#include <array>
#include <utility>

#include "server/store/sqlite/migrations.hpp"
#include "server/store/standing/standing.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::fuzz {

namespace {

using core::Cursor;

/// Of the accounts 1, 2, 3 and so on, which is also the board's order.
constexpr std::array<std::int64_t, 12> kScores{1'001'500, 300, 300, 256, 255, 7, 7, 7, 7, 0, -13, -13};
constexpr int kEntriesOfAPage = 3;

/// Nothing is committed, so the board outlives its file, and a run that is cut short leaves nothing behind.
store::Database filledBoard() {
    const test::ScratchDirectory directory;
    store::Database database(directory / "noughts.db", store::Access::ReadWrite);
    database.run("BEGIN");
    for (const EmbeddedFile& migration : embeddedMigrations()) database.runScript(std::string(migration.bytes));
    store::LeaderboardChanges boards(database);
    for (std::int64_t id = 1; id <= std::ssize(kScores); ++id) {
        database.run(R"(INSERT INTO accounts (id, kind, name, name_key, created_at, used_at, deleted)
                        VALUES (?1, 'person', ?1, ?1, 0, 0, 0))",
                     id);
        boards.add({core::AccountId{id}, {"fuzz"}, {}, kScores.at(id - 1)});
    }
    boards.writeCounts();
    return database;
}

proto::BoardPage pageAt(Cursor cursor) {
    static store::Database database = filledBoard();
    return store::answerTo(database, core::LeaderboardQuery{{"fuzz"}, proto::Ranking::Points, kEntriesOfAPage, cursor})
        .get<proto::BoardPage>();
}

/// How many entries stand before the gap that a cursor points at.
long gapOf(Cursor cursor) {
    long before = 0;
    for (std::int64_t id = 1; id <= std::ssize(kScores); ++id) {
        const auto order = std::pair(-kScores.at(id - 1), id) <=> std::pair(-cursor.key, cursor.id);
        if (std::is_lt(order) || (std::is_eq(order) && !cursor.backward)) ++before;
    }
    return before;
}

bool leadsTo(const std::optional<std::string>& text, bool backward, long gap) {
    const auto cursor = text ? Cursor::parse(*text) : std::nullopt;
    return cursor && cursor->backward == backward && gapOf(*cursor) == gap;
}

void checkPage(Cursor cursor) {
    const proto::BoardPage page = pageAt(cursor);
    const long gap = gapOf(cursor);
    const long first = cursor.backward ? std::max(gap - kEntriesOfAPage, 0L) : gap;
    const long end = cursor.backward ? gap : std::min(gap + kEntriesOfAPage, std::ssize(kScores));
    require(std::ssize(page.entries) == end - first, "a page is as full as the board allows");
    for (long index = first; index < end; ++index) {
        const proto::Entry& entry = page.entries.at(index - first);
        require(entry.name == std::to_string(index + 1), "a page holds the entries beside its cursor");
        require(entry.rank == std::ranges::find(kScores, kScores.at(index)) - kScores.begin() + 1,
                "equal scores share a rank on every page");
    }
    require(first == 0 ? !page.prev : leadsTo(page.prev, true, first), "prev leads to the entries before the page");
    require(end == std::ssize(kScores) ? !page.next : leadsTo(page.next, false, end),
            "next leads to the entries after the page");
}

void checkCursors(std::string_view text) {
    const auto cursor = Cursor::parse(text);
    if (!cursor) return;
    require(text.find_first_not_of("0123456789-_", 1) == std::string_view::npos, "a cursor holds only its numbers");
    const auto again = Cursor::parse(cursor->text());
    require(again && again->backward == cursor->backward && again->key == cursor->key && again->id == cursor->id,
            "a cursor survives writing and reading");
    checkPage(*cursor);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(cursors, checkCursors)

}  // namespace noughts::fuzz
