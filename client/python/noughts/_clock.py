"""The time that a bot has for a move."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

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


def budget_for(terms: Mapping[str, Any], left: float | None, is_own_turn: bool, empty_cells: int) -> float:
    """The seconds that a game can spare for the bot's next move."""
    if left is None:
        return _WITHOUT_A_CLOCK
    if limit := float(terms.get("quick_s") or terms.get("move_ms", 0) / 1000):
        return min((min(left, limit) if is_own_turn else limit) / 2, _LONGEST)
    # Any other time control, an unknown one too, is taken to be for the whole game.
    own_moves = min(max(empty_cells // 2, 2), 30)
    return min(left / own_moves + float(terms.get("increment_s", 0)) / 2, left / 2, _LONGEST)
