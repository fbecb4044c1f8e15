// Tournaments, and players in them whom no page needs to show.

import { Client } from '../../support/client.js';

/** Nobody runs out of time, and nobody waits. */
const UNHURRIED = { variant: 'classic', time: { initial_s: 600, increment_s: 0 }, break_s: 0 };

/** Resolves to the code. */
export async function organise(organiser, terms) {
  return (await organiser.ok('tournament.create', { name: 'Class 5 Cup', ...UNHURRIED, ...terms })).code;
}

/** New guests, who join in this order. */
export async function enter(site, code, nicknames) {
  const guests = await Promise.all(nicknames.map(() => Client.signedIn(site.server)));
  for (const [index, guest] of guests.entries()) {
    guest.nickname = nicknames[index];
    await guest.ok('tournament.join', { code, nickname: guest.nickname });
  }
  return guests;
}

/** The next game of each of these players, once for each game: its `id`, and those of them who play `x` and `o`. */
export async function nextGames(players) {
  const games = new Map();
  for (const player of players) {
    const { game, you } = await player.next('game.started');
    games.set(game.id, { ...games.get(game.id), id: game.id, [you[0]]: player });
  }
  return [...games.values()];
}

/** The visitor takes the top row by clicking, and the one client of the game keeps out of the way. */
export async function winByClicking(visitor, { id, x, o }) {
  const [client, first] = x ? [x, 1] : [o, 0];
  const harmless = [
    [1, 0],
    [1, 1],
    [2, 2],
  ];
  for (let ply = 0; ply < 5 + first; ply += 1) {
    const turn = Math.floor(ply / 2);
    if (ply % 2 === first) {
      await visitor.move(0, turn);
      await client.next((event) => event.game_id === id && event.position?.ply === ply + 1);
    } else await client.ok('game.move', { game_id: id, ply, move: harmless[turn] });
  }
}
