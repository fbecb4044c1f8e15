"""A bot that prints what it is given, and misbehaves in some games. moody.mjs does the same."""

import json
import sys

import noughts


def choose(position, game, clock):
    given = {"left_ms": clock.left and clock.left * 1000, "budget_ms": clock.budget * 1000, "ply": position.ply}
    print("Given", json.dumps({**vars(game), **given}), flush=True)
    if game.variant == "drop":
        return position.play((0, 0))
    if game.variant == "gomoku":
        return (15, 15)
    if game.variant == "connect6":
        sys.stdin.readline()
    return list(position.legal[0])


noughts.main(choose, queue=False, on_result=lambda game, result: print("Ended", game.id, result.reason, flush=True))
