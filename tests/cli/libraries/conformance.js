// Seeded random games of every kind, with each position as the C++ rules have it.

import { listedGames } from '../../wasm/games.js';
import { Instance } from '../../wasm/instance.js';

/** Those of tests/common/games/conformance_test.cpp, and other spellings of listed games. */
const GRIDS = ['grid-3x5-5', 'grid-6x3-4', 'grid-7x7-5-2', 'grid-4x6-4-3', 'grid-20x3-20-19', 'grid-20x20-6'];
const SPELLINGS = ['grid-3x3-3', 'grid-15x15-5-1', 'grid-6x7-4', 'grid-19x19-6-2'];

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % limit;
}

function shown({ variant, result, position: { ply, turn, board, boards = null, legal } }) {
  legal.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return {
    variant,
    ply,
    turn,
    board,
    boards,
    legal,
    result: result && { winner: result.winner, reason: result.reason },
  };
}

function randomGame(instance, variant) {
  const moves = [];
  const positions = [shown(instance.ask({ do: 'show', variant }).game)];
  while (!positions.at(-1).result) {
    const { legal } = positions.at(-1);
    const move = legal[below(legal.length)];
    positions.push(shown(instance.ask({ do: 'move', variant, moves, move: [move] }).game));
    moves.push(move);
  }
  return { variant, moves, positions };
}

/** Each has its `variant`, `moves` and `positions`. Games on smaller boards, which end in more ways, are played more. */
export const conformanceGames = [...listedGames, ...GRIDS, ...SPELLINGS].flatMap((variant) => {
  const instance = new Instance();
  const first = randomGame(instance, variant);
  const more = first.positions[0].board.join('').length > 81 ? 0 : 20;
  return [first, ...Array.from({ length: more }, () => randomGame(instance, variant))];
});
