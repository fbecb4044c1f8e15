// What is kept of a class's tournaments: their seasons, and the weekly one.

#include "proto/shared/error.hpp"
#include "server/core/tournaments/classes/season.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/store/tournaments/tournaments.hpp"

namespace noughts::store {

using namespace core;

namespace {

int presentSeason(Database& database, ClassId classId) {
    return database.value<int>("SELECT max(season) FROM tournaments WHERE class = ?", classId).value_or(0) + 1;
}

/// Those of a season in which a game counted, newest first. The present season has no number yet.
Query countedTournaments(Database& database, ClassId classId, std::optional<int> season) {
    return database.query(R"(SELECT id FROM tournaments
                             WHERE class = ? AND season IS ? AND state = 'over'
                                   AND EXISTS (SELECT 1 FROM entrants WHERE tournament = id AND part != 'removed'
                                                                            AND wins + draws + losses > 0)
                             ORDER BY id DESC LIMIT ?)",
                          classId, season, limits::kTournamentsOfASeason);
}

std::vector<Placing> placingsIn(Database& database, TournamentId id) {
    std::vector<Placing> placings;
    Query rows = database.query(R"(SELECT account, rank FROM entrants
                                   WHERE tournament = ? AND part != 'removed' AND wins + draws + losses > 0
                                   ORDER BY rank)",
                                id);
    for (Placing each; rows.next(each.account, each.rank);) placings.push_back(each);
    return placings;
}

std::map<AccountId, std::string> presentPupils(Database& database, ClassId classId) {
    std::map<AccountId, std::string> names;
    Query rows = database.query(R"(SELECT id, name FROM class_members JOIN accounts ON id = account
                                   WHERE class = ? AND role = 'pupil' AND NOT archived AND NOT banned)",
                                classId);
    for (AccountId id{}; rows.next(id);) rows.read(names[id]);
    return names;
}

}  // namespace

void write(Database& database, const WeeklyRow& row) {
    const TournamentRow& model = row.model;
    database.run(R"(INSERT OR REPLACE INTO weekly_tournaments
                        (class, weekday, hour, minute, time_zone, last_start, name, organiser, format, rated, minutes,
                         rounds, planned_rounds, break_ms, created_at, ranked_by, opening_plies, tie_break_plies,
                         variant, time_s, increment_s)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                 model.classId, row.time.weekday, row.time.hour, row.time.minute, row.time.timeZone, row.lastStart,
                 model.name, model.organiser, model.format, model.rated, model.minutes, model.rounds,
                 model.plannedRounds, model.rest, model.createdAt, model.rankedBy, model.openingPlies,
                 model.tieBreakPlies, Terms{model.variant, model.time});
}

void write(Database& database, const DropWeekly& drop) {
    database.run("DELETE FROM weekly_tournaments WHERE class = ?", drop.classId);
}

void write(Database& database, const CloseSeason& close) {
    if (!countedTournaments(database, close.classId, std::nullopt).next()) return;
    database.run("UPDATE tournaments SET season = ? WHERE class = ? AND season IS NULL AND state = 'over'",
                 presentSeason(database, close.classId), close.classId);
}

void write(Database& database, const DisownTournaments& disown) {
    database.run("UPDATE tournaments SET class = 0, name = 'Class tournament' WHERE class = ?", disown.classId);
}

std::vector<WeeklyRow> readWeeklyTournaments(Database& database) {
    std::vector<WeeklyRow> all;
    for (Query rows = database.query(
             R"(SELECT class, weekday, hour, minute, time_zone, last_start, name, organiser, format, rated, minutes,
                       rounds, planned_rounds, break_ms, created_at, ranked_by, opening_plies, tie_break_plies,
                       variant, time_s, increment_s
                FROM weekly_tournaments)");
         rows.next();) {
        auto& [model, time, lastStart] = all.emplace_back();
        rows.read(model.classId, time.weekday, time.hour, time.minute, time.timeZone, lastStart, model.name,
                  model.organiser, model.format, model.rated, model.minutes, model.rounds, model.plannedRounds,
                  model.rest, model.createdAt, model.rankedBy, model.openingPlies, model.tieBreakPlies);
        const Terms terms = rows.take<Terms>();
        model.variant = terms.variant;
        model.time = terms.time.value();
        model.admits = proto::Admits::People;
        model.botsOpeningPlies = model.openingPlies;
    }
    return all;
}

proto::Answer answerTo(Database& database, const SeasonQuery& query) {
    const int present = presentSeason(database, query.classId);
    proto::ClassTournamentsShown shown{.season = query.season.value_or(present), .seasons = present};
    if (shown.season > present) {
        return proto::Error{proto::ErrorCode::NotFound, phrase("no_such_season", "This class has had no such season.")};
    }
    const auto stored = shown.season < present ? query.season : std::nullopt;
    SeasonTable table;
    Query ids = countedTournaments(database, query.classId, stored);
    for (TournamentId id{}; ids.next(id); ++shown.counted) {
        table.add(placingsIn(database, id));
        if (shown.finished.size() == limits::kTournamentsOfAPage) continue;
        shown.finished.push_back(
            listedTournament(database, readTournament(database, id), query.viewer.account, query.viewer));
    }
    shown.table = table.linesOf(presentPupils(database, query.classId));
    return shown;
}

}  // namespace noughts::store
