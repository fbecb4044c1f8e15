#pragma once

#include "tests/simulation/ledger.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/players.hpp"

namespace noughts::simulation {

/// Connects the players to the core, and reports every message to the ledger and the timekeeper.
class Network {
public:
    Network(Dice& dice, Machine& machine, Ledger& ledger, Timekeeper& timekeeper, Players& players)
        : dice_(&dice), machine_(&machine), ledger_(&ledger), timekeeper_(&timekeeper), players_(&players) {}

    /// The player connects, or sends what they wish.
    void letAct(Player& player);
    void disconnect(Player& player);

    /// Every connection whose pong is due sends it.
    void answerPings();

    /// False if nothing could leave the gate.
    bool deliver();

    void requireAllAnswered();

    /// Every connection is gone.
    void coreReplaced();

private:
    void connect(Player& player);
    void carry(const core::SendReply& answering);
    void carry(const core::SendEvent& announcing);

    Dice* dice_;
    Machine* machine_;
    Ledger* ledger_;
    Timekeeper* timekeeper_;
    Players* players_;
    std::uint64_t lastConnection_ = 0;
};

}  // namespace noughts::simulation
