// What the real server writes: messages of every length, and output that nobody reads.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '../support/client.js';
import { get } from '../support/http.js';
import { program, Server, scratchDir } from '../support/server.js';

test('messages arrive whole in each of the three forms of a frame', async (t) => {
  const client = await Client.signedIn(await Server.startFor(t));
  for (let length = 90; length < 130; ++length) {
    const id = 'i'.repeat(length);
    assert.deepEqual(await client.ask('ping', { id }), { type: 'ok', id });
  }
  for (let made = 0; made < 30; ++made) {
    await client.ok('game.create', { variant: 'grid-20x20-5', x: {}, o: { name: 'Bea' } });
  }
  const { games } = await client.ok('game.list');
  assert.equal(games.length, 30);
  assert.ok(JSON.stringify(games).length > 0xffff);
});

/** Has the server log about 2 MiB, in two lines for each of the games whose ids this gives. */
async function fillTheLog(server) {
  const client = await Client.signedIn(server);
  const name = '𠀀'.repeat(24);
  const ids = [];
  for (let round = 0; round < 60; ++round) {
    const create = () => client.ok('game.create', { variant: 'classic', x: { name }, o: { name } });
    const made = (await Promise.all(Array.from({ length: 100 }, create))).map((game) => game.game_id);
    await Promise.all(made.map((game_id) => client.ok('game.abort', { game_id })));
    client.heard.length = 0;
    ids.push(...made);
  }
  return ids;
}

test('a log that nobody reads holds nothing up, keeps its newest lines, and counts the others', async (t) => {
  const server = await Server.startFor(t);
  server.neglectLog();
  const ids = await fillTheLog(server);
  await server.logs(new RegExp(`game ${ids.at(-1)} over.*\n`));
  const counts = [...server.log.matchAll(/warning (\d+) lines of the log were dropped/g)];
  assert.equal(counts.length, 1);
  assert.equal(server.log.match(/ game \S+ (started|over)/g).length + Number(counts[0][1]), 2 * ids.length);
});

/** A descriptor of a pipe that is full, and that nobody reads. */
function fullPipe(t) {
  const path = join(scratchDir(), 'pipe');
  execFileSync('mkfifo', [path]);
  const filler = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  assert.throws(() => {
    for (;;) writeSync(filler, Buffer.alloc(4096));
  }, /EAGAIN/);
  const blocking = openSync(path, 'w');
  t.after(() => [filler, blocking].map((each) => closeSync(each)));
  return blocking;
}

for (const [stream, number] of [
  ['output', 1],
  ['error', 2],
]) {
  test(`SIGTERM ends a server whose standard ${stream} nobody reads`, async (t) => {
    const server = await Server.startFor(t);
    await server.kill();
    const stdio = Object.assign(['ignore', 'ignore', 'ignore'], { [number]: fullPipe(t) });
    const child = spawn(program('noughts-server'), ['--listen', `${server.port}`, '--data', server.data], { stdio });
    t.after(() => child.kill('SIGKILL'));
    while (!(await get(`${server.url}/healthz`).catch(() => null))) {
      assert.equal(child.exitCode, null);
      await pause(20);
    }
    child.kill('SIGTERM');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });
}

test('a server that cannot start exits though nobody reads why', async (t) => {
  const { port } = await Server.startFor(t);
  const stdio = ['ignore', 'ignore', fullPipe(t)];
  const child = spawn(program('noughts-server'), ['--listen', `${port}`, '--data', scratchDir()], { stdio });
  t.after(() => child.kill('SIGKILL'));
  assert.deepEqual(await once(child, 'exit'), [1, null]);
});
