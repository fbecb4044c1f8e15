"""What the positions of all games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple, Optional

Side = Literal["x", "o"]
Move = tuple[int, int]
"""(row, column), from 0 at the top left of the whole board."""

OTHER: dict[Side, Side] = {"x": "o", "o": "x"}


class Result(NamedTuple):
    """How a game ended. On the board the reason is "line", "full" or "count". A server has more, such as "resign"."""

    winner: Optional[Side]
    reason: str


class IllegalMove(ValueError):
    """The move is not one of the position's legal moves."""


class Position(ABC):
    """A moment of a game. It never changes, and equal positions are one key of a dict. `start` gives the first."""

    __slots__ = ("_variant", "_ply", "_turn", "_legal", "_result")
    _variant: str
    _ply: int
    _turn: Side | None
    _legal: tuple[Move, ...]
    _result: Result | None

    @property
    def variant(self) -> str:
        """The name of the game."""
        return self._variant

    @property
    def ply(self) -> int:
        """How many marks have been made."""
        return self._ply

    @property
    def turn(self) -> Side | None:
        """Who makes the next mark, or None once the game is over. In some games a side makes several in a row."""
        return self._turn

    @property
    def legal(self) -> tuple[Move, ...]:
        """The legal moves. There are none once the game is over."""
        return self._legal

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._result

    @property
    @abstractmethod
    def board(self) -> tuple[str, ...]:
        """A string of ".", "x" and "o" for each row, so that `board[row][column]` is a cell."""

    @property
    def boards(self) -> tuple[str, ...] | None:
        """In the 9x9 games, the small boards as three strings of "." (open), "x", "o" and "=" (drawn)."""
        return None

    def play(self, move: Sequence[int]) -> Position:
        """The position after this move. Raises IllegalMove."""
        return self._after(self._index(move))

    def _index(self, move: Sequence[int]) -> int:
        try:
            return self._legal.index(tuple(move))
        except (TypeError, ValueError):
            why = "the game is over" if self._result else f"a move is a (row, column) such as {self._legal[0]}"
            raise IllegalMove(f"{move!r} is not a legal move at ply {self._ply} of {self._variant}: {why}.") from None

    @abstractmethod
    def _after(self, index: int) -> Position:
        """The position after the legal move with this index."""

    @abstractmethod
    def _key(self) -> Hashable:
        """What tells this position from the others of its variant."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._variant == other._variant and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return "\n".join(self.board)

    def __repr__(self) -> str:
        return f"<Position of {self._variant} at ply {self._ply}: {'/'.join(self.board)}>"
