"""A bot's running games, and its moves in them."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from ._clock import Clock
from ._link import Link, Message, Refused, log
from ._position import OTHER, IllegalMove, Position, Result
from ._table import Game, Table

Chooser = Callable[[Position, Game, Clock], Sequence[int]]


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
        waiting = [table for table in self._tables.values() if table.is_own_turn() and not table.answer]
        if not waiting:
            return False
        table = min(waiting, key=Table.due)
        # A turn may come in any game while the bot thinks, so the one with the least time sets the pace.
        paces = [each.budget() for each in self._tables.values() if each is table or each.left("x") is not None]
        clock = Clock(min(paces) / len(waiting), table.left(table.side()), table.left(OTHER[table.side()]))
        table.answer = self._think(table, clock)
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

    def _think(self, table: Table, clock: Clock) -> Message:
        position, game = table.position, table.game()

        def resign(why: str, with_traceback: bool) -> Message:
            moves = [list(move) for move in game.moves]
            log.error(
                "Game %s: resigning, because %s\n%s\nTo get this position: noughts.start(%r, %s)",
                game.id, why, position, game.variant, moves, exc_info=with_traceback,
            )
            return {"kind": "game.resign", "game_id": game.id}

        try:
            chosen = self._choose(position, game, clock)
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
