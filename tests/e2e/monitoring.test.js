// /metrics, the JSON log, and what players hear of a stop.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { get, metricsOf } from '../support/http.js';
import { root, Server } from '../support/server.js';

test('/metrics counts what has happened', async (t) => {
  const server = await Server.startFor(t);
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  await play(players, await seat(...players), X_WINS);
  for (const player of players) await player.ok('queue.join', { variant: 'super' });
  const { game } = await players[0].next((message) => message.game?.variant === 'super');
  await players[0].ask('game.move', { game_id: game.id, ply: 7, move: [0, 0] });
  await get(`${server.url}/api/users/Nobody`);
  await players[1].ok('queue.join', { variant: 'classic' });

  const metrics = await metricsOf(server);
  for (const [name, value] of Object.entries({
    connections: 3,
    players_online: 2,
    players_waiting: 1,
    games_running: 1,
    games_started_total: 2,
    games_finished_total: 1,
    moves_total: 5,
    move_duration_seconds_count: 5,
    'move_duration_seconds_bucket{le="+Inf"}': 5,
    queue_wait_seconds_count: 2,
    'refusals_total{code="stale_ply"}': 1,
    'refusals_total{code="not_found"}': 1,
    'refusals_total{code="rate_limited"}': 0,
    'http_responses_total{status="404"}': 1,
  })) {
    assert.equal(metrics[`noughts_${name}`], value, name);
  }
  assert.ok(metrics.noughts_commit_duration_seconds_count >= 5 && metrics.noughts_move_duration_seconds_sum > 0);
});

test('curl, Python, and both clients of Node read /metrics on loopback', async (t) => {
  const url = `${(await Server.startFor(t)).url}/metrics`;
  const outputOf = (file, ...words) =>
    spawnSync(file, words, { env: { PATH: process.env.PATH }, encoding: 'utf8' }).stdout;
  for (const text of [
    outputOf('curl', url),
    outputOf('curl', '--http1.0', url),
    outputOf('python3', '-c', `import urllib.request; print(urllib.request.urlopen('${url}').read())`),
    await (await fetch(url)).text(),
    (await get(url)).text,
    (await get(url, { agent: undefined })).text,
  ]) {
    assert.match(text, /# TYPE noughts_/);
  }
});

test('promtool accepts /metrics, and the manual lists all of it', async (t) => {
  const server = await Server.startFor(t);
  await get(`${server.url}/healthz`);
  const { text } = await get(`${server.url}/metrics`);
  const env = { PATH: `${join(root, 'build/promtool/usr/bin')}:${process.env.PATH}` };
  const { status, stderr, error } = spawnSync('promtool', ['check', 'metrics'], { input: text, env, encoding: 'utf8' });
  assert.equal(status, 0, error?.message ?? stderr);
  const manual = readFileSync(join(root, 'docs/hosts/monitoring.md'), 'utf8');
  for (const [, name] of text.matchAll(/^# TYPE (\w+)/gm)) assert.ok(manual.includes(`\`${name}`), name);
});

test('every line of a JSON log is JSON, whatever the names', async (t) => {
  const env = { 'NOUGHTS_GUEST"': 'x', NOUGHTS_LOG_FORMAT: 'json' };
  const server = await Server.startFor(t, { env });
  const client = await Client.person(server, "Ирина O'Hara");
  await (await Client.connect(server)).ask('auth.login', { name: '"}\n\\\u001b\u2028', password: 'wrong' });
  await client.close();
  await server.kill('SIGTERM');
  const lines = server.log.trimEnd().split('\n').map(JSON.parse);
  for (const line of lines) {
    assert.deepEqual(Object.keys(line), ['time', 'level', 'message']);
    assert.ok(Date.parse(line.time) > 0);
  }
  assert.ok(lines.some(({ level, message }) => level === 'warning' && message.startsWith('NOUGHTS_GUEST" ')));
  assert.ok(lines.some(({ level, message }) => level === 'info' && message.includes(`name="Ирина O'Hara"`)));
});

test('SIGTERM amid moves tells everyone before closing, and keeps each move that was acknowledged', async (t) => {
  const server = await Server.startFor(t);
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  const visitor = await Client.connect(server);
  const game_id = await seat(...players);
  await play(players, game_id, X_WINS.slice(0, 2));
  const racing = players[0].ask('game.move', { game_id, ply: 2, move: X_WINS[2] }).catch(() => null);
  assert.equal(await server.kill('SIGTERM'), 0);
  for (const client of [...players, visitor]) {
    assert.equal(await client.closed, 1001);
    assert.equal(client.heard.at(-1).type, 'server.restarting');
  }
  await server.start();
  const { moves } = (await Client.resume(server, players[0])).games[0].game;
  assert.deepEqual(moves, X_WINS.slice(0, (await racing)?.type === 'ok' ? 3 : 2));
});
