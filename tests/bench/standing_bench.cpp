// What leaderboards and finishing a game cost among 100,000 players and among 1,000,000.

#include <algorithm>
#include <iostream>
#include <map>
#include <random>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sodium.h>

#include "proto/accounts/auth.hpp"
#include "proto/games/playing.hpp"
#include "server/core/service/service.hpp"
#include "server/store/reader.hpp"
#include "server/store/writer.hpp"
#include "tests/bench/population.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::bench {
namespace {

constexpr std::int64_t kSmall = 100'000;
constexpr std::int64_t kLarge = 1'000'000;
constexpr int kIterations = 500;

/// The real core and store on one thread, so that this process's CPU time is all that a request costs.
class Server {
public:
    explicit Server(std::int64_t players)
        : players_(players),
          writer_(populated(players)),
          reader_(file()),
          core_({.rateLimits = false}, reader_.startup(), kNow) {}

    core::ConnectionId connect() {
        const core::ConnectionId id{++connections_};
        core_.connected(id, "bench", kNow);
        return id;
    }

    std::int64_t anyPlayer() { return static_cast<std::int64_t>(random_() % players_) + 1; }

    /// Carries out a request, with a commit of its own, and encodes all messages. Throws if it is refused.
    proto::Answer ask(core::ConnectionId from, proto::Request request) {
        std::ignore = core_.request(from, {{"1"}, std::move(request)}, kNow);
        for (core::Gate& gate = core_.gate(); gate.held() > 0;) {
            if (const auto batch = gate.takeBatch(); !batch.empty()) {
                writer_.commit(batch);
                gate.committed();
            }
            if (const core::Output* next = gate.peek()) {
                const core::Output output = *next;
                gate.pop();
                carry(output);
            }
        }
        if (const auto* error = answer_.as<proto::Error>()) throw std::runtime_error(error->message);
        return std::move(answer_);
    }

private:
    static constexpr core::Now kNow{core::Instant(std::chrono::hours(1)), kToday};

    [[nodiscard]] std::filesystem::path file() const { return directory_ / "noughts.db"; }

    [[nodiscard]] std::filesystem::path populated(std::int64_t players) const {
        std::cerr << "Generating " << players << " players\n";
        populate(file(), players);
        return file();
    }

    void carry(const core::Output& output) {
        text_.clear();
        core::visitOutput(
            Overloaded{[&](const core::SendReply& answering) {
                           proto::encode(answering.reply, text_);
                           answer_ = answering.reply.answer;
                       },
                       [&](const core::SendEvent& announcing) { proto::encode(announcing.event, text_); },
                       [&](const core::LoadJob& job) { core_.loaded(job.key, reader_.load(job.key), kNow); },
                       [&](const core::QueryJob& job) {
                           core_.finished<core::QueryJob>(job.connection, reader_.answer(job.query), kNow);
                       },
                       [](const auto&) {}},
            output);
    }

    std::int64_t players_;
    test::ScratchDirectory directory_;
    store::Writer writer_;
    store::Reader reader_;
    core::Service core_;
    std::mt19937_64 random_{2};
    std::uint64_t connections_ = 0;
    proto::Answer answer_;
    std::string text_;
};

Server& serverFor(const benchmark::State& state) {
    static std::map<std::int64_t, Server> servers;
    return servers.try_emplace(state.range(0), state.range(0)).first->second;
}

void readPages(benchmark::State& state, const std::function<proto::LeaderboardGet(Server&)>& request) {
    Server& server = serverFor(state);
    const auto visitor = server.connect();
    server.ask(visitor, proto::AuthResume{tokenOfPlayer(server.anyPlayer())});
    for (auto each : state) {
        // Any commit empties a reader's cache, so on a busy server every page starts from a cold one.
        state.PauseTiming();
        server.ask(visitor, proto::ActivityReport{proto::Activity::NewGame});
        state.ResumeTiming();
        if (server.ask(visitor, request(server)).get<proto::BoardPage>().entries.size() != 50) {
            throw std::runtime_error("a page is not full");
        }
    }
}

void firstPage(benchmark::State& state) {
    readPages(state, [](Server&) { return proto::LeaderboardGet{}; });
}

void pagesAtScore(benchmark::State& state, std::int64_t score) {
    readPages(state, [&](Server& server) {
        return proto::LeaderboardGet{.cursor = core::Cursor{false, score, server.anyPlayer()}.text()};
    });
}

/// Nine tenths of the way down.
void deepPage(benchmark::State& state) {
    pagesAtScore(state, 2);
}

/// Where a rank is the longest sum.
void worstPage(benchmark::State& state) {
    pagesAtScore(state, 257);
}

void aroundMe(benchmark::State& state) {
    readPages(state, [](Server& server) { return proto::LeaderboardGet{.around = nameOfPlayer(server.anyPlayer())}; });
}

/// The last move of a rated game between two random players, in a commit of its own, checkpoints included.
void finishGame(benchmark::State& state) {
    Server& server = serverFor(state);
    std::vector<std::pair<core::ConnectionId, std::string>> games;
    while (std::ssize(games) < kIterations) {
        const std::array players{server.anyPlayer(), server.anyPlayer()};
        if (players[0] == players[1]) continue;
        const std::array seats{server.connect(), server.connect()};
        for (const int seat : {0, 1}) server.ask(seats[seat], proto::AuthResume{tokenOfPlayer(players[seat])});
        const auto made = server.ask(seats[0], proto::ChallengeCreate{"classic", {}, true, proto::SideChoice::X});
        const auto started = server.ask(seats[1], proto::ChallengeAccept{made.get<proto::ChallengeMade>().code});
        const std::string& id = started.get<proto::GameMade>().gameId;
        for (int ply = 0; ply < 4; ++ply) server.ask(seats[ply % 2], proto::GameMove{id, ply, {ply % 2, ply / 2}});
        games.emplace_back(seats[0], id);
    }
    auto game = games.begin();
    for (auto each : state) {
        server.ask(game->first, proto::GameMove{game->second, 4, {0, 2}});
        ++game;
    }
}

/// Prints each median beside that of the other size.
class Ratios : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name != "median") continue;
            medians_[run.run_name.function_name][std::stoll(run.run_name.args)] = run.GetAdjustedCPUTime();
        }
    }

    void Finalize() override {
        fmt::print("{:<12}{:>16}{:>16}{:>8}\n", "CPU us", "100,000", "1,000,000", "ratio");
        for (auto& [name, times] : medians_) {
            fmt::print("{:<12}{:>16.0f}{:>16.0f}{:>8.2f}\n", name, times[kSmall], times[kLarge],
                       times[kLarge] / times[kSmall]);
        }
    }

private:
    std::map<std::string, std::map<std::int64_t, double>> medians_;
};

void atBothSizes(benchmark::internal::Benchmark* each) {
    each->Arg(kSmall)->Arg(kLarge)->Iterations(kIterations)->Repetitions(5)->Unit(benchmark::kMicrosecond);
    each->MeasureProcessCPUTime();
}

BENCHMARK(firstPage)->Apply(atBothSizes);
BENCHMARK(deepPage)->Apply(atBothSizes);
BENCHMARK(worstPage)->Apply(atBothSizes);
BENCHMARK(aroundMe)->Apply(atBothSizes);
BENCHMARK(finishGame)->Apply(atBothSizes);

}  // namespace
}  // namespace noughts::bench

int main(int argc, char** argv) try {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    benchmark::Initialize(&argc, argv);
    noughts::bench::Ratios ratios;
    return benchmark::RunSpecifiedBenchmarks(&ratios) > 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
