#include "server/core/games/attention.hpp"

#include <algorithm>

#include "server/core/games/limits.hpp"

namespace noughts::core {

bool Attention::looksAt(const Account& account, GameNumber game, const Connection* except) const {
    const auto looks = [&](const Connection* each) { return each != except && links_[*each].screen.looksAt(game); };
    return account.isHouseBot() || std::ranges::any_of(account.connections, looks);
}

bool Attention::isLooking(const Account& account) const {
    return std::ranges::any_of(account.connections, [&](const Connection* each) {
        const Link& link = links_[*each];
        return (link.isVisible || link.screen.showsAllGames || link.screen.game) && !link.screen.isInDoubt;
    });
}

void Attention::measure(const Connection& connection) {
    links_[connection].nextMeasuring = runtime_.now() + limits::kMeasuring;
    runtime_.gate.send(MeasureRoundTrip{connection.id});
}

Millis Attention::creditForNextMove(const Game& game) {
    Millis credit{};
    if (game.match.levelAt(game.match.toMove())) return credit;
    for (const Connection* connection : game.movers[game.match.toMove()]->connections) {
        const Link& link = links_[*connection];
        if (!link.screen.shows(game.number())) continue;
        // A strict limit may be shorter than the round trip, and so run out before that is known.
        credit = std::max(credit, link.credit.value_or(game.match.hasStrictLimit() ? limits::kCredit : Millis::zero()));
        if (runtime_.now() >= link.nextMeasuring) measure(*connection);
    }
    return credit;
}

void Attention::reportChanges(const Connection& connection, const Account* account, Screen before) {
    if (account == nullptr) return;
    for (Game* game : table_.gamesOf(*account)) {
        const GameNumber number = game->number();
        const bool differs = before.looksAt(number) != links_[connection].screen.looksAt(number);
        if (differs && game->isMovedBy(account) && !looksAt(*account, number, &connection)) changed_(*game);
    }
}

void Attention::show(const Connection& connection, std::optional<GameNumber> game) {
    Screen& screen = links_[connection].screen;
    const Screen before = std::exchange(screen, {.showsAllGames = false, .game = game, .isInDoubt = screen.isInDoubt});
    reportChanges(connection, sessions_.accountOf(connection), before);
    checkLater(connection);
}

void Attention::joinedOrLeft(const Connection& connection, const Account& account) {
    reportChanges(connection, &account, {.showsAllGames = false});
}

void Attention::heardFrom(const Connection& connection) {
    Link& link = links_[connection];
    link.heardAt = runtime_.now();
    link.pingedAt.reset();
}

void Attention::measured(const Connection& connection, Millis roundTrip) {
    heardFrom(connection);
    Link& link = links_[connection];
    link.credit = std::min(roundTrip, limits::kCredit);
    const Screen before = link.screen;
    if (std::exchange(link.screen.isInDoubt, false)) reportChanges(connection, sessions_.accountOf(connection), before);
}

void Attention::doubtConnectionsOf(const Account& account) {
    for (const Connection* connection : account.connections) {
        if (!std::exchange(links_[*connection].screen.isInDoubt, true)) measure(*connection);
    }
}

void Attention::checkLater(const Connection& connection) {
    constexpr Millis kBetweenChecks{500};
    Link& link = links_[connection];
    if (link.screen.game && !std::exchange(link.isChecked, true))
        checks_.emplace_back(runtime_.now() + kBetweenChecks, connection.id);
}

void Attention::check(const Connection& connection) {
    const Instant now = runtime_.now();
    Link& link = links_[connection];
    const Screen before = link.screen;
    if (!before.game || before.isInDoubt || now < link.heardAt + limits::kSilence) return;
    const Account* account = sessions_.accountOf(connection);
    Game* game = table_.find(*before.game);
    if (game == nullptr || !game->match.isTimed() || game->isOver() || !game->isMovedBy(account)) return;
    if (!link.pingedAt) {
        link.pingedAt = now;
        runtime_.gate.send(MeasureRoundTrip{connection.id});
    } else if (now >= *link.pingedAt + limits::kAnswer) {
        link.screen.isInDoubt = true;
        // At one device the clock stands for a player who does not look, so it should have stood since they fell
        // silent.
        if (!game->isOnline() && !isLookedAt(*game, game->match.toMove()))
            game->match.giveBack(now - link.heardAt, now);
        reportChanges(connection, account, before);
    }
}

void Attention::checkSilentConnections() {
    const auto& connections = runtime_.connections.all();
    while (!checks_.empty() && checks_.front().first <= runtime_.now()) {
        const auto found = connections.find(checks_.front().second);
        checks_.pop_front();
        if (found == connections.end()) continue;
        links_[found->second].isChecked = false;
        check(found->second);
        checkLater(found->second);
    }
}

}  // namespace noughts::core
