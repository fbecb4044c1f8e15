// A rig for tests of clocks.
#pragma once

#include "tests/server/core/rig.hpp"

namespace noughts::test {

class TimeRig : public CoreTest {
protected:
    /// "winner reason" of the last game.over that this client has heard, or "running".
    static std::string ending(Client& client) {
        const Json over = client.last("game.over");
        if (over.is_null()) return "running";
        const Json& winner = over["result"]["winner"];
        return (winner.is_null() ? "-" : winner.get<std::string>()) + ' ' + over["result"]["reason"].get<std::string>();
    }

    static std::pair<int, int> clocks(const Table& table) {
        const Json clock = table.game()["clock"];
        return {clock["x_ms"].get<int>(), clock["o_ms"].get<int>()};
    }

    /// A guest whose connection shows no game.
    Client& hiddenGuest() {
        Client& client = connect();
        client.ok("game.look");
        return client.signIn("auth.guest");
    }

    Client& resumeHidden(const Client& earlier) {
        Client& client = connect();
        client.ok("game.look");
        return client.signIn("auth.resume", {{"token", earlier.token}});
    }

    /// Two guests with so many seconds each, and X's clock running.
    Table underWay(int seconds) {
        const Table table = seatGuests(fischer(seconds, 0));
        table.play({{0, 0}, {1, 1}});
        return table;
    }

    /// Pairs two in the queue.
    static Table queue(Client& one, Client& another, Json terms) {
        terms["variant"] = "classic";
        one.ok("queue.join", terms);
        another.ok("queue.join", terms);
        const Json started = one.last("game.started");
        const std::string id = started["game"]["id"].get<std::string>();
        return started["you"][0] == "x" ? Table{&one, &another, id} : Table{&another, &one, id};
    }
};

}  // namespace noughts::test
