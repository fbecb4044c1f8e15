#include "tests/bench/population.hpp"

#include <cmath>
#include <random>
#include <vector>

#include <fmt/core.h>

#include "server/core/accounts/secrets.hpp"
#include "server/core/standing/leaderboards.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::bench {

namespace {

/// What follows from the accounts, their standings and their entries.
constexpr const char* kDerived = R"(
    INSERT INTO unlocks SELECT id, 'minimum-effort', created_at FROM accounts;
    INSERT INTO previous_games SELECT id, 'classic', id, id, 0 FROM accounts;
    INSERT INTO rating_history SELECT account, variant, played_at, games, round(rating) FROM ratings;
    INSERT INTO games (number, variant, rated, scored, x_account, o_account, series_x, series_o, series_draws,
                       started_at, moves, x_ms, o_ms, begun, winner, reason, ended_at, moved_at)
        SELECT id, 'classic', 0, 1, id, id % (SELECT max(id) FROM accounts) + 1, 0, 0, 0,
               created_at, x'00000100000101010002', 0, 0, 1, 'x', 'line', created_at, created_at FROM accounts;
    INSERT INTO played SELECT x_account, ended_at, number FROM games
        UNION ALL SELECT o_account, ended_at, number FROM games ORDER BY 1;
    INSERT INTO head_to_head SELECT min(x_account, o_account), max(x_account, o_account), 1, 0, 0 FROM games;
    INSERT INTO score_counts SELECT board, score, count(*) FROM entries GROUP BY board, score;
    UPDATE boards SET players = (SELECT max(id) FROM accounts);
)";

struct GeneratedBoard {
    core::LeaderboardId board;
    int share;  ///< Its scores are this part of a player's points; 0 for the ratings.
};

std::vector<GeneratedBoard> boardsOfClassic() {
    using proto::BoardKind;
    using proto::Period;
    std::vector<GeneratedBoard> boards{{core::ratingBoard(BoardKind::Person, {}), 0}};
    for (const auto& variant : {std::optional<rules::Variant>(), std::optional(rules::Variant())}) {
        for (const auto& [period, share] : {std::pair(Period::All, 1), {Period::Month, 4}, {Period::Week, 16}}) {
            boards.push_back({core::pointsBoard(BoardKind::Person, variant, period, kToday), share});
        }
    }
    return boards;
}

}  // namespace

std::string nameOfPlayer(std::int64_t player) {
    return fmt::format("player {:08x}", static_cast<std::uint32_t>(player) * 2'654'435'761U);
}

std::string tokenOfPlayer(std::int64_t player) {
    return fmt::format("token {}", player);
}

void populate(const std::filesystem::path& file, std::int64_t players) {
    store::Database database = store::openForWriting(file);
    database.runScript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000");
    std::mt19937_64 random(1);
    // Most players have a few points and a few have tens of thousands, so more players also hold more distinct scores.
    std::lognormal_distribution<double> points(3, 1.8);
    std::normal_distribution<double> ratings(1500, 250);
    const auto boards = boardsOfClassic();

    database.transaction("BEGIN", [&] {
        for (const auto& [board, share] : boards) {
            database.run("INSERT INTO boards (name, players, expires_at) VALUES (?, 0, ?)", board.name,
                         board.expiresAt);
        }
        for (std::int64_t id = 1; id <= players; ++id) {
            const auto score = static_cast<std::int64_t>(points(random));
            const rating::Glicko rated{ratings(random), score > 20 ? 70.0 : 200.0};
            database.run(
                R"(INSERT INTO accounts (id, kind, name, name_key, password_hash, recovery_digest, created_at, used_at, deleted)
                   VALUES (?1, 'person', ?2, ?2, ?3, ?4, ?5, ?5, 0))",
                id, nameOfPlayer(id), std::string(97, 'h'), core::Digest{}, kToday);
            database.run("INSERT INTO tokens VALUES (?, ?, ?)", core::digestOf(tokenOfPlayer(id)), id, kToday);
            database.run(
                "INSERT INTO standings VALUES (?1, ?2, ?2 / 2, 0, ?2 / 2, ?2, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL)",
                id, score);
            database.run("INSERT INTO ratings VALUES (?, 'classic', ?, ?, 0.06, ?, ?)", id, rated.rating,
                         rated.deviation, score, kToday);
            for (std::size_t index = 0; index < boards.size(); ++index) {
                const int share = boards[index].share;
                database.run("INSERT INTO entries VALUES (?1, ?2, ?3, ?4 / 2, 0, ?4 / 2, 0)", id, index + 1,
                             share == 0 ? core::boardScore(rated) : score / share, score);
            }
        }
        database.runScript(kDerived);
    });
}

}  // namespace noughts::bench
