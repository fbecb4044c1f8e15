#include "server/core/tournaments/requests/finding.hpp"

#include "server/core/accounts/names/profanity.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/checks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

TournamentViewer viewerOf(const Call& call) {
    return viewerOf(call.viewer, call.connection.isOperator);
}

Attempt<Tournament*> liveTournament(Tournaments& tournaments, const Call& call, std::string_view code) {
    Tournament* live = tournaments.table.findByCode(code);
    if (live != nullptr && !viewerOf(call).maySee(live->row)) return refuse(noSuchTournament());
    return live;
}

Attempt<Membership> placeInClass(const Call& call, std::string_view classId) {
    const Membership* own = call.sender().membershipIn(classIdIn(classId));
    if (own != nullptr && followsClass(*own)) return *own;
    return noSuchClass();
}

Attempt<ClassId> classToOrganiseFor(const Call& call, std::string_view classId) {
    const Membership own = TRY(placeInClass(call, classId));
    if (own.role != proto::ClassRole::Teacher)
        return refuse(ErrorCode::Forbidden,
                      phrase("tournament_of_teachers", "Only this class's teachers can do that."));
    if (own.classArchived)
        return refuse(ErrorCode::Forbidden, phrase("restore_class_first", "This class is archived. Restore it first."));
    return own.classId;
}

Attempt<proto::TournamentShown> finishedTournament(Call& call, std::string_view code, int offset, int limit) {
    const TournamentQuery query{bareCode(code), offset, limit, viewerOf(call)};
    if (query.code.size() != kTournamentCodeLength) return refuse(noSuchTournament());
    return call.queryFor<proto::TournamentShown>(query);
}

Attempt<Tournament*> unfinishedTournament(Tournaments& tournaments, Call& call, std::string_view code) {
    Tournament* live = TRY(liveTournament(tournaments, call, code));
    if (live == nullptr) TRY(finishedTournament(call, code));
    return live;
}

Stop tournamentIsOver() {
    return refuse(ErrorCode::Forbidden,
                  phrase("tournament_over", "This tournament is over. You can still see its results."));
}

Stop noSuchEntrant() {
    return refuse(ErrorCode::NotFound,
                  phrase("not_in_standings", "Nobody in the standings has that name. Check its spelling."));
}

Attempt<std::string> tournamentName(const std::string& typed, NamedBy namedBy) {
    std::string name = typed.size() > kLongestTypedBytes ? typed : tidied(typed);
    if (codePoints(name) > limits::kLongestTournamentName || !isOneLine(name) || !hasLetterOrDigit(name)) {
        return refuse(ErrorCode::BadName, phrase("bad_tournament_name",
                                                 "Give the tournament a name of one line, with up to 60 characters."));
    }
    if (namedBy == NamedBy::Player && isProfane(name)) {
        return refuse(ErrorCode::BadName,
                      phrase("tournament_name_rude", "That name is not allowed here. Choose a friendlier one."));
    }
    return name;
}

void reportAdmin(Tournaments& tournaments, const Call& call, std::string_view deed, std::string_view code) {
    tournaments.hooks.adminIntervened(call.viewer, std::string(deed) + " the tournament " + shownCode(code));
}

}  // namespace noughts::core
