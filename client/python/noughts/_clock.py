"""The time that a bot has for a move."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ._position import OTHER, Position, Side

_WITHOUT_A_CLOCK = 1.0
_LONGEST = 10.0  # Well within the 30 s that a first move may take.


@dataclass(frozen=True)
class Clock:
    """Seconds, as they stood when it was made. `Clock(budget=0.1)` serves to call a bot's function without a server."""

    budget: float
    """How long this move can take if the time is to last the game."""
    left: float | None = None
    """What is on the bot's clock, or None if the game has none."""
    opponent_left: float | None = None
    _made: float = field(default_factory=time.monotonic, init=False, repr=False, compare=False)

    def expired(self) -> bool:
        """Whether the budget is used up."""
        return time.monotonic() - self._made >= self.budget


def clock_for(
    position: Position, side: Side, terms: Mapping[str, Any] | None, sent: Mapping[str, Any] | None, age: float,
    turns: int,
) -> Clock:
    """`sent` is the server's clock of `age` seconds ago, and `turns` counts the games that wait for a move."""
    if not terms or not sent:
        return Clock(_WITHOUT_A_CLOCK / turns)
    left = max(0.0, sent[f"{side}_ms"] / 1000 - age)
    budget = min(left / 2, _LONGEST)
    # Any other time control, an unknown one too, is taken to be for the whole game.
    if "quick_s" not in terms and "move_ms" not in terms:
        own_moves = min(max("".join(position.board).count(".") // 2, 2), 30)
        budget = min(budget, left / own_moves + terms.get("increment_s", 0) / 2)
    return Clock(budget / turns, left, sent[f"{OTHER[side]}_ms"] / 1000)
