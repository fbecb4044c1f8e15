#include "tests/simulation/heard_tournaments.hpp"

#include <algorithm>

#include "proto/tournaments/following.hpp"

namespace noughts::simulation {

HeardTournaments::Heard& HeardTournaments::about(const std::string& code) {
    unchecked_.insert(code);
    return tournaments_[code];
}

void HeardTournaments::reached(const std::string& code, proto::TournamentState state) {
    Heard& heard = about(code);
    const bool hasBegun = state != proto::TournamentState::Waiting;
    const bool isOver = state == proto::TournamentState::Over;
    require((hasBegun || !heard.hasBegun) && (isOver || !heard.isOver), "tournament {} went back to {}", code,
            proto::nameOf(state));
    heard.hasBegun = hasBegun;
    heard.isOver = isOver;
}

void HeardTournaments::shown(const proto::Tournament& tournament) {
    const std::string& code = tournament.code.value();
    reached(code, tournament.state);
    Heard& heard = about(code);
    require(std::exchange(heard.round, tournament.round) <= tournament.round, "tournament {} went back a round", code);
    require(tournament.round <= tournament.rounds.value_or(0), "tournament {} is past its last round", code);
    for (const proto::Entrant& entry : tournament.standings) {
        entered(code, entry);
        require(!heard.isOver || heard.finalRanks.try_emplace(entry.number, entry.rank).first->second == entry.rank,
                "the final standings of tournament {} have changed", code);
    }
}

void HeardTournaments::entered(const std::string& code, const proto::Entrant& entry) {
    Heard& heard = about(code);
    if (entry.status == proto::EntrantStatus::Removed) {
        heard.removed.insert(entry.number);
        return;
    }
    require(!heard.removed.contains(entry.number), "a removed player is back in tournament {}", code);
    require(std::exchange(heard.scores[entry.number], entry.score) <= entry.score,
            "lost: points of player {} in tournament {}", entry.number, code);
}

void HeardTournaments::check(Inspector& inspector, bool all) {
    if (all) {
        for (const auto& [code, heard] : tournaments_) unchecked_.insert(code);
    }
    // What the disk says is one more message, which must not contradict the others.
    for (const std::string& code : std::set(unchecked_)) {
        shown(inspector.ask<proto::TournamentShown>(proto::TournamentGet{code}).tournament);
    }
    unchecked_.clear();
}

}  // namespace noughts::simulation
