#include "client/device/studying.hpp"

#include "common/match/fair_play.hpp"
#include "common/words.hpp"
#include "views/games.hpp"

namespace noughts::device {

namespace {

Checked<rules::Variant> gameForTwo(std::string_view name) {
    const auto variant = rules::parseVariant(name);
    if (!variant) return tl::unexpected(proto::Error{proto::ErrorCode::BadVariant, variant.error()});
    return *variant;
}

/// For someone who has written the move down, and is not at the board.
std::string_view whyIllegal(rules::MoveError error) {
    switch (error) {
        case rules::MoveError::GameOver:
            return translatable("The game is already over.");
        case rules::MoveError::OffTheBoard:
            return translatable("That cell is off the board.");
        case rules::MoveError::Taken:
            return translatable("That cell is taken.");
        case rules::MoveError::NotTheLowest:
            return translatable("That is not the lowest empty cell of its column.");
        case rules::MoveError::WrongSmallBoard:
            return translatable("That small board cannot be played in now.");
        case rules::MoveError::NotOneCell:
        case rules::MoveError::NoSuchStep:
            break;
    }
    return translatable("A move in this game is one cell.");
}

}  // namespace

Checked<Studied> studiedIn(Fields& fields, const std::string& prefix) {
    const auto variant = gameForTwo(fields.text(prefix + "variant"));
    if (!variant) return tl::unexpected(variant.error());
    const std::vector<Move> moves = fields.moves(prefix + "moves");
    if (fields.fault()) return tl::unexpected(*fields.fault());
    const auto position = rules::positionAfter(*variant, moves);
    if (!position) return tl::unexpected(views::errorOf(match::refusalOf(position.error())));
    return Studied{*variant, marksOf(moves), *position};
}

Checked<Reached> reach(Fields& fields) {
    const auto variant = gameForTwo(fields.text("variant"));
    if (!variant) return tl::unexpected(variant.error());
    const std::vector<Move> moves = fields.moves("moves");
    if (fields.fault()) return tl::unexpected(*fields.fault());

    match::Match played({.variant = *variant});
    std::optional<std::string> illegal;
    for (const Move& move : moves) {
        if (const auto error = played.position().errorOf(move)) {
            illegal = whyIllegal(*error);
            break;
        }
        played.play(move, {});
    }
    return Reached{views::positionOf(played), views::resultOf(played), illegal};
}

Checked<Withheld> withheld(Fields& fields) {
    const auto studied = studiedIn(fields);
    if (!studied) return tl::unexpected(studied.error());
    const auto running = studiedIn(fields, "running_");
    if (!running) return tl::unexpected(running.error());

    Withheld found;
    for (std::size_t ply = 0; ply <= studied->moves.size(); ++ply) {
        const match::Line start{studied->variant, std::span(studied->moves).first(ply)};
        if (match::helpsWith(start, {running->variant, running->moves})) found.plies.push_back(static_cast<int>(ply));
    }
    return found;
}

}  // namespace noughts::device
