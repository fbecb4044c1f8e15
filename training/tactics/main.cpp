// make-tactics GAME COUNT FILE: adds tactics to the file until it has that many. scripts/tactics runs it.

#include <exception>
#include <iostream>
#include <span>
#include <string_view>

#include "common/games/catalogue.hpp"
#include "common/tactics/games.hpp"
#include "common/text.hpp"
#include "proto/tactics/tries.hpp"
#include "training/tactics/maker.hpp"

namespace noughts::tactics {
namespace {

int run(std::span<char*> arguments) {
    const int count = arguments.size() == 4 ? integerIn(arguments[2]).value_or(0) : 0;
    if (count < 1 || count > proto::kTacticNumbers.max || !hasTactics(arguments[1])) {
        std::cerr << "Usage: make-tactics GAME COUNT FILE\nCOUNT is from 1 to " << proto::kTacticNumbers.max
                  << ", and GAME is one of:";
        for (const std::string_view game : kGames) std::cerr << ' ' << game;
        std::cerr << '\n';
        return 2;
    }
    const std::string_view game = arguments[1];
    const std::filesystem::path file = arguments[3];
    Collection collection = std::filesystem::exists(file) ? readCollection(file) : Collection();
    extend(collection, rules::parseVariant(game).value(), count, [&] {
        if (collection.size() % 50 != 0 && std::ssize(collection) != count) return;
        writeCollection(file, collection);
        std::cout << game << ": " << collection.size() << " tactics from " << collection.back().seed << " games\n"
                  << std::flush;
    });
    return 0;
}

}  // namespace
}  // namespace noughts::tactics

int main(int argc, char** argv) try {
    return noughts::tactics::run({argv, static_cast<std::size_t>(argc)});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
