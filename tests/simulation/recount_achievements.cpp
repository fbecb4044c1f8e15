#include <cctype>

#include "tests/simulation/recount.hpp"

namespace noughts::simulation {

namespace {

/// Without case, spaces and punctuation, and in the usual spelling. The simulation's names are ASCII.
std::string plainName(const std::string& name) {
    std::string plain;
    for (const unsigned char character : name) {
        if (std::isalnum(character) != 0) plain += static_cast<char>(std::tolower(character));
    }
    if (plain == "robbin") return "robin";
    return plain == "borris" ? "boris" : plain;
}

bool isAtNight(core::Timestamp date, std::optional<int> utcOffsetMin) {
    constexpr int kMinutesOfADay = 24 * 60;
    return utcOffsetMin && ((date.time_since_epoch() / 1min) + *utcOffsetMin) % kMinutesOfADay < std::int64_t{4} * 60;
}

}  // namespace

std::map<std::string, std::pair<std::int64_t, std::int64_t>> progressOf(const Counted& account) {
    const auto [x, o] = account.winsAs;
    return {{"rookie-winner-p1", {x, 5}},
            {"veteran-challenger-p1", {x, 10}},
            {"grandmaster-p1", {x, 20}},
            {"rookie-winner-p2", {o, 5}},
            {"veteran-challenger-p2", {o, 10}},
            {"grandmaster-p2", {o, 20}},
            {"stalemate", {account.ties, 10}},
            {"evenly-matched", {account.ties, 20}},
            {"perfectly-balanced", {account.ties, 50}},
            {"casual-player", {account.stats.games, 50}},
            {"hardcore-gamer", {account.stats.games, 100}}};
}

std::vector<std::string> earnedBy(Side side, const core::GameRow& game, const Moment& end,
                                  const test::PlainReferee& referee, const Counted& account) {
    std::vector<std::string> earned;
    const auto earn = [&](const char* id, bool condition) {
        if (condition) earned.emplace_back(id);
    };
    for (const auto& [id, progress] : progressOf(account)) earn(id.c_str(), progress.first >= progress.second);
    earn("night-owl", isAtNight(game.progress.endedAt.value(), end.sitters[side].utcOffsetMin));

    const auto winner = game.progress.outcome.value().winner;
    const BySide<std::string> names{plainName(end.sitters.x.name), plainName(end.sitters.o.name)};
    const std::set<std::string> pair{names.x, names.o};
    const auto isOf = [&](const char* one, const char* another) {
        return pair.contains(one) && pair.contains(another);
    };
    const std::string winnersName = winner ? names[*winner] : "";
    earn("starcrossed", isOf("romeo", "juliet"));
    earn("dynamic-game", isOf("batman", "robin"));
    earn("elementary-triumph", isOf("sherlockholmes", "drwatson"));
    earn("historical-upset", isOf("boris", "bobby") && winnersName == "boris");
    earn("match-of-the-century", isOf("boris", "bobby") && winnersName == "bobby");
    earn("dont-try-it", isOf("obiwan", "anakin") && winnersName == "obiwan" && winner == side);
    if (!referee.outcome || game.setup.openingPlies > 0) return earned;

    const test::Board& board = referee.board;
    const bool wonAGrid = referee.length > 0 && winner == side;
    const bool isShortest = referee.variant == "classic" && referee.ply() == 5;
    const std::string corners{board.front().front(), board.front().back(), board.back().front(), board.back().back()};
    earn("eleventh-hour", wonAGrid && test::countOf(board, '.') == 0);
    earn("minimum-effort", isShortest && winner == side);
    earn("speedran", isShortest && winner == other(side));
    earn("cornered", wonAGrid && corners == std::string(4, letter(side)));
    if (account.isLate(game)) return earned;
    if (const auto previous = account.previous.find(referee.variant); previous != account.previous.end()) {
        earn("deja-vu", previous->second.first == board);
        earn("groundhog-day", previous->second.second == marksOf(game.progress.moves));
    }
    return earned;
}

}  // namespace noughts::simulation
