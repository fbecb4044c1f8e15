// A large database with a damaged part: what needs that part fails, the admin is told, and play goes on.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { ageFirstGame, zeroPageOf } from '../support/database.js';
import { get, metricsOf } from '../support/http.js';
import { fails, succeeds } from '../support/operator.js';
import { Server } from '../support/server.js';

/** A stopped server with one backup, on which Ada has beaten Bea long ago. */
async function agedServer(t) {
  const server = await Server.startFor(t, { flags: ['--no-rate-limits', '--backup-keep', '1'] });
  const players = [await Client.person(server, 'Ada'), await Client.person(server, 'Bea')];
  const old = await seat(...players);
  await play(players, old, X_WINS);
  await server.restart();
  await server.logs(/backup made/);
  await server.kill('SIGTERM');
  ageFirstGame(server);
  server.log = '';
  return { server, players, old };
}

async function assertPlaysOnAndTells(t, server, players) {
  const again = [await Client.resume(server, players[0]), await Client.resume(server, players[1])];
  await play(again, await seat(...again), X_WINS);
  await server.logs(/ error .*the database is damaged/);
  assert.equal((await metricsOf(server)).noughts_database_damaged, 1);
  assert.match(await succeeds(t, 'admin', 'figures', '--data', server.data), /The database is damaged/);
}

test('a zeroed page of old games fails only the requests that read it', async (t) => {
  const { server, players, old } = await agedServer(t);
  zeroPageOf(server, 'games');
  await server.start();
  assert.equal((await metricsOf(server)).noughts_database_damaged, 0);
  const ada = await Client.resume(server, players[0]);
  for (const [type, fields] of [['game.get', { game_id: old }], ['game.watch', { game_id: old }], ['user.games']]) {
    const { code, message } = await ada.ask(type, fields);
    assert.equal(code, 'unavailable');
    assert.match(message, /damaged/);
  }
  assert.equal((await get(`${server.url}/api/games/${old}`)).status, 503);
  await assertPlaysOnAndTells(t, server, players);
  assert.equal(server.log.match(/is damaged/g).length, 1);
  await fails(t, /noughts\.db is damaged/, 'check', '--data', server.data);
});

test('so does an old game that breaks the rules', async (t) => {
  const { server, players, old } = await agedServer(t);
  server.sql("UPDATE games SET moves = x'00000000' WHERE number = 1");
  await server.start();
  assert.equal((await get(`${server.url}/api/games/${old}`)).status, 503);
  await assertPlaysOnAndTells(t, server, players);
});

test('a change that meets damage is refused, and play goes on by itself', async (t) => {
  const { server, players } = await agedServer(t);
  zeroPageOf(server, 'acts');
  await server.start();
  await fails(t, /cannot save/, 'admin', 'promote', 'Ada', '--data', server.data);
  await server.logs(/play goes on\n/);
  await assertPlaysOnAndTells(t, server, players);
});

test('a scheduled backup finds damage that nobody has read, and leaves the good backup alone', async (t) => {
  const { server, players } = await agedServer(t);
  zeroPageOf(server, 'games');
  const backups = join(server.data, 'backups');
  const [made] = fs.readdirSync(backups);
  const good = made.replace(/-\d{4}-/, '-2001-').replace('-02-29', '-02-28');
  fs.renameSync(join(backups, made), join(backups, good));
  await server.start();
  await server.logs(/backup failed: the database is damaged/);
  assert.deepEqual(fs.readdirSync(backups), [good]);
  await assertPlaysOnAndTells(t, server, players);
});
