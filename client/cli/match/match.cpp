#include "client/cli/match/match.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "client/cli/match/openings.hpp"
#include "client/cli/match/scoreboard.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/cli/system/private_server.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

namespace {

constexpr proto::Millis kHealthCheck{100};

/// Makes the accounts of both bots, and gives their tokens.
std::array<std::string, 2> enrolBots(const sdk::Address& address) {
    sdk::BlockingClient client({.address = address});
    std::random_device random;
    orFail(client.ask(proto::AuthRegister{"Referee", fmt::format("{:08x}{:08x}{:08x}", random(), random(), random())}));
    const auto create = [&](std::string_view name) {
        return orFail(client.ask(proto::BotCreate{std::string(name)})).token;
    };
    std::array tokens{create(kBotNames[0]), create(kBotNames[1])};

    // Bots join the queue by themselves, and would play games of their own beside those of the match.
    orFail(client.ask(proto::AuthResume{tokens[0]}));
    orFail(client.ask(proto::BlockAdd{std::string(kBotNames[1])}));
    // The first bot must not seem to be online before it is.
    orFail(client.ask(proto::AuthGuest{}));
    return tokens;
}

/// Starts the games, on a connection of its own as each bot, so the bots need only play what they are given.
class Referee {
public:
    Referee(const MatchPlan& plan, std::uint32_t seed, const std::stop_token& stop)
        : plan_(plan),
          variant_(orFail(rules::parseVariant(plan.variant))),
          random_(seed),
          stop_(stop),
          server_(stop),
          tokens_(enrolBots(server_.address())),
          bots_{LoggedChild(launch(0)), LoggedChild(launch(1))} {}

    void run() {
        lobby_.on<proto::LobbyChanged>([this](const auto& changed) { see(changed.lobby); });
        lobby_.ask(proto::LobbyWatch{}, [this](const auto& reply) { see(orFail(reply).lobby); });
        checkHealth();
        std::optional<std::string> failure;
        try {
            loop_.runUntil([this] { return scoreboard_.played() == plan_.games; });
        } catch (const Failure& cause) {
            failure = cause.what();
        }
        scoreboard_.showResult();
        for (const int bot : {0, 1}) {
            if (culprit_ == bot || scoreboard_.hasForfeited(bot)) showOutput(bot);
        }
        if (failure) throw Failure(*failure);
    }

private:
    struct Game {
        int pair = 0;
        Side sideOfA = Side::X;
        Side turn = Side::X;
        Instant since = now();

        [[nodiscard]] int botToMove() const { return turn == sideOfA ? 0 : 1; }
    };

    [[nodiscard]] Launch launch(int bot) const {
        return {{"/bin/sh", "-c", plan_.commands[bot]},
                {"NOUGHTS_URL=" + server_.address().url(), "NOUGHTS_TOKEN=" + tokens_[bot]},
                true};
    }

    void see(const proto::Lobby& lobby) {
        for (const int bot : {0, 1}) {
            if (std::ranges::count(lobby.players, kBotNames[bot], &proto::User::name) > 0) arrived_[bot] = true;
        }
        if (!arrived_[0] || !arrived_[1] || seats_[0]) return;
        lobby_.ask(proto::LobbyUnwatch{});
        for (const int bot : {0, 1}) {
            sdk::Options seat{server_.address(), tokens_[bot]};
            // Loopback does not die, and bots that take all cores are no reason to give up a connection.
            seat.probeAfter = seat.silenceTimeout;
            seats_[bot].emplace(loop_, seat);
        }
        seats_[1]->onEvent(
            [this](const sdk::Event& event) { std::visit([this](const auto& each) { this->hear(each); }, event); });
        for (int game = 0; game < plan_.atOnce; ++game) startGame();
    }

    // The second seat both accepts and listens, so that the reply comes before the game's events.
    void startGame() {
        if (started_ == plan_.games) return;
        const Game game{.pair = started_ / 2, .sideOfA = started_ % 2 == 0 ? Side::X : Side::O};
        if (started_++ % 2 == 0) opening_ = randomOpening(variant_, plan_.openingPlies, random_);
        const auto side = game.sideOfA == Side::X ? proto::SideChoice::X : proto::SideChoice::O;
        const proto::ChallengeCreate challenge{
            .variant = plan_.variant, .time = plan_.time, .side = side, .moves = opening_};
        seats_[0]->ask(challenge, [this, game](const auto& made) {
            seats_[1]->ask(proto::ChallengeAccept{orFail(made).code},
                           [this, game](const auto& accepted) { games_[orFail(accepted).gameId] = game; });
        });
    }

    static void hear(const auto& /*event*/) {}
    void hear(const proto::GameStarted& started) { noteTurn(started.own.game.id, started.own.game.position); }
    void hear(const proto::GameMoved& moved) { noteTurn(moved.gameId, moved.position); }
    static void hear(const sdk::Disconnected& lost) { throw Failure("The private server failed. " + lost.message); }

    void hear(const proto::GameOver& over) {
        const auto ended = games_.extract(over.gameId);
        if (!ended) return;
        const Game& game = ended.mapped();
        if (over.result.outcome.reason == Reason::Aborted)
            blame(game.botToMove(), "made no first move, so a game was aborted");
        scoreboard_.add(game.pair, game.sideOfA, over.result.outcome);
        startGame();
    }

    void noteTurn(const std::string& gameId, const proto::Position& position) {
        const auto found = games_.find(gameId);
        if (found == games_.end() || !position.turn) return;
        found->second.turn = *position.turn;
        found->second.since = now();
    }

    void checkHealth() {
        healthCheck_.start(kHealthCheck, [this] {
            if (stop_.stop_requested()) throw Failure("The match was interrupted.");
            if (const auto ending = server_.process().ending()) throw Failure("The private server " + *ending + '.');
            for (const int bot : {0, 1}) {
                if (const auto ending = bots_[bot].ending()) blame(bot, *ending);
                if (!arrived_[bot] && now() - launched_ > plan_.stall) {
                    blame(bot, fmt::format("did not sign in within {} s. It must connect to NOUGHTS_URL and send "
                                           "auth.resume with NOUGHTS_TOKEN",
                                           plan_.stall.count()));
                }
            }
            for (const auto& [id, game] : games_) {
                if (now() - game.since <= plan_.stall) continue;
                blame(game.botToMove(),
                      fmt::format("made no legal move for {} s. --stall allows longer", plan_.stall.count()));
            }
            checkHealth();
        });
    }

    [[noreturn]] void blame(int bot, const std::string& what) {
        culprit_ = bot;
        throw Failure(fmt::format("{} {}.", kBotNames[bot], what));
    }

    void showOutput(int bot) const {
        const auto lines = bots_[bot].lastLines();
        if (!lines.empty()) printLine(fmt::format("The last output of {}:", kBotNames[bot]), stderr);
        for (const std::string& line : lines) printLine("  " + line, stderr);
    }

    MatchPlan plan_;
    rules::Variant variant_;
    std::mt19937_64 random_;
    std::stop_token stop_;
    PrivateServer server_;
    std::array<std::string, 2> tokens_;
    std::array<LoggedChild, 2> bots_;
    Instant launched_ = now();
    sdk::Loop loop_;
    sdk::Timer healthCheck_{loop_};
    sdk::Client lobby_{loop_, {server_.address()}};
    std::array<std::optional<sdk::Client>, 2> seats_;
    std::array<bool, 2> arrived_{};
    std::optional<int> culprit_;
    Scoreboard scoreboard_{plan_.games};
    std::map<std::string, Game> games_;
    std::vector<Cell> opening_;
    int started_ = 0;
};

}  // namespace

void runMatch(const MatchPlan& plan) {
    if (plan.games % 2 != 0) throw Failure("Give an even number of --games: each opening is played from both sides.");
    const std::uint32_t seed = plan.seed.value_or(std::random_device()() % 1'000'000);
    for (const int bot : {0, 1}) printLine(fmt::format("{}: {}", kBotNames[bot], plan.commands[bot]));
    printLine(fmt::format("{} games of {} at {}, openings of {} plies from --seed {}", plan.games, plan.variant,
                          nameOf(plan.time), plan.openingPlies, seed));
    const Interrupts interrupts;
    Referee(plan, seed, interrupts.token()).run();
}

}  // namespace noughts::cli
