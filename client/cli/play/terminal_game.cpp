#include "client/cli/play/terminal_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/play/board.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/play/puzzle.hpp"
#include "client/cli/play/wording.hpp"
#include "client/cli/text.hpp"
#include "client/sdk/follow.hpp"
#include "client/sdk/variants.hpp"

namespace noughts::cli {

namespace {

constexpr proto::Millis kTick{250};

/// How long a move may go unconfirmed before the player is told.
constexpr proto::Millis kLooksSent{1500};

constexpr std::string_view kHelp =
    R"(  b2        Play column b, row 2. So do B2, and the row before the column: 2 2 or 2,2
  b         Where marks fall, play column b. So does its number: 2
  hint      Ask the computer for a move (against the computer)
  undo      Take your move back; the game then counts for nothing. Online, ask for that or agree to it
  draw      Offer a draw, or accept one
  decline   Turn an offer down, or withdraw yours
  resign    Give the game up
  abort     End the game with no result, until both sides have moved
  claim     Win an online game without a clock after 14 days with no move
  rematch   Play again. The loser starts
  review    Show the move that lost a finished game
  board     Draw the board again
  quit      Leave. An unfinished game is saved
)";

constexpr std::string_view kPuzzleHelp =
    R"(  s c5      Step the sphere to c5. So do sphere c5, and its cell and the next: c6 c5
            The cube is c and the cylinder p. Where only one piece can go, c5 is enough
  hint      Ask for the best move (not in today's daily puzzle)
  resign    Give the puzzle up
  rematch   Try it again, once it is over
  board     Draw the board again
  quit      Leave. An unfinished puzzle is saved
)";

std::string promptFor(const proto::OwnGame& own, const proto::ListedVariant& variant) {
    const auto turn = own.game.position.turn;
    if (variant.seats == 1) return turn ? "Your move:" : "Type rematch or quit:";
    if (!turn) return "Type rematch, review or quit:";
    if (!isYourTurn(own)) return fmt::format("Waiting for {}...", nameAt(own.game, *turn));
    const int left = sdk::marksLeft(variant.board, own.game.position.ply);
    return fmt::format("{} ({}){}:", own.you.size() == 1 ? "Your move" : nameAt(own.game, *turn),
                       *turn == Side::X ? 'X' : 'O',
                       variant.board.marks > 1 ? fmt::format(", {} mark{} left", left, left == 1 ? "" : "s") : "");
}

Result<Move, std::string> parseMove(std::string_view text, const proto::Position& position,
                                    const proto::BoardShape& shape) {
    switch (shape.kind) {
        case proto::KindOfBoard::Missile:
            return parseStep(text, position);
        case proto::KindOfBoard::Grid:
        case proto::KindOfBoard::Nested:
            break;
    }
    return parseMark(text, position, shape.gravity);
}

bool countsAgainstComputer(const proto::Game& game) {
    return (game.players.x.level || game.players.o.level) && game.startPly == 0 && !game.result;
}

bool offersRematch(const proto::OwnGame& own) {
    const auto& offer = own.game.offer;
    return offer && offer->kind == proto::OfferKind::Rematch && std::ranges::count(own.you, offer->by) > 0;
}

std::string offerIn(const proto::OwnGame& own) {
    if (!own.game.offer) return "The offer has gone.";
    const auto [kind, by] = *own.game.offer;
    if (kind == proto::OfferKind::TakeBack) {
        if (std::ranges::count(own.you, by) > 0) return "You ask to take your move back.";
        return fmt::format(
            "{} asks to take a move back, which makes the game practice. Type undo to agree, or decline.",
            nameAt(own.game, by));
    }
    const auto what = proto::nameOf(kind);
    if (std::ranges::count(own.you, by) > 0) return fmt::format("You offer a {}.", what);
    return fmt::format("{} offers a {}. Type {} to accept, or decline.", nameAt(own.game, by), what, what);
}

}  // namespace

TerminalGame::TerminalGame(sdk::Loop& loop, sdk::Client& client, Console& console, proto::Catalogue catalogue)
    : loop_(&loop),
      client_(&client),
      console_(&console),
      catalogue_(std::move(catalogue)),
      ticker_(loop),
      unsent_(loop) {}

void TerminalGame::open(const std::string& gameId, bool waited) {
    gameId_ = gameId;
    absent_ = waited;
    if (own_) offeredRematch_ = own_->game.id == gameId && offersRematch(*own_);
    own_.reset();
    client_->ask(proto::GameGet{gameId}, [this](const sdk::Reply<proto::GameGet>& reply) {
        if (!reply && reply.error().fate != sdk::Fate::Refused) return;  // The next connection opens it again.
        if (orFail(reply).you.empty()) throw Failure("You do not move in that game. To list yours, run: noughts games");
        reply->game.rematchId ? open(*reply->game.rematchId, true) : begin(*reply);
    });
}

void TerminalGame::begin(const proto::OwnGame& own) {
    own_ = own;
    gameId_ = own.game.id;
    variant_ = sdk::describeVariant(catalogue_, own.game.variant);
    clockTold_ = now();
    doubtedAt_.reset();
    toldOfClocks_ = false;
    onYes_ = {};
    const proto::Game& game = own.game;
    const bool rings = absent_ && console_->isTyped();
    absent_ = rings && game.clock && game.clock->waitsFor;
    client_->look(absent_ ? std::nullopt : std::optional(game.id));
    console_->draw(rings ? "\a\n" : "\n");
    console_->say(game.puzzle ? introductionTo(*game.puzzle)
                              : fmt::format("{} - {}: {}. {} Type a move such as {}, or help.", nameAt(game, Side::X),
                                            nameAt(game, Side::O), termsOf(game.variant, game.time, game.rated),
                                            variant_.rules, variant_.board.gravity ? "b" : "b2"));
    show();
    if (game.offer) console_->say(offerIn(own));
    if (const std::string claim = claimIn(own); !claim.empty()) console_->say(claim);
    if (std::exchange(offeredRematch_, false) && game.result && !game.offer) {
        console_->say("Your offer of a rematch has ended. Type rematch to offer it again.");
    }
    tellOfClocks();
    if (const auto line = std::exchange(heldLine_, {})) execute(*line);
    await();
    tick();
}

void TerminalGame::hear(const sdk::Event& event) {
    if (std::holds_alternative<sdk::Connected>(event) && !gameId_.empty()) return open(gameId_, absent_);
    if (!own_) return;
    followConnection(event);
    if (!own_) return;  // It is being fetched again.
    if (const auto* started = std::get_if<proto::GameStarted>(&event);
        started != nullptr && started->rematchOf == gameId_) {
        absent_ = !asking_ && !own_->game.takenBack;
        return begin(started->own);
    }
    const proto::Position before = own_->game.position;
    if (sdk::follow(own_->game, event)) tell(event, before);
    await();
}

void TerminalGame::followConnection(const sdk::Event& event) {
    const auto* link = std::get_if<sdk::LinkChanged>(&event);
    const auto* stall = std::get_if<proto::ServerStalled>(&event);
    if (link == nullptr && stall == nullptr && !std::holds_alternative<sdk::Disconnected>(event)) return;
    const bool heard = link != nullptr ? link->state != sdk::LinkState::Silent : stall != nullptr && !stall->stalled;
    if (!heard && !doubtedAt_) {
        doubtedAt_ = now();
        if (link != nullptr)
            console_->say("The server does not answer. Trying another connection. A clock may still run.");
        if (stall != nullptr) console_->say("The server is waiting for its disk. All clocks stand until it goes on.");
    } else if (heard && doubtedAt_) {
        // The server may have stopped the clocks meanwhile, so the game is fetched again.
        console_->say("The server answers again.");
        open(gameId_, absent_);
    } else if (link != nullptr && link->state == sdk::LinkState::Slow) {
        console_->say("Your connection is poor. Moves take a moment to arrive.");
    }
}

void TerminalGame::tellOfClocks() {
    const std::string text = standingClocks(*own_);
    if (!std::exchange(toldOfClocks_, !text.empty()) && !text.empty()) console_->say(text);
}

void TerminalGame::tell(const sdk::Event& event, const proto::Position& before) {
    if (std::holds_alternative<proto::GameOffered>(event)) return console_->say(offerIn(*own_));
    if (own_->game.takenBack) return console_->say("The move is taken back.");
    clockTold_ = now();
    if (const auto* moved = std::get_if<proto::GameMoved>(&event)) {
        console_->say(moved->move.to ? storyOf(*moved, before)
                                     : fmt::format("{} {} {}.", nameAt(own_->game, moved->by),
                                                   moved->automatic ? "ran out of time, and got" : "played",
                                                   nameOf(moved->move.cell())));
        if (moved->position.turn) show();  // The last board waits for the result, which has the winning line.
    }
    if (std::holds_alternative<proto::GameOver>(event)) show();
    tellOfClocks();
}

void TerminalGame::show() {
    console_->draw('\n' + drawBoard(own_->game, variant_.board, wantsColour()) + '\n');
    if (own_->game.result) console_->say(resultOf(*own_));
}

void TerminalGame::tick() {
    if (!own_ || !own_->game.clock || own_->game.result) return;
    await();
    ticker_.start(kTick, [this] { tick(); });
}

void TerminalGame::await() {
    if (!own_ || asking_ || own_->game.takenBack || (!own_->game.position.turn && !own_->game.result)) return;
    const auto elapsed =
        std::chrono::duration_cast<proto::Millis>(std::max(doubtedAt_.value_or(now()), clockTold_) - clockTold_);
    const bool awaited = absent_ && !own_->game.result;
    console_->prompt(playersLine(*own_, elapsed, doubtedAt_.has_value()),
                     awaited ? "The game has begun. Press Enter when you are there:" : promptFor(*own_, variant_));
    if (!console_->isTyped() && !isYourTurn(*own_) && !own_->game.result) return;
    console_->read([this](const std::optional<std::string>& line) {
        if (!line) return leave();
        if (own_) {
            execute(*line);
        } else {
            heldLine_ = line;
        }
        await();
    });
}

template <class Request>
void TerminalGame::ask(Request request, std::function<void(const proto::ReplyTo<Request>&)> then) {
    asking_ = true;
    client_->ask(std::move(request), [this, then = std::move(then)](const sdk::Reply<Request>& reply) {
        unsent_.cancel();
        if (!reply) console_->say(reply.error().message);
        if (reply && then) then(*reply);
        client_->ask(proto::Ping{}, [this](const auto& /*reply*/) {
            asking_ = false;
            await();
        });
    });
}

void TerminalGame::execute(const std::string& line) {
    const std::string word = lowered(trimmed(line));
    if (word == "quit" || word == "exit" || word == "q") return leave();
    if (std::exchange(absent_, false)) client_->look(gameId_);
    if (const auto act = std::exchange(onYes_, {}); act && (word == "yes" || word == "y")) return act();
    if (word.empty() || word == "board") return show();
    if (word == "help" || word == "?")
        return console_->draw(variant_.board.kind == proto::KindOfBoard::Missile ? kPuzzleHelp : kHelp);
    if (word == "draw") return ask(proto::GameDraw{gameId_});
    if (word == "claim") return ask(proto::GameClaim{gameId_});
    if (word == "decline") return ask(proto::GameDecline{gameId_});
    if (word == "resign")
        return confirm("Give up? Type yes to resign, or play on.", [this] { ask(proto::GameResign{gameId_}); });
    if (word == "abort")
        return confirm("The game will count for nothing. Type yes to abort, or play on.",
                       [this] { ask(proto::GameAbort{gameId_}); });
    if (word == "rematch") return ask(proto::GameRematch{gameId_});
    if (word == "undo") {
        if (!countsAgainstComputer(own_->game)) return undo();
        return confirm("The game will then count for nothing. Type yes to undo, or play on.", [this] { undo(); });
    }
    if (word == "hint") {
        return ask(proto::GameHint{gameId_}, [this](const auto& hint) { console_->say(adviceOf(hint)); });
    }
    if (word == "review") {
        return ask(proto::GameReview{gameId_},
                   [this, game = own_->game](const auto& review) { console_->say(lessonOf(game, review)); });
    }
    move(line);
}

void TerminalGame::confirm(const std::string& question, std::function<void()> act) {
    if (!console_->isTyped() || own_->game.result) return act();
    onYes_ = std::move(act);
    console_->say(question);
}

void TerminalGame::move(std::string_view line) {
    const proto::Position& position = own_->game.position;
    if (!position.turn) return console_->say("The game is over. Type help for what you can do.");
    if (!isYourTurn(*own_)) return console_->say("It is not your turn. Type help for what you can do.");
    const auto chosen = parseMove(line, position, variant_.board);
    if (!chosen) return console_->say(chosen.error());
    unsent_.start(kLooksSent, [this] {
        console_->say("Your move has not been sent yet. It goes as soon as it can. Ctrl-C leaves without it.");
    });
    ask(proto::GameMove{gameId_, position.ply, *chosen});
}

void TerminalGame::undo() {
    const proto::Game& game = own_->game;
    if (game.online) {
        const bool isAsked = game.offer && game.offer->kind == proto::OfferKind::TakeBack &&
                             std::ranges::count(own_->you, game.offer->by) == 0;
        if (isAsked) return ask(proto::GameAcceptTakeBack{gameId_, game.position.ply});
        return ask(proto::GameAskTakeBack{gameId_, game.position.ply});
    }
    ask(proto::GameTakeBack{gameId_}, [this](const auto& made) { open(made.gameId); });
}

void TerminalGame::leave() {
    console_->draw("");
    if (own_ && !own_->game.result) {
        const bool runs = own_->game.online && isRealTime(own_->game.time);
        const char* waits = isByDays(own_->game.time) ? "The game goes on. Come back before your time for a move is up."
                                                      : "The game is saved.";
        console_->say(fmt::format(
            "{} Take it up with: noughts play --resume {}",
            runs ? "The game goes on, and you lose it if you stay away for a minute of your turn." : waits, gameId_));
    }
    own_.reset();
    loop_->stop();
}

}  // namespace noughts::cli
