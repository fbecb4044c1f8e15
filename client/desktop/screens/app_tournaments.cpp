// How a tournament reaches the player, whatever is on the screen.

#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/tournaments/wording.hpp"

namespace noughts::desktop {

void App::showTournament(const std::string& code) {
    stack({playScreen, tournamentsScreen});
    open(tournamentScreen(*this, code));
}

void App::playInTournament(const std::string& code, const std::string& gameId) {
    if (dueGame_ && dueGame_->gameId == gameId) dueGame_.reset();
    stack({playScreen, tournamentsScreen});
    screens_.push_back(tournamentScreen(*this, code));
    open(gameScreen(*this, gameId));
    sound("start");
}

void App::noteDueGame(const proto::Game& game) {
    const TournamentGame due{game.tournament->code.value_or(""), game.id};
    dueGame_ = due;
    if (!occupied()) return openDueGame();
    // The top bar tells of it. A question would cover a board whose clock runs.
    if (dialog_ || screens_.back()->showsAClock()) return;
    screens_.back()->leave(false, [this, due] { playInTournament(due.code, due.gameId); });
}

bool App::occupied() const {
    return screens_.back()->mustNotBeReplaced() || (dialog_ && dialog_->mustNotBeReplaced());
}

void App::openDueGame() {
    if (!dueGame_ || occupied()) return;
    const TournamentGame due = *dueGame_;
    playInTournament(due.code, due.gameId);
}

void App::rejoin() {
    dueGame_.reset();
    // Asked after the front screen's own requests, so that it knows by then whether its game has ended meanwhile.
    session.ask(proto::GameList{}, [this](const proto::Answer& answer) {
        const auto* listed = answer.as<proto::GamesListed>();
        if (listed == nullptr) return;
        for (const proto::OwnGame& own : listed->games) {
            if (own.game.tournament) hear(proto::GameStarted{own});
        }
    });
    if (std::exchange(wasReady_, true) || screens_.size() > 1) return;
    session.ask(proto::TournamentMine{}, [this](const proto::Answer& answer) {
        const auto* mine = answer.as<proto::TournamentsPage>();
        if (mine == nullptr || screens_.size() > 1 || dialog_) return;
        const auto entered = std::ranges::find_if(mine->tournaments, takesPart, &proto::ListedTournament::entry);
        if (entered != mine->tournaments.end()) showTournament(entered->code.value_or(""));
    });
}

bool App::hearOfTournament(const sdk::Event& event) {
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        const bool due = started->own.game.tournament && !started->own.you.empty();
        if (due) noteDueGame(started->own.game);
        return due;
    }
    if (const auto* over = std::get_if<proto::GameOver>(&event)) {
        if (dueGame_ && dueGame_->gameId == over->gameId) dueGame_.reset();
    } else if (const auto* changed = std::get_if<proto::TournamentStateChanged>(&event)) {
        if (changed->state == proto::TournamentState::Over) notify(tr("The tournament is over."));
        if (changed->state == proto::TournamentState::Paused)
            notify(tr("The tournament is paused. Running games go on."));
    } else if (const auto* own = std::get_if<proto::TournamentEntryChanged>(&event); own != nullptr && own->entry) {
        const proto::EntrantStatus status = own->entry->status;
        if (status == proto::EntrantStatus::Idle)
            notify(tr("You missed a game. To play on, join the tournament again."));
        if (status == proto::EntrantStatus::Removed) notify(tr("You were removed from the tournament."));
    }
    return false;
}

}  // namespace noughts::desktop
