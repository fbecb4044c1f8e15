#include "server/core/games/checks.hpp"

#include <fmt/core.h>

#include "proto/games/playing.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/games/limits.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

Stop noSuchGame() {
    return refuse(ErrorCode::NotFound, phrase("no_such_game", "There is no such game. Check the link or the id."));
}

}  // namespace

Stop refuse(const match::Refusal& refusal) {
    return refuse(views::errorOf(refusal));
}

Attempt<Game*> anyGame(Games& games, Call& call, std::string_view id) {
    if (Game* found = games.table.findById(id)) return found;
    if (const auto number = games.table.numberOf(id)) TRY(call.load(*number));
    return noSuchGame();
}

Attempt<Game*> visibleGame(Games& games, Call& call, std::string_view id) {
    Game* game = TRY(anyGame(games, call, id));
    if (game->includes(call.viewer)) return game;
    TRY(checkMayBrowse(call));
    if (!game->isOpenTo(call.viewer) && !call.connection.isOperator) return noSuchGame();
    TRY(games.hooks.checkMaySee(*game));
    return game;
}

Attempt<Game*> ownGame(Games& games, Call& call, std::string_view id) {
    Game* game = TRY(anyGame(games, call, id));
    if (!game->isMovedBy(&call.sender())) return refuse(match::kNotAPlayer);
    return game;
}

Attempt<Game*> runningGame(Games& games, Call& call, std::string_view id) {
    Game* game = TRY(ownGame(games, call, id));
    if (game->isOver()) return refuse(match::kGameOver);
    return game;
}

bool isLegalNow(Games& games, const Connection& connection, const proto::Request& request) {
    const auto* move = request.as<proto::GameMove>();
    const Game* game = move != nullptr ? games.table.findById(move->gameId) : nullptr;
    if (game == nullptr) return false;
    const match::Sides sides = game->sidesOf(games.accounts.sessions.accountOf(connection));
    return game->match.judge(sides, move->ply, move->move) == match::Verdict::Play;
}

Attempt<rules::Variant> checkVariant(std::string_view name) {
    const auto parsed = rules::parseVariant(name);
    if (!parsed) return refuse(ErrorCode::BadVariant, parsed.error());
    return *parsed;
}

Attempt<std::vector<Cell>> checkOpening(const rules::Variant& variant, const std::optional<std::vector<Cell>>& moves) {
    if (!moves) return {};
    rules::Position position(variant);
    for (const Cell move : *moves) {
        const auto next = position.play(move);
        if (!next || next->outcome()) {
            return refuse(
                ErrorCode::IllegalMove,
                proto::malformed(
                    fmt::format("Move {} of \"moves\", [{}, {}], {}. Start from an unfinished position.",
                                position.ply() + 1, move.row, move.col, next ? "ends the game" : "is not legal"),
                    "moves"));
        }
        position = *next;
    }
    return *moves;
}

Attempt<std::string> checkGameName(const std::string& typed) {
    constexpr std::size_t kLongestGameName = 40;
    std::string name = typed.size() > kLongestTypedBytes ? typed : tidied(typed);
    if (codePoints(name) <= kLongestGameName && isOneLine(name)) return name;
    return refuse(ErrorCode::BadName,
                  phrase("bad_game_name", "Give the game a name of one line, with up to 40 characters."));
}

Attempt<> checkRated(const rules::Variant& variant, const Account* player) {
    if (!rules::hasRatings(variant)) {
        return refuse(ErrorCode::BadVariant,
                      phrase("cannot_be_rated", "This game has no ratings. Play it unrated, or choose another."));
    }
    if (player == nullptr || !player->isGuest()) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("guests_play_unrated", "Guests cannot play rated games. Sign up first."));
}

bool isStrict(const std::optional<proto::TimeControl>& time) {
    return time && std::holds_alternative<proto::Strict>(*time);
}

Attempt<> checkMayPlayAt(const std::optional<proto::TimeControl>& time, const Account* player) {
    if (!isStrict(time) || (player != nullptr && player->isBot())) return {};
    return refuse(
        ErrorCode::Forbidden,
        phrase("strict_limit_for_bots",
               "Only bots play under a strict limit for each move. People can play with a clock, or in quick mode."));
}

Attempt<> checkRoom(const Games& games, const Call& call, const Account& account) {
    if (games.table.hasRoomForAGame(account)) return {};
    return refuse(ErrorCode::TooMany,
                  &account == &call.sender()
                      ? phrase("too_many_games", "You have 100 unfinished games. Finish or resign one first.")
                      : phrase("other_has_too_many_games",
                               "The other player has too many unfinished games. Try again when one has ended."));
}

Attempt<> checkRoomByDays(const Games& games, const Call& call, const Terms& terms, const Account& account) {
    if (!isByDays(terms.time) || games.table.savedGamesOf(account).byDays < limits::kGamesByDays) return {};
    return refuse(
        ErrorCode::TooMany,
        &account == &call.sender()
            ? phrase("too_many_games_by_days", "You have 50 games by days. Finish one first, or play with a clock.")
            : phrase("other_has_too_many_games_by_days",
                     "The other player has too many games by days. Try again when one has ended."));
}

Attempt<> countNewGame(Call& call, std::size_t givenMoves) {
    return call.limit(limits::kNewGames, 1 + static_cast<int>(givenMoves / limits::kGivenMovesAsAGame));
}

}  // namespace noughts::core
