#include "server/core/uploads/uploads.hpp"

#include <fmt/core.h>

#include "server/core/accounts/secrets.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/requests/starting.hpp"
#include "server/core/games/views.hpp"
#include "server/core/puzzles/jobs.hpp"
#include "server/core/puzzles/records.hpp"
#include "server/core/uploads/earlier_games.hpp"
#include "server/core/uploads/limits.hpp"
#include "server/core/uploads/replay.hpp"

namespace noughts::core {

namespace {

Stop refuseDuplicate(std::string gameId) {
    return refuse(ErrorCode::Duplicate,
                  phrase("game_already_sent", "The server has this game already. There is no need to send it again."),
                  {.gameId = std::move(gameId)});
}

/// Null if there is no such game.
Attempt<Game*> gameIfAny(GameTable& table, Call& call, std::optional<GameNumber> number) {
    Game* found = number ? table.find(*number) : nullptr;
    if (number && found == nullptr) TRY(call.load(*number));
    return found;
}

/// An ordinary puzzle, as game.create gives it for this seed. The daily puzzle plays no part in it.
Attempt<Setup> setupOfPuzzle(Call& call, int seed) {
    const ai::missile::Generated& found = *TRY(call.await(PuzzleJob{.seed = static_cast<std::uint32_t>(seed)}));
    const AccountId player = call.sender().id();
    Setup setup{.seats = {{player}, {player}}, .host = player};
    setup.terms.variant = rules::Puzzle{found.layout, found.seed};
    setup.attachment = PuzzleSetup{found.par};
    return setup;
}

Attempt<Setup> setupOfGameForTwo(Call& call, const proto::GameUpload& request) {
    const rules::Variant variant = TRY(checkVariant(request.variant));
    return setupAtDevice(call, {variant, request.time}, {request.x, request.o});
}

/// Gives a game the series of the one that it replaces or is the rematch of.
void joinSeries(Setup& setup, const Game& before) {
    setup.seriesBefore = seriesOf(before);
    setup.swapped = before.isOver() && before.match.swapsSidesForRematch();
    if (setup.swapped) setup.seriesBefore.wins.swapSides();
}

}  // namespace

std::string Uploads::accountKeyOf(const Account& account) const {
    constexpr std::size_t kBytes = 16;
    const Digest digest = secretDigest(secret_, fmt::format("account {}", static_cast<std::int64_t>(account.id())));
    std::string key;
    for (const std::uint8_t byte : std::span(digest).first<kBytes>()) key += fmt::format("{:02x}", byte);
    return key;
}

void Uploads::sweep(BatchNumber seenByAll) {
    std::erase_if(known_, [&](const auto& entry) { return entry.second.lastChange <= seenByAll; });
}

Attempt<const UploadRow*> Uploads::rowOf(Call& call, const UploadKey& key) const {
    if (const auto found = known_.find(key); found != known_.end()) return &found->second.row;
    TRY(call.load(key));
    return nullptr;
}

Attempt<GameRow> Uploads::checkedGame(Call& call, const proto::GameUpload& request) const {
    const bool isPuzzle = request.variant == proto::kPuzzle;
    Setup setup = TRY(isPuzzle ? setupOfPuzzle(call, request.seed) : setupOfGameForTwo(call, request));
    // The win that opened a step may still be on its way, so one step more is allowed than the server has seen open.
    TRY(checkLadder(games_, setup,
                    [&](const Account& player) { return standings_.nextStepOf(player, setup.terms.variant); }));
    setup.fromDevice = true;
    setup.startPly = request.startPly.value_or(0);
    match::State state = TRY(replayUpload(setup, request));

    GameNotes notes{.movedAt = call.runtime.date() - limits::boundedAge(request.ageS)};
    setup.startedAt = notes.movedAt - limits::boundedAge(request.durationS);
    return GameRow{std::move(setup), {std::move(state), notes}};
}

Attempt<Game*> Uploads::gameBefore(Call& call, const proto::GameUpload& request, const UploadRow* earlier,
                                   const GameRow& game) const {
    GameTable& table = games_.table;
    const auto claimed = earlier != nullptr ? earlier->game : table.numberOf(request.continues.value_or(""));
    Game* carriedOn = TRY(gameIfAny(table, call, claimed));
    if (carriedOn != nullptr) {
        switch (continuationOf(*carriedOn, game)) {
            case Continuation::Replaces:
                return carriedOn;
            case Continuation::AddsNothing:
                return refuseDuplicate(carriedOn->id);
            case Continuation::Unrelated:
                // A key stands for one game, so it cannot bring another.
                if (earlier != nullptr) return refuseDuplicate(carriedOn->id);
                break;
            case Continuation::Diverges:
                break;
        }
    }
    Game* last = TRY(gameIfAny(table, call, table.numberOf(request.rematchOf.value_or(""))));
    return last != nullptr && canBeRematchOf(*last, game) ? last : nullptr;
}

Attempt<> Uploads::countUpload(Call& call, std::size_t moves) const {
    if (!call.runtime.settings().rateLimits) return {};
    const int weight = 1 + static_cast<int>(moves / limits::kMovesAsAnUpload);
    Throttle& throttle = call.runtime.throttle;
    const auto account = throttle.ofSubject({}, accountKeyOf(call.sender()), limits::kUploadsOfAnAccount);
    const auto address = throttle.ofAddress(call.connection, limits::kUploadsOfAnAddress);
    const Millis wait = throttle.take(
        call.connection,
        {{account.bucket, account.rate.weighing(weight)}, {address.bucket, address.rate.weighing(weight)}},
        call.runtime.now());
    if (wait > Millis::zero()) return slowDown(wait);
    return {};
}

Response Uploads::upload(Call& call, const proto::GameUpload& request) {
    const Account& sender = call.sender();
    if (request.owner != accountKeyOf(sender)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("game_of_another", "Another player played this game. Sign in as them to send it."));
    }
    const UploadKey key{sender.id(), request.key};
    const UploadRow* earlier = TRY(rowOf(call, key));
    if (earlier != nullptr && earlier->finished) return refuseDuplicate(games_.table.idOf(earlier->game));

    GameRow game = TRY(checkedGame(call, request));
    Game* before = TRY(gameBefore(call, request, earlier, game));
    const bool isFinished = game.progress.outcome.has_value();
    const bool replaces = before != nullptr && !before->isOver();
    if (!isFinished && !replaces) TRY(checkRoomOfAll(games_, call, game.setup));
    TRY(countUpload(call, request.moves.size()));

    // The device cannot check a name as the server does, so a bad one costs the game only its name.
    std::string name = checkGameName(request.name.value_or("")).value_or("");
    if (before != nullptr) joinSeries(game.setup, *before);
    if (replaces) {
        if (name.empty()) name = games_.table.nameOf(sender, before->number());
        games_.abort(*before);
    }
    useSeatTokens(games_.accounts, game.setup, {request.x, request.o});
    const Game& added = games_.addFromDevice(std::move(game), name, before);
    const UploadRow row{key, added.number(), isFinished};
    known_.insert_or_assign(key, Known{row, call.runtime.gate.store(row)});
    return proto::GameMade{added.id};
}

Response handle(Uploads& uploads, Call& call, const proto::GameUpload& request) {
    return uploads.upload(call, request);
}

}  // namespace noughts::core
