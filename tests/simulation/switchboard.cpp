#include "tests/simulation/switchboard.hpp"

namespace noughts::simulation {

void Switchboard::letAct(Player& player) {
    if (!player.visit) return connect(player);
    if (player.visit->waiting) return;
    if (auto request = players_->wish(player)) {
        const core::ConnectionId from = player.visit->connection;
        player.visit->waiting =
            !machine_->core().request(from, {ledger_->sent(from, *request), std::move(*request)}, machine_->now());
    }
}

void Switchboard::connect(Player& player) {
    const core::ConnectionId connection{++lastConnection_};
    player.visit = Player::Visit{connection};
    if (player.role == Role::Operator) return machine_->core().operatorConnected(connection);
    machine_->core().connected(connection, "192.0.2.1", machine_->now());
}

void Switchboard::disconnect(Player& player) {
    if (const auto visit = std::exchange(player.visit, {})) {
        machine_->core().disconnected(visit->connection, machine_->now());
    }
}

bool Switchboard::deliver() {
    const Match hear{[&](const core::Answering& answering) {
                         const proto::Request request = ledger_->answered(answering);
                         if (Player* to = players_->at(answering.to)) {
                             players_->hear(*to, request, answering.reply.answer);
                         }
                     },
                     [&](const core::Announcing& announcing) {
                         ledger_->announced(announcing);
                         for (const core::ConnectionId each : announcing.to) {
                             if (Player* to = players_->at(each)) players_->hear(*to, announcing.event);
                         }
                     },
                     [&](const core::Resuming& resuming) {
                         if (Player* to = players_->at(resuming.connection)) to->visit->waiting = false;
                     },
                     [](const auto&) {}};
    return machine_->deliver([&](const core::Output& output) { std::visit(hear, output); });
}

void Switchboard::requireAllAnswered() {
    for (const Player& player : players_->all()) {
        if (player.visit) ledger_->requireAllAnswered(player.visit->connection);
    }
}

void Switchboard::coreReplaced() {
    for (Player& player : players_->all()) player.visit.reset();
    ledger_->coreReplaced();
}

}  // namespace noughts::simulation
