#include "common/ai/nested/promise.hpp"

namespace noughts::ai::nested {

float promise(const Board& before, Move move, const Board& after) {
    const Side mover = before.turn();
    const Side opponent = other(mover);
    float weight = 1;
    if (has(after.taken(mover), move.board)) weight *= 3;
    if (has(after.takeable(mover) & ~before.takeable(mover), move.board)) weight *= 1.5F;
    if (has(before.takeable(opponent) & ~after.takeable(opponent), move.board)) weight *= 1.5F;
    if (!after.mustPlayIn()) weight *= 0.3F;
    if ((after.playable() & after.takeable(opponent)) != 0) weight *= 0.4F;
    return weight;
}

}  // namespace noughts::ai::nested
