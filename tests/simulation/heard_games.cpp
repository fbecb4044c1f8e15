#include "tests/simulation/heard_games.hpp"

namespace noughts::simulation {

namespace {

std::optional<BySide<std::optional<int>>> changesIn(const std::optional<BySide<proto::SeatRating>>& ratings) {
    if (!ratings) return std::nullopt;
    return {{ratings->x.change, ratings->o.change}};
}

}  // namespace

HeardGames::Heard& HeardGames::about(const std::string& id) {
    unchecked_.insert(id);
    return games_[id];
}

void HeardGames::noteMove(const std::string& id, int ply, const Move& move) {
    require(about(id).moves.try_emplace(ply, move).first->second == move, "game {} has two moves at ply {}", id, ply);
}

void HeardGames::shown(const proto::Game& game) {
    Heard& heard = about(game.id);
    require(game.position.ply >= heard.plies, "game {} went back from ply {} to {}", game.id, heard.plies,
            game.position.ply);
    heard.plies = 0;
    for (const Move& move : game.moves) noteMove(game.id, heard.plies++, move);
    require(!heard.outcome || (game.result && game.result->outcome == heard.outcome), "game {} has changed its result",
            game.id);
    if (!game.result) return;
    heard.outcome = game.result->outcome;
    heard.ratingChanges = changesIn(game.ratings);
}

void HeardGames::accepted(const proto::GameMove& move) {
    noteMove(move.gameId, move.ply, move.move);
}

void HeardGames::moved(const proto::GameMoved& moved) {
    Heard& heard = about(moved.gameId);
    require(moved.position.ply > heard.plies && !heard.outcome, "game {} reached ply {} twice, or after its end",
            moved.gameId, moved.position.ply);
    heard.plies = moved.position.ply;
    noteMove(moved.gameId, heard.plies - 1, moved.move);
}

void HeardGames::ended(const proto::GameOver& over) {
    Heard& heard = about(over.gameId);
    require(!heard.outcome, "game {} ended twice", over.gameId);
    heard.outcome = over.result.outcome;
    heard.ratingChanges = changesIn(over.ratings);
}

void HeardGames::check(Inspector& inspector, bool all) {
    if (all) {
        for (const auto& [id, heard] : games_) unchecked_.insert(id);
    }
    for (const std::string& id : std::exchange(unchecked_, {})) {
        const Heard& heard = games_.at(id);
        const auto stored = inspector.game(id);
        require(stored.has_value(), "lost: game {}", id);
        const auto& moves = stored->moves;
        for (const auto& [ply, move] : heard.moves) {
            require(ply < std::ssize(moves) && moves[ply] == move, "lost: the move at ply {} of game {}", ply, id);
        }
        if (!heard.outcome) continue;
        require(stored->result && stored->result->outcome == heard.outcome, "lost: the result of game {}", id);
        require(changesIn(stored->ratings) == heard.ratingChanges, "lost: the rating changes of game {}", id);
    }
}

}  // namespace noughts::simulation
