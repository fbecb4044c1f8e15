#include "tests/simulation/history.hpp"

#include "server/core/accounts/secrets.hpp"

namespace noughts::simulation {

void History::note(std::span<const core::Record> batch, store::Reader& reader) {
    const Overloaded read{
        [&](const core::AccountRow& row) { accounts_[row.id] = row; },
        [&](const core::GameRow& row) {
            if (const auto* link = linkIn(row.setup)) requireRunning(link->tournament);
            setups_[row.setup.number] = row.setup;
            uploads_.erase(row.setup.number);
            add(row.setup.number, false, reader);
        },
        [&](const core::UploadRow& row) { uploads_[row.game] = row; },
        [&](const core::SaveProgress& save) {
            if (save.progress.outcome) add(save.game, true, reader);
        },
        [&](const core::TournamentRow& row) {
            tournaments_[row.code] = row.id;
            states_[row.id] = row.state;
            if (row.isOver()) tournamentEnds_[row.id] = moments_.size();
        },
        [&](const core::EntrantRow& row) { entrants_[{row.tournament, row.number}].insert(row.account); },
        [&](const core::DropEntrant& drop) {
            for (const auto account : entrants_[{drop.tournament, drop.number}])
                left_.emplace(drop.tournament, account);
        },
        [&](const core::TokenRow& row) {
            holders_[row.digest] = row.account;
            ends_.try_emplace(row.digest, row.usedAt + std::chrono::days(90));
        },
        [&](const core::DropToken& drop) { ends_[drop.digest] = {}; },
        [&](const core::ChallengeRow& row) {
            ends_[core::digestOf(row.code)] = row.expiresAt;
            if (row.to) challengesTo_[row.to->id].push_back(core::digestOf(row.code));
        },
        [&](const core::DropChallengesTo& drop) {
            for (const core::Digest& code : challengesTo_[drop.recipient]) ends_[code] = {};
        },
        [&](const core::DropChallenge& drop) { ends_[core::digestOf(drop.code)] = {}; },
        [](const auto&) {}};
    for (const core::Record& record : batch) {
        classrooms_.note(record, reader);
        unbox(core::Records{}, read, record);
    }
}

void History::requireRunning(core::TournamentId tournament) const {
    require(!states_.contains(tournament) || states_.at(tournament) == proto::TournamentState::Running,
            "a game has started in a tournament that is not running");
}

void History::add(core::GameNumber game, bool isEnd, store::Reader& reader) {
    Moment moment{game, isEnd};
    for (const Side side : kSides) {
        const core::Seat& seat = setups_.at(game).seats[side];
        if (!accounts_.contains(seat.account)) accounts_[seat.account] = reader.load(seat.account).accounts.at(0).row;
        const core::AccountRow& account = accounts_[seat.account];
        const std::string& name = seat.computer || !seat.typedName.empty() ? seat.typedName : account.name;
        moment.sitters[side] = {account.kind, name, account.utcOffsetMin, account.houseLevel.has_value()};
    }
    lastMoments_[{game, isEnd}] = moments_.size();
    moments_.push_back(std::move(moment));
}

void History::noteDate(core::Timestamp date) {
    latest_ = std::max(latest_, date);
    if (std::exchange(today_, dayOf(date)) == dayOf(date)) return;
    if (!visited_.insert(today_).second) revisited_.insert(today_);
}

std::vector<const Moment*> History::moments() const {
    std::vector<const Moment*> standing;
    for (const Moment& moment : moments_) {
        if (&moments_[lastMoments_.at({moment.game, moment.isEnd})] == &moment) standing.push_back(&moment);
    }
    return standing;
}

core::AccountId History::holderOf(const std::string& token) const {
    const auto found = holders_.find(core::digestOf(token));
    require(found != holders_.end(), "a token was given out before it was stored");
    return found->second;
}

bool History::mayHaveLeft(core::AccountId account, const std::string& code) const {
    return tournaments_.contains(code) && left_.contains({tournaments_.at(code), account});
}

bool History::mayBeGone(const std::string& code) const {
    const auto found = ends_.find(core::digestOf(code));
    return found != ends_.end() && found->second <= latest_;
}

}  // namespace noughts::simulation
