// The audit of games and profiles.

#include "tests/simulation/audit.hpp"

#include "server/store/accounts/accounts.hpp"
#include "server/store/backup/restore.hpp"
#include "server/store/history/history.hpp"
#include "tests/simulation/audit_tournaments.hpp"

namespace noughts::simulation {

namespace {

std::string textOf(const proto::Stats& stats) {
    return fmt::format("{} games, +{} ={} -{}, {} points", stats.games, stats.wins, stats.draws, stats.losses,
                       stats.points);
}

std::string textOf(std::int64_t progress, std::optional<core::Timestamp> unlockedAt) {
    return unlockedAt ? fmt::format("unlocked at {}", unlockedAt->time_since_epoch().count())
                      : std::to_string(progress);
}

const char* originOf(const core::Setup& setup) {
    if (setup.previous) return "games: rematch";
    if (linkIn(setup) != nullptr) return "games: tournament";
    if (puzzleIn(setup) != nullptr) return "games: puzzle";
    if (setup.seats.x.computer || setup.seats.o.computer) return "games: computer";
    if (setup.host) return "games: device";
    return setup.code.empty() ? "games: queue" : "games: challenge";
}

}  // namespace

std::string tallyText(const proto::Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
}

void requireRecounted(const std::string& what, const std::string& shown, const std::string& counted) {
    require(shown == counted, "recount: {}: the server has [{}], the games give [{}]", what, shown, counted);
}

Audit::Audit(const std::filesystem::path& file, core::Timestamp date, const History& history, Ledger& ledger)
    : file_(file), date_(date), history_(&history), ledger_(&ledger), inspector_(file, date) {
    store::Database database(file, store::Access::ReadOnly);
    database.transaction("BEGIN", [&] {
        ids_ = store::readGameIds(database);
        for (store::Query rows = database.query("SELECT number FROM games"); rows.next();) {
            const auto number = rows.take<core::GameNumber>();
            games_[number] = store::readGame(database, number).value();
        }
        for (store::Query rows = database.query("SELECT id FROM accounts"); rows.next();) {
            const auto id = rows.take<core::AccountId>();
            accounts_[id] = store::readAccountRow(database, id);
        }
    });
}

Counts Audit::run() {
    for (const std::string& fault : store::check(file_).faults) require(false, "damaged: {}", fault);
    ledger_->check(inspector_, true);
    for (const auto& [number, game] : games_) checkPairing(game);
    checkUploads();
    recount_ = recount(games_, *history_, counts_);
    for (const auto& [id, account] : accounts_) {
        ++counts_[fmt::format("accounts: {}", account.deleted ? "deleted" : proto::nameOf(account.kind))];
        if (!account.deleted) checkProfile(account);
    }
    for (const auto& [board, entries] : recount_.boards) {
        if (isKept(board)) checkBoard(board, entries);
    }
    checkTournaments();
    checkFriends();
    checkClasses();
    return counts_;
}

void Audit::checkTournaments() {
    store::Database database(file_, store::Access::ReadOnly);
    auditTournaments(database, inspector_, games_, *history_, counts_);
}

void Audit::checkClasses() {
    store::Database database(file_, store::Access::ReadOnly);
    auditShelter(database);
    counts_["games of a sheltered pupil and a classmate"] = history_->classrooms().gamesAmongClassmates();
}

void Audit::checkFriends() {
    store::Database database(file_, store::Access::ReadOnly);
    const auto count = [&](store::Sql sql) { return database.value<std::int64_t>(sql).value(); };
    require(
        count(R"(SELECT count(*) FROM friend_links AS one JOIN accounts ON id = other WHERE state = 1 AND NOT deleted
                     AND NOT EXISTS (SELECT 1 FROM friend_links
                                     WHERE account = one.other AND other = one.account AND state = 1))") == 0,
        "a friendship has only one side");
    require(count(R"(SELECT count(*) FROM blocks JOIN friend_links AS link ON link.account = blocked
                     AND other = blocks.account WHERE state = 1 OR (state = 0 AND NOT refused))") == 0,
            "a blocked player is a friend, or is seen to ask");
    require(count("SELECT count(*) FROM friend_links JOIN accounts ON id = account WHERE deleted OR kind = 'bot'") == 0,
            "a bot or a deleted account has friends");
    counts_["friends"] = count("SELECT count(*) FROM friend_links WHERE state = 1");
}

void Audit::checkPairing(const core::GameRow& game) {
    const core::Setup& setup = game.setup;
    const std::string id = ids_.idOf(setup.number);
    ++counts_[originOf(setup)];
    require(setup.host || setup.seats.x.account != setup.seats.o.account, "a player met themselves in game {}", id);
    if (setup.openingPlies > 0) ++counts_["games from a random opening"];
    if (setup.terms.time && std::holds_alternative<proto::Strict>(*setup.terms.time)) {
        ++counts_["games under a strict limit"];
        require(history_->isBotAt(setup.number, Side::X) && history_->isBotAt(setup.number, Side::O),
                "a person plays game {} under a strict limit", id);
    }
    if (isByDays(setup.terms.time)) {
        ++counts_["games by days"];
        const auto& outcome = game.progress.outcome;
        require(game.progress.deadline.has_value() != outcome.has_value(), "lost: the deadline of game {}", id);
        // No run has its server up for a day, however far the date jumps.
        require(!outcome || (outcome->reason != Reason::Timeout && outcome->reason != Reason::Abandoned),
                "unfair time: game {} by days was lost on time", id);
    }
    const auto& times = game.progress.moveTimes;
    require(linkIn(setup) != nullptr ? times && times->size() == game.progress.moves.size() : !times,
            "lost: the times of the moves of game {}", id);
    if (setup.previous) checkRematch(game, games_.at(*setup.previous));
    if (game.progress.outcome) return;
    for (const core::AccountId player : {setup.seats.x.account, setup.seats.o.account}) {
        const core::AccountRow& account = accounts_.at(player);
        require(!account.deleted && !account.banned, "game {} goes on with a player who is shut out", id);
    }
}

void Audit::checkUploads() {
    std::set<core::UploadKey> usedUp;
    for (const auto& [number, game] : games_) {
        const core::UploadRow* upload = history_->uploadOf(number);
        if (upload == nullptr) continue;
        const std::string id = ids_.idOf(number);
        require(game.setup.fromDevice && !game.setup.scored, "uploaded game {} is taken for one of the server's", id);
        require(!usedUp.contains(upload->key), "counted twice: game {} has the key of a finished upload", id);
        if (upload->finished) usedUp.insert(upload->key);
        ++counts_[upload->finished ? "uploads: finished" : "uploads: unfinished"];
        if (game.setup.previous) ++counts_["uploads that follow a game"];
    }
}

void Audit::checkRematch(const core::GameRow& game, const core::GameRow& previous) {
    const std::string id = ids_.idOf(previous.setup.number);
    require(previous.progress.rematch == game.setup.number, "paired twice: game {} has two rematches", id);
    const auto [winner, reason] = previous.progress.outcome.value();
    if (previous.progress.takeBack) {
        const auto& kept = game.progress.moves;
        const auto& played = previous.progress.moves;
        const int ply = game.setup.startPly;
        require(previous.progress.takeBack->agreed && !previous.setup.rated && ply < std::ssize(played) &&
                    game.turns().sideAt(ply) == previous.progress.takeBack->by &&
                    std::equal(played.begin(), played.begin() + ply, kept.begin()),
                "the wrong moves of game {} were taken back", id);
        ++counts_["take-backs"];
    }
    proto::Series series = previous.setup.seriesBefore;
    if (reason != Reason::Aborted && previous.setup.startPly == 0 && !wasUnplayed(previous))
        ++(winner ? series.wins[*winner] : series.draws);
    if (game.setup.swapped) series.wins.swapSides();
    require(game.setup.seriesBefore == series, "recount: the series after game {}", id);
}

void Audit::checkProfile(const core::AccountRow& account) {
    const Counted& counted = recount_.accounts[account.id];
    const auto profile = inspector_.ask<proto::Profile>(proto::UserGet{account.name});
    requireRecounted("the stats of " + account.name, textOf(profile.stats), textOf(counted.stats));
    checkRatings(account, profile);
    require(profile.achievements.size() == 29, "{} achievements are listed", profile.achievements.size());
    for (const proto::Achievement& achievement : profile.achievements) checkAchievement(account, achievement);
    checkPastGames(account);
    for (const auto& [id, tally] : counted.versus) {
        const core::AccountRow& opponent = accounts_.at(id);
        if (opponent.deleted) continue;
        const auto versus = inspector_.ask<proto::Profile>(proto::UserGet{account.name, opponent.name}).headToHead;
        requireRecounted(account.name + " against " + opponent.name, tallyText(versus.value()), tallyText(tally));
    }
}

void Audit::checkRatings(const core::AccountRow& account, const proto::Profile& profile) {
    // The two ways of finding the volatility stop at slightly different values.
    constexpr double kTolerance = 0.01;
    const auto& counted = recount_.accounts[account.id].ratings;
    require(profile.ratings.size() == counted.size(), "recount: the number of ratings of {}", account.name);
    for (const auto& [variant, shown] : profile.ratings) {
        const auto& [values, games, playedAt] = counted.at(variant);
        require(std::abs(shown.rating - values.rating) < kTolerance &&
                    std::abs(shown.deviation - values.deviation) < kTolerance && shown.games == games &&
                    shown.provisional == (shown.deviation > 110),
                "recount: the {} rating of {}: the server has [{} ± {} after {}], the games give [{} ± {} after {}]",
                variant, account.name, shown.rating, shown.deviation, shown.games, values.rating, values.deviation,
                games);
        ratings_[{account.id, variant}] = shown;
        if (!shown.provisional) ++counts_["established ratings"];
    }
}

void Audit::checkAchievement(const core::AccountRow& account, const proto::Achievement& shown) {
    const std::string what = fmt::format("{} of {}", shown.id, account.name);
    if (shown.unlockedAt) ++counts_["unlocks"];
    if (const auto [sent, acknowledged] = ledger_->attempts(account.id, shown.id); sent > 0) {
        require(shown.progress >= std::min(acknowledged, shown.target) && shown.progress <= sent &&
                    shown.unlockedAt.has_value() == (shown.progress == shown.target),
                "recount: {} is at {} after {} to {} deeds", what, shown.progress, acknowledged, sent);
        if (shown.unlockedAt) ++counts_["unlocked: " + shown.id];
        return;
    }
    const Counted& counted = recount_.accounts[account.id];
    const auto unlock = counted.unlocks.find(shown.id);
    const auto progress = account.houseLevel ? 0 : progressOf(counted)[shown.id].first;
    requireRecounted(what, textOf(shown.progress, shown.unlockedAt),
                     textOf(progress, unlock != counted.unlocks.end() ? std::optional(unlock->second) : std::nullopt));
    require(shown.progress <= shown.target, "{} is at {} of {}", what, shown.progress, shown.target);
}

void Audit::checkPastGames(const core::AccountRow& account) {
    std::vector<core::GameNumber> shown;
    std::vector<core::GameNumber> practice;
    proto::UserGames request{.name = account.name, .limit = 100, .practice = true};
    do {
        const auto page = inspector_.ask<proto::GamesPage>(request);
        for (const proto::PastGame& game : page.games) {
            (game.startPly ? practice : shown).push_back(ids_.numberOf(game.id).value());
        }
        request.cursor = page.next;
    } while (request.cursor);
    std::ranges::sort(shown);
    require(std::ranges::equal(shown, recount_.accounts[account.id].games), "recount: the history of {}", account.name);
    std::ranges::sort(practice);
    require(std::ranges::equal(practice, recount_.accounts[account.id].practice), "recount: the practice games of {}",
            account.name);
}

}  // namespace noughts::simulation
