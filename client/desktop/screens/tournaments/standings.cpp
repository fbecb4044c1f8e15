#include "client/desktop/screens/tournaments/standings.hpp"

#include <array>

#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/tournaments/wording.hpp"

namespace noughts::desktop {

namespace {

constexpr std::array kFigureWidths{54, 54, 54, 54, 72};

View standingsLine(const View& rank, View name, const std::vector<Words>& figures, bool header) {
    View all = row({rank, name.grow()}).gap(6).pad(10, 0).height(header ? 22 : 38);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        all.add(
            words({figures[index], header ? 15.0 : 18.0, index == 0 && !header, header ? kQuiet : kText, true, true})
                .width(kFigureWidths.at(index)));
    }
    return all;
}

/// The figure that a player is ranked by.
Words meritOf(const proto::Tournament& tournament, const proto::Entrant& entrant) {
    if (tournament.rankedBy == proto::RankedBy::Points) return figureOf(entrant.score);
    return asIs(entrant.strength ? std::to_string(*entrant.strength) : "–");
}

View entrantLine(const proto::Tournament& tournament, const proto::Entrant& entrant, bool own) {
    std::vector<Words> figures{meritOf(tournament, entrant), figureOf(entrant.tally.wins),
                               figureOf(entrant.tally.draws), figureOf(entrant.tally.losses)};
    if (tournament.format == proto::TournamentFormat::Swiss) figures.push_back(figureOf(entrant.buchholz.value_or(0)));
    const Words remark = own ? trIn("beside a name in the standings", "you") : remarkOn(entrant.status);
    // Before anyone has scored, all share the first place.
    const View rank = tournament.standings.front().score > 0 ? rankBadge(entrant.rank) : icon("person", 22).width(22);
    const View name = row({strong(asIs(entrant.name)).grow(), aside(remark)});
    View line = standingsLine(row({rank}).middle().width(48), name, figures, false).fill(kWell, 12);
    return own ? line.fill(kWarmWell, 12).ring(kGold, 2) : line;
}

bool hasPodium(const proto::Tournament& tournament) {
    return tournament.state == proto::TournamentState::Over && !tournament.standings.empty() &&
           tournament.standings.front().score > 0;
}

}  // namespace

View standingsView(const proto::TournamentShown& shown, std::size_t& page) {
    const proto::Tournament& tournament = shown.tournament;
    const auto& all = tournament.standings;
    if (all.empty()) return prose(tr("Nobody has joined.")).pad(20, 60);
    const std::size_t rows = hasPodium(tournament) ? 4 : 8;
    const std::size_t last = (all.size() - 1) / rows;
    page = std::min(page, last);

    std::vector<Words> headings{tournament.rankedBy == proto::RankedBy::Points ? tr("Score") : tr("Elo"),
                                trIn("a number of games", "Won"), trIn("a number of games", "Drew"),
                                trIn("a number of games", "Lost")};
    if (tournament.format == proto::TournamentFormat::Swiss) headings.emplace_back(tr("Tie-break"));
    View table =
        column({standingsLine(
                   column().width(48),
                   aside(tr("{count, plural, one {# player} other {# players}}", {{"count", tournament.players}})),
                   headings, true)})
            .gap(4);
    bool missing = shown.entry && shown.entry->status != proto::EntrantStatus::Removed;
    for (std::size_t i = page * rows; i < std::min(all.size(), (page + 1) * rows); ++i) {
        const bool own = shown.entry && shown.entry->number == all[i].number;
        missing = missing && !own;
        table.add(entrantLine(tournament, all[i], own));
    }
    if (missing) table.add(column().height(2)).add(entrantLine(tournament, *shown.entry, true));
    const bool cut = page == last && tournament.players > std::ssize(all);
    return column({table, aside(tr("The browser shows the rest."), true).when(cut),
                   pager(page > 0 ? Action([&page] { --page; }) : nullptr,
                         page < last ? Action([&page] { ++page; }) : nullptr)})
        .gap(8);
}

View podiumView(const proto::Tournament& tournament) {
    if (!hasPodium(tournament)) return {};
    View steps = grid(3);
    for (const std::size_t place : {1U, 0U, 2U}) {
        if (place >= tournament.standings.size()) {
            steps.add(column());
            continue;
        }
        const proto::Entrant& entrant = tournament.standings[place];
        const int rank = std::clamp(entrant.rank, 1, 3);
        View step = words({ordinal(rank), 24, true, kInk, true}).height(106 - 22 * rank).fill(kMedals[rank - 1], 14);
        steps.add(column({spacer(), icon("trophy", 34).when(rank == 1),
                          words({asIs(entrant.name), 19, true, kText, true, true}), step})
                      .gap(2));
    }
    const Words others = beyondThePodium(tournament);
    return column({steps, aside(others, true).when(!others.empty())}).gap(4);
}

}  // namespace noughts::desktop
