#include "tests/simulation/stand_ins.hpp"

#include "common/games/missile/search/solver.hpp"
#include "tests/simulation/basics.hpp"

namespace noughts::simulation {

namespace {

constexpr rules::Layout kOnlyLayout{.columns = {2, 1, 3}};

ai::missile::Solver& onlySolver() {
    static ai::missile::Solver solver(kOnlyLayout);
    return solver;
}

}  // namespace

core::PasswordVerdict verdictOn(const core::PasswordJob& job, std::uint64_t salt) {
    core::PasswordVerdict verdict;
    if (job.check) {
        if (!job.check->hash.starts_with(job.check->password + '$')) return verdict;
        verdict.matched = job.check->hash;
    }
    if (job.newPassword) verdict.newHash = fmt::format("{}${}", *job.newPassword, salt);
    return verdict;
}

Cell anyMoveFor(const core::ThinkJob& job) {
    const auto legal = marksOf(job.position.legalMoves());
    return Dice(job.seed).among(legal);
}

ai::missile::Generated puzzleFor(std::uint32_t seed) {
    return {seed, kOnlyLayout, onlySolver().movesToWin(rules::Missile({kOnlyLayout})).value()};
}

Move bestMoveIn(const rules::Missile& position) {
    return onlySolver().advise(position).move;
}

proto::Hint anyHintFor(const core::ThinkJob& job) {
    const Overloaded choose{[](const rules::Missile& board) { return bestMoveIn(board); },
                            [&](const rules::MarkingBoard auto&) { return Move(anyMoveFor(job)); }};
    return {job.position.ply(), job.position.visit(choose)};
}

}  // namespace noughts::simulation
