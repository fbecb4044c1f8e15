#include "client/desktop/play/live_game.hpp"

#include "client/desktop/play/wording.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::desktop {

namespace {

/// How long a move looks played before the server has confirmed it.
constexpr Seconds kLooksSent = 1;

/// Only the server says that time is out, so a clock that may be wrong shows at least this.
constexpr Seconds kLeastInDoubt = 1;

}  // namespace

LiveGame::LiveGame(Context context, std::string id)
    : context_(std::move(context)), requests_(context_.session), id_(std::move(id)) {}

LiveGame::~LiveGame() {
    context_.session.ask(proto::GameUnwatch{id_});
}

bool LiveGame::moves(Side side) const {
    return std::ranges::count(own_.you, side) > 0;
}

std::optional<Side> LiveGame::mover() const {
    const auto turn = game().position.turn;
    return turn && moves(*turn) && !pending_ ? turn : std::nullopt;
}

std::optional<Side> LiveGame::computerSide() const {
    for (const Side side : kSides) {
        if (game().players[side].user.kind == proto::Kind::Computer) return side;
    }
    return std::nullopt;
}

bool LiveGame::atOneDevice() const {
    return !game().online && !computerSide() && variant().seats > 1;
}

Seconds LiveGame::left(proto::Millis sent, bool running) const {
    const Seconds whole = static_cast<double>(sent.count()) / 1000;
    const Seconds elapsed = running ? std::max(0.0, doubtedAt_.value_or(context_.now()) - clockReadAt_) : 0;
    return std::max(doubtedAt_ ? std::min(whole, kLeastInDoubt) : 0.0, whole - elapsed);
}

bool LiveGame::clockRuns(Side side) const {
    return game().clock && game().clock->running && game().position.turn == side;
}

void LiveGame::followConnection() {
    const Session& session = context_.session;
    missesEvents_ = missesEvents_ || !session.ready();
    if (!session.isCurrent() && !doubtedAt_) doubtedAt_ = context_.now();
    // The server may have stopped the clocks during a delay, so the game is fetched again after it.
    const bool delayed = session.ready() && !session.isCurrent();
    if (std::exchange(delayed_, delayed) && session.isCurrent() && !missesEvents_) load();
}

Seconds LiveGame::tick() {
    followConnection();
    const auto side = mover();
    const bool low = side && game().time && clockRuns(*side) && left(game().clock->left[*side]) < lowTime(*game().time);
    if (!std::exchange(warned_, low) && low) context_.sound("lowTime", 0);
    if (!pending_ || shown_.unsent) return kNever;
    shown_.unsent = !context_.session.isCurrent() || context_.now() >= shown_.movedAt + kLooksSent;
    return shown_.movedAt + kLooksSent;
}

void LiveGame::load() {
    requests_.ask(proto::GameWatch{id_}, [this](const proto::OwnGame& own) {
        if (own.game.id != id_) return;
        const bool missedRematch =
            own.game.rematchId && (own.game.takenBack || (game().id == id_ && !game().rematchId));
        if (missedRematch) {
            id_ = *own.game.rematchId;
            return load();
        }
        show(own);
        if (own.game.paused && !own.you.empty()) act(proto::GameResume{id_});
        sendMove();
    });
}

void LiveGame::show(const proto::OwnGame& own) {
    const bool samePly = own.game.id == game().id && own.game.position.ply == game().position.ply && !own.game.result;
    const auto offer = game().offer;
    if (own.game.id == game().id && offer && offer->kind == proto::OfferKind::Rematch && !own.game.offer) {
        requests_.problem = tr("The offer of a rematch has ended.");
    }
    own_ = own;
    clockReadAt_ = context_.now();
    doubtedAt_.reset();
    missesEvents_ = false;
    takingBack_ = false;
    if (!samePly) restoreBoard();
}

void LiveGame::restoreBoard() {
    shown_ = {.position = game().position, .line = game().result ? game().result->line : Cells{}};
    for (const Move& move : sdk::latestTurn(variant().board, game().moves)) {
        shown_.move = move;
        shown_.turnMarks.push_back(move.cell());
    }
    pending_.reset();
    hint_.reset();
    picked_.reset();
}

bool LiveGame::hear(const sdk::Event& event) {
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        if (started->rematchOf != id_) return started->own.game.id == id_;
        if (!takingBack_) context_.sound("start", 0);
        if (takingBack_ && game().online) requests_.problem = tr("The move was taken back.");
        id_ = started->own.game.id;
        show(started->own);
        load();
        return true;
    }
    if (const auto* emoted = std::get_if<proto::GameEmoted>(&event); emoted != nullptr && emoted->gameId == id_) {
        said_[emoted->by] = {emoted->emote, context_.now()};
        return true;
    }
    const auto* over = std::get_if<proto::GameOver>(&event);
    if (over != nullptr && over->gameId == id_ && over->takenBack) takingBack_ = true;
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
        clockReadAt_ = context_.now();
    }
    if (const auto* moved = std::get_if<proto::GameMoved>(&event)) noteMove(*moved, before.position);
    if (over != nullptr) noteEnd(over->result);
    return true;
}

void LiveGame::noteOffer(const proto::Game& before, bool declined) {
    requests_.problem.clear();
    if (game().offer || !before.offer || declining_) return;
    if (declined && moves(before.offer->by)) {
        requests_.problem = tr("Your offer was declined.");
    } else if (before.offer->kind == proto::OfferKind::Rematch) {
        requests_.problem = tr("The offer of a rematch has ended.");
    }
}

void LiveGame::noteMove(const proto::GameMoved& moved, const proto::Position& before) {
    const bool foreseen = pending_ && pending_->move == moved.move;
    const Seconds movedAt = foreseen ? shown_.movedAt : context_.now();
    const auto wasPicked = picked_;
    if (!foreseen) context_.sound("move" + capital(moved.by), 0);
    requests_.problem.clear();
    if (moved.automatic) {
        requests_.problem = moves(moved.by) && !atOneDevice()
                                ? tr("Your time ran out, so a random move was played.")
                                : tr("{name}’s time ran out, so a random move was played.",
                                     {{"name", shownName(game().players[moved.by])}});
    }
    restoreBoard();
    shown_.movedAt = movedAt;
    shown_.before = before;
    shown_.flight = moved.flight.value_or(Cells{});
    shown_.firedAt = std::max(context_.now(), movedAt + kSlide);
    // The piece stays in hand, since it is usually the next to move too.
    if (wasPicked && moved.move.to && among(game().position.legal, *moved.move.to)) picked_ = moved.move.to;
    for (const auto& [effect, at] : shown_.effects()) context_.sound(effect, at - context_.now());
}

void LiveGame::noteEnd(const proto::GameResult& result) {
    if (pending_) restoreBoard();
    hint_.reset();
    picked_.reset();
    requests_.problem.clear();
    shown_.position = game().position;
    shown_.line = result.line;
    shown_.endedAt = movesPieces() ? std::max(context_.now(), shown_.landedAt()) : context_.now();
    const auto winner = result.outcome.winner;
    const char* tune = own_.you.size() == 1 && winner && !moves(*winner) ? "loss" : "win";
    context_.sound(winner ? tune : "draw", shown_.endedAt - context_.now() + 0.15);
}

void LiveGame::refuse(Words reason) {
    requests_.problem = std::move(reason);
    context_.sound("refused", 0);
}

void LiveGame::choose(Cell cell) {
    const proto::Position& position = game().position;
    if (!position.turn || pending_ || own_.you.empty()) return;
    if (!mover()) return refuse(tr("Wait for your turn."));
    if (movesPieces()) return chooseInPuzzle(cell);
    if (variant().board.gravity && !among(position.legal, cell))
        return refuse(tr("That column is full. Pick another one."));
    if (symbolAt(position.board, cell) != '.') return refuse(tr("That cell is taken. Pick an empty one."));
    if (!among(position.legal, cell))
        return refuse(tr("You have to play in {board}.", {{"board", whereToPlay(position.legal)}}));
    play(cell);
}

void LiveGame::chooseInPuzzle(Cell cell) {
    const proto::Position& position = game().position;
    requests_.problem.clear();
    if (among(position.legal, cell)) {
        picked_ = cell;
        return;
    }
    if (picked_ && std::ranges::count(position.legal, Move(*picked_, cell)) > 0) return play({*picked_, cell});
    const char there = symbolAt(position.board, cell);
    if (there != '.' && there != '#') return refuse(tr("That piece cannot move."));
    refuse(picked_ ? tr("It cannot step there. Pick a cell with a dot.") : tr("Pick a piece first."));
}

void LiveGame::play(Move move) {
    const proto::Position& position = game().position;
    pending_ = {id_, position.ply, move};
    shown_ = {.position = position, .move = move, .movedAt = context_.now()};
    put(shown_.position.board, move.to.value_or(move.cell()),
        move.to ? symbolAt(position.board, move.cell()) : letter(*position.turn));
    if (move.to) put(shown_.position.board, move.cell(), '.');
    hint_.reset();
    context_.sound("move" + capital(*position.turn), 0);
    sendMove();
}

void LiveGame::sendMove() {
    if (!pending_) return;
    requests_.ask(*pending_, {}, [this, ply = pending_->ply](const proto::Error& error) {
        // With no connection it stays on the board, and is sent again after the next snapshot.
        if (error.code == proto::ErrorCode::Unavailable || !pending_ || pending_->ply != ply) return;
        restoreBoard();
        refuse(reasonOf(error));
    });
}

void LiveGame::askForHint() {
    if (!mover() || awaitsHint()) return;
    requests_.problem.clear();
    const auto take = [this, id = id_](const proto::Hint& advice) {
        if (id != id_ || !mover() || advice.ply != game().position.ply) return;
        hint_ = advice;
        if (advice.move.to) picked_ = advice.move.cell();
    };
    hintRequests_.ask(proto::GameHint{id_}, take, [this](const proto::Error& error) { refuse(reasonOf(error)); });
}

void LiveGame::takeBack() {
    if (!std::exchange(takingBack_, true)) act(proto::GameTakeBack{id_});
}

void LiveGame::act(proto::Request request) {
    declining_ = request.is<proto::GameDecline>();
    context_.session.ask(std::move(request), requests_.expecting<proto::Done>({}, [this](const proto::Error& error) {
        takingBack_ = false;
        refuse(reasonOf(error));
    }));
}

}  // namespace noughts::desktop
