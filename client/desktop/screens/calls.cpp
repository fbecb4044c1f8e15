#include "client/desktop/screens/calls.hpp"

#include <algorithm>

#include "client/desktop/play/terms.hpp"

namespace noughts::desktop {

namespace {

std::string opponentIn(const proto::OwnGame& own) {
    return shownName(own.game.players[other(own.you.front())]);
}

}  // namespace

void Calls::hear(const sdk::Event& event) {
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        if (started->rematchOf) dismiss(*started->rematchOf);
        addGame(started->own);
    } else if (const auto* over = std::get_if<proto::GameOver>(&event)) {
        dismiss(over->gameId);
    } else if (const auto* offered = std::get_if<proto::GameOffered>(&event)) {
        std::erase_if(calls_, [&](const Call& call) { return call.isOffer && call.gameId == offered->gameId; });
        if (!offered->offer || offered->offer->kind != proto::OfferKind::Rematch) return;
        // The event names a side, and not who sits there.
        session_.ask(proto::GameGet{offered->gameId}, [this](const proto::Answer& answer) {
            if (const auto* own = answer.as<proto::OwnGame>()) addOffer(*own);
        });
    }
}

void Calls::reset(const std::vector<proto::OwnGame>& games) {
    const auto before = std::exchange(calls_, {});
    for (const proto::OwnGame& own : games) {
        const auto known = std::ranges::find(before, own.game.id, &Call::gameId);
        if (known != before.end()) {
            calls_.push_back(*known);
        } else if (own.game.time || own.game.canAbort) {
            addGame(own);
        }
    }
}

void Calls::addGame(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    if (!game.online || own.you.empty()) return;
    Call call{game.id, "Your game with " + opponentIn(own) + " has begun.", false, game.time.has_value()};
    if (game.tournament) {
        call.text = "Your tournament game has begun.";
        call.tournament = game.tournament->code.value_or("");
    }
    add(std::move(call));
}

void Calls::addOffer(const proto::OwnGame& own) {
    const auto& offer = own.game.offer;
    if (offer && own.you.size() == 1 && offer->by != own.you.front())
        add({own.game.id, opponentIn(own) + " offers a rematch.", true});
}

void Calls::add(Call call) {
    dismiss(call.gameId);
    calls_.push_back(std::move(call));
    added_();
}

void Calls::noteShown(const std::string& gameId) {
    std::erase_if(calls_, [&](const Call& call) { return call.gameId == gameId && !call.isOffer && !call.hasClock; });
}

void Calls::dismiss(const std::string& gameId) {
    std::erase_if(calls_, [&](const Call& call) { return call.gameId == gameId; });
}

std::optional<Call> Calls::first(const std::string& shownId) const {
    std::optional<Call> best;
    for (const Call& call : calls_) {
        if (call.gameId != shownId && (!best || call.hasClock || !best->hasClock)) best = call;
    }
    return best;
}

}  // namespace noughts::desktop
