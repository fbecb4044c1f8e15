#include "server/core/puzzles/puzzles.hpp"

#include <algorithm>

#include "server/core/accounts/secrets.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/puzzles/views.hpp"

namespace noughts::core {

namespace {

constexpr std::chrono::days kOneDay{1};

/// Whether `day` comes after `last`. A `last` that lies well ahead was noted under a wrong date, and holds nobody up.
bool isNewDay(Day day, Day last) {
    return last < day || last > day + kOneDay;
}

void addToStreak(DailyRow& daily, Day day) {
    if (isNewDay(day, daily.solved)) {
        daily.streakBefore = daily.solved + (2 * kOneDay) == day ? daily.streak : 0;
        daily.streak = daily.solved + kOneDay == day ? daily.streak + 1 : 1;
        daily.solved = day;
    } else if (daily.solved == day + kOneDay && daily.streak == 1) {
        // Today's puzzle was solved before yesterday's, which closes the gap.
        daily.streak = daily.streakBefore + 2;
    }
    daily.bestStreak = std::max(daily.bestStreak, daily.streak);
}

}  // namespace

std::uint32_t Puzzles::randomSeed() {
    return static_cast<std::uint32_t>(runtime_.random.below(ai::missile::kSeeds));
}

Attempt<ai::missile::Generated> Puzzles::puzzleFor(Call& call, const proto::GameCreate& request) {
    const auto& generated = call.resultOf<PuzzleJob>();
    if (request.daily != true) {
        if (generated) return *generated;
        return *TRY(call.await(
            PuzzleJob{.seed = request.seed ? *request.seed : randomSeed(), .difficulty = request.difficulty}));
    }
    const std::string label = "daily puzzle " + std::to_string(runtime_.today().time_since_epoch().count());
    const std::uint32_t seed = secretNumber(secret_, label) % ai::missile::kSeeds;
    if (generated) todays_ = generated;
    if (todays_ && todays_->seed == seed) return *todays_;
    // Midnight may have passed while yesterday's was generated.
    if (generated) call.dropResult<PuzzleJob>();
    return *TRY(call.await(PuzzleJob{.seed = seed}));
}

Response Puzzles::create(Call& call, const proto::GameCreate& request) {
    const Account& player = call.sender();
    TRY(checkRoom(games_, call, player));
    const ai::missile::Generated found = TRY(puzzleFor(call, request));
    TRY(countNewGame(call));

    const bool isDaily = request.daily == true;
    Setup setup{.seats = {{player.id()}, {player.id()}}, .host = player.id()};
    setup.terms.variant = rules::Puzzle{found.layout, isDaily ? randomSeed() : found.seed};
    setup.attachment =
        isDaily ? PuzzleSetup{found.par, runtime_.today(), countAttempt(player)} : PuzzleSetup{found.par};
    return proto::GameMade{games_.start(std::move(setup)).id};
}

void Puzzles::save(const Account& account) {
    daily_[account].account = account.id();
    games_.accounts.table.store(account, daily_[account]);
}

bool Puzzles::countAttempt(const Account& account) {
    DailyRow& daily = daily_[account];
    if (!isNewDay(runtime_.today(), daily.tried)) return false;
    daily.tried = runtime_.today();
    daily.moves.reset();
    save(account);
    return true;
}

void Puzzles::prepareRematch(const Setup& last, Setup& next) {
    const PuzzleSetup* puzzle = puzzleIn(last);
    if (puzzle == nullptr) return;
    next.attachment = PuzzleSetup{puzzle->par, puzzle->day};
    if (puzzle->day) std::get<rules::Puzzle>(next.terms.variant).luck = randomSeed();
}

bool Puzzles::stillCounts(const Game& game) const {
    return runtime_.date() < countsUntil(game.setup);
}

void Puzzles::score(const Game& game) {
    const PuzzleSetup* puzzle = puzzleIn(game.setup);
    if (puzzle == nullptr || !game.counts()) return;
    const Account& account = *game.seated.x;
    runtime_.gate.store(
        PuzzlePlayedRow{account.id(), game.notes.endedAt.value(), game.number(), puzzle->secretUntil()});
    if (!puzzle->day || !stillCounts(game) || game.match.state().outcome->winner != Side::X) return;

    DailyRow& daily = daily_[account];
    addToStreak(daily, *puzzle->day);
    if (puzzle->ranked) {
        if (daily.tried == *puzzle->day) daily.moves = game.match.ply();
        hooks_.dailyPuzzleWon(account, *puzzle->day, game.match.ply());
    }
    save(account);
}

void Puzzles::repeatLatestWin(const Account& account) {
    const DailyRow& daily = dailyOf(account);
    if (daily.moves && daily.tried + kOneDay >= runtime_.today())
        hooks_.dailyPuzzleWon(account, daily.tried, *daily.moves);
}

Attempt<> Puzzles::checkMaySee(const Game& game) const {
    const PuzzleSetup* puzzle = puzzleIn(game.setup);
    if (puzzle == nullptr || runtime_.date() >= puzzle->secretUntil()) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("daily_puzzle_hidden", "This is an attempt at today's puzzle. Come back after midnight UTC."));
}

Attempt<> Puzzles::checkMayHint(const Game& game) const {
    const PuzzleSetup* puzzle = puzzleIn(game.setup);
    if (puzzle == nullptr || !puzzle->day) return {};
    if (runtime_.date() < puzzle->secretUntil()) {
        return refuse(ErrorCode::Forbidden,
                      phrase("daily_puzzle_no_hints", "Today's puzzle has no hints. Practise on another one."));
    }
    const bool couldCount = std::ranges::any_of(games_.table.gamesOf(*game.seated.x), [&](const Game* each) {
        return stillCounts(*each) && !each->isOver() && puzzleIn(each->setup)->day == puzzle->day;
    });
    if (!couldCount) return {};
    return refuse(ErrorCode::Forbidden, phrase("daily_try_still_counts",
                                               "Your try from yesterday still counts. Finish it without hints first."));
}

}  // namespace noughts::core
