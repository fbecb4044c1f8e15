// A desktop without a screen. It prints a line for each state, and lasts until its input ends.
//   bare-window private   Shares the private server. Takes the lines `host`, `unhost` and `retry`.
//   bare-window nearby    Lists the servers nearby.
//   bare-window memory    Prints who is remembered. Each line signs a player of that name in.

#include <iostream>
#include <string>

#include "client/desktop/local/files.hpp"
#include "client/desktop/local/nearby.hpp"
#include "client/desktop/local/private_server.hpp"
#include "client/desktop/local/state_store.hpp"

namespace {

using namespace noughts::desktop::local;

void print(const std::string& line) {
    std::cout << line + '\n' << std::flush;
}

std::string describe(const ServerState& state) {
    if (state.phase == ServerState::Phase::Starting) return "starting";
    if (state.phase == ServerState::Phase::Failed) return "failed: " + state.problem;
    std::string line = "running " + state.address + (state.hosting.on ? " hosting" : " closed");
    for (const auto& address : state.hosting.addresses) line += ' ' + address;
    return line + " [" + state.hosting.name + "] " + state.hosting.note;
}

void sharePrivateServer(const std::filesystem::path& folder) {
    PrivateServer server(folder, [](const ServerState& state) { print(describe(state)); });
    for (std::string line; std::getline(std::cin, line);) {
        line == "retry" ? server.retry() : server.host(line == "host");
    }
}

void listNearby() {
    const Nearby nearby([](const NearbyList& list) {
        std::string line = "nearby:";
        for (const auto& server : list.servers) {
            line += " [" + server.name + ' ' + server.address + (server.onThisComputer ? " here]" : "]");
        }
        print(line + list.note);
    });
    for (std::string line; std::getline(std::cin, line);) {
    }
}

void remember(const std::filesystem::path& folder) {
    StateStore memory(folder, [](const Remembered& now, const std::string& problem) {
        std::string line = "players:";
        for (const auto& player : now.playersAt(kPrivateServer)) line += ' ' + player.name;
        print(line + '.' + problem);
    });
    for (std::string name; std::getline(std::cin, name);) {
        memory.change([name](Remembered& all) { all.signIn(kPrivateServer, {name, "person", "token of " + name}); });
    }
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): the test then fails, as it should.
    std::cin.tie(nullptr);
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const auto folder = dataFolder();
    if (!folder) {
        print("failed: " + folder.error());
        return 1;
    }
    if (mode == "private") sharePrivateServer(*folder);
    if (mode == "nearby") listNearby();
    if (mode == "memory") remember(*folder);
}
