"""A Noughts bot that plays at random. Run it with --help for its options."""

import random

import noughts


def choose(position: noughts.Position, game: noughts.Game, clock: noughts.Clock) -> noughts.Move:
    return random.choice(position.legal)


noughts.main(choose)
