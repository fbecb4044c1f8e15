// The audit of leaderboards.

#include "tests/simulation/audit.hpp"

namespace noughts::simulation {

namespace {

std::string linesOf(const std::vector<proto::Entry>& entries) {
    std::string text;
    for (const proto::Entry& entry : entries) {
        text += fmt::format("{}. {} {}{} {}; ", entry.rank, entry.name, entry.score,
                            entry.provisional == true ? "?" : "", tallyText(entry.results));
    }
    return text;
}

/// Best first. Equal scores share a rank and keep their order.
void rank(std::vector<proto::Entry>& entries, proto::Ranking ranking) {
    const auto place = [&](const proto::Entry& entry) {
        return std::pair(entry.provisional, ranking == proto::Ranking::Daily ? entry.score : -entry.score);
    };
    std::ranges::stable_sort(entries, {}, place);
    for (proto::Entry& entry : entries) {
        entry.rank = 1 + (std::ranges::lower_bound(entries, place(entry), {}, place) - entries.begin());
    }
}

}  // namespace

bool Audit::isKept(const BoardName& board) const {
    const auto age = history_->latestDate() - board.firstDay;
    if (board.ranking == proto::Ranking::Daily) return age < std::chrono::days(7);
    return board.period == proto::Period::All || age < std::chrono::days(70);
}

std::vector<proto::Entry> Audit::shownOn(const BoardName& board) {
    proto::LeaderboardGet request{board.ranking, board.variant, board.period, board.kind, 7};
    std::vector<proto::Entry> entries;
    std::int64_t total = 0;
    do {
        const auto page =
            inspector_.ask<proto::BoardPage>(request, board.firstDay == core::Day() ? date_ : board.firstDay);
        entries.insert(entries.end(), page.entries.begin(), page.entries.end());
        request.cursor = page.next;
        total = page.total;
    } while (request.cursor);
    require(total == std::ssize(entries), "a board of {} entries has the total {}", entries.size(), total);
    return entries;
}

void Audit::checkBoard(const BoardName& board, const std::map<core::AccountId, CountedEntry>& counted) {
    const auto shown = shownOn(board);
    std::vector<proto::Entry> entries;
    for (const auto& [id, each] : counted) {
        const core::AccountRow& account = accounts_.at(id);
        if (account.deleted || account.banned || account.sheltered) continue;
        const bool isShown = std::ranges::count(shown, account.name, &proto::Entry::name) > 0;
        if (each.asGuest && (account.kind == proto::Kind::Guest || !isShown)) continue;
        proto::Entry& entry = entries.emplace_back(proto::Entry{0, account.name, each.score, each.results});
        if (board.ranking != proto::Ranking::Rating) continue;
        const proto::Rating& rating = ratings_.at({id, board.variant.value()});
        entry.score = std::lround(rating.rating);
        entry.provisional = rating.provisional;
    }
    rank(entries, board.ranking);
    requireRecounted(fmt::format("the board {} {} {} {} from day {}", proto::nameOf(board.ranking),
                                 proto::nameOf(board.kind), board.variant.value_or("all"), proto::nameOf(board.period),
                                 board.firstDay.time_since_epoch().count()),
                     linesOf(shown), linesOf(entries));
    counts_[fmt::format("entries: {}", proto::nameOf(board.ranking))] += std::ssize(entries);
}

}  // namespace noughts::simulation
