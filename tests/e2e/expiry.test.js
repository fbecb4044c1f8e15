// What the real server removes by itself, and what it must not.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, seat } from '../support/client.js';
import { dateOffBy } from '../support/dates.js';
import { succeeds, until } from '../support/operator.js';
import { Server } from '../support/server.js';

const count = (server, sql) => Number(execFileSync('sqlite3', ['-readonly', join(server.data, 'noughts.db'), sql]));

test('a start with the date a year ahead costs no guest, game, sign-in, invitation or tournament', async (t) => {
  const server = await Server.startFor(t);
  const [ada, guest] = [await Client.person(server, 'Ada'), await Client.signedIn(server)];
  const game_id = await seat(ada, guest);
  const invitation = await ada.ok('challenge.create', { variant: 'super' });
  const terms = { name: 'Friday', format: 'swiss', rounds: 3, variant: 'classic', time: { quick_s: 5 } };
  const tournament = await ada.ok('tournament.create', terms);
  await server.kill('SIGTERM');
  // As if it had run for the last 90 days, so that things are able to expire.
  server.sql(`DELETE FROM days_run;
              INSERT INTO days_run (day) SELECT unixepoch() / 86400 + value FROM generate_series(-89, 0)`);

  const ahead = await Server.startFor(t, { data: server.data, env: dateOffBy(365) });
  const { expires_at } = await (await Client.signedIn(ahead)).ok('auth.link');
  assert.ok(Date.parse(expires_at) > Date.now() + 364 * 86_400_000);
  await ahead.kill('SIGTERM');

  await server.start();
  assert.equal((await Client.resume(server, guest)).games[0].game.id, game_id);
  const back = await Client.resume(server, ada);
  await back.ok('challenge.get', { code: invitation.code });
  assert.equal((await back.ok('tournament.get', { code: tournament.code })).tournament.state, 'waiting');
});

test('discarded games leave the database with their guest, while the server runs', async (t) => {
  const server = await Server.startFor(t);
  const guest = await Client.signedIn(server);
  const terms = { variant: 'classic', x: {}, o: { name: 'Friend' }, moves: [[1, 1]] };
  for (let game = 0; game < 250; ++game) {
    await guest.ok('game.discard', { game_id: (await guest.ok('game.create', terms)).game_id });
  }
  await (await Client.signedIn(server)).ok('game.create', terms);
  await guest.ok('account.delete');
  await until(() => count(server, 'SELECT count(*) FROM games') === 1);
  await succeeds(t, 'check', '--data', server.data);
});
