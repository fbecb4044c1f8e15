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
  assert.equal((await gif()).headers.get('cache-control'), 'private, max-age=86400');

  const page = await (await fetch(`${server.url}/game/${game_id}`)).text();
  assert.match(page, /"og:title" content="Ada against Bea"/);
  const picture = await fetch(/"og:image" content="(.*?)"/.exec(page)[1]);
  assert.equal((await picture.text()).slice(1, 4), 'PNG');
  assert.doesNotMatch(await (await fetch(`${server.url}/game/unknown`)).text(), /og:title/);
});

const tagsOf = async (link) =>
  Object.fromEntries(
    [...(await (await fetch(link)).text()).matchAll(/"og:(\S+)" content="(.*?)"/g)].map((tag) => tag.slice(1)),
  );

test("an invitation's preview says who invites, and leaves it open", async (t) => {
  const server = await Server.startFor(t);
  const { code } = await (await Client.person(server, 'Ada')).ok('challenge.create', { variant: 'super' });
  const link = `${server.url}/join/${code}`;
  const tags = await tagsOf(link);
  assert.deepEqual([tags.title, tags.type, tags.url], ['Ada invites you to play', 'website', link]);
  assert.match(tags.description, /super/);
  assert.equal((await fetch(tags.image)).headers.get('content-type'), 'image/png');
  await (await Client.signedIn(server)).ok('challenge.accept', { code });
  assert.equal((await tagsOf(link)).title, 'You are invited to play');
});

test("on a private server, an invitation's page is that of any code", async (t) => {
  const server = await Server.startFor(t, { flags: ['--private', '--registration=open'] });
  const { code } = await (await Client.person(server, 'Ada')).ok('challenge.create', { variant: 'super' });
  const pageOf = async (each) => (await (await fetch(`${server.url}/join/${each}`)).text()).replaceAll(each, 'CODE');
  assert.match(await pageOf(code), /"og:title" content="You are invited to play"/);
  assert.equal(await pageOf(code), await pageOf('no-such-code'));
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
