// What the real server writes: messages of every length, and a log that nobody reads.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { Server } from '../support/server.js';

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

test('a log that nobody reads holds nothing up, and says later that lines are missing', async (t) => {
  const server = await Server.startFor(t);
  const client = await Client.signedIn(server);
  server.neglectLog();
  const name = '𠀀'.repeat(24);
  for (let round = 0; round < 50; ++round) {
    const create = () => client.ok('game.create', { variant: 'classic', x: { name }, o: { name } });
    const made = await Promise.all(Array.from({ length: 100 }, create));
    await Promise.all(made.map((game) => client.ok('game.abort', { game_id: game.game_id })));
    client.heard.length = 0;
  }
  await server.logs(/warning \d+ lines of the log were dropped/);
});
