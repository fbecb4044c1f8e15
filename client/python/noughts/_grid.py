"""K in a row on a rectangle."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from ._position import Move, Position, Result, Side


class Shape(NamedTuple):
    rows: int
    cols: int
    line: int
    marks: int = 1
    first_marks: int = 1
    gravity: bool = False


class Grid(Position):
    """Each side's marks are the bits of one number. A spare bit ends each row, so that no line wraps round an edge."""

    __slots__ = ("_shape", "_x", "_o")

    def __init__(
        self, variant: str, shape: Shape, x: int, o: int, ply: int, legal: tuple[Move, ...], result: Result | None
    ) -> None:
        self._variant = variant
        self._shape = shape
        self._x = x
        self._o = o
        self._ply = ply
        self._legal = legal
        self._result = result
        turns = (ply + shape.marks - shape.first_marks) // shape.marks
        self._turn = None if result else "o" if turns % 2 else "x"

    @classmethod
    def empty(cls, variant: str, shape: Shape) -> Grid:
        rows = [shape.rows - 1] if shape.gravity else range(shape.rows)
        return cls(variant, shape, 0, 0, 0, tuple((row, col) for row in rows for col in range(shape.cols)), None)

    @property
    def board(self) -> tuple[str, ...]:
        rows, cols = self._shape.rows, self._shape.cols
        return tuple(
            "".join(".xo"[(self._x >> bit & 1) + 2 * (self._o >> bit & 1)] for bit in range(first, first + cols))
            for first in range(0, rows * (cols + 1), cols + 1)
        )

    def _after(self, index: int) -> Position:
        shape, x, o = self._shape, self._x, self._o
        row, col = self._legal[index]
        mark = 1 << row * (shape.cols + 1) + col
        mover: Side
        if self._turn == "x":
            mover, x = "x", x | mark
        else:
            mover, o = "o", o | mark

        legal = self._legal[:index] + self._legal[index + 1:]
        if shape.gravity and row > 0:
            legal = tuple(sorted((*legal, (row - 1, col))))
        if _has_line(x if mover == "x" else o, shape):
            return Grid(self._variant, shape, x, o, self._ply + 1, (), Result(mover, "line"))
        return Grid(self._variant, shape, x, o, self._ply + 1, legal, None if legal else Result(None, "full"))

    def _key(self) -> Hashable:
        return self._x, self._o


def _has_line(marks: int, shape: Shape) -> bool:
    for step in (1, shape.cols, shape.cols + 1, shape.cols + 2):
        starts, length = marks, 1  # The cells at which a run of that length starts.
        while starts:
            if length == shape.line:
                return True
            starts &= starts >> step
            length += 1
    return False
