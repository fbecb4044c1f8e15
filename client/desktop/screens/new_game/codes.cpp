// Where a typed code leads.

#include "client/sdk/codes.hpp"

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

/// With a character missing, a tournament's code looks like an invitation's, so neither is blamed alone.
template <class Fields>
OnAnswer expectingCode(Requests& requests, std::function<void(const Fields&)> found) {
    requests.problem.clear();
    return requests.guarded([&requests, found = std::move(found)](const proto::Answer& answer) {
        const auto* error = answer.as<proto::Error>();
        if (error == nullptr) return found(answer.get<Fields>());
        requests.problem = error->code == proto::ErrorCode::NotFound
                               ? "No tournament or open invitation has that code. Is a character missing?"
                               : error->message;
    });
}

}  // namespace

void followCode(App& app, Requests& requests, const std::string& typed) {
    const std::string code = sdk::codeIn(typed);
    if (code.empty()) return void(requests.problem = "Type the letters and digits that you were given.");
    if (sdk::isTournamentCode(code)) {
        return app.session.ask(
            proto::TournamentGet{.code = code, .limit = 0},
            expectingCode<proto::TournamentShown>(requests, [&app, code](const auto&) { app.showTournament(code); }));
    }
    const auto lead = [&app, &requests](const proto::ChallengeFound& found) {
        if (found.challenge && !found.challenge->yours) return app.popUp(challengeDialog(app, *found.challenge));
        found.gameId ? app.play(*found.gameId)
                     : void(requests.problem = "That is your own invitation. Give its code to a friend.");
    };
    app.session.ask(proto::ChallengeGet{code}, expectingCode<proto::ChallengeFound>(requests, lead));
}

}  // namespace noughts::desktop
