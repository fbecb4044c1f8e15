// The real server with a full disk, and with its limits on.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { get, metricsOf } from '../support/http.js';
import { Server } from '../support/server.js';

const limitFileSize = (server, bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

test('while the disk refuses writes nothing is lost or charged, and play then goes on by itself', async (t) => {
  const server = await Server.startFor(t);
  const before = [await Client.signedIn(server), await Client.signedIn(server)];
  const game_id = await seat(...before, { time: { initial_s: 600, increment_s: 0 } });
  await play(before, game_id, X_WINS.slice(0, 2));

  limitFileSize(server, 1);
  const move = { game_id, ply: 2, move: X_WINS[2] };
  assert.equal((await before[0].ask('game.move', move)).code, 'unavailable');
  assert.equal(await before[1].closed, 1013);
  assert.equal(before[1].heard.filter(({ type }) => type === 'game.moved').length, 2);
  assert.equal(await health(server), 503);
  const metrics = await metricsOf(server);
  assert.deepEqual([metrics.noughts_healthy, metrics.noughts_commit_failures_total], [0, 1]);
  assert.equal(metrics.noughts_games_started_total, 1);

  const players = [await Client.resume(server, before[0]), await Client.resume(server, before[1])];
  const { moves, clock } = players[0].games[0].game;
  assert.deepEqual([moves, clock], [X_WINS.slice(0, 2), { x_ms: 600_000, o_ms: 600_000, running: false }]);
  assert.equal((await players[0].ask('game.move', move)).code, 'unavailable');

  limitFileSize(server, 'unlimited');
  await players[0].next((message) => message.type === 'game.presence' && message.clock.running);
  assert.equal(await health(server), 200);
  await play(players, game_id, X_WINS.slice(2), 2);
  await server.restart();
  assert.deepEqual((await (await fetch(`${server.url}/api/games/${game_id}`)).json()).game.moves, X_WINS);
});

test('with the limits on, a class of 30 behind one address signs up at once and plays', async (t) => {
  const server = await Server.startFor(t, { flags: [] });
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, number) => Client.person(server, `Pupil ${number}`)));
  const games = await Promise.all(
    pupils.map(async (pupil) => {
      await pupil.ok('queue.join', { variant: 'super' });
      return (await pupil.next('game.started')).game.id;
    }),
  );
  assert.equal(new Set(games).size, 15);
});

test('an address gets half of a small server, and another connection when one has closed', async (t) => {
  const server = await Server.startFor(t, { flags: ['--max-connections', '1040'] });
  const clients = [];
  while (clients.length < 520) clients.push(await Client.connect(server));
  for (let twice = 0; twice < 2; twice++) await assert.rejects(Client.connect(server), /429/);
  await clients.pop().close();
  await clients[0].ok('ping'); // By this reply the server has seen the other go.
  await (await Client.connect(server)).ok('ping');
  await server.kill('SIGTERM');
  assert.deepEqual(server.log.match(/limit reached.*/g), [
    'limit reached: what="connections of an address" from=127.0.0.1 setting=max-connections-per-address',
  ]);
});

test('the page and /healthz answer an address at which 600 browsers hold seven connections each', async (t) => {
  const server = await Server.startFor(t, { flags: [] });
  const sockets = [];
  t.after(() => sockets.map((socket) => socket.destroy()));
  while (sockets.length < 600 * 7) {
    const more = Array.from({ length: 100 }, () => connect(server.port, '127.0.0.1'));
    await Promise.all(more.map((socket) => once(socket, 'connect')));
    sockets.push(...more);
  }
  for (const path of ['', 'healthz']) assert.equal((await get(`${server.url}/${path}`)).status, 200);
});

test('an address gets 150 QR codes at once and is then told to wait, while another address gets its own', async (t) => {
  const server = await Server.startFor(t, { flags: ['--trusted-proxy', '127.0.0.1'] });
  const askAs = (address) =>
    get(`${server.url}/api/qr.svg?link=${server.url}/`, { headers: { 'X-Forwarded-For': address } });
  const answers = await Promise.all(Array.from({ length: 200 }, () => askAs('192.0.2.1')));
  const refused = answers.filter(({ status }) => status !== 200);
  assert.ok(refused.length > 0 && refused.length <= 50, `${refused.length} were refused`);
  for (const { status, headers } of refused) assert.deepEqual([status, headers['retry-after']], [429, '1']);
  assert.equal((await askAs('192.0.2.2')).status, 200);
});
