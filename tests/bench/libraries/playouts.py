"""Prints how many random games of a variant the library plays in a second of CPU time."""

import random
import sys
import time

import noughts

first = noughts.start(sys.argv[1])
random.seed(1)
games, began = 0, time.process_time()
while (spent := time.process_time() - began) < 2:
    position = first
    while not position.result:
        position = position.play(random.choice(position.legal))
    games += 1
print(round(games / spent))
