// Values that take several columns, or are packed into one.

#include "server/store/games/games.hpp"

namespace noughts::store {

namespace {

constexpr std::uint64_t kMoreFollows = 0x80;

}  // namespace

void bindColumns(Query& query, const rules::Variant& variant) {
    query.bind(rules::nameOf(variant));
}

void readColumns(Query& query, rules::Variant& variant) {
    const auto named = rules::variantNamed(query.take<std::string>());
    if (!named) throwDamaged("it names an unknown variant");
    variant = *named;
}

constexpr int kSecondsADay = 86'400;

// time_s and increment_s hold a time control. A clock has both, and quick mode only the first. A strict limit has 0 and
// its milliseconds. A game by days has only the first, which is then a day or more.
void bindColumns(Query& query, const core::Terms& terms) {
    query.bind(terms.variant);
    if (!terms.time) return query.bind(std::nullopt, std::nullopt);
    std::visit(Overloaded{[&](proto::Quick quick) { query.bind(quick.quickS, std::nullopt); },
                          [&](proto::ByDays byDays) { query.bind(byDays.days * kSecondsADay, std::nullopt); },
                          [&](proto::Strict strict) { query.bind(0, strict.moveMs); },
                          [&](proto::Fischer fischer) { query.bind(fischer.initialS, fischer.incrementS); }},
               *terms.time);
}

void readColumns(Query& query, core::Terms& terms) {
    std::optional<int> seconds;
    std::optional<int> increment;
    query.read(terms.variant, seconds, increment);
    terms.time.reset();
    if (!seconds) return;
    if (*seconds >= kSecondsADay) {
        terms.time = proto::ByDays{*seconds / kSecondsADay};
    } else if (!increment) {
        terms.time = proto::Quick{*seconds};
    } else if (*seconds == 0) {
        terms.time = proto::Strict{*increment};
    } else {
        terms.time = proto::Fischer{*seconds, *increment};
    }
}

void bindColumns(Query& query, const std::vector<Cell>& cells) {
    Blob blob;
    for (const Cell cell : cells) blob.bytes += {static_cast<char>(cell.row), static_cast<char>(cell.col)};
    query.bind(blob);
}

void readColumns(Query& query, std::vector<Cell>& cells) {
    const auto bytes = query.take<std::string>();
    cells.clear();
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        cells.push_back({static_cast<unsigned char>(bytes[index]), static_cast<unsigned char>(bytes[index + 1])});
    }
}

void bindColumns(Query& query, const std::vector<Millis>& times) {
    Blob blob;
    for (const Millis time : times) {
        auto left = static_cast<std::uint64_t>(time.count());
        for (; left >= kMoreFollows; left /= kMoreFollows) blob.bytes += static_cast<char>(left | kMoreFollows);
        blob.bytes += static_cast<char>(left);
    }
    query.bind(blob);
}

void readColumns(Query& query, std::vector<Millis>& times) {
    times.clear();
    std::uint64_t time = 0;
    std::uint64_t unit = 1;
    for (const char each : query.take<std::string>()) {
        const auto byte = static_cast<unsigned char>(each);
        time += unit * (byte % kMoreFollows);
        unit = byte >= kMoreFollows ? unit * kMoreFollows : 1;
        if (byte < kMoreFollows) times.emplace_back(std::exchange(time, 0));
    }
}

}  // namespace noughts::store
