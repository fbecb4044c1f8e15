#include "server/core/tournaments/classes/season.hpp"

#include <algorithm>

namespace noughts::core {

void SeasonTable::add(std::span<const Placing> tournament) {
    for (const Placing& each : tournament) {
        const auto firstBehind = std::ranges::upper_bound(tournament, each.rank, {}, &Placing::rank);
        proto::SeasonLine& line = lines_[each.account];
        line.points += 1 + static_cast<int>(tournament.end() - firstBehind);
        ++line.played;
        if (each.rank == tournament.front().rank) ++line.won;
    }
}

std::vector<proto::SeasonLine> SeasonTable::linesOf(const std::map<AccountId, std::string>& names) const {
    std::vector<proto::SeasonLine> lines;
    for (const auto& [account, line] : lines_) {
        if (names.contains(account)) lines.emplace_back(line).name = names.at(account);
    }
    std::ranges::sort(
        lines, {}, [](const proto::SeasonLine& each) { return std::pair(-each.points, std::string_view(each.name)); });
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const bool isLevel = index > 0 && lines[index].points == lines[index - 1].points;
        lines[index].rank = isLevel ? lines[index - 1].rank : static_cast<int>(index) + 1;
    }
    return lines;
}

}  // namespace noughts::core
