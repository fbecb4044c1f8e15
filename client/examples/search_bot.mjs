// A Noughts bot that looks ahead, by Monte Carlo tree search. Run it with --help for its options.
//
// It plays many games to their end at random, and spends more and more of them on the moves that have done well.

import { main } from 'noughts';

const PLAYOUTS = 5000; // For each move, if the clock allows. More make it stronger.
const CURIOSITY = 1; // How much it favours the moves that it has tried least.

const randomIndex = (list) => Math.floor(Math.random() * list.length);
const best = (list, score) => list.reduce((one, other) => (score(other) > score(one) ? other : one));

/** A position in the tree, and how the games through it went for the side that moved there. */
class Node {
  children = [];
  games = 0;
  points = 0;

  constructor(position, move) {
    this.position = position;
    this.move = move;
    this.untried = [...position.legal];
  }

  promise(child) {
    return child.points / child.games + CURIOSITY * Math.sqrt(Math.log(this.games) / child.games);
  }

  /** A new child while any move is untried, and then the most promising. */
  nextChild() {
    if (this.untried.length === 0) return best(this.children, (child) => this.promise(child));
    const [move] = this.untried.splice(randomIndex(this.untried), 1);
    this.children.push(new Node(this.position.play(move), move));
    return this.children.at(-1);
  }

  /** Plays one more game through this position, and returns its winner. */
  explore() {
    this.games += 1;
    if (this.position.result || this.games === 1) return playOut(this.position);
    const child = this.nextChild();
    const winner = child.explore();
    if (winner === this.position.turn) child.points += 1;
    if (winner === null) child.points += 0.5;
    return winner;
  }
}

function playOut(position) {
  while (!position.result) position = position.play(position.legal[randomIndex(position.legal)]);
  return position.result.winner;
}

/** @type {import('noughts').Chooser} */
function choose(position, _game, clock) {
  const root = new Node(position);
  while (root.children.length === 0 || (root.games < PLAYOUTS && !clock.expired())) root.explore();
  return best(root.children, (child) => child.points).move;
}

await main(choose);
