"""A Noughts bot that looks ahead, by Monte Carlo tree search. Run it with --help for its options.

It plays many games to their end at random, and spends more and more of them on the moves that have done well.
"""

from __future__ import annotations

import math
import random

import noughts

PLAYOUTS = 2000  # For each move, if the clock allows. More make it stronger.
CURIOSITY = 1.0  # How much it favours the moves that it has tried least.


class Node:
    """A position in the tree, and how the games through it went for the side that moved there."""

    def __init__(self, position: noughts.Position) -> None:
        self.position = position
        self.untried = random.sample(position.legal, len(position.legal))
        self.children: dict[noughts.Move, Node] = {}
        self.games = 0
        self.points = 0.0

    def promise(self, child: Node) -> float:
        return child.points / child.games + CURIOSITY * math.sqrt(math.log(self.games) / child.games)

    def next_child(self) -> Node:
        """A new child while any move is untried, and then the most promising."""
        if not self.untried:
            return max(self.children.values(), key=self.promise)
        move = self.untried.pop()
        self.children[move] = Node(self.position.play(move))
        return self.children[move]

    def explore(self) -> noughts.Side | None:
        """Plays one more game through this position, and returns its winner."""
        self.games += 1
        if self.position.result or self.games == 1:
            return play_out(self.position)
        child = self.next_child()
        winner = child.explore()
        if winner == self.position.turn:
            child.points += 1
        elif winner is None:
            child.points += 0.5
        return winner


def play_out(position: noughts.Position) -> noughts.Side | None:
    while not position.result:
        position = position.play(random.choice(position.legal))
    return position.result.winner


def choose(position: noughts.Position, game: noughts.Game, clock: noughts.Clock) -> noughts.Move:
    root = Node(position)
    while not root.children or (root.games < PLAYOUTS and not clock.expired()):
        root.explore()
    return max(root.children, key=lambda move: root.children[move].points)


if __name__ == "__main__":
    noughts.main(choose)
