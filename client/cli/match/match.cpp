#include "client/cli/match/match.hpp"

#include <random>

#include <fmt/core.h>

#include "client/cli/match/referee.hpp"
#include "client/cli/match/results/games_file.hpp"
#include "client/cli/match/results/scoreboard.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/cli/system/terminal.hpp"

namespace noughts::cli {

namespace {

void fillInDefaults(MatchPlan& plan) {
    // Quick mode would move for a late bot, which could then win on the server's moves.
    if (const auto* quick = std::get_if<proto::Quick>(&plan.time)) plan.time = proto::Strict{quick->quickS * 1000};
    // A bot that thinks about one game at a time would be late in the other.
    if (!plan.atOnce) plan.atOnce = std::holds_alternative<proto::Strict>(plan.time) ? 1 : 2;
    if (!plan.games) plan.games = plan.stopsWhenSure ? 20'000 : 100;
    if (!plan.seed) plan.seed = std::random_device()() % 1'000'000;
}

void checkPlan(const MatchPlan& plan, const std::vector<Entry>& entries) {
    if (*plan.games % 2 != 0) throw Failure("Give an even number of --games: each opening is played from both sides.");
    if (entries.size() < 2 || entries.size() > kMaxEntries)
        throw Failure(fmt::format("A match takes 2 to {} bots, and got {}.", kMaxEntries, entries.size()));
    if (plan.stopsWhenSure && entries.size() != 2) {
        throw Failure(
            fmt::format("--sprt compares two bots, and got {}. Its bounds go after --sprt-elo.", entries.size()));
    }
}

void announce(const MatchPlan& plan, const std::vector<Entry>& entries, const Schedule& schedule) {
    for (const Entry& entry : entries) printLine(fmt::format("{}: {}", entry.name, entry.shown));
    if (entries.size() > 2)
        printLine(fmt::format("A {}, with {} games for each two bots that meet",
                              plan.isGauntlet ? "gauntlet" : "round robin", *plan.games));
    printLine(fmt::format("{}{} games of {} at {}, openings of {} plies from --seed {}",
                          plan.stopsWhenSure ? "Up to " : "", schedule.size(), plan.variant, nameOf(plan.time),
                          plan.openingPlies, *plan.seed));
}

}  // namespace

void runMatch(MatchPlan plan) {
    fillInDefaults(plan);
    const std::vector<Entry> entries = readEntries(plan.bots);
    checkPlan(plan, entries);
    Schedule schedule(plan, entries.size());
    std::optional<GamesFile> file;
    if (plan.out) file.emplace(*plan.out);
    const std::filesystem::path logs = makeLogFolder(plan.logs);
    announce(plan, entries, schedule);
    printLine(fmt::format("Each bot's output goes to a log in {}", logs.string()));

    Scoreboard scoreboard(plan, entries, schedule.size(), logs);
    const Interrupts interrupts;
    Referee referee(plan, entries, std::move(schedule), logs, interrupts.token());
    std::optional<std::string> failure;
    try {
        referee.run([&](const PlayedGame& game) {
            scoreboard.add(game);
            if (file) file->add(game);
            return !scoreboard.isSure();
        });
    } catch (const Failure& cause) {
        failure = cause.what();
    }
    scoreboard.showResult();
    if (plan.out && scoreboard.played() > 0) printLine(fmt::format("The games are in {}", *plan.out));
    if (failure) throw Failure(*failure);
}

}  // namespace noughts::cli
