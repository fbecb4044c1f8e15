// noughts: the command-line client.

#include <exception>
#include <iostream>
#include <string>

#include <CLI/CLI.hpp>

#include "common/rules/position.hpp"

namespace {

int runPerft(const std::string& variantName, int depth) {
    const auto variant = noughts::rules::parseVariant(variantName);
    if (!variant) {
        std::cerr << "noughts: " << variant.error() << '\n';
        return 2;
    }
    std::cout << noughts::rules::perft(noughts::rules::Position(*variant), depth) << '\n';
    return 0;
}

}  // namespace

int main(int argc, char** argv) try {
    CLI::App app("Noughts on the command line.", "noughts");
    app.require_subcommand(1);

    std::string variant;
    int depth = 0;
    auto* perft = app.add_subcommand("perft", "Count the move sequences of exactly DEPTH plies.");
    perft->add_option("VARIANT", variant, "classic, gomoku, super, ultimate, ultimate-count or grid-RxC-K[-M]")
        ->required();
    perft->add_option("DEPTH", depth, "Plies; each one multiplies the time by the number of legal moves")
        ->required()
        ->check(CLI::Range(0, 400));

    CLI11_PARSE(app, argc, argv);
    return runPerft(variant, depth);
} catch (const std::exception& error) {
    std::cerr << "noughts: " << error.what() << '\n';
    return 1;
}
