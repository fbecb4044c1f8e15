#include "tests/simulation/network.hpp"

#include "proto/accounts/auth.hpp"

namespace noughts::simulation {

void Network::letAct(Player& player) {
    if (!player.visit) return connect(player);
    if (player.visit->waiting || machine_->now().instant < player.visit->silentUntil) return;
    if (auto request = players_->wish(player)) {
        const core::ConnectionId from = player.visit->connection;
        player.visit->waiting =
            !machine_->core().request(from, {ledger_->sent(from, *request), std::move(*request)}, machine_->now());
    }
}

void Network::connect(Player& player) {
    const core::ConnectionId connection{++lastConnection_};
    static constexpr std::array kLags{0ms, 0ms, 40ms, 300ms, 900ms};
    player.visit = Player::Visit{.connection = connection, .lag = dice_->among(kLags)};
    if (player.role == Role::Operator) return machine_->core().operatorConnected(connection);
    machine_->core().connected(connection, "192.0.2.1", machine_->now());
}

void Network::disconnect(Player& player) {
    if (const auto visit = std::exchange(player.visit, {})) {
        machine_->core().disconnected(visit->connection, machine_->now());
        machine_->tellInOrder([id = visit->connection](Timekeeper& timekeeper) { timekeeper.disconnected(id); });
    }
}

void Network::answerPings() {
    const core::Now now = machine_->now();
    for (Player& player : players_->all()) {
        if (!player.visit || !player.visit->pingedAt) continue;
        Player::Visit& visit = *player.visit;
        if (now.instant < std::max(*visit.pingedAt + visit.lag, visit.silentUntil)) continue;
        const core::Millis roundTrip = now.instant - std::exchange(visit.pingedAt, std::nullopt).value();
        machine_->tellInOrder(
            [id = visit.connection, roundTrip](Timekeeper& timekeeper) { timekeeper.measured(id, roundTrip); });
        machine_->core().measured(visit.connection, roundTrip, now);
    }
}

void Network::carry(const core::SendReply& answering) {
    const proto::Request request = ledger_->answered(answering);
    const bool isOk = !answering.reply.answer.is<proto::Error>();
    timekeeper_->answered(answering.to, request, isOk, ledger_->accountOf(answering.to));
    if (Player* to = players_->at(answering.to)) players_->hear(*to, request, answering.reply.answer);
}

void Network::carry(const core::SendEvent& announcing) {
    ledger_->announced(announcing);
    for (const core::ConnectionId each : announcing.to) {
        if (announcing.event.is<proto::SignedOut>()) timekeeper_->signedOut(each);
        Player* to = players_->at(each);
        if (to == nullptr) continue;
        players_->hear(*to, announcing.event);
        if (!announcing.event.is<proto::GameMoved>()) continue;
        to->visit->silentUntil = std::max(to->visit->silentUntil, machine_->now().instant + to->visit->lag);
    }
}

bool Network::deliver() {
    const Overloaded hear{[&](const core::SendReply& answering) { carry(answering); },
                          [&](const core::SendEvent& announcing) { carry(announcing); },
                          [&](const core::MeasureRoundTrip& measuring) {
                              if (Player* to = players_->at(measuring.connection))
                                  to->visit->pingedAt = machine_->now().instant;
                          },
                          [&](const core::LogLine& line) { timekeeper_->logged(line.text, machine_->servingTime()); },
                          [&](const core::ResumeReading& resuming) {
                              if (Player* to = players_->at(resuming.connection)) to->visit->waiting = false;
                          },
                          [](const auto&) {}};
    return machine_->deliver([&](const core::Output& output) { core::visitOutput(hear, output); });
}

void Network::requireAllAnswered() {
    for (const Player& player : players_->all()) {
        if (player.visit) ledger_->requireAllAnswered(player.visit->connection);
    }
}

void Network::coreReplaced() {
    for (Player& player : players_->all()) player.visit.reset();
    ledger_->coreReplaced();
}

}  // namespace noughts::simulation
