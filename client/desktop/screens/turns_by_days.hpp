// The games by days that wait for the player's move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/desktop/link/requests.hpp"
#include "client/sdk/days.hpp"
#include "client/sdk/events.hpp"
#include "proto/games/saved.hpp"

namespace noughts::desktop {

/// A screen passes on its load() and its events to this.
class TurnsByDays {
public:
    explicit TurnsByDays(Requests& requests) : requests_(requests) {}

    void load() {
        const auto listed = [this](const proto::GamesListed& list) {
            all_.clear();
            for (const proto::OwnGame& own : list.games) {
                if (isByDays(own.game.time)) all_.push_back(own.game.id);
            }
            waiting_ = sdk::turnsByDays(list.games);
        };
        // The screen's own requests tell of any trouble.
        requests_.ask(proto::GameList{}, listed, [](const proto::Error& /*error*/) {});
    }

    void hear(const sdk::Event& event) {
        const auto* started = std::get_if<proto::GameStarted>(&event);
        const auto* moved = std::get_if<proto::GameMoved>(&event);
        const auto* over = std::get_if<proto::GameOver>(&event);
        if ((started != nullptr && isByDays(started->own.game.time)) || (moved != nullptr && has(moved->gameId)) ||
            (over != nullptr && has(over->gameId)))
            load();
    }

    [[nodiscard]] std::int64_t count() const { return std::ssize(waiting_); }

    /// The id of the most urgent one, apart from `except`.
    [[nodiscard]] std::optional<std::string> first(const std::string& except = "") const {
        for (const proto::OwnGame& own : waiting_) {
            if (own.game.id != except) return own.game.id;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool has(const std::string& gameId) const { return std::ranges::count(all_, gameId) > 0; }

    Requests& requests_;
    std::vector<std::string> all_;
    std::vector<proto::OwnGame> waiting_;
};

}  // namespace noughts::desktop
