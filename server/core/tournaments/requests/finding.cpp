#include "server/core/tournaments/finding.hpp"

#include "server/core/acts.hpp"
#include "server/core/names.hpp"
#include "server/core/profanity.hpp"
#include "server/core/secrets.hpp"
#include "server/core/text.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/lines.hpp"

namespace noughts::core {

Tournament* tournamentInMemory(World& world, std::string_view code) {
    const auto found = world.tournaments.byCode.find(bareCode(code));
    return found == world.tournaments.byCode.end() ? nullptr : found->second;
}

Step<proto::TournamentShown> finishedTournament(Call& call, std::string_view code, int offset, int limit) {
    TournamentQuestion question{bareCode(code), offset, limit, std::nullopt};
    if (question.code.size() != kTournamentCodeLength) return stop(noSuchTournament());
    if (call.viewer != nullptr) question.asker = call.viewer->row.id;
    Handled answer = call.browse(std::move(question));
    if (auto* shown = answer ? answer->as<proto::TournamentShown>() : nullptr) return std::move(*shown);
    return stop(std::move(answer));
}

Step<Tournament*> unfinishedTournament(Call& call, std::string_view code, proto::Answer ifOver) {
    if (Tournament* found = tournamentInMemory(call.world, code)) return found;
    const auto finished = finishedTournament(call, code);
    return stop(finished ? std::move(ifOver) : finished.error());
}

proto::Error tournamentIsOver() {
    return refusal(ErrorCode::Forbidden, "This tournament is over. You can still see its results.");
}

bool isAdmins(const Call& call) {
    return call.connection.isOperator || (call.viewer != nullptr && call.viewer->row.admin);
}

proto::Error noSuchEntrant() {
    return refusal(ErrorCode::NotFound, "Nobody in the standings has that name. Check its spelling.");
}

Step<std::string> tournamentName(const std::string& typed, NamedBy namedBy) {
    std::string name = typed.size() > kLongestTypedBytes ? typed : tidied(typed);
    if (codePoints(name) > limits::kLongestTournamentName || !isOneLine(name) || !hasLetterOrDigit(name)) {
        return stop(refusal(ErrorCode::BadName, "Give the tournament a name of one line, with up to 60 characters."));
    }
    if (namedBy == NamedBy::Player && isProfane(name)) {
        return stop(refusal(ErrorCode::BadName, "That name is not allowed here. Choose a friendlier one."));
    }
    return name;
}

void recordTournamentAct(Call& call, std::string_view deed, std::string_view code) {
    recordAct(call, proto::ActKind::Tournament, nullptr, fmt::format("{} the tournament {}", deed, shownCode(code)));
}

}  // namespace noughts::core
