// Puzzles, played at a page or by a client.

import { solverFor } from './solver.js';

export const startPuzzle = async (client, which = { seed: 7 }) =>
  (await client.ok('game.create', { variant: 'missile', ...which })).game_id;

export const gameAt = ({ page }) => new URL(page.url()).pathname.split('/').at(-1);

export const gameOf = async (client, game_id) => (await client.ok('game.get', { game_id })).game;

export const byHint = (client) => async (game) => (await client.ok('game.hint', { game_id: game.id })).move;

export function bySolver() {
  let solver;
  return ({ puzzle, position }) => {
    solver ??= solverFor(puzzle.start);
    return solver(position);
  };
}

/** Takes the sphere up and away from its shields, but never onto the top row. */
export function recklessly({ position: { board, legal } }) {
  const rolls = legal.filter(([row, col, toRow]) => board[row][col] === 'S' && toRow > 0);
  return rolls.sort((one, another) => one[2] - another[2])[0] ?? legal[0];
}

export const sending = (client) => (move, game) =>
  client.ok('game.move', { game_id: game.id, ply: game.position.ply, move });

/** Has `make` play what `choose` picks, to the end or until `enough`. Resolves to the game. */
export async function playOn(client, game_id, choose, make = sending(client), enough = () => false) {
  for (;;) {
    const game = await gameOf(client, game_id);
    if (game.result || enough(game)) return game;
    await make(await choose(game), game);
    await client.next(
      (event) => event.type === 'game.moved' && event.game_id === game_id && event.position.ply > game.position.ply,
    );
  }
}

export const after = (moves) => (game) => game.position.ply >= moves;

export const clicking =
  (visitor) =>
  async ([row, col, toRow, toCol]) => {
    await visitor.move(row, col);
    await visitor.move(toRow, toCol);
  };

/** The middle of a square, on the screen. */
export async function middleOf(visitor, row, col) {
  const { x, y, width, height } = await visitor.cell(row, col).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const seesMoves = (visitor, moves) => visitor.sees(new RegExp(`^Moves ${moves} Par`));
