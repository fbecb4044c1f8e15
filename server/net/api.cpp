#include "server/net/api.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "proto/games/computer.hpp"
#include "proto/games/watching.hpp"
#include "proto/standing/profile.hpp"
#include "proto/tournaments/following.hpp"

namespace noughts::net {

namespace {

/// /api/COLLECTION, or with a `field` /api/COLLECTION/VALUE, or with a `part` too /api/COLLECTION/VALUE/PART.
struct Route {
    std::string_view type;
    std::string_view collection;
    std::string_view field;
    std::string_view part;

    [[nodiscard]] bool fits(std::span<const std::string> path) const {
        const std::size_t length = 1 + (field.empty() ? 0 : 1) + (part.empty() ? 0 : 1);
        return path.size() == length && path[0] == collection && (part.empty() || path[2] == part);
    }
};

constexpr std::array kRoutes{
    Route{proto::LeaderboardGet::kType, "leaderboard", "", ""},
    Route{proto::GameLive::kType, "games", "", ""},
    Route{proto::GameGet::kType, "games", "game_id", ""},
    Route{proto::GameReview::kType, "games", "game_id", "review"},
    Route{proto::GameReplay::kType, "games", "game_id", "replay"},
    Route{proto::UserGet::kType, "users", "name", ""},
    Route{proto::UserGames::kType, "users", "name", "games"},
    Route{proto::UserRatingHistory::kType, "users", "name", "rating-history"},
    Route{proto::UserTournaments::kType, "users", "name", "tournaments"},
    Route{proto::TournamentList::kType, "tournaments", "", ""},
    Route{proto::TournamentGet::kType, "tournaments", "code", ""},
    Route{proto::TournamentGames::kType, "tournaments", "code", "games"},
};

constexpr std::array<std::string_view, 3> kNumberFields{"limit", "offset", "number"};
constexpr std::array<std::string_view, 5> kFlagFields{"over", "all", "puzzles", "practice", "yesterday"};

proto::Parameters parametersOf(const QueryString& query) {
    proto::Parameters parameters;
    for (const auto& [key, text] : query) {
        if (text.empty()) continue;  // A form sends its blank fields too.
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (std::ranges::count(kNumberFields, key) > 0 && error == std::errc{} && end == text.data() + text.size()) {
            parameters[key] = number;
        } else if (std::ranges::count(kFlagFields, key) > 0 && (text == "true" || text == "false")) {
            parameters[key] = text == "true";
        } else {
            parameters[key] = text;
        }
    }
    return parameters;
}

}  // namespace

std::optional<proto::Decoded> apiRequest(std::span<const std::string> path, const QueryString& query) {
    const auto* route = std::ranges::find_if(kRoutes, [&](const Route& each) { return each.fits(path); });
    if (route == kRoutes.end()) return std::nullopt;
    proto::Parameters parameters = parametersOf(query);
    if (!route->field.empty()) parameters[std::string(route->field)] = path[1];
    return proto::Decoded{{"0"}, proto::requestFrom(route->type, parameters)};
}

}  // namespace noughts::net
