// What the guide teaches of the puzzle. Every move and what follows it is written out, as nothing here knows the rules.

import type { Cell, PieceMove } from '../generated/protocol';
import type { Layout } from '../puzzle/pieces';

export interface PuzzleStep {
  title: string;
  ask: string;
  done: string;
  before: Layout;
  /** The move that is asked for, and every square that its piece may go to. */
  move: PieceMove;
  allowed: string;
  flight?: Cell[];
  after: Layout;
  wins?: boolean;
  loses?: boolean;
}

const rows = (text: string) => text.split(' ');

export const PUZZLE_STEPS: PuzzleStep[] = [
  {
    title: 'Meet the sphere',
    ask: 'The gold ball wants to reach the top row. Tap it, then tap where the arrow points.',
    done: 'It rolls one square any way, but never into a hole. Oh! A launcher has popped up.',
    before: { board: rows('...... ....#. ...... ...... ...#.. .CS.P.') },
    move: [5, 2, 4, 2],
    allowed: '4,1 4,2 5,3',
    after: { board: rows('...... ....#. ...... ...... ..S#.. .C..P.'), launcher: [0, 2] },
  },
  {
    title: 'Here comes a missile',
    ask: 'The launcher fires after your next move. Slide the blue cube up, to get ready.',
    done: 'The cube only goes straight. The missile flies two squares a move, and chases the sphere!',
    before: { board: rows('...... ....#. ...... ...... ..S#.. .C..P.'), launcher: [0, 2] },
    move: [5, 1, 4, 1],
    allowed: '4,1 5,0 5,2',
    flight: [
      [1, 2],
      [2, 2],
    ],
    after: { board: rows('...... ....#. ...... ...... .CS#.. ....P.'), missile: [2, 2] },
  },
  {
    title: 'The cube is a shield',
    ask: 'Quick! Slide the cube between the missile and the sphere.',
    done: 'Boom! The cube is too tough to break. It can stop missiles again and again.',
    before: { board: rows('...... ....#. ...... .C.... ..S#.. ....P.'), missile: [2, 2] },
    move: [3, 1, 3, 2],
    allowed: '2,1 3,0 3,2 4,1',
    flight: [[3, 2]],
    after: { board: rows('...... ....#. ...... ..C... ..S#.. ....P.') },
  },
  {
    title: 'The cylinder helps once',
    ask: 'The green cylinder hops corner to corner. Hop it into the missile’s way.',
    done: 'The sphere is safe, but the cylinder is gone. Save it for when you need it most.',
    before: { board: rows('...... ....#. ...... C..... .PS#.. ......'), missile: [2, 2] },
    move: [4, 1, 3, 2],
    allowed: '3,2 5,0 5,2',
    flight: [[3, 2]],
    after: { board: rows('...... ....#. ...... C..... ..S#.. ......') },
  },
  {
    title: 'Never run out alone',
    ask: 'What if the sphere has no shield? Roll it up and see.',
    done: 'Ouch! A hit on the sphere ends the puzzle. No harm done: you can always try again.',
    before: { board: rows('...... ....#. ...... C..... ..S#.. ......'), missile: [1, 2] },
    move: [4, 2, 3, 2],
    allowed: '3,1 3,2 3,3 4,1 5,1 5,2 5,3',
    flight: [
      [2, 2],
      [3, 2],
    ],
    after: { board: rows('...... ....#. ...... C.S... ...#.. ......') },
    loses: true,
  },
  {
    title: 'Reach the top',
    ask: 'Nearly there! Roll the sphere onto the top row before the launcher fires.',
    done: 'You did it! The fewer moves you take, the better. Par is the number to aim for.',
    before: { board: rows('...... .CS.#. ...... ...... ...#.. ......'), launcher: [0, 5] },
    move: [1, 2, 0, 2],
    allowed: '0,1 0,2 0,3 1,3 2,1 2,2 2,3',
    after: { board: rows('..S... .C..#. ...... ...... ...#.. ......'), launcher: [0, 5] },
    wins: true,
  },
];
