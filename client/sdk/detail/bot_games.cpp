#include "client/sdk/detail/bot_games.hpp"

#include <algorithm>

#include "client/sdk/detail/thinker.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::sdk {

namespace {

Side sideIn(const proto::OwnGame& own) {
    return own.you.front();
}

std::string spelt(const Move& move) {
    const auto numbers = [](Cell cell) { return std::to_string(cell.row) + ", " + std::to_string(cell.col); };
    return '[' + numbers(move.cell()) + (move.to ? ", " + numbers(*move.to) : "") + ']';
}

std::string introduction(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    if (game.puzzle) return "a puzzle of par " + std::to_string(game.puzzle->par) + '.';
    const proto::Player& opponent = game.players[other(sideIn(own))];
    return (game.rated ? "rated " : "") + game.variant + " as " + (sideIn(own) == Side::X ? "X" : "O") + " against " +
           opponent.nickname.value_or(opponent.user.name) + '.';
}

std::string verdict(const proto::OwnGame& own) {
    const Outcome outcome = own.game.result->outcome;
    if (outcome.reason == Reason::Aborted) return "aborted.";
    std::string text = "drawn";
    if (outcome.winner) text = outcome.winner == sideIn(own) ? "won" : "lost";
    text += " (" + std::string(proto::nameOf(outcome.reason)) + ").";
    if (own.game.result->worth == proto::Worth::Nothing) return text + " It counts for nothing.";
    if (const auto& ratings = own.game.ratings) {
        const proto::SeatRating& before = (*ratings)[sideIn(own)];
        text += " Rating " + std::to_string(before.rating + before.change.value_or(0)) + '.';
    }
    return text;
}

}  // namespace

BotGames::BotGames(Loop& loop, Client& client, Chooser choose, Chooser solve, Log log)
    : loop_(&loop), client_(&client), choose_(std::move(choose)), solve_(std::move(solve)), log_(std::move(log)) {}

BotGames::~BotGames() {
    // All are told before any is waited for.
    for (auto& [id, playing] : games_) playing.thinker->dismiss();
}

void BotGames::hear(const Event& event) {
    if (const auto* connected = std::get_if<Connected>(&event); connected != nullptr && connected->signedIn) {
        return takeUp(connected->signedIn->games);
    }
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) return add(started->own);
    for (auto& [id, playing] : games_) {
        if (!follow(playing.own.game, event)) continue;
        return playing.own.game.result ? leave(id, verdict(playing.own)) : consider(playing);
    }
}

bool BotGames::hasClock() const {
    return std::ranges::any_of(games_, [](const auto& each) { return isRealTime(each.second.own.game.time); });
}

void BotGames::takeUp(const std::vector<proto::OwnGame>& games) {
    std::vector<std::string> gone;
    gone.reserve(games_.size());
    for (const auto& [id, playing] : games_) gone.push_back(id);
    for (const auto& own : games) {
        std::erase(gone, own.game.id);
        add(own);
    }
    for (const auto& id : gone) leave(id, "ended while the connection was lost.");
}

void BotGames::add(const proto::OwnGame& own) {
    if (own.you.empty() || (own.game.puzzle && !solve_)) return;
    const std::string& id = own.game.id;
    Playing& playing = games_[id];
    playing.own = own;
    if (!playing.thinker) {
        playing.thinker = std::make_unique<Thinker>(
            own.game.puzzle ? solve_ : choose_, [this, id](int ply, Result<Move, std::string> choice) {
                loop_->post([this, id, ply, choice = std::move(choice)] { play(id, ply, choice); });
            });
        log_("Game " + id + ": " + introduction(own));
    }
    if (playing.resigning) client_->ask(proto::GameResign{id});
    consider(playing);
}

void BotGames::leave(const std::string& id, const std::string& why) {
    log_("Game " + id + ": " + why);
    std::erase_if(dismissed_, [](const auto& thinker) { return thinker->hasFinished(); });
    dismissed_.push_back(std::move(games_.extract(id).mapped().thinker));
    dismissed_.back()->dismiss();
}

void BotGames::consider(Playing& playing) {
    const proto::Position& position = playing.own.game.position;
    if (playing.resigning || !position.turn || std::ranges::count(playing.own.you, *position.turn) == 0) return;
    if (std::exchange(playing.askedPly, position.ply) != position.ply) playing.thinker->think(playing.own.game);
}

void BotGames::play(const std::string& id, int ply, const Result<Move, std::string>& choice) {
    const auto found = games_.find(id);
    if (found == games_.end() || found->second.own.game.position.ply != ply) return;
    Playing& playing = found->second;
    if (!choice) return resign(playing, choice.error());
    const proto::Position& position = playing.own.game.position;
    if (std::ranges::count(position.legal, *choice) == 0) {
        return resign(playing, "The move " + spelt(*choice) + " is not legal.");
    }
    client_->ask(proto::GameMove{id, ply, *choice});
}

void BotGames::resign(Playing& playing, const std::string& why) {
    log_("Game " + playing.own.game.id + ": resigning. " + why);
    playing.resigning = true;
    client_->ask(proto::GameResign{playing.own.game.id});
}

}  // namespace noughts::sdk
