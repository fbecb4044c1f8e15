// Opponents that are not people.

import { Client } from '../../support/client.js';
import { cells } from './visitor.js';

export const HOUSE_BOT = 'House Bot Easy';

/** A new bot of this client's, signed in. */
export async function botOf(owner, site, name) {
  return Client.resume(site.server, await owner.ok('bot.create', { name }));
}

/** Resolves to the id of a game as X against the computer. */
export async function againstComputer(client, { variant = 'classic', level = 'hard', moves } = {}) {
  const seats = { x: {}, o: { computer: level } };
  return (await client.ok('game.create', { variant, ...seats, moves: moves && cells(moves) })).game_id;
}

/** Plays X's moves as the hints say, from the start to the end. Resolves to the winner. */
export async function followHints(client, game_id) {
  const needsX = (event) => event.game_id === game_id && (event.type === 'game.over' || event.position?.turn === 'x');
  for (;;) {
    const { ply, move } = await client.ok('game.hint', { game_id });
    await client.ok('game.move', { game_id, ply, move });
    const { result } = await client.next(needsX);
    if (result) return result.winner;
  }
}
