// The person who runs the arena of a load test.
#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "client/cli/bench/account_file.hpp"
#include "client/cli/bench/context.hpp"

namespace noughts::cli::bench {

class Organiser {
public:
    /// Signs in and makes an arena, and puts its code into the Context.
    Organiser(Context& context, const Account& person)
        : context_(&context), client_(context.loop, context.plan.server) {
        using namespace std::chrono;
        const Plan& plan = context.plan;
        const minutes length = std::min<minutes>(ceil<minutes>(plan.warmUp + plan.length) + minutes(1), days(1));
        client_.ask(proto::AuthLogin{person.name, person.secret}, context.checked<proto::AuthLogin>());
        client_.ask(proto::TournamentCreate{.name = "Load test",
                                            .variant = plan.variant,
                                            .time = plan.time,
                                            .minutes = static_cast<int>(length.count()),
                                            .breakS = static_cast<int>(round<seconds>(plan.think).count()),
                                            .admits = proto::Admits::Bots,
                                            .isPublic = false,
                                            .rated = plan.rated,
                                            .rankedBy = proto::RankedBy::Points,
                                            .openingPlies = 0},
                    [&context](const sdk::Reply<proto::TournamentCreate>& made) {
                        if (!made) return context.failed(proto::TournamentCreate::kType, made.error());
                        context.arena = made->code;
                    });
    }

    void start() { client_.ask(proto::TournamentStart{context_->arena}, context_->checked<proto::TournamentStart>()); }

    /// Ends the arena. True once that has been answered.
    [[nodiscard]] bool end() {
        if (context_->arena.empty()) return true;
        if (!std::exchange(ending_, true)) {
            client_.ask(proto::TournamentEnd{context_->arena}, [this](const auto& /*reply*/) { ended_ = true; });
        }
        return ended_;
    }

private:
    Context* context_;
    sdk::Client client_;
    bool ending_ = false;
    bool ended_ = false;
};

}  // namespace noughts::cli::bench
