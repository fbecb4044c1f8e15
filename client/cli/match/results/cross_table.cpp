#include "client/cli/match/results/cross_table.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/core.h>

namespace noughts::cli {

namespace {

using TableRow = std::vector<std::string>;

constexpr std::size_t kNameColumn = 1;

std::vector<std::string> aligned(const std::vector<TableRow>& rows) {
    const auto charactersIn = [](const std::string& text) {
        return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
    };
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::ptrdiff_t width = 0;
        for (const TableRow& row : rows) width = std::max(width, charactersIn(row[column]));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string& cell = rows[row][column];
            if (column > 0) lines[row] += "  ";
            lines[row] +=
                column == kNameColumn ? fmt::format("{:<{}}", cell, width) : fmt::format("{:>{}}", cell, width);
        }
    }
    return lines;
}

}  // namespace

std::vector<std::string> crossTable(const std::vector<std::string>& names, const Tally& tally, bool isGauntlet) {
    const auto ratings = tally.ratings();
    const double zero = isGauntlet && ratings[0] ? ratings[0]->estimate : 0;
    std::vector<std::size_t> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t bot) {
        return std::pair{ratings[bot] ? std::lround(zero - ratings[bot]->estimate) : std::numeric_limits<long>::max(),
                         bot};
    });

    std::vector<TableRow> rows{{"#", "Bot", "Elo", "95% interval", "Points", "Won", "Drawn", "Lost"}};
    std::vector<std::size_t> opponents;
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (isGauntlet && order[place] != 0) continue;
        opponents.push_back(order[place]);
        rows.front().push_back(fmt::format("#{}", place + 1));
    }
    for (const std::size_t bot : order) {
        const WinsAndLosses& all = tally.of(bot);
        const Elo elo = ratings[bot].value_or(Elo{}).above(zero);
        TableRow row{std::to_string(rows.size()),
                     names[bot],
                     ratings[bot] ? fmt::format("{:+}", std::lround(elo.estimate)) : "-",
                     ratings[bot] ? fmt::format("{:+} to {:+}", std::lround(elo.low), std::lround(elo.high)) : "-",
                     fmt::format("{:.1f}/{}", all.points(), all.games()),
                     std::to_string(all.wins),
                     std::to_string(all.draws),
                     std::to_string(all.losses)};
        for (const std::size_t opponent : opponents) {
            const WinsAndLosses& met = tally.of(bot, opponent);
            row.push_back(met.games() > 0 ? fmt::format("{:.1f}", met.points()) : "-");
        }
        rows.push_back(std::move(row));
    }
    return aligned(rows);
}

}  // namespace noughts::cli
