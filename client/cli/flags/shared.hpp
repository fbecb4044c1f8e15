// Flags that several commands have. CLI11 is slow to compile, so only main.cpp includes this folder.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include <CLI/CLI.hpp>

#include "client/cli/failure.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/text.hpp"
#include "client/sdk/options.hpp"

namespace noughts::cli {

/// An option whose text `read` turns into `target`, or refuses with a sentence.
template <class Target, class Read>
CLI::Option* addParsed(CLI::App& command, const std::string& name, Target& target, const Read& read,
                       const std::string& help) {
    const auto store = [&target, read, name](const std::string& text) {
        const auto value = read(text);
        if (!value) throw CLI::ValidationError(name, value.error());
        target = *value;
    };
    return command.add_option_function<std::string>(name, store, help);
}

/// An option that is a whole number, or a duration in the target's unit.
template <class Value, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, int least, int most,
                       const std::string& help) {
    const auto read = [=](const std::string& text) -> Result<Value, std::string> {
        const auto number = integerIn(text);
        if (number >= least && number <= most) return Value(*number);
        return tl::unexpected("Give a whole number from " + std::to_string(least) + " to " + std::to_string(most) +
                              '.');
    };
    return addParsed(command, name, target, read, help)->type_name("N");
}

/// An option that is the wire name of one of the first `count` values of an enum.
template <class Enum, class Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target, const std::string& help,
                       std::size_t count = proto::kNames<Enum>.size()) {
    std::string choices;
    for (std::size_t i = 0; i < count; ++i) choices += (i == 0 ? "" : "|") + std::string(proto::kNames<Enum>[i]);
    const auto read = [=](const std::string& text) -> Result<Enum, std::string> {
        const auto value = proto::valueNamed<Enum>(lowered(text));
        if (value && static_cast<std::size_t>(*value) < count) return *value;
        return tl::unexpected("Choose from " + choices + '.');
    };
    return addParsed(command, name, target, read, help)->type_name(choices);
}

/// Easy, medium and hard.
inline constexpr std::size_t kPlainLevels = 3;

/// What `play` and `bench` choose unless told otherwise.
inline constexpr auto kSimplestGame = "classic";

/// The target stays as it is unless the flag is given. Whoever runs the game judges the name.
template <class Target>
CLI::Option* addVariant(CLI::App& command, Target& target, const std::string& otherwise = "the first that it lists") {
    const auto store = [&target](const std::string& text) { target = lowered(text); };
    const std::string help = "One of `noughts variants`, or such as grid-7x7-5. Default: " + otherwise;
    return command.add_option_function<std::string>("--variant", store, help)->type_name("NAME");
}

template <class Target>
CLI::Option* addTime(CLI::App& command, Target& target, const std::string& otherwise) {
    return addParsed(command, "--time", target, parseTime,
                     "Minutes + increment: 3+2. Also 90s+1, 10/move, 3d, or for bots 100ms/move. Default: " + otherwise)
        ->type_name("CLOCK");
}

inline void addServer(CLI::App& command, sdk::Options& server) {
    addParsed(command, "--server", server.address, sdk::parseAddress, "The server's address. Default: 127.0.0.1:8080")
        ->type_name("URL")
        ->envname("NOUGHTS_URL");
    command.add_option("--ca-file", server.caFile, "Trust only the certificate authorities in this PEM file")
        ->type_name("FILE")
        ->envname("NOUGHTS_CA_FILE");
}

/// For a command that signs in as a person, and so must not start the clocks of games that they do not see.
inline void addPersonsServer(CLI::App& command, sdk::Options& server) {
    addServer(command, server);
    server.forPerson = true;
}

/// A command whose flags are a `Flags`, which lives as long as the command does.
template <class Flags>
struct Command {
    CLI::App& app;
    Flags& flags;
};

template <class Flags>
Command<Flags> addCommand(CLI::App& parent, const std::string& name, const std::string& summary,
                          std::function<void(Flags&)> run) {
    const auto flags = std::make_shared<Flags>();
    CLI::App* command = parent.add_subcommand(name, summary)->footer("");
    // A command with one of its own, as `bot create`, leaves the work to that.
    command->callback([command, flags, run = std::move(run)] {
        if (command->get_subcommands().empty()) run(*flags);
    });
    return {*command, *flags};
}

/// A command that takes a server and a NAME, or what else the help is to call its `argument`.
inline CLI::App& addNamed(CLI::App& parent, const std::string& name, const std::string& summary,
                          const std::string& whose,
                          const std::function<void(const sdk::Options&, const std::string&)>& run,
                          const std::string& argument = "NAME") {
    struct Flags {
        sdk::Options server;
        std::string name;
    };
    auto [app, flags] =
        addCommand<Flags>(parent, name, summary, [run](Flags& given) { run(given.server, given.name); });
    app.add_option(argument, flags.name, whose)->type_name("")->required();
    addPersonsServer(app, flags.server);
    return app;
}

/// A command that takes only a server.
inline void addPlain(CLI::App& parent, const std::string& name, const std::string& summary,
                     const std::function<void(sdk::Options&)>& run) {
    auto [app, server] = addCommand<sdk::Options>(parent, name, summary, run);
    addPersonsServer(app, server);
}

}  // namespace noughts::cli
