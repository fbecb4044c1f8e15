"""The 9x9 games: nine small boards in a large one. A 3x3 board, small or large, is nine bits in row order."""

from __future__ import annotations

from collections.abc import Hashable

from ._position import OTHER, Move, Position, Result, Side

_ALL = 0o777
_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
_HAS_LINE = [any(bits & line == line for line in _LINES) for bits in range(512)]
_CLEAR_BITS = [[bit for bit in range(9) if not bits >> bit & 1] for bits in range(512)]

_CELLS = [[(board // 3 * 3 + square // 3, board % 3 * 3 + square % 3) for square in range(9)] for board in range(9)]
_PLACE_OF = {cell: (board, square) for board, cells in enumerate(_CELLS) for square, cell in enumerate(cells)}
# By small board, and then by its taken squares.
_EMPTY_CELLS = [[tuple([cells[square] for square in squares]) for squares in _CLEAR_BITS] for cells in _CELLS]

Large = tuple[int, int, int]
"""The small boards that X has won, that O has won, and that are closed."""


class Nested(Position):
    """Each side's marks are the bits of one number, nine for each small board."""

    __slots__ = ("_x", "_o", "_large")

    def __init__(
        self, variant: str, x: int, o: int, large: Large, ply: int, legal: tuple[Move, ...], result: Result | None
    ) -> None:
        self._variant = variant
        self._x = x
        self._o = o
        self._large = large
        self._ply = ply
        self._legal = legal
        self._result = result
        self._turn = None if result else "o" if ply & 1 else "x"

    @classmethod
    def empty(cls, variant: str) -> Nested:
        return cls(variant, 0, 0, (0, 0, 0), 0, _free_choice(0, 0), None)

    @property
    def board(self) -> tuple[str, ...]:
        def mark(board: int, square: int) -> str:
            bit = 9 * board + square
            return ".xo"[(self._x >> bit & 1) + 2 * (self._o >> bit & 1)]

        return tuple("".join(mark(*_PLACE_OF[row, col]) for col in range(9)) for row in range(9))

    @property
    def boards(self) -> tuple[str, ...]:
        x, o, closed = self._large
        states = "".join("x" if x >> n & 1 else "o" if o >> n & 1 else ".="[closed >> n & 1] for n in range(9))
        return states[:3], states[3:6], states[6:]

    def _after(self, index: int) -> Position:
        board, square = _PLACE_OF[self._legal[index]]
        x, o, large = self._x, self._o, self._large
        first = 9 * board
        mover: Side
        if self._turn == "x":
            mover = "x"
            own = x = x | 1 << first + square
        else:
            mover = "o"
            own = o = o | 1 << first + square
        taken = x | o

        wins = _HAS_LINE[own >> first & _ALL]
        if wins or taken >> first & _ALL == _ALL:
            won_x, won_o, closed = large
            won = wins << board
            closed |= 1 << board
            large = (won_x | won, won_o, closed) if mover == "x" else (won_x, won_o | won, closed)
            if result := _judge(self._variant, large, mover):
                return Nested(self._variant, x, o, large, self._ply + 1, (), result)

        if large[2] >> square & 1:
            legal = _free_choice(taken, large[2])
        else:
            legal = _EMPTY_CELLS[square][taken >> 9 * square & _ALL]
        return Nested(self._variant, x, o, large, self._ply + 1, legal, None)

    def _key(self) -> Hashable:
        return self._x, self._o, self._legal


def _free_choice(taken: int, closed: int) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = ()
    for board in _CLEAR_BITS[closed]:
        moves += _EMPTY_CELLS[board][taken >> 9 * board & _ALL]
    return moves


def _judge(variant: str, large: Large, mover: Side) -> Result | None:
    x, o, closed = large
    shared = closed & ~(x | o) if variant == "super" else 0
    # A drawn board can complete a line for both sides at once, and then the mover's counts.
    for side in (mover, OTHER[mover]):
        if _HAS_LINE[(x if side == "x" else o) | shared]:
            return Result(side, "line")
    if closed != _ALL:
        return None
    lead = bin(x).count("1") - bin(o).count("1")
    if variant == "ultimate-count" and lead:
        return Result("x" if lead > 0 else "o", "count")
    return Result(None, "full")
