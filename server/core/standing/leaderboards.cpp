#include "server/core/standing/leaderboards.hpp"

#include <fmt/core.h>

namespace noughts::core {

namespace {

constexpr std::int64_t kEstablished = 1'000'000;

/// From its first day.
constexpr std::chrono::days kPeriodBoardLife{70};
constexpr std::chrono::days kDailyBoardLife{7};

}  // namespace

proto::BoardKind boardKindOf(proto::Kind kind) {
    return kind == proto::Kind::Bot ? proto::BoardKind::Bot : proto::BoardKind::Person;
}

LeaderboardId pointsBoard(proto::BoardKind kind, const std::optional<rules::Variant>& variant, proto::Period period,
                          Timestamp now) {
    using namespace std::chrono;
    std::string name = fmt::format("points {} {} {}", proto::nameOf(kind), variant ? rules::nameOf(*variant) : "all",
                                   proto::nameOf(period));
    if (period == proto::Period::All) return {std::move(name), std::nullopt};

    const sys_days today = floor<days>(now);
    const sys_days start =
        today - (period == proto::Period::Week ? weekday(today) - Monday : year_month_day(today).day() - day(1));
    return {fmt::format("{} {}", name, start.time_since_epoch().count()), start + kPeriodBoardLife};
}

LeaderboardId ratingBoard(proto::BoardKind kind, const rules::Variant& variant) {
    return {fmt::format("rating {} {}", proto::nameOf(kind), rules::nameOf(variant)), std::nullopt};
}

std::int64_t boardScore(const rating::Glicko& values) {
    return values.rounded() + (values.isProvisional() ? 0 : kEstablished);
}

LeaderboardId dailyBoard(proto::BoardKind kind, Timestamp now) {
    const Day today = std::chrono::floor<std::chrono::days>(now);
    return {fmt::format("daily {} {}", proto::nameOf(kind), today.time_since_epoch().count()), today + kDailyBoardLife};
}

LeaderboardId boardAskedFor(const proto::LeaderboardGet& request, const std::optional<rules::Variant>& variant,
                            Timestamp now) {
    const auto kind = request.kind.value_or(proto::BoardKind::Person);
    if (request.board == proto::Ranking::Daily) {
        return dailyBoard(kind, now - std::chrono::days(request.yesterday == true ? 1 : 0));
    }
    if (request.board == proto::Ranking::Rating) return ratingBoard(kind, variant.value());
    return pointsBoard(kind, variant, request.period.value_or(proto::Period::All), now);
}

std::int64_t dailyScore(int moves) {
    return -moves;
}

void show(proto::Entry& entry, proto::Ranking ranking) {
    if (ranking == proto::Ranking::Daily) entry.score = -entry.score;
    if (ranking != proto::Ranking::Rating) return;
    entry.provisional = entry.score < kEstablished / 2;
    if (entry.provisional == false) entry.score -= kEstablished;
}

}  // namespace noughts::core
