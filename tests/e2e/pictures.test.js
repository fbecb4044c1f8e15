// Pictures and link previews from the real server.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { Server } from '../support/server.js';

test('a link to a game names a picture that can be fetched, and only a finished game is cached', async (t) => {
  const server = await Server.startFor(t);
  const players = [await Client.person(server, 'Ada'), await Client.person(server, 'Bea')];
  const game_id = await seat(...players);
  const gif = () => fetch(`${server.url}/api/games/${game_id}.gif`);
  assert.equal((await gif()).headers.get('cache-control'), 'no-store');
  await play(players, game_id, X_WINS);
  assert.match((await gif()).headers.get('cache-control'), /max-age/);

  const page = await (await fetch(`${server.url}/game/${game_id}`)).text();
  assert.match(page, /"og:title" content="Ada against Bea"/);
  const picture = await fetch(/"og:image" content="(.*?)"/.exec(page)[1]);
  assert.equal((await picture.text()).slice(1, 4), 'PNG');
  assert.doesNotMatch(await (await fetch(`${server.url}/game/unknown`)).text(), /og:title/);
});

test('a flood of requests for pictures is served or refused, and the server still stops cleanly', async (t) => {
  const server = await Server.startFor(t);
  const host = await Client.signedIn(server);
  const { game_id } = await host.ok('game.create', { variant: 'super', x: {}, o: {} });
  const asked = Array.from({ length: 200 }, () =>
    fetch(`${server.url}/api/games/${game_id}.png`).then(
      ({ status }) => status,
      () => 'cut off',
    ),
  );
  const firstWith = (wanted) => Promise.any(asked.map(async (status) => assert.equal(await status, wanted)));
  await Promise.all([firstWith(200), firstWith(429)]);
  assert.equal(await server.kill('SIGTERM'), 0);
});
