// Values that take several columns, or are packed into one.

#include "server/store/games/games.hpp"

namespace noughts::store {

void bindColumns(Query& query, const rules::Variant& variant) {
    query.bind(rules::nameOf(variant));
}

void readColumns(Query& query, rules::Variant& variant) {
    const auto named = rules::variantNamed(query.take<std::string>());
    if (!named) throwDamaged("it names an unknown variant");
    variant = *named;
}

// time_s and increment_s hold a time control. A clock has both, and quick mode only the first. A strict limit has 0 and
// its milliseconds.
void bindColumns(Query& query, const core::Terms& terms) {
    query.bind(terms.variant);
    if (!terms.time) return query.bind(std::nullopt, std::nullopt);
    std::visit(Overloaded{[&](proto::Quick quick) { query.bind(quick.quickS, std::nullopt); },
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
    if (!increment) {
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

}  // namespace noughts::store
