// A visitor who follows one player's games, or the arena's standings.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "client/cli/bench/stage.hpp"

namespace noughts::cli::bench {

class Watcher {
public:
    explicit Watcher(Stage& stage) : stage_(&stage), client_(stage.loop, stage.plan.server) {
        client_.on<sdk::Connected>([this](const sdk::Connected&) {
            connected_ = true;
            ++stage_->connected;
            watch();
        });
        client_.on<sdk::Disconnected>([this](const sdk::Disconnected& event) {
            if (std::exchange(connected_, false)) --stage_->connected;
            stage_->lost(event);
        });
        client_.on<proto::GameMoved>([this](const proto::GameMoved& moved) {
            if (sheet_ && sheet_->gameId == moved.gameId) stage_->heard(Wait::Watcher, *sheet_, moved);
        });
        client_.on<proto::TournamentChanged>([this](const proto::TournamentChanged&) {
            if (stage_->phase == Phase::Measuring)
                stage_->tally.standings = std::max(stage_->tally.standings, ++standings_);
        });
    }

    /// Turns from the last game to this one.
    void show(std::shared_ptr<const Timesheet> sheet) {
        if (connected_ && sheet_)
            client_.ask(proto::GameUnwatch{sheet_->gameId}, stage_->checked<proto::GameUnwatch>());
        sheet_ = std::move(sheet);
        watch();
    }

private:
    void watch() {
        if (stage_->plan.arena)
            client_.ask(proto::TournamentWatch{stage_->arena}, stage_->checked<proto::TournamentWatch>());
        if (connected_ && sheet_) client_.ask(proto::GameWatch{sheet_->gameId}, stage_->checked<proto::GameWatch>());
    }

    Stage* stage_;
    sdk::Client client_;
    std::shared_ptr<const Timesheet> sheet_;
    std::int64_t standings_ = 0;
    bool connected_ = false;
};

}  // namespace noughts::cli::bench
