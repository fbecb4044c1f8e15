"""Answers a JSON list of questions about the rules, from standard input. rules.mjs gives the same answers."""

import json
import sys

import noughts


def shown(position):
    fields = {name: getattr(position, name) for name in ("variant", "ply", "turn", "board", "boards")}
    return {**fields, "legal": sorted(position.legal), "result": position.result and position.result._asdict()}


def replay(variant, moves):
    positions = [noughts.start(variant)]
    for move in moves:
        positions.append(positions[-1].play(move))
    return [shown(position) for position in positions]


def perft(position, depth):
    return len(position.legal) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in position.legal)


def count_positions(variant, depth):
    level = {noughts.start(variant)}
    count = 1
    for _ in range(depth):
        level = {position.play(move) for position in level for move in position.legal}
        count += len(level)
    return count


def answer(ask, variant, argument):
    try:
        if ask == "perft":
            return perft(noughts.start(variant), argument)
        return {"replay": replay, "positions": count_positions}[ask](variant, argument)
    except ValueError as error:
        return str(error)


print(json.dumps([answer(*question) for question in json.load(sys.stdin)]))
