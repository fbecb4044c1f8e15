"""The rules of the Noughts games, and all that a bot needs to play them on a server.

    import random
    import noughts

    noughts.main(lambda position, game, clock: random.choice(position.legal))
"""

from ._bot import run
from ._clock import Clock
from ._command import main
from ._position import IllegalMove, Move, Position, Result, Side
from ._settings import BotError
from ._table import Challenge, Game
from ._variants import start

__all__ = [
    "BotError", "Challenge", "Clock", "Game", "IllegalMove", "Move", "Position", "Result", "Side", "main", "run",
    "start",
]
