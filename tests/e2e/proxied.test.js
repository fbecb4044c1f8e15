// The server behind a proxy, whose headers the tests send themselves, and under a name and address of its own.

import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import { test } from 'node:test';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { dial, get, guestAt } from '../support/http.js';
import { Server } from '../support/server.js';

const TRUSTING = ['--trusted-proxy', '192.0.2.0/24,127.0.0.1'];
const from = (address) => ({ headers: { 'X-Forwarded-For': `198.51.100.1, ${address}, 192.0.2.1` } });

async function finishedGame(players) {
  const id = await seat(...players);
  await play(players, id, X_WINS);
  return id;
}

test("the log and the limit on connections go by a listed proxy's clients", async (t) => {
  const server = await Server.startFor(t, { flags: [...TRUSTING, '--max-connections-per-address=2'] });
  const first = await guestAt(server.url, from('203.0.113.1'));
  await guestAt(server.url, from('203.0.113.1'));
  await assert.rejects(dial(server.url, from('203.0.113.1')), /429/);
  const other = await guestAt(server.url, { headers: { Forwarded: 'for="[2001:db8::7]:80"' } });
  await server.logs(/from=203\.0\.113\.1\n.*from=2001:db8::\/64\n/s);
  await first.close();
  await other.ok('ping'); // By this reply the server has seen the first go.
  await dial(server.url, from('203.0.113.1'));
});

test('a proxy that is not listed is believed only about the scheme, and the log says so once', async (t) => {
  const server = await Server.startFor(t, { flags: ['--trusted-proxy', '192.0.2.1'] });
  const id = await finishedGame([await guestAt(server.url, from('203.0.113.1')), await guestAt(server.url)]);
  const { text } = await get(`${server.url}/game/${id}`, { headers: { 'X-Forwarded-Proto': 'https' } });
  assert.ok(text.includes(`content="https://127.0.0.1:${server.port}/api/games/`));
  await server.kill('SIGTERM');
  assert.doesNotMatch(server.log, /203\.0\.113/);
  assert.equal(server.log.match(/127\.0\.0\.1 forwards requests and is no trusted-proxy/g).length, 1);
});

test('on one kept-alive connection, each request counts against its own client', async (t) => {
  const server = await Server.startFor(t, { flags: TRUSTING });
  const id = await finishedGame([await guestAt(server.url), await guestAt(server.url)]);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  t.after(() => agent.destroy());
  const review = (address) => get(`${server.url}/api/games/${id}/review`, { agent, ...from(address) });
  let granted = 0;
  while (granted < 200 && (await review('203.0.113.1')).status === 200) granted++;
  assert.ok(granted >= 40 && granted < 200, `${granted} reviews were granted`);
  for (let more = 0; more < 10; more++) {
    const { status, reused } = await review('203.0.113.2');
    assert.deepEqual([status, reused], [200, true]);
  }
});

test('/metrics is for direct loopback clients and for those listed', async (t) => {
  const server = await Server.startFor(t, { flags: [...TRUSTING, '--metrics-from', '203.0.113.0/30'] });
  for (const [options, expected] of [
    [{}, 200],
    [from('203.0.113.3'), 200],
    [from('203.0.113.4'), 403],
    [{ headers: { 'X-Forwarded-For': '127.0.0.1' } }, 403],
    [{ headers: { 'X-Real-IP': '203.0.113.3' } }, 403],
    [{ headers: { Host: 'games.example' } }, 403],
  ]) {
    assert.equal((await get(`${server.url}/metrics`, options)).status, expected, JSON.stringify(options));
  }
});

test('where a proxy drops the port from Host, the log names the setting once', async (t) => {
  const server = await Server.startFor(t, { flags: TRUSTING });
  const options = { origin: 'https://games.example:8443', headers: { Host: 'games.example' } };
  for (const _ of [1, 2]) await assert.rejects(dial(server.url, options), /403/);
  await server.kill('SIGTERM');
  assert.equal(server.log.match(/https:\/\/games\.example:8443, as Host has another port.*public-url/g).length, 1);
});

test('the public address feeds links, previews and the allowed origin, with or without its prefix', async (t) => {
  const site = 'https://games.example/fun';
  const server = await Server.startFor(t, { flags: ['--public-url', 'HTTPS://Games.example:443/fun/'] });
  assert.ok((await server.setupLink()).startsWith(`${site}/setup#`));
  const bases = [server.url, `${server.url}/fun`];
  const id = await finishedGame(await Promise.all(bases.map((at) => guestAt(at, { origin: 'https://games.example' }))));
  for (const base of bases) {
    assert.deepEqual(JSON.parse((await get(`${base}/api/address`)).text), { address: `${site}/` });
    assert.ok((await get(`${base}/game/${id}`)).text.includes(`content="${site}/api/games/${id}.png`));
    assert.equal((await get(`${base}/api/qr.svg?link=${site}/join/abc`)).status, 200);
  }
});

test("the server's name is text in the title, a preview and the manifest", async (t) => {
  const name = 'Zoë\'s "</title>" \\ club';
  const server = await Server.startFor(t, { flags: ['--name', name] });
  const id = await finishedGame([await guestAt(server.url), await guestAt(server.url)]);
  const page = (await get(`${server.url}/game/${id}`)).text;
  const escaped = 'Zoë&#39;s &#34;&#60;/title&#62;&#34; \\ club';
  assert.ok(page.includes(`<title>${escaped}</title>`) && page.includes(`"og:site_name" content="${escaped}"`));
  const manifest = JSON.parse((await get(`${server.url}/manifest.webmanifest`)).text);
  assert.deepEqual([manifest.name, manifest.short_name], [name, name]);
});

test('a private server gives games only for a token, never to a shared cache, and shows no preview', async (t) => {
  const server = await Server.startFor(t, { flags: ['--private', '--guests', '--registration=open'] });
  const players = [await Client.person(server, 'Grace'), await Client.person(server, 'Alan')];
  const id = await finishedGame(players);
  const bearing = (token) => ({ headers: { Authorization: `bearer ${token}` } });
  const routes = ['games', 'leaderboard?board=points', 'users/Grace', 'users/Grace/games.jsonl'];
  for (const route of [...routes, ...['', '/replay', '/review', '.png', '.gif'].map((end) => `games/${id}${end}`)]) {
    const url = `${server.url}/api/${route}`;
    for (const refused of [await get(url), await get(url, bearing(PASSWORD))]) {
      assert.deepEqual([refused.status, refused.headers['www-authenticate']], [401, 'Bearer'], route);
    }
    const { status, headers } = await get(url, bearing(players[1].token));
    assert.deepEqual([status, headers['cache-control']], [200, 'no-store'], route);
  }
  const guest = await Client.signedIn(server);
  assert.equal((await get(`${server.url}/api/games/${id}`, bearing(guest.token))).status, 403);
  assert.doesNotMatch((await get(`${server.url}/game/${id}`, bearing(players[0].token))).text, /og:|Grace/);
});
