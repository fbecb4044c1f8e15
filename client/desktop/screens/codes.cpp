// Where a typed code leads.

#include "client/sdk/codes.hpp"

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

void followCode(App& app, Requests& requests, const std::string& typed) {
    const std::string code = sdk::codeIn(typed);
    if (code.empty()) return void(requests.problem = "Type the letters and digits that you were given.");
    if (sdk::isTournamentCode(code)) {
        return requests.ask(proto::TournamentGet{.code = code, .limit = 0},
                            [&app, code](const proto::TournamentShown&) { app.showTournament(code); });
    }
    requests.ask(proto::ChallengeGet{code}, [&app, &requests](const proto::ChallengeFound& found) {
        if (found.challenge && !found.challenge->yours) return app.popUp(challengeDialog(app, *found.challenge));
        found.gameId ? app.play(*found.gameId)
                     : void(requests.problem = "That is your own invitation. Give its code to a friend.");
    });
}

}  // namespace noughts::desktop
