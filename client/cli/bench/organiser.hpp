// The person who runs the crowd's arena.
#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "client/cli/bench/roster.hpp"
#include "client/cli/bench/stage.hpp"

namespace noughts::cli::bench {

class Organiser {
public:
    /// Signs in and makes an arena, whose code the stage then has.
    Organiser(Stage& stage, const Account& person) : stage_(&stage), client_(stage.loop, stage.plan.server) {
        using namespace std::chrono;
        const Plan& plan = stage.plan;
        const minutes length = std::min<minutes>(ceil<minutes>(plan.warmUp + plan.length) + minutes(1), days(1));
        client_.ask(proto::AuthLogin{person.name, person.secret}, stage.checked<proto::AuthLogin>());
        client_.ask(proto::TournamentCreate{.name = "Load test",
                                            .variant = plan.variant,
                                            .time = plan.time,
                                            .minutes = static_cast<int>(length.count()),
                                            .breakS = static_cast<int>(round<seconds>(plan.think).count()),
                                            .admits = proto::Admits::Bots,
                                            .isPublic = false,
                                            .rated = stage.isRated()},
                    [&stage](const sdk::Reply<proto::TournamentCreate>& made) {
                        if (!made) return stage.failed(proto::TournamentCreate::kType, made.error());
                        stage.arena = made->code;
                    });
    }

    void start() { client_.ask(proto::TournamentStart{stage_->arena}, stage_->checked<proto::TournamentStart>()); }

    /// Ends the arena. True once that has been answered.
    [[nodiscard]] bool end() {
        if (stage_->arena.empty()) return true;
        if (!std::exchange(ending_, true)) {
            client_.ask(proto::TournamentEnd{stage_->arena}, [this](const auto& /*reply*/) { ended_ = true; });
        }
        return ended_;
    }

private:
    Stage* stage_;
    sdk::Client client_;
    bool ending_ = false;
    bool ended_ = false;
};

}  // namespace noughts::cli::bench
