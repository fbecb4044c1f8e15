#pragma once

#include "tests/simulation/ledger.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/players.hpp"

namespace noughts::simulation {

/// Stands for the network: it joins the players to the core, and tells the ledger of all that passes.
class Switchboard {
public:
    Switchboard(Machine& machine, Ledger& ledger, Players& players)
        : machine_(&machine), ledger_(&ledger), players_(&players) {}

    /// The player connects, or sends what they wish.
    void letAct(Player& player);
    void disconnect(Player& player);

    /// False if nothing could leave the gate.
    bool deliver();

    void requireAllAnswered();

    /// Every connection is gone.
    void coreReplaced();

private:
    void connect(Player& player);

    Machine* machine_;
    Ledger* ledger_;
    Players* players_;
    std::uint64_t lastConnection_ = 0;
};

}  // namespace noughts::simulation
