#include "tests/simulation/ladder.hpp"

#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "common/games/grid/search/solved.hpp"
#include "proto/accounts/auth.hpp"
#include "proto/accounts/bots.hpp"
#include "proto/games/playing.hpp"
#include "proto/games/starting.hpp"
#include "proto/tournaments/entering.hpp"
#include "proto/tournaments/following.hpp"
#include "proto/tournaments/organising.hpp"
#include "tests/simulation/players.hpp"
#include "tests/simulation/quiet_server.hpp"

namespace noughts::simulation {

namespace {

double cpuMs() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Spearman's: the correlation of the values' ranks. Equal values share the middle of their places.
double rankCorrelation(const std::vector<int>& one, const std::vector<int>& another) {
    const auto aboveTheMiddle = [](const std::vector<int>& all, int value) {
        return static_cast<double>(std::ranges::count_if(all, [&](int each) { return each < value; }) -
                                   std::ranges::count_if(all, [&](int each) { return each > value; }));
    };
    double together = 0;
    double ones = 0;
    double others = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        const double first = aboveTheMiddle(one, one[index]);
        const double second = aboveTheMiddle(another, another[index]);
        together += first * second;
        ones += first * first;
        others += second * second;
    }
    return together / std::sqrt(ones * others);
}

struct LadderBot {
    std::string token;
    int randomMoves = 0;  ///< In a hundred.
    int hoursOnline = 0;  ///< In a hundred.
    std::optional<core::ConnectionId> connection;
    core::Instant looksAtItsDayAt;

    std::string gameId;
    Side side = Side::X;
    rules::Position position{rules::Variant{}};
    core::Instant movesAt = core::kNever;
};

class LadderRun {
public:
    LadderRun(std::uint64_t seed, const LadderPlan& plan)
        : plan_(plan),
          dice_(seed),
          perfect_(seed),
          server_(seed, [this](core::ConnectionId to, const proto::Event& event) { hear(to, event); }),
          organiser_(signUp("Organiser")) {
        constexpr int kWeek = 7 * 24 * 60;
        const proto::TournamentCreate ladder{.name = "Ladder",
                                             .variant = "classic",
                                             .time = proto::Strict{500},
                                             .minutes = kWeek,
                                             .oneBotPerOwner = true};
        code_ = server_.ask(organiser_, ladder).get<proto::TournamentMade>().code;
        for (int number = 1; number <= plan.bots; ++number) enrol(number);
        server_.ask(organiser_, proto::TournamentStart{code_});
    }

    LadderFigures playPeriod() {
        const core::Instant end = server_.now().instant + plan_.period;
        const std::int64_t gamesBefore = server_.core().statistics().totals.gamesFinished;
        const double began = cpuMs();
        while (server_.now().instant < end) step(end);
        server_.reopenDatabase();

        LadderFigures figures{.games = server_.core().statistics().totals.gamesFinished,
                              .heapBytes = mallinfo2().uordblks + mallinfo2().hblkhd,
                              .fileBytes = std::filesystem::file_size(server_.file()),
                              .gamesInMemory = server_.core().statistics().games};
        figures.msOfAGame = (cpuMs() - began) / static_cast<double>(figures.games - gamesBefore);
        measureStartUp(figures);
        judgeStandings(figures);
        return figures;
    }

private:
    core::ConnectionId signUp(const std::string& name) {
        const core::ConnectionId connection = server_.connect();
        server_.ask(connection, proto::AuthRegister{name, kOnlyPassword});
        return connection;
    }

    void enrol(int number) {
        const core::ConnectionId connection = signUp(fmt::format("Student {}", number));
        const auto made = server_.ask(connection, proto::BotCreate{fmt::format("Entry {}", number)});
        const std::string& token = made.get<proto::BotCreate::Reply>().token;
        server_.ask(connection, proto::AuthResume{token});
        server_.ask(connection, proto::TournamentJoin{code_});
        server_.disconnect(connection);
        bots_.push_back(
            {.token = token, .randomMoves = 100 * number / plan_.bots, .hoursOnline = 10 + dice_.below(91)});
    }

    void hear(core::ConnectionId to, const proto::Event& event) {
        const auto bot = std::ranges::find(bots_, to, &LadderBot::connection);
        if (bot == bots_.end()) return;
        if (const auto* started = event.as<proto::GameStarted>()) {
            bot->gameId = started->own.game.id;
            bot->side = started->own.you.at(0);
            bot->position = rules::positionAfter({}, started->own.game.moves).value();
        } else if (const auto* moved = event.as<proto::GameMoved>()) {
            bot->position = bot->position.play(moved->move).value();
        } else {
            return;
        }
        if (bot->position.turn() == bot->side) bot->movesAt = server_.now().instant + core::Millis(dice_.below(100));
    }

    void move(LadderBot& bot) {
        const std::vector<Move> legal = bot.position.legalMoves();
        const Cell chosen = dice_.below(100) < bot.randomMoves ? dice_.among(legal).cell()
                                                               : perfect_.run(bot.position.as<rules::Grid>(), {}).move;
        bot.movesAt = core::kNever;
        server_.ask(bot.connection.value(), proto::GameMove{bot.gameId, bot.position.ply(), chosen});
    }

    /// About six times a period, and with no regard for a game that it is in.
    void comeOrGo(LadderBot& bot) {
        const core::Millis longest = core::Millis(plan_.period) / 3;
        bot.looksAtItsDayAt = server_.now().instant + 10s + core::Millis(dice_.below(longest.count()));
        const bool isOnline = dice_.below(100) < bot.hoursOnline;
        if (isOnline == bot.connection.has_value()) return;
        if (isOnline) {
            bot.connection = server_.connect();
            server_.ask(*bot.connection, proto::AuthResume{bot.token});
        } else {
            bot.movesAt = core::kNever;
            server_.disconnect(std::exchange(bot.connection, std::nullopt).value());
        }
    }

    void step(core::Instant end) {
        const core::Instant now = server_.now().instant;
        if (now.time_since_epoch() >= plan_.period * plan_.periods * 3 / 7) bots_.back().randomMoves = 0;
        for (LadderBot& bot : bots_) {
            if (bot.looksAtItsDayAt <= now) comeOrGo(bot);
            if (bot.movesAt <= now) move(bot);
        }
        for (const LadderBot& bot : bots_) end = std::min({end, bot.movesAt, bot.looksAtItsDayAt});
        server_.stepTowards(end);
    }

    void measureStartUp(LadderFigures& figures) const {
        const double began = cpuMs();
        core::Startup startup = store::Reader(server_.file()).startup();
        const core::StoredTournament& ladder = startup.tournaments.unfinished.at(0);
        figures.startUpRows = startup.live.accounts.size() + startup.live.games.size() + startup.journal.size() +
                              ladder.entrants.size() + ladder.pairings.size() + ladder.pairs.size();
        const core::Service another({}, std::move(startup), server_.now());
        figures.startUpMs = cpuMs() - began;
    }

    void judgeStandings(LadderFigures& figures) {
        const proto::Answer answer = server_.ask(organiser_, proto::TournamentGet{code_});
        std::string json;
        proto::encodeBody(answer, json);
        figures.standingsBytes = json.size();

        std::vector<int> skills;
        std::vector<int> places;
        std::vector<int> points;
        for (const proto::Entrant& line : answer.get<proto::TournamentShown>().tournament.standings) {
            if (line.number == plan_.bots) {
                figures.rankOfImproved = line.rank;
                continue;
            }
            if (!line.strength) continue;
            skills.push_back(-bots_.at(line.number - 1).randomMoves);
            places.push_back(-line.rank);
            points.push_back(line.score);
        }
        figures.rankToSkill = rankCorrelation(places, skills);
        figures.pointsToSkill = rankCorrelation(points, skills);
    }

    LadderPlan plan_;
    Dice dice_;
    ai::grid::SolvedSearch perfect_;
    std::vector<LadderBot> bots_;  ///< By their numbers in the ladder.
    QuietServer server_;
    core::ConnectionId organiser_;
    std::string code_;
};

}  // namespace

std::vector<LadderFigures> runLadder(std::uint64_t seed, const LadderPlan& plan) {
    LadderRun run(seed, plan);
    std::vector<LadderFigures> figures(plan.periods);
    for (LadderFigures& each : figures) each = run.playPeriod();
    return figures;
}

}  // namespace noughts::simulation
