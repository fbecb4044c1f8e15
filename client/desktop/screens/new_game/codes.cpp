// Where a typed code leads.

#include "client/sdk/codes.hpp"

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

void followCode(App& app, Requests& requests, const std::string& typed) {
    const std::string code = sdk::codeIn(typed);
    if (code.empty()) return void(requests.problem = tr("Type the letters and digits that you were given."));
    // With a character missing, a tournament's code looks like an invitation's, so the message names both.
    const OnError failed = [&requests](const proto::Error& error) {
        const bool unknown = error.code == proto::ErrorCode::NotFound;
        requests.problem =
            unknown ? tr("No tournament or open invitation has that code. Is a character missing?") : reasonOf(error);
    };
    const auto show = [&app, code](const proto::TournamentShown&) { app.showTournament(code); };
    if (sdk::isTournamentCode(code)) return requests.ask(proto::TournamentGet{.code = code, .limit = 0}, show, failed);
    const auto lead = [&app, &requests](const proto::ChallengeFound& found) {
        if (found.challenge && !found.challenge->yours) return app.popUp(challengeDialog(app, *found.challenge));
        found.gameId ? app.play(*found.gameId)
                     : void(requests.problem = tr("That is your own invitation. Give its code to a friend."));
    };
    requests.ask(proto::ChallengeGet{code}, lead, failed);
}

}  // namespace noughts::desktop
