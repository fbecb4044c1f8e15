#include "tests/simulation/simulation.hpp"

#include "tests/simulation/audit.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/players.hpp"

namespace noughts::simulation {

namespace {

constexpr std::int64_t kStepsBetweenAudits = 250'000;
constexpr std::int64_t kStepsBetweenBinges = 20'000;

class Simulation {
public:
    explicit Simulation(std::uint64_t seed)
        : dice_(seed),
          machine_(dice_, history_),
          ledger_(history_, counts_),
          players_(dice_, counts_, [this](const std::string& id) {
              return std::get<rules::Puzzle>(history_.setupOf(machine_.ids().numberOf(id).value()).terms.variant);
          }) {}

    void run(std::int64_t steps) {
        start();
        for (step = 1; step <= steps; ++step) {
            if (step % kStepsBetweenBinges == 3000) players_.startBinge();
            takeStep();
            if (step % kStepsBetweenAudits == 0 || step == steps) audit();
        }
    }

    [[nodiscard]] Report report() {
        Counts all = counts_;
        all.insert(audited_.begin(), audited_.end());
        all.insert(machine_.disk().counts.begin(), machine_.disk().counts.end());
        return {{}, all, ledger_.transcript()};
    }

    std::int64_t step = 0;

private:
    void takeStep() {
        struct Happening {
            int weight;
            void (Simulation::*happen)();
        };
        static constexpr std::array kHappenings{Happening{4500, &Simulation::letAPlayerAct},
                                                Happening{2700, &Simulation::write},
                                                Happening{1700, &Simulation::work},
                                                Happening{1000, &Simulation::tick},
                                                Happening{40, &Simulation::dropAConnection},
                                                Happening{50, &Simulation::makeRoom},
                                                Happening{4, &Simulation::stall},
                                                Happening{6, &Simulation::setTheDate},
                                                Happening{4, &Simulation::fillTheDisk},
                                                Happening{4, &Simulation::haltSoon},
                                                Happening{4, &Simulation::crash},
                                                Happening{1, &Simulation::stopAndStart}};
        (this->*dice_.weighted(kHappenings).happen)();
        if (!dice_.oneIn(10)) deliver();
    }

    void letAPlayerAct() {
        Player& player = players_.next();
        if (!player.visit) return connect(player);
        if (player.visit->waiting) return;
        if (auto request = players_.wish(player)) {
            const core::ConnectionId from = player.visit->connection;
            player.visit->waiting =
                !machine_.core().request(from, {ledger_.sent(from, *request), std::move(*request)}, machine_.now());
        }
    }

    void connect(Player& player) {
        const core::ConnectionId connection{++lastConnection_};
        player.visit = Player::Visit{connection};
        if (player.role == Role::Operator) return machine_.core().operatorConnected(connection);
        machine_.core().connected(connection, "192.0.2.1", machine_.now());
    }

    void disconnect(Player& player) {
        if (const auto visit = std::exchange(player.visit, {})) {
            machine_.core().disconnected(visit->connection, machine_.now());
        }
    }

    void dropAConnection() {
        ++counts_["disconnects"];
        disconnect(dice_.among(players_.all()));
    }

    bool deliver() {
        const Match hear{[&](const core::Answering& answering) {
                             const proto::Request request = ledger_.answered(answering);
                             if (Player* to = players_.at(answering.to)) {
                                 players_.hear(*to, request, answering.reply.answer);
                             }
                         },
                         [&](const core::Announcing& announcing) {
                             ledger_.announced(announcing);
                             for (const core::ConnectionId each : announcing.to) {
                                 if (Player* to = players_.at(each)) players_.hear(*to, announcing.event);
                             }
                         },
                         [&](const core::Resuming& resuming) {
                             if (Player* to = players_.at(resuming.connection)) to->visit->waiting = false;
                         },
                         [](const auto&) {}};
        return machine_.deliver([&](const core::Output& output) { std::visit(hear, output); });
    }

    void work() { machine_.advanceJob(); }

    void write() {
        advanceWriter();
        if (machine_.hasUnheardCommit() && dice_.oneIn(400)) crash();
    }

    bool advanceWriter() {
        const Written written = machine_.advanceWriter();
        if (written == Written::Refused) recover();
        if (written == Written::Halted) crash();
        return written != Written::Nothing;
    }

    void tick() {
        machine_.pass(core::Millis(dice_.below(500)));
        if (machine_.core().nextTick() <= machine_.now().instant) machine_.core().tick(machine_.now());
    }

    /// As when the machine is suspended. The next to come may be a request, and not a tick.
    void stall() {
        ++counts_["jumps of the steady clock"];
        machine_.pass(std::chrono::seconds(dice_.below(dice_.oneIn(4) ? 7200 : 120)));
    }

    void setTheDate() {
        static constexpr std::array kHours{2, 2, 12, 12, 36, 36, 10 * 24, 40 * 24};
        const bool back = dice_.oneIn(3);
        // Tokens and guests expire after 90 days.
        const auto jump =
            !back && dice_.oneIn(40) ? 100 * 24h : 1min * dice_.below(dice_.among(kHours) * std::size_t{60});
        ++counts_[back ? "jumps of the date, back" : "jumps of the date, forward"];
        machine_.shiftDate(back ? -jump : jump);
    }

    void fillTheDisk() { machine_.disk().fillAfter(dice_.below(60)); }
    void makeRoom() { machine_.disk().makeRoom(); }
    void haltSoon() { machine_.disk().haltAfter(dice_.below(100)); }

    /// As app::Engine::recover.
    void recover() {
        ++counts_["failed writes"];
        machine_.core().writeFailed();
        deliver();
        requireAllAnswered();
        machine_.replaceCore();
        afterNewCore();
    }

    void crash() {
        if (machine_.hasUnheardCommit()) ++counts_["crashes between a commit and its messages"];
        machine_.disk().halt();
        stopAndStart();
    }

    void stopAndStart() {
        stop();
        start();
    }

    void stop() {
        const auto loss = static_cast<Loss>(dice_.below(3));
        ++counts_[!machine_.disk().hasHalted() ? "stops" : loss == Loss::None ? "kills" : "power cuts"];
        machine_.stop(loss);
        machine_.shiftDate(std::chrono::seconds(dice_.below(100)));
    }

    /// One fault is often followed by another: while the database is opened, or in the first commit.
    void start() {
        while (true) {
            if (dice_.oneIn(4)) machine_.disk().haltAfter(dice_.below(dice_.oneIn(2) ? 4 : 400));
            if (machine_.start()) return afterNewCore();
            stop();
        }
    }

    void afterNewCore() {
        for (Player& player : players_.all()) player.visit.reset();
        ledger_.coreReplaced();
        Inspector inspector(machine_.file(), machine_.now().date);
        ledger_.check(inspector, false);
    }

    void requireAllAnswered() {
        for (const Player& player : players_.all()) {
            if (player.visit) ledger_.requireAllAnswered(player.visit->connection);
        }
    }

    void settle() {
        while (deliver() || advanceWriter() || machine_.advanceJob()) {
        }
    }

    void requireMemoryToEmpty() {
        constexpr std::size_t kHouseBots = 4;
        for (Player& player : players_.all()) disconnect(player);
        for (int seconds = 0;; ++seconds) {
            settle();
            const core::Census census = machine_.core().census();
            if (census.games + census.connections == 0 && census.accounts <= kHouseBots) return;
            require(seconds < 600, "{} games and {} accounts stay in memory", census.games, census.accounts);
            machine_.pass(1s);
            machine_.core().tick(machine_.now());
        }
    }

    /// Lets everything come to rest, cuts the power, and checks what is left.
    void audit() {
        makeRoom();
        machine_.disk().haltNever();
        settle();
        requireAllAnswered();
        requireMemoryToEmpty();
        machine_.disk().halt();
        machine_.stop(Loss::All);
        require(machine_.start(), "the server does not start");
        afterNewCore();
        audited_ = Audit(machine_.file(), machine_.now().date, history_, ledger_).run();
    }

    Dice dice_;
    Counts counts_;
    Counts audited_;
    History history_;
    Machine machine_;
    Ledger ledger_;
    Players players_;
    std::uint64_t lastConnection_ = 0;
};

}  // namespace

Report simulate(std::uint64_t seed, std::int64_t steps) {
    Simulation simulation(seed);
    try {
        simulation.run(steps);
        return simulation.report();
    } catch (const std::exception& fault) {
        Report report = simulation.report();
        report.failure = fmt::format("seed {0}, step {1}: {2}\nTo repeat it: scripts/simulate --seed {0} --steps {1}",
                                     seed, simulation.step, fault.what());
        return report;
    }
}

}  // namespace noughts::simulation
