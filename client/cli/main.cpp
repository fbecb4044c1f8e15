// noughts: the command-line client.

#include <exception>
#include <string>

#include "client/cli/flags/authors.hpp"
#include "client/cli/flags/help.hpp"
#include "client/cli/flags/operators.hpp"
#include "client/cli/flags/organisers.hpp"
#include "client/cli/flags/players.hpp"
#include "client/cli/system/keeper.hpp"

int main(int argc, char** argv) try {
    using namespace noughts::cli;
    if (argc > 2 && argv[0] == kKeeperName) return runKeeper(argv + 1);
    CLI::App app("Noughts in a terminal: for players, authors of bots, and operators.", "noughts");
    app.formatter(std::make_shared<Help>());
    app.set_version_flag("--version", NOUGHTS_VERSION);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "noughts: " + printable(error.what()) + " (see --help)\n";
    });
    app.require_subcommand(0, 1);
    addPlayerCommands(app);
    addAuthorCommands(app);
    addBench(app);
    addTournament(app);
    app.footer("Start with: noughts play --computer easy\nEach command has its own --help.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (!app.get_subcommands().empty()) return 0;
    printRaw(app.help(), stderr);
    return 2;
} catch (const std::exception& error) {
    noughts::cli::printLine(std::string("noughts: ") + error.what(), stderr);
    return 1;
}
