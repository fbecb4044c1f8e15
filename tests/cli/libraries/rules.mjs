// Answers a JSON list of questions about the rules, from standard input. rules.py gives the same answers.

import { json } from 'node:stream/consumers';
import { start } from 'noughts';

function shown({ variant, ply, turn, board, boards, legal, result }) {
  return { variant, ply, turn, board, boards, result, legal: [...legal].sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

function replay(variant, moves) {
  const positions = [start(variant)];
  for (const move of moves) positions.push(positions.at(-1).play(move));
  return positions.map(shown);
}

function count(position, depth) {
  if (depth === 1) return position.legal.length;
  return position.legal.reduce((sum, move) => sum + count(position.play(move), depth - 1), 0);
}

function positions(variant, depth) {
  const seen = new Set();
  function visit(position) {
    if (seen.has(position.key)) return;
    seen.add(position.key);
    if (position.ply < depth) for (const move of position.legal) visit(position.play(move));
  }
  visit(start(variant));
  return seen.size;
}

function answer([ask, variant, argument]) {
  try {
    return ask === 'perft' ? count(start(variant), argument) : { replay, positions }[ask](variant, argument);
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

console.log(JSON.stringify((await json(process.stdin)).map(answer)));
