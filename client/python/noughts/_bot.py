"""A whole bot, given a function that chooses a move."""

from __future__ import annotations

import contextlib
import math
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any

from ._games import Chooser, Games
from ._link import Link, Lost, Message, Refused, log
from ._position import Result
from ._settings import BotError, read_token, socket_url
from ._table import Challenge, Game, is_timed
from ._tournament import Tournament
from ._variants import has_rules


def run(
    choose: Chooser,
    *,
    server: str | None = None,
    token_file: str | os.PathLike[str] | None = None,
    variant: str = "super",
    time: Mapping[str, Any] | None = None,
    queue: bool = True,
    computer: str | None = None,
    tournament: str | None = None,
    games: int | None = None,
    at_once: int = 8,
    accept: Callable[[Challenge], bool] | None = None,
    on_result: Callable[[Game, Result], object] | None = None,
) -> None:
    """Plays as a bot until its `games` or its `tournament` are over, or else for ever. Raises BotError.

    `choose(position, game, clock)` returns a move. It is called on this thread, for one game at a time. If it raises
    or its move is illegal, the bot logs that and resigns that game.

    server: the address. By default it is NOUGHTS_URL, or else http://127.0.0.1:8080.
    token_file: holds the bot's token. By default the token is NOUGHTS_TOKEN.
    variant, time: the game that it asks the queue or the computer for, whenever it has none.
    queue: False only waits for challenges.
    computer: "easy", "medium" or "hard" plays the server's computer instead of joining the queue.
    tournament: a code or a link. The bot plays in that instead of joining the queue.
    games: how many to finish before returning.
    at_once: with so many games running, challenges are declined.
    accept: says whether to take a challenge. By default those with a clock are taken, except during a tournament.
    on_result: is called when a game has ended, unless it was aborted.
    """
    if computer and tournament:
        raise BotError("Choose either the computer or a tournament.")

    def usual(challenge: Challenge) -> bool:
        return tournament is None and is_timed(challenge.time) and has_rules(challenge.variant)

    limit = math.inf if games is None else games
    plan = Plan({"variant": variant, "time": time and dict(time)}, queue, computer, limit, at_once, accept or usual)
    with contextlib.closing(Link(socket_url(server), read_token(token_file))) as link:
        contest = None if tournament is None else Tournament(link, tournament)
        Bot(link, Games(link, choose, on_result), contest, plan).run()


@dataclass(frozen=True)
class Plan:
    terms: Message
    queue: bool
    computer: str | None
    games: float
    at_once: int
    accept: Callable[[Challenge], bool]


class Bot:
    """Hears all that has happened, then moves, and looks for games only when no move is due."""

    def __init__(self, link: Link, games: Games, tournament: Tournament | None, plan: Plan) -> None:
        self._link = link
        self._games = games
        self._tournament = tournament
        self._plan = plan
        self._challenges: dict[str, Message] = {}
        self._is_online = self._is_queued = self._has_listed = False
        self._paused_until = 0.0

    def run(self) -> None:
        is_idle = False
        while True:
            if event := self._link.next_event(wait=is_idle):
                self._hear(event)
                is_idle = False
            elif self._is_done():
                return
            else:
                is_idle = not (self._is_online and (self._games.move() or self._try_to_seek()))

    def _is_done(self) -> bool:
        is_over = self._tournament is not None and self._tournament.is_over
        return (is_over or self._games.finished >= self._plan.games) and not self._games.running()

    def _hear(self, event: Message) -> None:
        kind = event["type"]
        if kind == "link.up":
            if event["user"]["kind"] != "bot":
                raise BotError("That is not the token of a bot. The server's Bots page makes one.")
            log.info("Signed in as %s.", event["user"]["name"])
            self._is_online = True
        elif kind == "link.down":
            self._is_online = self._is_queued = self._has_listed = False
        elif kind == "game.started":
            self._is_queued = False
        elif kind == "queue.ended":
            # Without the pause, two programs with one token would keep taking the place from each other.
            self._is_queued, self._paused_until = False, monotonic() + 2
        elif kind == "challenge.received":
            self._challenges[event["challenge"]["code"]] = event["challenge"]
        elif kind == "challenge.ended":
            self._challenges.pop(event["code"], None)
        self._games.hear(event)
        if self._tournament:
            self._tournament.hear(event)

    def _try_to_seek(self) -> bool:
        if monotonic() < self._paused_until:
            return False
        try:
            return self._seek()
        except Refused as refusal:
            if not refusal.is_temporary:
                raise BotError(str(refusal)) from None
            log.warning("%s", refusal)
            self._paused_until = monotonic() + refusal.wait
        except Lost:
            pass
        return False

    def _seek(self) -> bool:
        """Takes one step towards a game. False if there is none to take."""
        plan = self._plan
        if self._games.fetch_missed_result() or (self._tournament and self._tournament.attend()):
            return True
        if not self._has_listed:
            self._challenges = {each["code"]: each for each in self._link.ask("challenge.list")["received"]}
            self._has_listed = True
        elif self._challenges:
            self._answer(self._challenges.pop(next(iter(self._challenges))))
        elif self._tournament or self._games.running():
            return False
        elif plan.computer:
            own, other = ("o", "x") if self._games.finished % 2 else ("x", "o")
            self._link.ask("game.create", **plan.terms, **{own: {}, other: {"computer": plan.computer}})
        elif plan.queue and not self._is_queued:
            self._link.ask("queue.join", **plan.terms)
            self._is_queued = True
        else:
            return False
        return True

    def _answer(self, sent: Message) -> None:
        challenge = Challenge(sent["variant"], sent["creator"]["name"], sent["rated"], sent.get("time"))
        has_room = self._games.running() < min(self._plan.at_once, self._plan.games - self._games.finished)
        is_wanted = has_room and self._plan.accept(challenge)
        try:
            self._link.ask("challenge.accept" if is_wanted else "challenge.decline", code=sent["code"])
        except Refused as refusal:
            if refusal.is_temporary and refusal.code != "too_many":
                self._has_listed = False
                raise
            return log.info("The challenge from %s came to nothing. %s", challenge.opponent, refusal)
        if not is_wanted:
            why = "" if challenge.time else ", which has no clock"
            log.info("Declined a game of %s against %s%s.", challenge.variant, challenge.opponent, why)
