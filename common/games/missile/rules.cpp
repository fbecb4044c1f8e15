#include "common/games/missile/rules.hpp"

#include <algorithm>
#include <utility>

#include "common/scramble.hpp"

namespace noughts::rules {

namespace {

constexpr std::string_view kSymbols = "SCP";

/// The straight ones, then the diagonal ones.
constexpr std::array<Cell, 8> kSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

}  // namespace

std::optional<Layout> Layout::parse(std::string_view symbols) {
    if (symbols.size() != kCells) return std::nullopt;
    Layout layout;
    for (int index = 0; index < kCells; ++index) {
        if (symbols[index] == '#') layout.holes |= std::uint64_t{1} << index;
    }
    for (std::size_t piece = 0; piece < kSymbols.size(); ++piece) {
        const auto index = symbols.find(kSymbols[piece]);
        if (index == std::string_view::npos) return std::nullopt;
        layout.columns[piece] = static_cast<std::uint8_t>(index % kSide);
    }
    return Missile({layout}).symbols() == symbols ? std::optional(layout) : std::nullopt;
}

std::span<const Cell> stepsOf(Piece piece) {
    const std::span<const Cell> all = kSteps;
    return piece == Piece::Sphere ? all : piece == Piece::Cube ? all.first(4) : all.last(4);
}

Cell nearer(Cell missile, Cell target) {
    return {missile.row + std::clamp(target.row - missile.row, -1, 1),
            missile.col + std::clamp(target.col - missile.col, -1, 1)};
}

Missile::Missile(const Puzzle& puzzle) : puzzle_(puzzle) {
    std::ranges::transform(layout().columns, pieces_.begin(), [](int col) { return Cell{Layout::kSide - 1, col}; });
}

std::optional<Piece> Missile::pieceOn(Cell cell) const {
    for (const Piece piece : kPieces) {
        if (cellOf(piece) == cell) return piece;
    }
    return std::nullopt;
}

std::string Missile::symbols() const {
    std::string text;
    for (int index = 0; index < Layout::kCells; ++index) {
        const Cell cell = Layout::cellAt(index);
        const auto piece = pieceOn(cell);
        text += piece ? kSymbols[static_cast<std::size_t>(*piece)] : layout().isHole(cell) ? '#' : '.';
    }
    return text;
}

bool Missile::isLegal(const Move& move) const {
    const auto piece = pieceOn(move.cell());
    if (outcome_ || !piece || !move.to || !Layout::contains(*move.to)) return false;
    const Cell to = *move.to;
    return std::ranges::count(stepsOf(*piece), Cell{to.row - move.row, to.col - move.col}) > 0 &&
           !layout().isHole(to) && launcher_ != to && !pieceOn(to);
}

std::vector<Move> Missile::legalMoves() const {
    std::vector<Move> moves;
    for (const Piece piece : kPieces) {
        const auto from = cellOf(piece);
        if (!from) continue;
        for (const Cell step : stepsOf(piece)) {
            const Move move(*from, Cell{from->row + step.row, from->col + step.col});
            if (isLegal(move)) moves.push_back(move);
        }
    }
    return moves;
}

void Missile::place(const Move& move) {
    if (!advance(move)) return finishTurn(std::nullopt);
    const auto cells = emptyTopCells();
    // The layout of a seed is drawn from its first numbers, and the launchers from its last.
    finishTurn(cells[drawn(puzzle_.luck, ~static_cast<std::uint32_t>(ply_), cells.size())]);
}

std::vector<Missile> Missile::continuations(const Move& move) const {
    Missile next = *this;
    if (!next.advance(move)) {
        next.finishTurn(std::nullopt);
        return {next};
    }
    std::vector<Missile> all;
    for (const Cell cell : next.emptyTopCells()) all.emplace_back(next).finishTurn(cell);
    return all;
}

bool Missile::advance(const Move& move) {
    const bool wasCalm = !launcher_ && !missile_;
    const Piece piece = pieceOn(move.cell()).value();
    ++ply_;
    flown_ = 0;
    pieces_[static_cast<std::size_t>(piece)] = move.to;
    if (move.to == missile_) strike(piece);
    if (!outcome_ && cellOf(Piece::Sphere).value().row == 0) outcome_ = Outcome{Side::X, Reason::Reached};
    if (outcome_) return false;

    if (launcher_) missile_ = std::exchange(launcher_, std::nullopt);
    fly();
    return wasCalm;
}

void Missile::fly() {
    while (missile_ && flown_ < std::ssize(flight_)) {
        const Cell entered = nearer(*missile_, cellOf(Piece::Sphere).value());
        missile_ = flight_[flown_++] = entered;
        if (const auto piece = pieceOn(entered)) strike(*piece);
    }
}

void Missile::strike(Piece piece) {
    missile_.reset();
    if (piece == Piece::Cylinder) pieces_[static_cast<std::size_t>(piece)].reset();
    if (piece == Piece::Sphere) outcome_ = Outcome{Side::O, Reason::Hit};
}

void Missile::finishTurn(std::optional<Cell> newLauncher) {
    if (newLauncher) launcher_ = newLauncher;
    if (!outcome_ && legalMoves().empty()) outcome_ = Outcome{Side::O, Reason::Stuck};
}

std::vector<Cell> Missile::emptyTopCells() const {
    std::vector<Cell> cells;
    for (int col = 0; col < Layout::kSide; ++col) {
        if (!pieceOn({0, col})) cells.push_back({0, col});
    }
    return cells;
}

}  // namespace noughts::rules
