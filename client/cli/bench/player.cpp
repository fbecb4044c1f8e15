#include "client/cli/bench/player.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace noughts::cli::bench {

namespace {

constexpr std::chrono::seconds kLongestStart{30};

/// Stands for an opponent's name, and is nobody's.
constexpr auto kTheComputer = "(computer)";

sdk::Options withToken(sdk::Options server, const std::string& token) {
    server.token = token;
    return server;
}

}  // namespace

Player::Player(Context& context, const Account& account, std::function<void(Player&)> seek)
    : context_(&context),
      name_(account.name),
      seek_(std::move(seek)),
      client_(context.loop, withToken(context.plan.server, account.secret)),
      timer_(context.loop) {
    client_.onEvent([this](const sdk::Event& event) { std::visit([this](const auto& each) { hear(each); }, event); });
}

void Player::challenge(Player& opponent, bool rated) {
    await(opponent.name_);
    opponent.await(name_);
    const auto fail = [this, &opponent](std::string_view request, const sdk::Error& error) {
        context_->failed(request, error);
        giveUpWaiting();
        opponent.giveUpWaiting();
    };
    const Plan& plan = context_->plan;
    client_.ask(proto::ChallengeCreate{plan.variant, plan.time, rated}, [=, this, &opponent](const auto& made) {
        if (!made) return fail(proto::ChallengeCreate::kType, made.error());
        opponent.client_.ask(proto::ChallengeAccept{made->code}, [=, this, &opponent, code = made->code](auto taken) {
            if (taken) return;
            client_.ask(proto::ChallengeCancel{code});
            if (rated && taken.error().code == proto::ErrorCode::Forbidden) return challenge(opponent, false);
            fail(proto::ChallengeAccept::kType, taken.error());
        });
    });
}

void Player::playComputer() {
    againstComputer_ = true;
    await(kTheComputer);
    const Plan& plan = context_->plan;
    client_.ask(proto::GameCreate{plan.variant, plan.time, {}, {.computer = ai::Level::Hard}}, [this](auto made) {
        if (made) return;
        context_->failed(proto::GameCreate::kType, made.error());
        giveUpWaiting();
    });
}

void Player::addWatcher(Watcher& watcher) {
    watchers_.push_back(&watcher);
    if (times_) watcher.show(times_);
}

void Player::readLeaderboard(const std::function<void()>& done) {
    proto::LeaderboardGet request{.kind = proto::BoardKind::Bot};
    if (ranked_ && context_->pick(2) == 0) request.around = name_;
    client_.ask(std::move(request), [this, done, asked = now()](const sdk::Reply<proto::LeaderboardGet>& page) {
        page ? context_->waited(Wait::Read, asked) : context_->failed(proto::LeaderboardGet::kType, page.error());
        done();
    });
}

void Player::leave() {
    timer_.cancel();
    if (times_) client_.ask(proto::GameResign{times_->gameId});
}

void Player::hear(const sdk::Connected& event) {
    if (!event.signedIn) {
        unknown_ = true;
        return context_->fault("auth.resume: bad_credentials", "The server does not know " + name_ + '.');
    }
    connected_ = true;
    ++context_->connected;
    const auto& games = event.signedIn->games;
    if (times_ && std::ranges::none_of(games, [&](const auto& own) { return own.game.id == times_->gameId; })) {
        context_->forget(*std::exchange(times_, nullptr));
    }
    for (const proto::OwnGame& own : games) consider(own);
    if (context_->plan.arena)
        client_.ask(proto::TournamentJoin{context_->arena}, context_->checked<proto::TournamentJoin>());
    if (!isBusy() && !seeking_) rest();
}

void Player::hear(const sdk::Disconnected& event) {
    if (std::exchange(connected_, false)) --context_->connected;
    context_->lost(event);
}

void Player::hear(const proto::GameMoved& event) {
    if (!times_ || times_->gameId != event.gameId) return;
    if (event.by != side_) context_->heard(againstComputer_ ? Wait::Computer : Wait::Move, *times_, event);
    if (side_ == Side::X && context_->phase == Phase::Measuring) ++context_->tally.moves;
    think(event.position);
}

void Player::hear(const proto::GameOver& event) {
    if (!times_ || times_->gameId != event.gameId) return;
    context_->forget(*std::exchange(times_, nullptr));
    ranked_ = ranked_ || event.ratings;
    const Reason reason = event.result.outcome.reason;
    if (side_ == Side::X && reason != Reason::Line && reason != Reason::Full && reason != Reason::Count) {
        context_->fault(fmt::format("game over: {}", proto::nameOf(reason)),
                        "A game was not played out. The server was too slow or away, or --time is short for --think.");
    } else if (side_ == Side::X && context_->phase == Phase::Measuring) {
        ++context_->tally.games;
        if (event.ratings) ++context_->tally.ratedGames;
    }
    rest();
}

void Player::await(std::string opponent) {
    seeking_ = false;
    awaited_ = std::move(opponent);
    timer_.start(kLongestStart, [this] {
        context_->fault("no game", "A game had not started after 30 s.");
        giveUpWaiting();
    });
}

void Player::giveUpWaiting() {
    if (!std::exchange(awaited_, {}).empty()) rest();
}

void Player::consider(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    if (own.you.size() != 1) return;
    const proto::Player& opponent = game.players[other(own.you.front())];
    const bool ofTheArena = game.tournament && game.tournament->code == context_->arena;
    if (ofTheArena ? !times_ : awaited_ == (opponent.level ? kTheComputer : opponent.user.name)) {
        awaited_.clear();
        timer_.cancel();
        side_ = own.you.front();
        times_ = context_->timesOf(game.id);
        if (context_->phase == Phase::Ending) return leave();
        for (Watcher* watcher : watchers_) watcher->show(times_);
    }
    if (times_ && times_->gameId == game.id) return think(game.position);
    client_.ask(proto::GameResign{game.id});
}

void Player::think(const proto::Position& position) {
    // After a lost connection, the client itself repeats a move that was sent.
    if (position.turn != side_ || position.legal.empty() || times_->sent.contains(position.ply)) return;
    if (context_->phase == Phase::Ending) return;
    const Move move = position.legal[context_->pick(position.legal.size())];
    timer_.start(context_->pause(), [this, move, ply = position.ply] {
        times_->sent.emplace(ply, now());
        client_.ask(proto::GameMove{times_->gameId, ply, move}, context_->checked<proto::GameMove>());
    });
}

void Player::rest() {
    if (context_->plan.arena) return timer_.cancel();
    // The millisecond keeps a refusal from being asked for again in a busy loop.
    timer_.start(context_->pause() + std::chrono::milliseconds(1), [this] {
        if (!connected_ || context_->phase == Phase::Ending) return;
        seeking_ = true;
        seek_(*this);
    });
}

}  // namespace noughts::cli::bench
