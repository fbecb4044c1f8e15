#include "client/cli/bench/crowd.hpp"

#include <algorithm>
#include <utility>

namespace noughts::cli::bench {

namespace {

/// How many connect, or resign, at a time.
constexpr int kInTheDoor = 64;

constexpr std::chrono::milliseconds kErrandInterval{10};

}  // namespace

bool Crowd::gather() {
    const Plan& plan = stage_->plan;
    if (plan.arena && !organiser_)
        organiser_.emplace(*stage_, roster_->people()[stage_->pick(roster_->people().size())]);
    if (plan.arena && stage_->arena.empty()) return false;
    const int all = plan.players + *plan.watchers;
    for (auto begun = std::ssize(players_) + std::ssize(watchers_);
         begun < std::min(all, stage_->connected + kInTheDoor); ++begun) {
        if (begun >= plan.players) {
            Watcher& watcher = watchers_.emplace_back(*stage_);
            if (!plan.arena) players_[(begun - plan.players) % *plan.watchedGames].addWatcher(watcher);
        } else if (begun >= plan.players - plan.againstComputer) {
            players_.emplace_back(*stage_, roster_->bots()[begun], &Player::playComputer);
        } else {
            players_.emplace_back(*stage_, roster_->bots()[begun], [this](Player& player) { pair(player); });
        }
    }
    return stage_->connected == all;
}

void Crowd::pair(Player& player) {
    if (waiting_ == nullptr) {
        waiting_ = &player;
    } else {
        std::exchange(waiting_, nullptr)->challenge(player, stage_->isRated());
    }
}

void Crowd::start() {
    if (organiser_) organiser_->start();
    if (stage_->plan.signInsAMinute > 0 || stage_->plan.readsAMinute > 0) runErrands(now());
}

void Crowd::runErrands(Instant last) {
    if (stage_->phase == Phase::Ending) return;
    const Instant start = now();
    for (int due = takeDue(signIns_, *stage_->plan.signInsAMinute, start - last); due > 0; --due) signIn();
    for (int due = takeDue(reads_, *stage_->plan.readsAMinute, start - last); due > 0; --due) {
        players_[stage_->pick(players_.size())].readLeaderboard([this] { --reads_.underWay; });
    }
    timer_.start(kErrandInterval, [this, start] { runErrands(start); });
}

int Crowd::takeDue(Errand& errand, int aMinute, Milliseconds passed) {
    errand.due += aMinute * (passed / std::chrono::minutes(1));
    const auto due = static_cast<int>(errand.due);
    const int taken = std::min(due, kErrandsAtOnce - errand.underWay);
    errand.due -= due;
    errand.underWay += taken;
    if (stage_->phase == Phase::Measuring) stage_->tally.skipped += due - taken;
    return taken;
}

void Crowd::signIn() {
    const Account& person = roster_->people()[stage_->pick(roster_->people().size())];
    const auto caller = callers_.emplace(callers_.end(), stage_->loop, stage_->plan.server);
    const auto hangUp = [this, caller](const auto& /*reply*/) {
        --signIns_.underWay;
        callers_.erase(caller);
    };
    caller->on<sdk::Disconnected>([this](const sdk::Disconnected& event) { stage_->lost(event); });
    caller->ask(proto::AuthLogin{person.name, person.secret}, [=, this, began = now()](const auto& reply) {
        if (!reply) {
            stage_->failed(proto::AuthLogin::kType, reply.error());
            return hangUp(reply);
        }
        stage_->waited(Wait::SignIn, began);
        caller->ask(proto::AuthLogout{}, hangUp);
    });
}

bool Crowd::disperse() {
    if (organiser_ && !organiser_->end()) return false;
    while (gone_ < players_.size()) {
        for (; asked_ < std::min(players_.size(), gone_ + kInTheDoor); ++asked_) players_[asked_].leave();
        if (players_[gone_].isBusy()) return false;
        ++gone_;
    }
    return true;
}

bool Crowd::hasStrangers() const {
    return std::ranges::any_of(players_, &Player::isUnknown);
}

}  // namespace noughts::cli::bench
