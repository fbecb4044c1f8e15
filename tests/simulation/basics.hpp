// What all parts of the simulation share: chance, counts and failure.
#pragma once

#include <chrono>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "common/ai/random.hpp"

namespace noughts::simulation {

using namespace std::chrono_literals;

/// The only source of chance.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::uint64_t bits() { return random_.bits(); }
    int below(std::size_t count) { return static_cast<int>(random_.below(static_cast<unsigned>(count))); }
    bool oneIn(int count) { return below(count) == 0; }

    /// `items` must not be empty.
    decltype(auto) among(auto& items) { return *std::next(std::begin(items), below(std::size(items))); }

    /// The value, one time in so many.
    template <class Value>
    std::optional<Value> sometimes(int count, Value value) {
        return oneIn(count) ? std::optional(std::move(value)) : std::nullopt;
    }

    /// One of these rows, each as often as its `weight` says.
    const auto& weighted(const auto& rows) {
        int total = 0;
        for (const auto& row : rows) total += row.weight;
        auto row = std::begin(rows);
        for (int roll = below(total); roll >= row->weight; ++row) roll -= row->weight;
        return *row;
    }

private:
    ai::Random random_;
};

/// How often each thing has happened.
using Counts = std::map<std::string, std::int64_t>;

/// Ends the run unless `holds`.
template <class... Values>
void require(bool holds, fmt::format_string<Values...> fault, Values&&... values) {
    if (!holds) throw std::runtime_error(fmt::format(fault, std::forward<Values>(values)...));
}

}  // namespace noughts::simulation
