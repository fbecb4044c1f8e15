// Leaderboards, profiles and histories. Each request only becomes a question here.

#include "proto/service/export.hpp"
#include "server/core/admission.hpp"
#include "server/core/boards.hpp"
#include "server/core/call.hpp"
#include "server/core/house_bots.hpp"
#include "server/core/names.hpp"
#include "server/core/profile.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

constexpr int kEntriesOfAPage = 50;
constexpr int kGamesOfAPage = 20;
constexpr int kGamesOfAnExportPage = 100;

ByName byName(const std::string& typed) {
    return {nameKey(typed).value_or("")};
}

Step<Who> namedOrSender(const Call& call, const std::optional<std::string>& name) {
    if (name) {
        const bool isOwn = call.viewer != nullptr && call.viewer->row.nameKey == byName(*name).nameKey;
        if (auto allowed = checkMayBrowse(call); !allowed && !isOwn) return stop(allowed.error());
        // A house bot has a profile before its first game.
        if (call.world.isWritable()) std::ignore = houseBotNamed(call.world, byName(*name).nameKey);
        return byName(*name);
    }
    if (call.connection.account != nullptr) return call.sender().row.id;
    return stop(refusal(ErrorCode::NotSignedIn, "Give a name, or sign in to see your own."));
}

Step<Board> boardFor(const proto::LeaderboardGet& request, Timestamp now) {
    std::optional<rules::Variant> variant;
    if (request.variant && request.board != proto::Ranking::Daily) {
        const auto terms = Call::terms(*request.variant, std::nullopt);
        if (!terms) return stop(terms.error());
        variant = terms->variant;
    }
    if (request.board == proto::Ranking::Rating && !rules::hasRatings(variant.value())) {
        return stop(refusal(ErrorCode::BadVariant, "This game has no ratings. Ask for its points instead."));
    }
    return boardAskedFor(request, variant, now);
}

void addOwnData(proto::OwnData& data, World& world, const Account& account, const std::vector<Account*>& bots) {
    data.profile = profileOf(account.row, account.standing, world.now.date);
    data.utcOffsetMin = account.row.utcOffsetMin;
    if (!account.formerName.name.empty()) data.formerName = account.formerName.name;
    data.stars = account.standing.row.stars;
    data.settings = account.preferences.settings;
    data.mark = account.preferences.mark;
    data.challenges = openChallengesOf(world, account);
    data.unfinishedGames = unfinishedGamesOf(world, account);
    for (const TokenRow& token : account.tokens) data.tokensUsedAt.push_back(token.usedAt);
    for (const Account* bot : bots) data.bots.push_back(userOf(*bot));
}

}  // namespace

Handled handle(Call& call, const proto::LeaderboardGet& request) {
    const auto board = boardFor(request, call.world.now.date);
    if (!board) return board.error();
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    BoardQuestion question{*board, request.board, request.limit.value_or(kEntriesOfAPage), {}};
    if (*cursor) question.place = **cursor;
    if (request.around) question.place = byName(*request.around);
    if (request.search) question.place = NamesStartingWith{byName(*request.search).nameKey};
    return call.browse(std::move(question));
}

Handled handle(Call& call, const proto::UserGet& request) {
    const auto who = namedOrSender(call, request.name);
    if (!who) return who.error();
    const auto versus = namedOrSender(call, request.versus);
    if (!versus && request.versus) return versus.error();
    return call.browse(ProfileQuestion{*who, versus ? std::optional(*versus) : std::nullopt, call.world.now.date});
}

Handled handle(Call& call, const proto::UserGames& request) {
    const auto who = namedOrSender(call, request.name);
    if (!who) return who.error();
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    const bool puzzles = request.puzzles.value_or(false);
    const Account* asker = call.viewer;
    return call.browse(GamesQuestion{*who, request.limit.value_or(kGamesOfAPage), *cursor, !puzzles, puzzles,
                                     asker != nullptr ? std::optional(asker->row.id) : std::nullopt,
                                     call.world.now.date, !puzzles && request.practice == true});
}

Handled handle(Call& call, const proto::UserRatingHistory& request) {
    const auto who = namedOrSender(call, request.name);
    if (!who) return who.error();
    const auto terms = Call::terms(request.variant, std::nullopt);
    if (!terms) return terms.error();
    return call.browse(RatingHistoryQuestion{*who, terms->variant});
}

Handled handle(Call& call, const proto::UserTournaments& request) {
    const auto who = namedOrSender(call, request.name);
    if (!who) return who.error();
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    const auto asker = call.viewer != nullptr ? std::optional(call.viewer->row.id) : std::nullopt;
    return call.browse(UserTournamentsQuestion{*who, *cursor, asker, isAdmins(call)});
}

Handled handle(Call& call, const proto::AccountExport& request) {
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    const auto bots = call.botsOf(call.sender());
    if (!bots) return bots.error();
    const AccountId own = call.sender().row.id;
    Handled answer = call.browse(ExportQuestion{{.who = own,
                                                 .limit = kGamesOfAnExportPage,
                                                 .cursor = *cursor,
                                                 .puzzles = true,
                                                 .asker = own,
                                                 .practice = true}});
    if (auto* exported = answer ? answer->as<proto::Export>() : nullptr; exported != nullptr && exported->account) {
        addOwnData(*exported->account, call.world, call.sender(), *bots);
    }
    return answer;
}

}  // namespace noughts::core
