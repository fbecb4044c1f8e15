#include "client/cli/match/results/scoreboard.hpp"

#include <fmt/format.h>

#include "client/cli/match/bots/bot_log.hpp"
#include "client/cli/match/results/cross_table.hpp"
#include "client/cli/system/terminal.hpp"

namespace noughts::cli {

namespace {

constexpr int kShownForfeits = 3;

/// An SPRT seldom gets to a tenth of its games.
constexpr int kSprtProgressEvery = 200;

/// Each follows "lost by".
constexpr std::array kFaultWords{"resigning",       "timeout",  "crashing",    "stalling",
                                 "an illegal move", "aborting", "not starting"};

const char* wordsFor(Fault fault) {
    return kFaultWords.at(static_cast<std::size_t>(fault));
}

}  // namespace

Scoreboard::Scoreboard(const MatchPlan& plan, const std::vector<Entry>& entries, std::int64_t games,
                       std::filesystem::path logs)
    : plan_(&plan), games_(games), logs_(std::move(logs)), screen_(isScreen(stderr)), tally_(entries.size()) {
    for (const Entry& entry : entries) names_.push_back(entry.name);
}

void Scoreboard::add(const PlayedGame& played) {
    ++played_;
    tally_.add(played.fixture, played.game.result->outcome.winner);
    if (plan_->stopsWhenSure) verdict_ = plan_->sprt.verdictOn(tally_.firstPairs());
    if (played.forfeit) addForfeit(played);
    showProgress();
}

void Scoreboard::addForfeit(const PlayedGame& played) {
    const Forfeit& forfeit = *played.forfeit;
    const std::size_t bot = played.fixture.bots[forfeit.side];
    const std::string game =
        fmt::format("game {}{} against {}", played_, played.game.id.empty() ? "" : " (" + played.game.id + ')',
                    names_[played.fixture.bots[other(forfeit.side)]]);
    Forfeits& alike = forfeits_[{bot, forfeit.fault}];
    if (++alike.count == 1) alike.first = game + ". " + forfeit.cause;
    if (alike.count > (forfeit.fault == Fault::NoStart ? 1 : kShownForfeits)) return;
    clearProgress();
    printLine(fmt::format("{} lost {} by {}. {}", names_[bot], game, wordsFor(forfeit.fault), forfeit.cause), stderr);
    printRaw(forfeit.board, stderr);
}

void Scoreboard::clearProgress() const {
    if (screen_) printRaw("\r\033[K", stderr);
}

void Scoreboard::showProgress() const {
    const bool isMilestone = played_ * 10 / games_ > (played_ - 1) * 10 / games_ ||
                             (plan_->stopsWhenSure && played_ % kSprtProgressEvery == 0);
    if (!screen_ && !isMilestone) return;
    std::string line = fmt::format("{}/{} games", played_, games_);
    if (const WinsAndLosses& first = tally_.of(0); names_.size() == 2)
        line += fmt::format(": +{} ={} -{}", first.wins, first.draws, first.losses);
    if (plan_->stopsWhenSure)
        line += fmt::format(", LLR {:.2f} of ±{:.2f}", plan_->sprt.logLikelihoodRatio(tally_.firstPairs()),
                            plan_->sprt.bound());
    clearProgress();
    printRaw(screen_ ? line : line + '\n', stderr);
}

void Scoreboard::showResult() const {
    clearProgress();
    if (played_ == 0) return;
    if (names_.size() == 2) {
        showDuel();
    } else {
        for (const std::string& line : crossTable(names_, tally_, plan_->isGauntlet)) printLine(line);
    }
    if (plan_->stopsWhenSure) showSprt();
    for (const auto& [whose, alike] : forfeits_) {
        const std::string& name = names_[whose.first];
        printLine(fmt::format("{} lost {} by {}. Its log is {}", name, alike.count, wordsFor(whose.second),
                              logFileOf(logs_, name).string()));
        printLine(fmt::format("  {} {}", alike.count == 1 ? "That was" : "The first was", alike.first));
    }
}

void Scoreboard::showDuel() const {
    const WinsAndLosses& first = tally_.of(0);
    printLine(fmt::format("{} against {}, {} games: {} wins, {} draws, {} losses ({:.1f}%)", names_[0], names_[1],
                          played_, first.wins, first.draws, first.losses,
                          100 * first.points() / static_cast<double>(played_)));
    if (const auto ratings = tally_.ratings(); ratings[0])
        printLine("Elo difference: " + describe(ratings[0]->above(ratings[1]->estimate)));
}

void Scoreboard::showSprt() const {
    const Sprt& sprt = plan_->sprt;
    const Pentanomial pairs = tally_.firstPairs();
    printLine(fmt::format("SPRT: LLR {:.2f} of ±{:.2f}, from pairs of 0 to 2 points: {}",
                          sprt.logLikelihoodRatio(pairs), sprt.bound(), fmt::join(pairs, ", ")));
    if (!isSure()) return printLine("No verdict: that needs more games.");
    const bool isUpper = verdict_ == SprtVerdict::Upper;
    printLine(fmt::format("{} accepted: the Elo of {} against {} is {} {:+}.", isUpper ? "H1" : "H0", names_[0],
                          names_[1], isUpper ? "above" : "below", isUpper ? sprt.elo.lower : sprt.elo.upper));
}

}  // namespace noughts::cli
