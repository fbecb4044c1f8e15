#include "client/desktop/play/table.hpp"

#include "client/desktop/play/terms.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::desktop {

namespace {

constexpr const char* kRematchEnded = "The offer of a rematch has ended.";

/// How long a move looks played before the server has confirmed it.
constexpr Seconds kLooksSent = 1;

/// Only the server says that time is out, so a clock that may be wrong shows at least this.
constexpr Seconds kLeastInDoubt = 1;

}  // namespace

Table::Table(Surroundings surroundings, std::string id)
    : around_(std::move(surroundings)), requests_(around_.session), id_(std::move(id)) {}

Table::~Table() {
    around_.session.ask(proto::GameUnwatch{id_});
}

bool Table::moves(Side side) const {
    return std::ranges::count(own_.you, side) > 0;
}

std::optional<Side> Table::mover() const {
    const auto turn = game().position.turn;
    return turn && moves(*turn) && !pending_ ? turn : std::nullopt;
}

std::optional<Side> Table::computerSide() const {
    for (const Side side : kSides) {
        if (game().players[side].user.kind == proto::Kind::Computer) return side;
    }
    return std::nullopt;
}

bool Table::atOneDevice() const {
    return !game().online && !computerSide() && !game().puzzle;
}

Seconds Table::left(proto::Millis sent, bool running) const {
    const Seconds whole = static_cast<double>(sent.count()) / 1000;
    const Seconds elapsed = running ? std::max(0.0, doubtedAt_.value_or(around_.now()) - clockReadAt_) : 0;
    return std::max(doubtedAt_ ? std::min(whole, kLeastInDoubt) : 0.0, whole - elapsed);
}

bool Table::clockRuns(Side side) const {
    return game().clock && game().clock->running && game().position.turn == side;
}

void Table::followConnection() {
    const Session& session = around_.session;
    missesEvents_ = missesEvents_ || !session.ready();
    if (!session.isCurrent() && !doubtedAt_) doubtedAt_ = around_.now();
    // A delay may or may not have given time back, and a snapshot settles that.
    const bool delayed = session.ready() && !session.isCurrent();
    if (std::exchange(delayed_, delayed) && session.isCurrent() && !missesEvents_) load();
}

Seconds Table::tick() {
    followConnection();
    const auto side = mover();
    const bool low = side && game().time && clockRuns(*side) && left(game().clock->left[*side]) < lowTime(*game().time);
    if (!std::exchange(warned_, low) && low) around_.sound("lowTime", 0);
    if (!pending_ || moment_.unsent) return kNever;
    moment_.unsent = !around_.session.isCurrent() || around_.now() >= moment_.movedAt + kLooksSent;
    return moment_.movedAt + kLooksSent;
}

void Table::load() {
    requests_.ask(proto::GameWatch{id_}, [this](const proto::OwnGame& own) {
        if (own.game.id != id_) return;
        const bool missedRematch = own.game.rematchId && game().id == id_ && !game().rematchId;
        if (missedRematch) {
            id_ = *own.game.rematchId;
            return load();
        }
        show(own);
        if (own.game.paused && !own.you.empty()) act(proto::GameResume{id_});
        sendMove();
    });
}

void Table::show(const proto::OwnGame& own) {
    const bool samePly = own.game.id == game().id && own.game.position.ply == game().position.ply && !own.game.result;
    const auto offer = game().offer;
    if (own.game.id == game().id && offer && offer->kind == proto::OfferKind::Rematch && !own.game.offer) {
        requests_.problem = kRematchEnded;
    }
    own_ = own;
    clockReadAt_ = around_.now();
    doubtedAt_.reset();
    missesEvents_ = false;
    takingBack_ = false;
    if (!samePly) restoreBoard();
}

void Table::restoreBoard() {
    moment_ = {.position = game().position, .line = game().result ? game().result->line : Cells{}};
    if (!game().moves.empty()) moment_.move = game().moves.back();
    pending_.reset();
    hint_.reset();
    picked_.reset();
}

bool Table::hear(const sdk::Event& event) {
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        if (started->rematchOf != id_) return started->own.game.id == id_;
        if (!takingBack_) around_.sound("start", 0);
        id_ = started->own.game.id;
        show(started->own);
        load();
        return true;
    }
    if (const auto* emoted = std::get_if<proto::GameEmoted>(&event); emoted != nullptr && emoted->gameId == id_) {
        said_[emoted->by] = {emoted->emote, around_.now()};
        return true;
    }
    const auto* over = std::get_if<proto::GameOver>(&event);
    // The server takes a move back by aborting the game and starting another, which to the player is the same one.
    if (over != nullptr && takingBack_ && over->result.outcome.reason == Reason::Aborted) return true;
    const proto::Game before = game();
    // Between a new connection and its snapshot, an event would be applied to a game that has missed others.
    if (missesEvents_ || !sdk::follow(own_.game, event)) return false;

    if (const auto* offered = std::get_if<proto::GameOffered>(&event)) {
        noteOffer(before, offered->declined);
    } else if (const auto* rematched = std::get_if<proto::GameRematched>(&event)) {
        id_ = rematched->rematchId;
        load();
    } else {
        clockReadAt_ = around_.now();
    }
    if (const auto* moved = std::get_if<proto::GameMoved>(&event)) noteMove(*moved, before.position);
    if (over != nullptr) noteEnd(over->result);
    return true;
}

void Table::noteOffer(const proto::Game& before, bool declined) {
    requests_.problem.clear();
    if (game().offer || !before.offer || declining_) return;
    if (declined && moves(before.offer->by)) {
        requests_.problem = "Your offer was declined.";
    } else if (before.offer->kind == proto::OfferKind::Rematch) {
        requests_.problem = kRematchEnded;
    }
}

void Table::noteMove(const proto::GameMoved& moved, const proto::Position& before) {
    const bool foreseen = pending_ && pending_->move == moved.move;
    const Seconds movedAt = foreseen ? moment_.movedAt : around_.now();
    const auto wasPicked = picked_;
    if (!foreseen) around_.sound("move" + capital(moved.by), 0);
    const std::string whose = moves(moved.by) && !atOneDevice() ? "Your" : shownName(game().players[moved.by]) + "’s";
    requests_.problem = moved.automatic ? whose + " time ran out, so a random move was played." : "";
    restoreBoard();
    moment_.movedAt = movedAt;
    moment_.before = before;
    moment_.flight = moved.flight.value_or(Cells{});
    moment_.firedAt = std::max(around_.now(), movedAt + kSlide);
    if (!game().puzzle) return;
    // The piece stays in hand, since it is usually the next to move too.
    if (wasPicked && moved.move.to && among(game().position.legal, *moved.move.to)) picked_ = moved.move.to;
    for (const auto& [effect, at] : moment_.effects()) around_.sound(effect, at - around_.now());
}

void Table::noteEnd(const proto::GameResult& result) {
    if (pending_) restoreBoard();
    hint_.reset();
    picked_.reset();
    requests_.problem.clear();
    moment_.position = game().position;
    moment_.line = result.line;
    moment_.endedAt = game().puzzle ? std::max(around_.now(), moment_.landedAt()) : around_.now();
    const auto winner = result.outcome.winner;
    const char* tune = own_.you.size() == 1 && winner && !moves(*winner) ? "loss" : "win";
    around_.sound(winner ? tune : "draw", moment_.endedAt - around_.now() + 0.15);
}

void Table::refuse(std::string reason) {
    requests_.problem = std::move(reason);
    around_.sound("refused", 0);
}

void Table::choose(Cell cell) {
    const proto::Position& position = game().position;
    if (!position.turn || pending_ || own_.you.empty()) return;
    if (!mover()) return refuse("Wait for your turn.");
    if (game().puzzle) return chooseInPuzzle(cell);
    if (symbolAt(position.board, cell) != '.') return refuse("That cell is taken. Pick an empty one.");
    if (!among(position.legal, cell)) return refuse("You have to play in " + whereToPlay(position.legal) + '.');
    play(cell);
}

void Table::chooseInPuzzle(Cell cell) {
    const proto::Position& position = game().position;
    requests_.problem.clear();
    if (among(position.legal, cell)) {
        picked_ = cell;
        return;
    }
    if (picked_ && std::ranges::count(position.legal, Move(*picked_, cell)) > 0) return play({*picked_, cell});
    const char there = symbolAt(position.board, cell);
    if (there != '.' && there != '#') return refuse("That piece cannot move.");
    refuse(picked_ ? "It cannot step there. Pick a cell with a dot." : "Pick a piece first.");
}

void Table::play(Move move) {
    const proto::Position& position = game().position;
    pending_ = {id_, position.ply, move};
    moment_ = {.position = position, .move = move, .movedAt = around_.now()};
    put(moment_.position.board, move.to.value_or(move.cell()),
        move.to ? symbolAt(position.board, move.cell()) : letter(*position.turn));
    if (move.to) put(moment_.position.board, move.cell(), '.');
    hint_.reset();
    requests_.problem.clear();
    around_.sound("move" + capital(*position.turn), 0);
    sendMove();
}

void Table::sendMove() {
    if (!pending_) return;
    around_.session.ask(*pending_, requests_.guarded([this, ply = pending_->ply](const proto::Answer& answer) {
        const auto* error = answer.as<proto::Error>();
        // With no connection it stays on the board, and is sent again after the next snapshot.
        if (error == nullptr || error->code == proto::ErrorCode::Unavailable || !pending_ || pending_->ply != ply)
            return;
        restoreBoard();
        refuse(error->message);
    }));
}

void Table::askForHint() {
    if (!mover() || std::exchange(awaitsHint_, true)) return;
    requests_.problem.clear();
    around_.session.ask(proto::GameHint{id_}, requests_.guarded([this, id = id_](const proto::Answer& answer) {
        awaitsHint_ = false;
        if (const auto* error = answer.as<proto::Error>()) return refuse(error->message);
        const auto& advice = answer.get<proto::Hint>();
        if (id != id_ || !mover() || advice.ply != game().position.ply) return;
        hint_ = advice;
        if (advice.move.to) picked_ = advice.move.cell();
    }));
}

void Table::takeBack() {
    if (!std::exchange(takingBack_, true)) act(proto::GameTakeBack{id_});
}

void Table::act(proto::Request request) {
    declining_ = request.is<proto::GameDecline>();
    requests_.problem.clear();
    around_.session.ask(std::move(request), requests_.guarded([this](const proto::Answer& answer) {
        const auto* error = answer.as<proto::Error>();
        if (error == nullptr) return;
        takingBack_ = false;
        refuse(error->message);
    }));
}

}  // namespace noughts::desktop
