#include "client/cli/match/referee.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/play/notation.hpp"

namespace noughts::cli {

namespace {

constexpr proto::Millis kRefereeTick{25};

}  // namespace

Referee::Referee(const MatchPlan& plan, const std::vector<Entry>& entries, Schedule schedule,
                 const std::filesystem::path& logs, const std::stop_token& stop)
    : plan_(&plan),
      schedule_(std::move(schedule)),
      stop_(stop),
      server_(stop),
      setting_{&loop_,
               server_.address(),
               logs,
               plan.stall,
               [this] {
                   for (const GameNumber number : begunGames()) judge(number);
                   advance();
               },
               [this](std::size_t bot, const sdk::Event& event) { hear(bot, event); }} {
    const std::vector<std::string> tokens = enrolBots(server_.address(), entries.size());
    for (std::size_t bot = 0; bot < entries.size(); ++bot) bots_.emplace_back(setting_, bot, entries[bot], tokens[bot]);
}

// All are asked before any is waited for.
Referee::~Referee() {
    for (Contestant& bot : bots_) bot.stop();
}

void Referee::run(OnGame onGame) {
    onGame_ = std::move(onGame);
    tick();
    loop_.runUntil([this] { return !goesOn_ || (schedule_.next() == nullptr && games_.empty()); });
    checkTheField();
}

void Referee::checkTheField() const {
    const auto out = std::ranges::find_if(bots_, &Contestant::isOut);
    const auto left = std::ssize(bots_) - std::ranges::count_if(bots_, &Contestant::isOut);
    if (left < 2 || (plan_->isGauntlet && out == bots_.begin()))
        throw Failure(fmt::format("Too few bots could be started. {} could not. {}", out->name(), out->whyOut()));
}

std::vector<Referee::GameNumber> Referee::begunGames() const {
    std::vector<GameNumber> numbers;
    for (const auto& [number, running] : games_) {
        if (running.hasBegun()) numbers.push_back(number);
    }
    return numbers;
}

void Referee::tick() {
    if (stop_.stop_requested()) throw Failure("The match was interrupted.");
    if (const auto ending = server_.process().ending()) throw Failure("The private server " + *ending + '.');
    std::vector<GameNumber> numbers = begunGames();
    std::ranges::sort(numbers, {}, [this](GameNumber number) { return games_.at(number).turnBeganAt(); });
    for (const GameNumber number : numbers) checkPlayers(number);
    advance();
    ticker_.start(kRefereeTick, [this] { tick(); });
}

void Referee::advance() {
    for (std::size_t bot = 0; bot < bots_.size(); ++bot) tend(bot);
    while (goesOn_ && !stop_.stop_requested() && schedule_.next() != nullptr && std::ssize(games_) < *plan_->atOnce &&
           startNext())
        schedule_.advance();
}

void Referee::tend(std::size_t bot) {
    const bool isNext = schedule_.next() != nullptr && schedule_.next()->has(bot);
    bots_[bot].tend(std::ranges::any_of(games_, [&](const auto& each) { return each.second.fixture().has(bot); }),
                    isNext);
    if (!isNext || !bots_[bot].isOff()) return;
    std::vector<std::size_t> running;
    for (std::size_t another = 0; another < bots_.size(); ++another) {
        if (!bots_[another].isOff() && !bots_[another].isOut()) running.push_back(another);
    }
    bots_[bot].start(running);
}

/// False if the next game must wait for a bot.
bool Referee::startNext() {
    const Fixture& fixture = *schedule_.next();
    Contestant& x = bots_[fixture.bots.x];
    Contestant& o = bots_[fixture.bots.o];
    if (!(x.isReady() || x.isOut()) || !(o.isReady() || o.isOut())) return false;
    RunningGame running(*plan_, fixture, {x.name(), o.name()});
    if (x.isOut() || o.isOut()) {
        // A game for which neither bot is there counts for neither.
        if (x.isOut() != o.isOut()) forfeitUnplayed(std::move(running), x.isOut() ? Side::X : Side::O);
        return true;
    }
    const GameNumber number = ++started_;
    games_.emplace(number, std::move(running));
    x.beginGame();
    o.beginGame();
    const proto::ChallengeCreate challenge{
        .variant = plan_->variant, .time = plan_->time, .side = proto::SideChoice::X, .moves = fixture.opening};
    x.seat().ask(challenge, [this, &o, number](const auto& made) {
        o.seat().ask(proto::ChallengeAccept{orFail(made).code},
                     [this, number](const auto& accepted) { games_.at(number).begin(orFail(accepted).gameId); });
    });
    return true;
}

void Referee::forfeitUnplayed(RunningGame game, Side absent) {
    // Such games would pass for proof.
    if (plan_->stopsWhenSure) checkTheField();
    Forfeit forfeit{absent, Fault::NoStart, at(game, absent).whyOut()};
    goesOn_ = onGame_(std::move(game).finished(std::move(forfeit)));
}

// A game is followed on the seat of O, which accepted it, so that the reply comes before the game's events.
void Referee::hear(std::size_t bot, const sdk::Event& event) {
    if (const auto* lost = std::get_if<sdk::Disconnected>(&event))
        throw Failure("The private server failed. " + lost->message);
    for (auto& [number, running] : games_) {
        if (running.fixture().bots.o != bot || !running.hear(event)) continue;
        const std::size_t before = games_.size();
        judge(number);
        if (games_.size() < before) advance();
        return;
    }
}

/// Finishes the game if it has a result or an illegal move.
void Referee::judge(GameNumber number) {
    RunningGame& running = games_.at(number);
    if (auto forfeit = illegalMoveIn(running)) return finish(number, std::move(forfeit));
    if (running.game().result) finish(number, forfeitBehind(running));
}

std::optional<Forfeit> Referee::illegalMoveIn(RunningGame& running) {
    for (const Side side : kSides) {
        for (const sdk::SentMove& attempt : at(running, side).process().suspectsIn(running.game().id)) {
            if (auto forfeit = running.judge(side, attempt)) return forfeit;
        }
    }
    return std::nullopt;
}

/// What lies behind a result that the server has given, unless the game was played out.
std::optional<Forfeit> Referee::forfeitBehind(const RunningGame& running) {
    const auto [winner, reason] = running.game().result->outcome;
    const auto move = running.game().moves.size() + 1;
    if (reason == Reason::Aborted) {
        for (const Side side : kSides) {
            if (at(running, side).process().hasAborted(running.game().id))
                return forfeitOf(running, side, Fault::Aborting, "It sent game.abort.");
        }
        return forfeitOf(running, running.lastToMove(), Fault::Stall,
                         "It made no first move in the 30 s that the rules allow.");
    }
    if (reason == Reason::Resign)
        return forfeitOf(running, other(*winner), Fault::Resigning, fmt::format("It resigned at move {}.", move));
    if (reason != Reason::Timeout && reason != Reason::Abandoned) return std::nullopt;
    return forfeitOf(running, other(*winner), Fault::Timeout,
                     fmt::format("Its time ({}) ran out at move {}.", nameOf(plan_->time), move));
}

void Referee::checkPlayers(GameNumber number) {
    const RunningGame& running = games_.at(number);
    for (const Side side : {running.lastToMove(), other(running.lastToMove())}) {
        if (!at(running, side).process().child().ending()) continue;
        at(running, side).retire();
        // Its last move may have ended the game, which is known by the pong.
        const auto conclude = [this, number, bot = running.fixture().bots[side]](const auto& /*reply*/) {
            if (games_.contains(number)) endGamesOf(bot);
        };
        return at(running, Side::O).seat().ask(proto::Ping{}, conclude);
    }
    // The server keeps a strict limit, which may be the longer one.
    if (std::holds_alternative<proto::Strict>(plan_->time) || now() - running.turnBeganAt() <= plan_->stall) return;
    finish(number, forfeitOf(running, running.lastToMove(), Fault::Stall,
                             fmt::format("It did not make move {} within {} s. --stall allows longer.",
                                         running.game().moves.size() + 1, plan_->stall.count())));
}

/// The game that has waited longest for its move comes first, as it most likely crashed over that one.
void Referee::endGamesOf(std::size_t crashed) {
    std::vector<GameNumber> numbers = begunGames();
    std::erase_if(numbers, [&](GameNumber number) { return !games_.at(number).fixture().has(crashed); });
    std::ranges::sort(numbers, {}, [&](GameNumber number) {
        const RunningGame& running = games_.at(number);
        return std::pair{running.fixture().bots[running.lastToMove()] != crashed, running.turnBeganAt()};
    });
    for (const GameNumber number : numbers) {
        const RunningGame& running = games_.at(number);
        finish(number, forfeitOf(running, running.fixture().sideOf(crashed), Fault::Crash, ""));
    }
}

/// Adds what the bot has printed. A bot that is late because it has ended has crashed.
Forfeit Referee::forfeitOf(const RunningGame& running, Side side, Fault fault, const std::string& cause) {
    BotProcess& process = at(running, side).process();
    if (const auto ending = process.child().ending(); ending && fault != Fault::Resigning) {
        // It may have been on its way out when the game was made.
        const Instant since = running.madeAt() - (2 * kGraceToEnd);
        return {side, Fault::Crash, fmt::format("It {}.{}", *ending, process.evidenceSince(since))};
    }
    return {side, fault, cause + process.evidenceSince(running.madeAt(), running.game().id)};
}

void Referee::finish(GameNumber number, std::optional<Forfeit> forfeit) {
    RunningGame running = std::move(games_.extract(number).mapped());
    if (forfeit) {
        Contestant& loser = at(running, forfeit->side);
        if (!running.game().result) loser.seat().ask(proto::GameResign{running.game().id});
        if (forfeit->fault != Fault::Resigning) loser.retire();
        // One crash or stall costs one game, however many it takes with it.
        if ((forfeit->fault == Fault::Crash || forfeit->fault == Fault::Stall) && !loser.breakDown()) {
            loser.process().note(fmt::format("Game {} is played again.", running.game().id));
            return schedule_.playAgain(running.fixture());
        }
        loser.process().note(fmt::format("Lost game {}. {}", running.game().id, forfeit->cause));
    }
    if (goesOn_) goesOn_ = onGame_(std::move(running).finished(std::move(forfeit)));
}

}  // namespace noughts::cli
