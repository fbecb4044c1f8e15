// The tactics that come with the game, and their solutions as the module gives them.

import { readFileSync } from 'node:fs';
import { Instance } from '../../wasm/instance.js';

const instance = new Instance();

export function tacticsOf(variant) {
  const lines = JSON.parse(readFileSync(new URL(`../../../assets/tactics/${variant}.json`, import.meta.url), 'utf8'));
  return lines.map((line, index) => {
    const [rating, length, , letters] = line.split(' ');
    const moves = letters
      .match(/../g)
      .map((pair) => [...pair.toLowerCase()].map((letter) => letter.charCodeAt(0) - 97));
    const path = `tactics/${variant}/${index + 1}`;
    return { variant, number: index + 1, path, rating: Number(rating), length: Number(length), moves };
  });
}

export const tacticOf = (variant, length) => tacticsOf(variant).find((tactic) => tactic.length === length);

export const bestMove = ({ variant, moves }) => instance.ask({ do: 'solve_tactic', variant, moves }).move;

export const judged = ({ variant, moves }, move) =>
  instance.ask({ do: 'judge_tactic_move', variant, moves, move: [move] });

export const otherMoves = (task) =>
  instance
    .ask({ do: 'position', variant: task.variant, moves: task.moves })
    .position.legal.filter((move) => String(move) !== String(bestMove(task)));

/** Plays a winning move, and resolves to the position after the reply. That is null if the game is over. */
export async function playRight(visitor, task, move = bestMove(task)) {
  await visitor.move(...move);
  const { reply, moves_left } = judged(task, move);
  if (!moves_left) return null;
  await visitor.cell(...reply, task.moves.length % 2 ? 'X' : 'O').waitFor();
  return { ...task, moves: [...task.moves, move, reply] };
}

export async function solve(visitor, task) {
  for (let rest = task; rest; ) rest = await playRight(visitor, rest);
}

/** A game of Drop in which X could win at `[2, 0]` with the seventh move, and loses instead. */
export const MISSED_WIN = '5,0 5,3 4,0 5,4 3,0 5,5 5,2 5,6';
