"""A bot as a command."""

from __future__ import annotations

import argparse
import logging
import re
import sys
from typing import Any

from ._bot import run
from ._games import Chooser
from ._settings import BotError


def main(choose: Chooser, **defaults: Any) -> None:
    """Calls `run` with the options of the command line, or else these. It prints the log, and exits on a BotError."""
    parser = argparse.ArgumentParser(
        description="A Noughts bot. Its token is in NOUGHTS_TOKEN.",
        allow_abbrev=False,
        argument_default=argparse.SUPPRESS,
    )
    add = parser.add_argument
    add("--server", metavar="URL", help="the server's address, in place of NOUGHTS_URL")
    add("--token-file", metavar="FILE", help="a file that holds the token")
    add("--variant", metavar="NAME", help="the game to ask for, such as super, drop or grid-7x7-5")
    add("--time", type=_time, help="its clock, such as 3+2, 90s+1, 10/move or 100ms/move")
    add("--no-queue", dest="queue", action="store_false", help="only wait for challenges")
    add("--computer", metavar="LEVEL", help="play the computer: easy, medium or hard")
    add("--tournament", metavar="CODE", help="play in this tournament, given as a code or a link")
    add("--games", metavar="N", type=_count, help="stop after so many games")
    add("--at-once", metavar="N", type=_count, help="decline challenges while so many games are running")
    options = {**defaults, **vars(parser.parse_args())}

    logging.basicConfig(format="%(message)s")
    logging.getLogger("noughts").setLevel(logging.INFO)
    try:
        run(choose, **options)
    except BotError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _count(typed: str) -> int:
    if not re.fullmatch("[1-9][0-9]*", typed):
        raise argparse.ArgumentTypeError("give a whole number from 1 up")
    return int(typed)


def _time(typed: str) -> dict[str, int]:
    if each_move := re.fullmatch(r"(\d+)(ms|s)?/move", typed):
        return {"move_ms" if each_move[2] == "ms" else "quick_s": int(each_move[1])}
    if whole_game := re.fullmatch(r"(\d+)(s)?(?:\+(\d+))?", typed):
        seconds = int(whole_game[1]) * (1 if whole_game[2] else 60)
        return {"initial_s": seconds, "increment_s": int(whole_game[3] or 0)}
    raise argparse.ArgumentTypeError("give minutes and an increment as 3+2, or write 90s+1, 10/move or 100ms/move")
