// What waits for the player in a game that is not on the screen.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/link/session.hpp"
#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

/// An online game that has begun, or an offer of a rematch.
struct GameAlert {
    std::string gameId;
    std::string opponent;
    bool isOffer = false;
    bool hasClock = false;
    std::optional<std::string> tournament;  ///< Its code.

    [[nodiscard]] Words text() const {
        if (isOffer) return tr("{name} offers a rematch.", {{"name", opponent}});
        return tournament ? tr("Your tournament game has begun.")
                          : tr("Your game with {name} has begun.", {{"name", opponent}});
    }
};

/// An alert stays until the player follows or dismisses it, or its game or offer ends.
class GameAlerts {
public:
    /// `added` is told of each new alert.
    GameAlerts(Session& session, std::function<void()> added) : session_(session), added_(std::move(added)) {}

    void hear(const sdk::Event& event) {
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
    /// Starts afresh with a new connection, which is told of the standing offers again.
    void reset(const std::vector<proto::OwnGame>& games) {
        const auto before = std::exchange(alerts_, {});
        for (const proto::OwnGame& own : games) {
            const auto known = std::ranges::find(before, own.game.id, &GameAlert::gameId);
            if (known != before.end()) {
                alerts_.push_back(*known);
            } else if (isRealTime(own.game.time) || (own.game.canAbort && !own.game.time)) {
                addGame(own);
            }
        }
    }
    /// The player sees this game. If it has a clock, its alert returns when they leave it.
    void noteShown(const std::string& gameId) {
        std::erase_if(alerts_, [&](const GameAlert& alert) {
            return alert.gameId == gameId && !alert.isOffer && !alert.hasClock;
        });
    }
    void dismiss(const std::string& gameId) {
        std::erase_if(alerts_, [&](const GameAlert& alert) { return alert.gameId == gameId; });
    }
    /// The most pressing one that is not about the game on the screen.
    [[nodiscard]] std::optional<GameAlert> first(const std::string& shownId) const {
        std::optional<GameAlert> best;
        for (const GameAlert& alert : alerts_) {
            if (alert.gameId != shownId && (!best || alert.hasClock || !best->hasClock)) best = alert;
        }
        return best;
    }

private:
    [[nodiscard]] static std::string opponentIn(const proto::OwnGame& own) {
        return shownName(own.game.players[other(own.you.front())]).shown();
    }

    void addGame(const proto::OwnGame& own) {
        const proto::Game& game = own.game;
        if (!game.online || own.you.empty()) return;
        GameAlert alert{game.id, opponentIn(own), false, isRealTime(game.time)};
        if (game.tournament) alert.tournament = game.tournament->code.value_or("");
        add(std::move(alert));
    }
    void addOffer(const proto::OwnGame& own) {
        const auto& offer = own.game.offer;
        if (offer && own.you.size() == 1 && offer->by != own.you.front()) add({own.game.id, opponentIn(own), true});
    }
    void add(GameAlert alert) {
        dismiss(alert.gameId);
        alerts_.push_back(std::move(alert));
        added_();
    }

    Session& session_;
    std::function<void()> added_;
    std::vector<GameAlert> alerts_;
};

}  // namespace noughts::desktop
