// Makes the weights for five in a row from nothing, in rounds of self-play and fitting.

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>

#include "training/grid/fit.hpp"

namespace noughts::training {
namespace {

namespace fs = std::filesystem;

/// The games that a round plays, the nodes for each of their moves, and the batches in which it then fits.
struct Round {
    int games = 0;
    std::uint64_t nodes = 0;
    int batches = 0;
};

/// The early rounds are short, because the weights that play them are soon outdated.
constexpr auto kRounds = std::to_array<Round>({{600, 100, 600},
                                               {600, 150, 600},
                                               {800, 200, 800},
                                               {1000, 300, 1000},
                                               {1200, 400, 1500},
                                               {1500, 600, 2000},
                                               {1500, 800, 2500},
                                               {2000, 1000, 3000},
                                               {2000, 1500, 4000},
                                               {2000, 2000, 6000},
                                               {2000, 2500, 8000},
                                               {2000, 2500, 12000}});

/// A round fits to its own games and to those of so many rounds before it.
constexpr std::size_t kEarlierRounds = 3;

/// Writes a file whole or not at all, so that an interrupted run can go on.
void save(const fs::path& file, const std::string& text) {
    const fs::path partial = file.string() + ".partial";
    std::ofstream out(partial);
    out << text;
    out.close();
    if (!out) throw std::runtime_error("Cannot write " + partial.string() + ".");
    fs::rename(partial, file);
}

/// The weights as the body of a C++ array.
std::string textOf(const five::Weights& weights) {
    std::string text = "// Made by train-grid, in the order that weights.hpp gives. Do not edit.";
    for (int weight = 0; weight < five::kWeights; ++weight) {
        text += (weight % 16 == 0 ? "\n" : "") + std::to_string(weights[weight]) + ',';
    }
    return text + '\n';
}

five::Weights readWeights(const fs::path& file) {
    std::ifstream in(file);
    std::string comment;
    std::getline(in, comment);
    five::Weights weights{};
    char comma = 0;
    for (auto& weight : weights) in >> weight >> comma;
    if (!in || in >> comma) throw std::runtime_error(file.string() + " does not hold these weights. Remove it.");
    return weights;
}

void readGames(const fs::path& file, int count, Samples& samples) {
    std::ifstream in(file);
    for (Game game; count > 0 && in >> game; --count) samples.add(game);
    if (count > 0) throw std::runtime_error(file.string() + " does not hold the games of its round. Remove it.");
}

std::string playRound(const Round& round, const five::Weights& weights, ai::Random random) {
    const auto evaluator = std::make_unique<five::Evaluator>(weights);
    std::ostringstream games;
    for (int game = 0; game < round.games; ++game) games << playGame(*evaluator, round.nodes, random);
    return games.str();
}

/// Each step has its own seed and its own file, so the result is the same wherever a run was interrupted.
five::Weights train(const fs::path& folder) {
    const auto fileOf = [&](std::size_t round, const char* kind) {
        return folder / ("round-" + std::to_string(round + 1) + kind);
    };
    fs::create_directories(folder);
    ai::Random first(0);
    five::Weights weights = startingWeights(first);
    for (std::size_t round = 0; round < kRounds.size(); ++round) {
        if (!fs::exists(fileOf(round, ".games"))) {
            save(fileOf(round, ".games"), playRound(kRounds[round], weights, ai::Random((2 * round) + 1)));
        }
        if (!fs::exists(fileOf(round, ".weights"))) {
            Samples samples;
            for (std::size_t used = round - std::min(round, kEarlierRounds); used <= round; ++used) {
                readGames(fileOf(used, ".games"), kRounds[used].games, samples);
            }
            ai::Random random((2 * round) + 2);
            const Fitted fitted = fit(weights, samples, kRounds[round].batches, random);
            save(fileOf(round, ".weights"), textOf(fitted.weights));
            std::cout << "Round " << round + 1 << " of " << kRounds.size() << ": " << samples.positions.size()
                      << " positions, loss " << fitted.positionLoss << " on scores and " << fitted.choiceLoss
                      << " on moves\n"
                      << std::flush;
        }
        weights = readWeights(fileOf(round, ".weights"));
    }
    return weights;
}

}  // namespace
}  // namespace noughts::training

int main(int argc, char** argv) try {
    using namespace noughts::training;
    const std::span arguments(argv, argc);
    if (arguments.size() != 3) {
        std::cerr << "Usage: train-grid STATE_FOLDER OUTPUT_FILE\nA run goes on from what is in STATE_FOLDER.\n";
        return 2;
    }
    save(arguments[2], textOf(train(arguments[1])));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
