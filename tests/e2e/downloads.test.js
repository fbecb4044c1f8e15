// A player's games as JSON Lines.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { Server } from '../support/server.js';

/** Plays that many games at one device, and gives their ids, newest first. */
async function finishGames(client, count) {
  const ids = [];
  while (ids.length < count) {
    const { game_id } = await client.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Bo Peep' } });
    await client.ok('game.resign', { game_id });
    ids.unshift(game_id);
  }
  return ids;
}

const idsIn = (text) => (text.match(/.*\n/g) ?? []).map((line) => JSON.parse(line).id);

async function rawRequest(server, text) {
  const socket = connect(server.port, '127.0.0.1');
  const pieces = [];
  socket.on('data', (piece) => pieces.push(piece)).write(text);
  await once(socket, 'close');
  return Buffer.concat(pieces).toString();
}

test('a download holds every game once, however it is asked for', async (t) => {
  const server = await Server.startFor(t);
  const path = '/api/users/Zo%C3%AB/games.jsonl';
  const zoe = await Client.person(server, 'Zoë');
  assert.equal(await (await fetch(server.url + path)).text(), '');
  assert.equal((await fetch(`${server.url}/api/users/Nobody/games.jsonl`)).status, 404);
  const ids = await finishGames(zoe, 230);

  const response = await fetch(server.url + path);
  assert.match(response.headers.get('content-disposition'), /^attachment/);
  const text = await response.text();
  assert.deepEqual(idsIn(text), ids);
  assert.deepEqual(JSON.parse(text.split('\n')[0]), (await zoe.ok('user.games')).games[0]);

  const unchunked = await rawRequest(server, `GET ${path} HTTP/1.0\r\n\r\n`);
  assert.equal(unchunked.split('\r\n\r\n')[1], text);
  const headThenGet = await rawRequest(
    server,
    `HEAD ${path} HTTP/1.1\r\nHost: localhost\r\n\r\nGET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`,
  );
  assert.match(headThenGet, /chunked\r\n\r\nHTTP\/1.1 200 OK.*\r\n\r\nok\n$/s);
});

test('a download longer than a connection may ask for at once slows down and ends whole', async (t) => {
  const server = await Server.startFor(t, { flags: [] });
  await finishGames(await Client.person(server, 'Ada'), 1);
  await server.kill('SIGTERM');
  server.sql(`WITH RECURSIVE earlier (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM earlier WHERE n < 24000)
              INSERT INTO played SELECT account, n, game FROM earlier, played`);
  await server.start();
  const text = await (await fetch(`${server.url}/api/users/Ada/games.jsonl`)).text();
  assert.equal(idsIn(text).length, 24001);
});
