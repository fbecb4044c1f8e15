"""A bot's running games, and its moves in them."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ._clock import Clock, clock_for
from ._link import Link, Message, Refused, log
from ._position import OTHER, IllegalMove, Move, Position, Result, Side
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


Chooser = Callable[[Position, Game, Clock], Sequence[int]]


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
        kinds = {player["kind"] for player in game["players"].values()}
        self.will_end = is_timed(game["time"]) or "computer" in kinds

    def game(self) -> Game:
        side = self.position.turn if self.position.turn in self.sides else None
        side = side or self.sides[0]
        sent = self._game
        opponent = sent["players"][OTHER[side]]
        name = opponent.get("nickname") or opponent["name"]
        return Game(self.id, sent["variant"], side, name, sent["rated"], sent["time"], tuple(self._moves))

    def clock(self, turns: int) -> Clock:
        age = time.monotonic() - self._clock_at
        return clock_for(self.position, self.game().side, self._game["time"], self._clock, age, turns)

    def due(self) -> float:
        """When the bot's time runs out. A game without a clock takes its turn as one with a minute left."""
        left_ms: int = self._clock[f"{self.position.turn}_ms"] if self._clock else 60_000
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


class Games:
    """Plays every two-sided game of the account, however it came about."""

    def __init__(self, link: Link, choose: Chooser, on_result: Callable[[Game, Result], object] | None) -> None:
        self.finished = 0
        self._link = link
        self._choose = choose
        self._on_result = on_result
        self._tables: dict[str, Table] = {}
        self._missed: list[Table] = []  # Those that ended while the connection was lost.
        self._resend_at: float | None = None

    def running(self) -> int:
        """Leaves out the games that an opponent can keep open for days."""
        return sum(table.will_end for table in self._tables.values()) + len(self._missed)

    def hear(self, event: Message) -> None:
        kind, table = event["type"], self._tables.get(event.get("game_id", ""))
        if kind == "link.up":
            listed = {own["game"]["id"] for own in event["games"]}
            self._missed += [self._tables.pop(each) for each in list(self._tables) if each not in listed]
            for own in event["games"]:
                self._sit_down(own, event["at"])
            self._resend_at = event["at"]
        elif kind == "game.started":
            self._sit_down(event, event["at"])
        elif kind == "error" and event.get("id") is None:
            self._hear_refusal(Refused(event))
        elif table and kind == "game.moved":
            table.advance(event)
        elif table and kind == "game.presence":
            table.set_clock(event)
        elif table and kind == "game.over":
            self._report(self._tables.pop(table.id), event["result"])
        elif kind == "game.offered" and event.get("offer"):
            self._link.tell("game.decline", game_id=event["game_id"])

    def move(self) -> bool:
        """Moves in the game whose time runs out first. False if it is the bot's turn in none."""
        if self._resend_at is not None and time.monotonic() >= self._resend_at:
            self._resend_at = None
            for table in self._tables.values():
                if table.answer:
                    self._link.tell(**table.answer)
        waiting = [table for table in self._tables.values() if table.position.turn in table.sides and not table.answer]
        if not waiting:
            return False
        table = min(waiting, key=Table.due)
        table.answer = self._think(table, len(waiting))
        self._link.tell(**table.answer)
        return True

    def fetch_missed_result(self) -> bool:
        """False if no result is missing."""
        if not self._missed:
            return False
        missed = self._missed[-1]
        try:
            game = self._link.ask("game.get", game_id=missed.id)["game"]
        except Refused as refusal:
            if refusal.is_temporary:
                raise
            game = None  # Aborted games are removed in time.
        self._missed.pop()
        if game and game["result"]:
            self._report(Table(game, missed.sides, 0), game["result"])
        return True

    def _sit_down(self, own: Message, at: float) -> None:
        if not own["you"] or not own["game"]["players"].get("o"):
            return
        table = Table(own["game"], own["you"], at)
        earlier = self._tables.get(table.id)
        self._tables[table.id] = table
        if not earlier:
            game = table.game()
            rated = "rated " if game.rated else ""
            log.info("Game %s: %s%s as %s against %s.", game.id, rated, game.variant, game.side.upper(), game.opponent)
        elif earlier.answer and earlier.answer.get("ply", table.position.ply) == table.position.ply:
            table.answer = earlier.answer

    def _hear_refusal(self, refusal: Refused) -> None:
        if refusal.is_temporary:
            self._resend_at = time.monotonic() + refusal.wait
        elif refusal.code not in ("stale_ply", "game_over"):  # The game went on while the bot thought.
            log.warning("%s", refusal)

    def _think(self, table: Table, turns: int) -> Message:
        position, game = table.position, table.game()

        def resign(why: str, with_traceback: bool) -> Message:
            moves = [list(move) for move in game.moves]
            log.error(
                "Game %s: resigning, because %s\n%s\nTo get this position: noughts.start(%r, %s)",
                game.id, why, position, game.variant, moves, exc_info=with_traceback,
            )
            return {"kind": "game.resign", "game_id": game.id}

        try:
            chosen = self._choose(position, game, table.clock(turns))
        except Exception as error:
            return resign(f"the function raised {error!r}.", with_traceback=True)
        try:
            move = position.legal[position._index(chosen)]  # Whatever kind of pair was returned, JSON takes this one.
        except IllegalMove as error:
            return resign(str(error), with_traceback=False)
        return {"kind": "game.move", "game_id": game.id, "ply": position.ply, "move": move}

    def _report(self, table: Table, sent: Message) -> None:
        game, result = table.game(), Result(sent["winner"], sent["reason"])
        if result.reason == "aborted":
            return log.info("Game %s: aborted.", game.id)
        self.finished += 1
        verdict = "drawn" if result.winner is None else "won" if result.winner == game.side else "lost"
        log.info("Game %s: %s (%s).", game.id, verdict, result.reason)
        if self._on_result:
            self._on_result(game, result)
