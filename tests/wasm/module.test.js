// The module that the browser gets: its size, its memory, and that it answers exactly as the native build does.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { tacticOf } from '../browser/support/tactics.js';
import { listedGames, review, selfPlay } from './games.js';
import { answerNatively, Instance, moduleBytes } from './instance.js';

const MIB = 1 << 20;
const PAGE = 1 << 16;
const CUSTOM_GRIDS = ['grid-3x20-4', 'grid-4x4-4', 'grid-7x7-5-2', 'grid-12x12-8-5', 'grid-20x20-5'];

/** Does the work on a new instance, and then sends the same requests to the native program. */
function assertAlike(work) {
  const instance = new Instance();
  work(instance);
  const { answers } = answerNatively(instance.requests);
  for (const [index, request] of instance.requests.entries()) {
    assert.deepEqual({ request, answer: instance.answers[index] }, { request, answer: answers[index] });
  }
}

test('the module is at most 150,000 bytes under gzip', (t) => {
  const { length } = gzipSync(moduleBytes);
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 150_000, `${length} bytes`);
});

test("an instance cannot grow past 32 MiB, so a page's two keep within 64", () => {
  const { memory } = new Instance();
  assert.throws(() => memory.grow((32 * MIB - memory.buffer.byteLength) / PAGE + 1), RangeError);
});

for (const variant of [...listedGames, ...CUSTOM_GRIDS]) {
  test(`every level and ladder step chooses the native moves in ${variant}`, () => {
    const steps = new Instance().ask({ do: 'ladder' }).steps.map(({ level }) => level);
    for (const [seed, levels] of [['easy'], ['medium'], ['hard'], steps].entries()) {
      assertAlike((instance) => selfPlay(instance, variant, { levels, nodes: 1000, seed, plies: 100 }));
    }
  });
}

test('the analysis board gets the native positions and lines', () => {
  for (const variant of listedGames) {
    const { moves } = selfPlay(new Instance(), variant, { levels: ['easy'], plies: 4 });
    assertAlike((instance) => {
      assert.equal(instance.ask({ do: 'position', variant, moves: [...moves, moves[0]] }).position.ply, 4);
      const running = { running_variant: variant, running_moves: moves };
      assert.equal(instance.ask({ do: 'withheld', variant, moves, ...running }).plies.at(-1), 4);
      assert.equal(instance.ask({ do: 'lines', variant, moves, nodes: 500 }).lines.length, 3);
    });
  }
});

test('tactics are solved, judged and rated as natively', () => {
  assertAlike((instance) => {
    for (const variant of ['super', 'ultimate', 'gomoku', 'drop']) {
      const { moves } = tacticOf(variant, 6);
      const { move } = instance.ask({ do: 'solve_tactic', variant, moves });
      assert.equal(instance.ask({ do: 'judge_tactic_move', variant, moves, move: [move] }).moves_left, 5);
      instance.ask({ do: 'missed_wins', variant, moves, side: 'x' });
    }
    // By Glickman's formulas, 900 with deviation 350 gains 175 by beating 900 with deviation 100.
    assert.deepEqual(instance.ask({ do: 'solvers_rating', tries: '900,1,0' }), { rating: 1075, change: 175 });
  });
});

test('seeds give the native puzzles', () => {
  assertAlike((instance) => {
    // These seeds are spread over all 31 bits, and include the lowest and the highest.
    for (let step = 0; step < 100; step++)
      instance.ask({ do: 'puzzle', seed: Math.round((step / 99) * (2 ** 31 - 1)) });
    for (const difficulty of ['easy', 'medium', 'hard']) instance.ask({ do: 'puzzle', seed: 2 ** 31 - 1, difficulty });
  });
});

// Each of these takes all the memory that a search may have, frees it, and takes it again.
for (const [variant, nodes] of [
  ['grid-20x20-10', 100_000],
  ['connect6', 100_000],
  ['drop', 1_000_000],
  ['super', 300_000],
]) {
  test(`long searches, a review and a hard puzzle fit in one instance, with the native results: ${variant}`, () => {
    const longGame = selfPlay(new Instance(), variant, { levels: ['easy'] });
    assertAlike((instance) => {
      selfPlay(instance, variant, { nodes, plies: 2 });
      review(instance, longGame);
      instance.ask({ do: 'puzzle', seed: 1, difficulty: 'hard' });
      selfPlay(instance, variant, { nodes: 100 });
    });
  });
}

test('hints, moves and puzzles in any order do not break up the memory that a search needs', () => {
  const instance = new Instance();
  for (const variant of ['grid-20x20-10', 'super', 'drop', 'connect6']) {
    const { moves } = selfPlay(new Instance(), variant, { levels: ['easy'] });
    for (let ply = 0; ply < moves.length - 1; ply++) {
      const game = { variant, moves: moves.slice(0, ply), nodes: 50 };
      const { turn } = instance.ask({ do: 'show', ...game }).game.position;
      const [asked, computer] = ply % 3 === 0 ? ['hint', { x: 'o', o: 'x' }[turn]] : ['think', turn];
      assert.equal(instance.ask({ do: asked, ...game, [computer]: 'hard' }).ply, ply);
    }
    instance.ask({ do: 'puzzle', seed: 1 });
  }
});
