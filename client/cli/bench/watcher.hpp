// A visitor who follows one player's games, or the arena's standings.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "client/cli/bench/context.hpp"

namespace noughts::cli::bench {

class Watcher {
public:
    explicit Watcher(Context& context) : context_(&context), client_(context.loop, context.plan.server) {
        client_.on<sdk::Connected>([this](const sdk::Connected&) {
            connected_ = true;
            ++context_->connected;
            watch();
        });
        client_.on<sdk::Disconnected>([this](const sdk::Disconnected& event) {
            if (std::exchange(connected_, false)) --context_->connected;
            context_->lost(event);
        });
        client_.on<proto::GameMoved>([this](const proto::GameMoved& moved) {
            if (times_ && times_->gameId == moved.gameId) context_->heard(Wait::Watcher, *times_, moved);
        });
        client_.on<proto::TournamentChanged>([this](const proto::TournamentChanged&) {
            if (context_->phase == Phase::Measuring)
                context_->tally.standings = std::max(context_->tally.standings, ++standings_);
        });
    }

    /// Turns from the last game to this one.
    void show(std::shared_ptr<const MoveTimes> times) {
        if (connected_ && times_)
            client_.ask(proto::GameUnwatch{times_->gameId}, context_->checked<proto::GameUnwatch>());
        times_ = std::move(times);
        watch();
    }

private:
    void watch() {
        if (context_->plan.arena)
            client_.ask(proto::TournamentWatch{context_->arena}, context_->checked<proto::TournamentWatch>());
        if (connected_ && times_) client_.ask(proto::GameWatch{times_->gameId}, context_->checked<proto::GameWatch>());
    }

    Context* context_;
    sdk::Client client_;
    std::shared_ptr<const MoveTimes> times_;
    std::int64_t standings_ = 0;
    bool connected_ = false;
};

}  // namespace noughts::cli::bench
