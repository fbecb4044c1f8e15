#include "tests/simulation/timekeeper.hpp"

#include <sstream>

namespace noughts::simulation {

using core::Millis;

void Timekeeper::note(std::span<const core::Record> batch) {
    const Overloaded read{[&](const core::GameRow& row) {
                              unfinished_.erase(row.setup.number);
                              if (isRealTime(row.setup.terms.time)) unfinished_.emplace(row.setup.number, row);
                          },
                          [&](const core::MoveRow& row) {
                              if (unfinished_.contains(row.game)) clocksAfter_[{row.game, row.ply}] = row.clocks;
                          },
                          [&](const core::AccountRow& row) {
                              houseBots_.erase(row.id);
                              if (row.houseLevel) houseBots_.insert(row.id);
                          },
                          [](const auto&) {}};
    for (const core::Record& record : batch) unbox(core::Records{}, read, record);
}

void Timekeeper::coreStarted(const core::Startup& startup, store::Reader& reader, Millis now) {
    ids_ = core::GameIds(startup.games.idKey, startup.games.firstWordless);
    now_ = now;
    isTicking_ = false;
    viewers_.clear();
    games_.clear();
    clocksAfter_.clear();
    std::erase_if(unfinished_, [&](const auto& each) {
        const auto stored = reader.load(each.first).games;
        const auto row = std::ranges::find(stored, each.first, [](const auto& game) { return game.setup.number; });
        if (row == stored.end() || row->progress.outcome) return true;
        games_[ids_.idOf(each.first)] = {.row = *row, .ply = static_cast<int>(row->progress.moves.size())};
        return false;
    });
    for (const core::MoveRow& move : startup.journal) {
        const auto found = games_.find(ids_.idOf(move.game));
        if (found == games_.end()) continue;
        found->second.ply = move.ply + 1;
        found->second.row.progress.clocks = move.clocks;
    }
    interrupted();
}

void Timekeeper::TimedGame::charge(Millis time, Millis now, Millis comebackEnds) {
    const Side side = toMove();
    const bool isOnline = !row.setup.host;
    if (isOnline ? !row.progress.begun : !sides[side].looks) return;
    const Millis from = std::max({now - time, heardAt, isAwaited[side] ? comebackEnds : 0ms});
    const Millis charged = std::max(now - from, 0ms);
    const int given = row.setup.carriesOn() ? 0 : row.setup.startPly + row.setup.openingPlies;
    const bool isFirstTurn = !std::holds_alternative<proto::Strict>(row.setup.terms.time.value()) &&
                             row.turns().turnAt(ply) < row.turns().turnAt(given) + 2;
    if (!isFirstTurn || (isQuick() && hasLooked[side])) ownTime += charged;
    if (isFirstTurn && isOnline) firstMove += charged;
    if (!sides[side].present) away[side] += charged;
}

void Timekeeper::pass(Millis time) {
    now_ += time;
    for (auto& [id, game] : games_) game.charge(time, now_, comebackEnds_);
}

void Timekeeper::interrupted() {
    comebackEnds_ = now_ + 60s;
    for (auto& [id, viewer] : viewers_) viewer.hasAnswered = false;
    for (auto& [id, game] : games_) {
        if (game.row.setup.host || !game.row.progress.begun) continue;
        game = {.row = game.row, .ply = game.ply, .heardAt = game.heardAt, .isAwaited = {true, true}};
    }
    attendAll();
}

void Timekeeper::attend(const std::string& id, TimedGame& game) const {
    const core::Setup& setup = game.row.setup;
    for (const Side side : kSides) {
        const core::AccountId mover = setup.host.value_or(setup.seats[side].account);
        const bool isHouseBot = houseBots_.contains(mover);
        Attendance& all = game.sides[side] = {isHouseBot, isHouseBot, isHouseBot};
        for (const auto& [connection, viewer] : viewers_) {
            if (viewer.account != mover) continue;
            all.present = true;
            if (viewer.shows.value_or(id) != id) continue;
            all.looks = true;
            all.isBack = all.isBack || viewer.hasAnswered;
            if (!setup.seats[side].computer) all.credit = std::max(all.credit, viewer.credit);
        }
        if (all.present) game.away[side] = 0ms;
        if (all.looks) game.hasLooked[side] = true;
        if (all.isBack) game.isAwaited[side] = false;
    }
    if (game.sides.x.looks && game.sides.o.looks) game.row.progress.begun = true;
}

void Timekeeper::attendAll() {
    for (auto& [id, game] : games_) attend(id, game);
}

void Timekeeper::answered(core::ConnectionId to, const proto::Request& request, bool isOk,
                          std::optional<core::AccountId> account) {
    Viewer& viewer = viewers_[to];
    const auto* move = request.as<proto::GameMove>();
    if (move != nullptr && isOk) lastMove_ = {*move, viewer.credit};
    const auto* look = request.as<proto::GameLook>();
    if (look != nullptr && isOk) viewer.shows = look->gameId.value_or("");
    if (look == nullptr && viewer.account == account) return;
    if (std::exchange(viewer.account, account) != account) viewer.hasAnswered = true;
    attendAll();
}

void Timekeeper::signedOut(core::ConnectionId connection) {
    viewers_[connection].account.reset();
    attendAll();
}

void Timekeeper::measured(core::ConnectionId connection, Millis roundTrip) {
    Viewer& viewer = viewers_[connection];
    const Millis credit = std::min<Millis>(roundTrip, 500ms);
    if (viewer.hasAnswered && viewer.credit == credit) return;
    viewer.credit = credit;
    viewer.hasAnswered = true;
    attendAll();
}

void Timekeeper::disconnected(core::ConnectionId connection) {
    viewers_.erase(connection);
    attendAll();
}

void Timekeeper::logged(const std::string& line, Millis heardAt) {
    std::string subject;
    std::string id;
    std::string verb;
    std::istringstream(line) >> subject >> id >> verb;
    if (subject != "game") return;
    if (verb == "started:" || verb == "uploaded:") {
        const auto row = unfinished_.find(ids_.numberOf(id).value());
        if (row == unfinished_.end()) return;
        const core::Setup& setup = row->second.setup;
        const int ply = static_cast<int>(row->second.progress.moves.size());
        TimedGame& game = games_[id] = {.row = row->second, .ply = ply, .heardAt = heardAt};
        game.row.progress.begun = (setup.code.empty() && !setup.previous) || setup.carriesOn();
        return attend(id, game);
    }
    const auto game = games_.find(id);
    if (game == games_.end()) return;
    if (verb == "move:") return moved(id, game->second, line.ends_with("auto=true"), heardAt);
    const auto reason = line.find("reason=") + 7;
    ended(id, game->second, std::string_view(line).substr(reason, line.find(' ', reason) - reason));
    unfinished_.erase(game->second.row.setup.number);
    games_.erase(game);
}

void Timekeeper::moved(const std::string& id, TimedGame& game, bool automatic, Millis heardAt) {
    const Side side = game.toMove();
    auto& clocks = game.row.progress.clocks;
    const auto sent = std::exchange(lastMove_, std::nullopt);
    const bool wasSent = sent && sent->first.gameId == id && sent->first.ply == game.ply;
    if (automatic) requireSpent(id, "quick mode's move", game.ownTime, clocks[side] + game.sides[side].credit);
    if (wasSent) {
        game.hasLooked[side] = true;
        game.isAwaited[side] = false;
        if (game.sides[other(side)].looks) game.row.progress.begun = true;
    }
    // A game's last move has no row of its own.
    if (auto after = clocksAfter_.extract({game.row.setup.number, game.ply})) {
        // A game at one device may have stored a part of the move's time before the credit was known.
        const Millis credit = wasSent && !game.row.setup.host ? sent->second : 0ms;
        const auto* fischer = std::get_if<proto::Fischer>(&game.row.setup.terms.time.value());
        if (fischer != nullptr) {
            const Millis increment = game.row.turns().sideAt(game.ply + 1) != side ? 1s * fischer->incrementS : 0s;
            const Millis lost = clocks[side] + increment - after.mapped()[side];
            require(lost >= 0ms && lost <= std::max(game.ownTime - credit, 0ms),
                    "unfair time: game {} lost {} ms of a clock on a move of {} ms, with {} ms of credit", id,
                    lost.count(), game.ownTime.count(), credit.count());
            if (credit > 0ms && game.ownTime > 0ms) ++(*counts_)["time checked: a move with credit"];
        }
        clocks = after.mapped();
    }
    ++game.ply;
    game.heardAt = heardAt;
    game.ownTime = game.firstMove = 0ms;
}

void Timekeeper::ended(const std::string& id, const TimedGame& game, std::string_view reason) {
    const Side side = game.toMove();
    const Millis credit = game.sides[side].credit;
    if (reason == "timeout") requireSpent(id, "timeout", game.ownTime, game.row.progress.clocks[side] + credit);
    if (reason == "abandoned") requireSpent(id, "abandonment", game.away[side], 60s);
    if (reason == "aborted" && isTicking_) requireSpent(id, "abort", game.firstMove, 30s + credit);
}

void Timekeeper::requireSpent(const std::string& id, std::string_view what, Millis spent, Millis allowed) {
    require(spent >= allowed, "unfair time: the {} in game {} came after {} of {} ms", what, id, spent.count(),
            allowed.count());
    ++(*counts_)[fmt::format("time checked: {}", what)];
}

}  // namespace noughts::simulation
