#include "tests/simulation/stand_ins.hpp"

#include "common/ai/missile/solver.hpp"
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
    const auto legal = job.position.legalMoves();
    return Dice(job.seed).among(legal);
}

ai::missile::Generated puzzleFor(std::uint32_t seed) {
    return {seed, kOnlyLayout, onlySolver().movesToWin(rules::Missile({kOnlyLayout})).value()};
}

Move bestMoveIn(const rules::Missile& position) {
    return onlySolver().advise(position).move;
}

proto::Hint anyHintFor(const core::ThinkJob& job) {
    const rules::Missile* puzzle = job.position.puzzle();
    return {job.position.ply(), puzzle != nullptr ? bestMoveIn(*puzzle) : Move(anyMoveFor(job))};
}

}  // namespace noughts::simulation
