"""The games by name."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from ._grid import Grid, Shape
from ._nested import Nested
from ._position import Position

_NESTED = ("super", "ultimate", "ultimate-count")
_GRIDS = {
    "classic": Shape(3, 3, 3),
    "gomoku": Shape(15, 15, 5),
    "drop": Shape(6, 7, 4, gravity=True),
    "connect6": Shape(19, 19, 6, marks=2),
}
_NAMES = {shape: name for name, shape in _GRIDS.items()}


def start(variant: str = "super", moves: Iterable[Sequence[int]] = ()) -> Position:
    """The first position of a game such as "drop" or "grid-7x7-5", or the one after `moves`. Raises ValueError."""
    position: Position
    if variant in _NESTED:
        position = Nested.empty(variant)
    else:
        shape = _GRIDS.get(variant) or _custom_shape(variant)
        position = Grid.empty(_NAMES.get(shape) or _custom_name(shape), shape)
    for move in moves:
        position = position.play(move)
    return position


def has_rules(variant: str) -> bool:
    try:
        start(variant)
    except ValueError:
        return False
    return True


def _custom_shape(name: str) -> Shape:
    numbers = re.fullmatch(r"grid-(\d+)x(\d+)-(\d+)(?:-(\d+))?", name, re.ASCII)
    if not numbers:
        names = ", ".join(sorted([*_GRIDS, *_NESTED]))
        raise ValueError(f"Choose {names}, or a grid such as grid-7x7-5 (rows, columns, line length).")
    rows, cols, line, marks = map(int, numbers.groups("1"))
    if min(rows, cols) < 3 or max(rows, cols) > 20:
        raise ValueError("Give the grid 3 to 20 rows and 3 to 20 columns.")
    if not 3 <= line <= max(rows, cols):
        raise ValueError("Choose a line length from 3 up to the grid's longer side.")
    if not 1 <= marks < line:
        raise ValueError("Choose at least one mark a turn, and fewer than the line length.")
    return Shape(rows, cols, line, marks, first_marks=marks)


def _custom_name(shape: Shape) -> str:
    return f"grid-{shape.rows}x{shape.cols}-{shape.line}" + (f"-{shape.marks}" if shape.marks > 1 else "")


class Reported(Position):
    """A position of a game that is newer than this library, as the server sent it. It cannot be played forward."""

    __slots__ = ("_board",)

    def __init__(self, variant: str, sent: Mapping[str, Any]) -> None:
        self._variant = variant
        self._ply = sent["ply"]
        self._turn = sent["turn"]
        self._legal = tuple(map(tuple, sent["legal"]))  # type: ignore[arg-type]
        self._result = None
        self._board: tuple[str, ...] = tuple(sent["board"])

    @property
    def board(self) -> tuple[str, ...]:
        return self._board

    def _after(self, index: int) -> Position:
        raise NotImplementedError(f"This library lacks the rules of {self._variant}. Install it again from the server.")

    def _key(self) -> Hashable:
        return self._board, self._turn, self._legal
