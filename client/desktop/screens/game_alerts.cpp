#include "client/desktop/screens/game_alerts.hpp"

#include <algorithm>

#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

namespace {

std::string opponentIn(const proto::OwnGame& own) {
    return shownName(own.game.players[other(own.you.front())]);
}

}  // namespace

void GameAlerts::hear(const sdk::Event& event) {
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        if (started->rematchOf) dismiss(*started->rematchOf);
        addGame(started->own);
    } else if (const auto* over = std::get_if<proto::GameOver>(&event)) {
        dismiss(over->gameId);
    } else if (const auto* offered = std::get_if<proto::GameOffered>(&event)) {
        std::erase_if(alerts_,
                      [&](const GameAlert& alert) { return alert.isOffer && alert.gameId == offered->gameId; });
        if (!offered->offer || offered->offer->kind != proto::OfferKind::Rematch) return;
        // The event names a side, and not who sits there.
        session_.ask(proto::GameGet{offered->gameId}, [this](const proto::Answer& answer) {
            if (const auto* own = answer.as<proto::OwnGame>()) addOffer(*own);
        });
    }
}

void GameAlerts::reset(const std::vector<proto::OwnGame>& games) {
    const auto before = std::exchange(alerts_, {});
    for (const proto::OwnGame& own : games) {
        const auto known = std::ranges::find(before, own.game.id, &GameAlert::gameId);
        if (known != before.end()) {
            alerts_.push_back(*known);
        } else if (own.game.time || own.game.canAbort) {
            addGame(own);
        }
    }
}

void GameAlerts::addGame(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    if (!game.online || own.you.empty()) return;
    GameAlert alert{game.id, "Your game with " + opponentIn(own) + " has begun.", false, game.time.has_value()};
    if (game.tournament) {
        alert.text = "Your tournament game has begun.";
        alert.tournament = game.tournament->code.value_or("");
    }
    add(std::move(alert));
}

void GameAlerts::addOffer(const proto::OwnGame& own) {
    const auto& offer = own.game.offer;
    if (offer && own.you.size() == 1 && offer->by != own.you.front())
        add({own.game.id, opponentIn(own) + " offers a rematch.", true});
}

void GameAlerts::add(GameAlert alert) {
    dismiss(alert.gameId);
    alerts_.push_back(std::move(alert));
    added_();
}

void GameAlerts::noteShown(const std::string& gameId) {
    std::erase_if(alerts_,
                  [&](const GameAlert& alert) { return alert.gameId == gameId && !alert.isOffer && !alert.hasClock; });
}

void GameAlerts::dismiss(const std::string& gameId) {
    std::erase_if(alerts_, [&](const GameAlert& alert) { return alert.gameId == gameId; });
}

std::optional<GameAlert> GameAlerts::first(const std::string& shownId) const {
    std::optional<GameAlert> best;
    for (const GameAlert& alert : alerts_) {
        if (alert.gameId != shownId && (!best || alert.hasClock || !best->hasClock)) best = alert;
    }
    return best;
}

}  // namespace noughts::desktop
