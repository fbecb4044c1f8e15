// kill -9 while rated games end, then a recount of everything from the games themselves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { Server } from '../support/server.js';

const PAIRS = 8;
const ROUNDS = 12;

/** Plays games until the server has gone. `ended` is called as soon as each game's last move has been sent. */
async function playOn(server, accounts, pair, ended) {
  const players = [await Client.resume(server, accounts[0]), await Client.resume(server, accounts[1])];
  let unfinished = players[0].games[0]?.game;
  for (;;) {
    const game_id = unfinished?.id ?? (await seat(...players, { rated: true }));
    const ply = unfinished?.position.ply ?? 0;
    unfinished = null;
    await play(players, game_id, X_WINS.slice(ply, 4), ply);
    const lastMove = play(players, game_id, X_WINS.slice(4), 4);
    ended();
    await lastMove;
    pair.acknowledged.add(game_id);
  }
}

async function assertCountedOnce(server, { accounts, acknowledged }) {
  const get = async (route) => (await fetch(`${server.url}/api/${route}`)).json();
  const [winner, loser] = accounts.map(({ user }) => encodeURIComponent(user.name));
  const { games } = await get(`users/${winner}/games?limit=100`);
  const count = games.length;
  const ids = new Set(games.map(({ id }) => id));
  assert.equal(ids.size, count);
  assert.deepEqual(
    [...acknowledged].filter((id) => !ids.has(id)),
    [],
  );
  for (const { game } of (await Client.resume(server, accounts[0])).games) assert.ok(!ids.has(game.id));

  const [won, lost] = [await get(`users/${winner}`), await get(`users/${loser}`)];
  assert.deepEqual(won.stats, { games: count, wins: count, draws: 0, losses: 0, points: 2 * count });
  assert.deepEqual(lost.stats, { games: count, wins: 0, draws: 0, losses: count, points: 0 });
  const earned = (id) => won.achievements.find((each) => each.id === id).unlocked_at !== null;
  assert.deepEqual(['minimum-effort', 'deja-vu', 'rookie-winner-p1'].map(earned), [count >= 1, count >= 2, count >= 5]);
  if (count === 0) return 0;

  const rating = games.reduce((sum, { ratings }) => sum + ratings.x.change, 1500);
  assert.deepEqual([Math.round(won.ratings.classic.rating), won.ratings.classic.games], [rating, count]);
  for (const [board, score] of [
    ['points', 2 * count],
    ['rating', rating],
  ]) {
    const { entries } = await get(`leaderboard?board=${board}&variant=classic&around=${winner}&limit=1`);
    assert.deepEqual([entries[0].score, entries[0].wins], [score, count]);
  }
  return count;
}

test('killing the server as games end leaves no result without its points, rating and achievements, and none twice', async (t) => {
  const server = await Server.startFor(t);
  let results = 0;
  for (let round = 0; round < ROUNDS; round += 3) {
    // New players every three kills, who thus stay under a pair's 50 games of a day.
    const pairs = [];
    for (let number = 0; number < PAIRS; number++) {
      const accounts = [
        await Client.person(server, `Xena ${round}.${number}`),
        await Client.person(server, `Otto ${round}.${number}`),
      ];
      pairs.push({ accounts, acknowledged: new Set() });
    }
    for (const kill of [round, round + 1, round + 2]) {
      let left = PAIRS + kill;
      const ended = () => --left === 0 && setTimeout(() => server.kill(), kill % 4);
      const outcomes = await Promise.allSettled(pairs.map((pair) => playOn(server, pair.accounts, pair, ended)));
      for (const { reason } of outcomes) assert.doesNotMatch(reason.name, /AssertionError/, reason.message);
      await server.restart();
      for (const pair of pairs) results += await assertCountedOnce(server, pair);
    }
  }
  assert.ok(results > 10 * ROUNDS, `only ${results} results were checked`);
});
