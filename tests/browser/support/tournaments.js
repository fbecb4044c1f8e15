// Tournaments, and players in them whom no page needs to show.

import { Client } from '../../support/client.js';
import { cells } from './visitor.js';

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

/** Each side moves first, as a resignation before that is a walkover. For a game of Classic between two clients. */
export async function resignInPlay({ id, x, o }, loser) {
  await x.ok('game.move', { game_id: id, ply: 0, move: [0, 0] });
  await o.ok('game.move', { game_id: id, ply: 1, move: [1, 1] });
  await loser.ok('game.resign', { game_id: id });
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

/** The visitor and the one client of a game of Classic fill its board. */
export async function playToADraw(visitor, { id, x, o }) {
  const client = x ?? o;
  for (const [ply, move] of cells('0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2').entries()) {
    if (ply % 2 === (x ? 0 : 1)) await client.ok('game.move', { game_id: id, ply, move });
    else {
      await visitor.move(...move);
      await client.next((event) => event.game_id === id && event.position?.ply === ply + 1);
    }
  }
}
