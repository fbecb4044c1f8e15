// Trains the network of one 9x9 game. Each round plays games, learns from the latest rounds, and saves all that the
// next round needs.

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numbers>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include "common/games/catalogue.hpp"
#include "training/nested/learner.hpp"

namespace noughts::training {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSamplesARound = 60'000;
constexpr int kStepsARound = 2000;
constexpr int kMostRoundsKept = 40;

struct Options {
    std::string game;
    fs::path folder;
    fs::path output;
    fs::path startFrom;
    int rounds = 0;
    std::uint64_t nodes = 0;
    float rate = 0;
};

/// What is saved after each round, besides its samples.
struct Progress {
    Learner learner;
    ai::Random random{1};
    int roundsDone = 0;
};

/// The file is whole or unchanged, wherever the run is stopped.
void save(const fs::path& file, std::span<const std::byte> bytes) {
    const fs::path unfinished = file.string() + ".new";
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(unfinished, std::ios::binary);
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    out.close();
    fs::rename(unfinished, file);
}

void load(const fs::path& file, std::span<std::byte> bytes) {
    if (fs::file_size(file) != bytes.size() ||
        !std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw std::runtime_error(file.string() + " is not of this network; delete its folder to start again");
    }
}

std::unique_ptr<Progress> startingPoint(const Options& options) {
    ai::Random random(1);
    auto progress = std::unique_ptr<Progress>(new Progress{Learner(random), random});  // NOLINT(*-make-unique)
    const auto bytes = std::as_writable_bytes(std::span(progress.get(), 1));
    if (exists(options.folder / "progress")) {
        load(options.folder / "progress", bytes);
    } else if (!options.startFrom.empty()) {
        load(options.startFrom / "progress", bytes);
        progress->roundsDone = 0;
    }
    return progress;
}

fs::path samplesFile(const Options& options, int round) {
    return options.folder / fmt::format("samples-{}", round);
}

/// Early rounds are played badly, so they are soon dropped.
std::vector<Sample> latestSamples(const Options& options, int round) {
    const int first = std::max(round / 3, round + 1 - kMostRoundsKept);
    std::vector<Sample> samples((round + 1 - first) * kSamplesARound);
    for (int each = first; each <= round; ++each) {
        const auto part = std::span(samples).subspan((each - first) * kSamplesARound, kSamplesARound);
        load(samplesFile(options, each), std::as_writable_bytes(part));
    }
    remove(samplesFile(options, first - 1));
    return samples;
}

void train(const Options& options, rules::NestedScoring scoring) {
    create_directories(options.folder);
    const auto progress = startingPoint(options);
    auto& [learner, random, round] = *progress;
    while (round < options.rounds) {
        auto fresh = selfPlay(*learner.rounded(), scoring, options.nodes, kSamplesARound, random);
        fresh.resize(kSamplesARound);
        save(samplesFile(options, round), std::as_bytes(std::span(fresh)));
        const double error = learner.errorOn(fresh);

        const double share = 0.51 + (0.49 * std::cos(std::numbers::pi * (round + 1) / options.rounds));
        learner.learn(latestSamples(options, round), kStepsARound, options.rate * static_cast<float>(share), random);
        ++round;
        save(options.folder / "progress", std::as_bytes(std::span(progress.get(), 1)));
        std::cout << fmt::format("{}: round {} of {}, error {:.4f} on new games\n", options.game, round, options.rounds,
                                 error)
                  << std::flush;
    }
    save(options.output, std::as_bytes(std::span(learner.rounded().get(), 1)));
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Trains the network of one 9x9 game by self-play. Run it again to go on after it was stopped.");
    app.add_option("game", options.game)->required()->check(CLI::IsMember({"super", "ultimate", "ultimate-count"}));
    app.add_option("folder", options.folder, "Keeps the progress")->required();
    app.add_option("output", options.output, "Gets the weights")->required();
    app.add_option("--start-from", options.startFrom, "The folder of an earlier training, to begin with its weights");
    app.add_option("--rounds", options.rounds)->required()->check(CLI::PositiveNumber);
    app.add_option("--nodes", options.nodes, "For each move of self-play")->required();
    app.add_option("--rate", options.rate, "The learning rate at the start")->required()->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    train(options, std::get<rules::NestedScoring>(rules::parseVariant(options.game).value()));
    return 0;
}

}  // namespace
}  // namespace noughts::training

int main(int argc, char** argv) try { return noughts::training::run(argc, argv); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
