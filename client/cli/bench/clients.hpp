// All clients of a load test: players, watchers, and people who sign in.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <list>
#include <optional>
#include <utility>

#include "client/cli/bench/account_file.hpp"
#include "client/cli/bench/context.hpp"
#include "client/cli/bench/organiser.hpp"
#include "client/cli/bench/player.hpp"
#include "client/cli/bench/watcher.hpp"

namespace noughts::cli::bench {

/// Sign-ins that are under way at once, and as many reads. It is below what a server lets wait.
inline constexpr int kTasksAtOnce = 100;

class Clients {
public:
    Clients(Context& context, const AccountFile& accounts)
        : context_(&context), accounts_(&accounts), timer_(context.loop) {}

    /// Connects the next few clients, so that only so many connect at once. True once all are connected.
    [[nodiscard]] bool connectMore() {
        const Plan& plan = context_->plan;
        if (plan.arena && !organiser_)
            organiser_.emplace(*context_, accounts_->people()[context_->pick(accounts_->people().size())]);
        if (plan.arena && context_->arena.empty()) return false;
        const int all = plan.players + *plan.watchers;
        for (auto begun = std::ssize(players_) + std::ssize(watchers_);
             begun < std::min(all, context_->connected + kAtOnce); ++begun) {
            if (begun >= plan.players) {
                Watcher& watcher = watchers_.emplace_back(*context_);
                if (!plan.arena) players_[(begun - plan.players) % *plan.watchedGames].addWatcher(watcher);
            } else if (begun >= plan.players - plan.againstComputer) {
                players_.emplace_back(*context_, accounts_->bots()[begun], &Player::playComputer);
            } else {
                players_.emplace_back(*context_, accounts_->bots()[begun], [this](Player& player) { pair(player); });
            }
        }
        return context_->connected == all;
    }

    /// Starts the sign-ins, the reads and the arena.
    void start() {
        if (organiser_) organiser_->start();
        if (context_->plan.signInsAMinute > 0 || context_->plan.readsAMinute > 0) runTasks(now());
    }

    /// Has the next few players resign. True once all have.
    [[nodiscard]] bool resignMore() {
        if (organiser_ && !organiser_->end()) return false;
        while (gone_ < players_.size()) {
            for (; asked_ < std::min(players_.size(), gone_ + kAtOnce); ++asked_) players_[asked_].leave();
            if (players_[gone_].isBusy()) return false;
            ++gone_;
        }
        return true;
    }

    /// Whether the server refused a player's token.
    [[nodiscard]] bool hasUnknownAccounts() const { return std::ranges::any_of(players_, &Player::isUnknown); }

private:
    /// How many connect, or resign, at a time.
    static constexpr int kAtOnce = 64;

    static constexpr std::chrono::milliseconds kTaskInterval{10};

    /// Something that is done so many times a minute.
    struct PeriodicTask {
        double due = 0;
        int underWay = 0;
    };

    void pair(Player& player) {
        if (waiting_ == nullptr) {
            waiting_ = &player;
        } else {
            std::exchange(waiting_, nullptr)->challenge(player, context_->plan.rated);
        }
    }
    void runTasks(Instant last) {
        if (context_->phase == Phase::Ending) return;
        const Instant start = now();
        for (int due = takeDue(signIns_, *context_->plan.signInsAMinute, start - last); due > 0; --due) signIn();
        for (int due = takeDue(reads_, *context_->plan.readsAMinute, start - last); due > 0; --due) {
            players_[context_->pick(players_.size())].readLeaderboard([this] { --reads_.underWay; });
        }
        timer_.start(kTaskInterval, [this, start] { runTasks(start); });
    }
    [[nodiscard]] int takeDue(PeriodicTask& task, int aMinute, Milliseconds passed) {
        task.due += aMinute * (passed / std::chrono::minutes(1));
        const auto due = static_cast<int>(task.due);
        const int taken = std::min(due, kTasksAtOnce - task.underWay);
        task.due -= due;
        task.underWay += taken;
        if (context_->phase == Phase::Measuring) context_->tally.skipped += due - taken;
        return taken;
    }
    void signIn() {
        const Account& person = accounts_->people()[context_->pick(accounts_->people().size())];
        const auto caller = callers_.emplace(callers_.end(), context_->loop, context_->plan.server);
        const auto hangUp = [this, caller](const auto& /*reply*/) {
            --signIns_.underWay;
            callers_.erase(caller);
        };
        caller->on<sdk::Disconnected>([this](const sdk::Disconnected& event) { context_->lost(event); });
        caller->ask(proto::AuthLogin{person.name, person.secret}, [=, this, began = now()](const auto& reply) {
            if (!reply) {
                context_->failed(proto::AuthLogin::kType, reply.error());
                return hangUp(reply);
            }
            context_->waited(Wait::SignIn, began);
            caller->ask(proto::AuthLogout{}, hangUp);
        });
    }

    Context* context_;
    const AccountFile* accounts_;
    std::optional<Organiser> organiser_;
    std::deque<Player> players_;
    std::deque<Watcher> watchers_;
    std::list<sdk::Client> callers_;
    Player* waiting_ = nullptr;
    std::size_t asked_ = 0;  ///< Players who have been asked to leave.
    std::size_t gone_ = 0;
    PeriodicTask signIns_;
    PeriodicTask reads_;
    sdk::Timer timer_;
};

}  // namespace noughts::cli::bench
