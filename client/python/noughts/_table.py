"""One running game, and what a bot's function is told of it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ._clock import budget_for
from ._link import Message
from ._position import OTHER, Move, Side
from ._variants import Reported, has_rules, start


@dataclass(frozen=True)
class Game:
    """A game's terms, and its moves so far."""

    id: str
    variant: str
    side: Side
    """The bot's own."""
    opponent: str
    rated: bool
    time: Mapping[str, Any] | None
    """As in the protocol, such as {"initial_s": 180, "increment_s": 2}, or None without a clock."""
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Challenge:
    """An invitation to the bot."""

    variant: str
    opponent: str
    rated: bool
    time: Mapping[str, Any] | None


def is_timed(terms: Mapping[str, Any] | None) -> bool:
    """Whether a game with this time control ends within hours."""
    return terms is not None and "days" not in terms


class Table:
    """One running game."""

    def __init__(self, game: Message, sides: list[Side], at: float) -> None:
        self.id: str = game["id"]
        self.sides = sides
        self.answer: Message | None = None  # A move or a resignation, until the server confirms it.
        self._game = game
        self._moves: list[Move] = [(row, col) for row, col in game["moves"]]
        self._clock, self._clock_at = game["clock"], at
        variant = game["variant"]
        self.position = start(variant, self._moves) if has_rules(variant) else Reported(variant, game["position"])
        self._cells = len("".join(game["position"]["board"]))
        kinds = {player["kind"] for player in game["players"].values()}
        self.will_end = is_timed(game["time"]) or "computer" in kinds

    def side(self) -> Side:
        turn = self.position.turn
        return turn if turn and turn in self.sides else self.sides[0]

    def is_own_turn(self) -> bool:
        return self.position.turn in self.sides

    def game(self) -> Game:
        side = self.side()
        sent = self._game
        opponent = sent["players"][OTHER[side]]
        name = opponent.get("nickname") or opponent["name"]
        return Game(self.id, sent["variant"], side, name, sent["rated"], sent["time"], tuple(self._moves))

    def left(self, side: Side) -> float | None:
        if not self._clock:
            return None
        spent = time.monotonic() - self._clock_at if side == self.position.turn else 0
        return max(0.0, float(self._clock[f"{side}_ms"]) / 1000 - spent)

    def budget(self) -> float:
        empty_cells = self._cells - self.position.ply
        return budget_for(self._game["time"] or {}, self.left(self.side()), self.is_own_turn(), empty_cells)

    def due(self) -> float:
        """When the bot's time runs out. A game without a clock takes its turn as one with a minute left."""
        left_ms: int = self._clock[f"{self.side()}_ms"] if self._clock else 60_000
        return self._clock_at + min(left_ms, 60_000) / 1000

    def set_clock(self, event: Message) -> None:
        self._clock, self._clock_at = event.get("clock"), event["at"]

    def advance(self, moved: Message) -> None:
        row, col = moved["move"]
        self._moves.append((row, col))
        if isinstance(self.position, Reported):
            self.position = Reported(self.position.variant, moved["position"])
        else:
            self.position = self.position.play((row, col))
        self.set_clock(moved)
        if self.answer and self.answer["kind"] == "game.move":
            self.answer = None
