// Which host names the server answers to, and the parts of HTTP that name a host or a date.

import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pair } from '../support/certificates.js';
import { Command } from '../support/command.js';
import { dial, get } from '../support/http.js';
import { root, Server } from '../support/server.js';

const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];

const asking = (Host) => ({ headers: { Host } });

/** The head of the answer to a request of these lines. */
async function headOf(server, ...lines) {
  const socket = connect(server.port, '127.0.0.1').setEncoding('latin1');
  socket.write(`${lines.join('\r\n')}\r\n\r\n`);
  let text = '';
  for await (const piece of socket) {
    text += piece;
    if (text.includes('\r\n\r\n')) break;
  }
  return text.split('\r\n\r\n')[0];
}

test('an unknown name gets 421 on every route, and the page and the log name the setting', async (t) => {
  const server = await Server.startFor(t);
  const host = `other.example:${server.port}`;
  for (const route of ['', 'api/games', 'healthz', 'metrics', 'manifest.webmanifest']) {
    const { status, text } = await get(`${server.url}/${route}`, asking(host));
    assert.equal(status, 421, route);
    assert.match(text, /allow-host/);
  }
  await assert.rejects(dial(server.url, { origin: `http://${host}`, ...asking(host) }), /421/);
  const forwarded = { headers: { Host: host, 'X-Forwarded-For': '192.0.2.1', 'X-Forwarded-Proto': 'https' } };
  assert.equal((await get(server.url, forwarded)).status, 421);
  await server.kill('SIGTERM');
  assert.equal(server.log.match(/allow-host = other\.example\n/g).length, 1);
});

test('a flood of unknown names does not fill the log', async (t) => {
  const server = await Server.startFor(t);
  for (let number = 0; number < 40; ++number) await get(server.url, asking(`host-${number}.example`));
  await server.kill('SIGTERM');
  assert.equal(server.log.match(/allow-host/g).length, 32);
});

test("addresses, this machine's names and those of the settings are answered", async (t) => {
  const flags = ['--public-url=http://a.example:81/x', '--allow-origin=https://b.example'];
  const server = await Server.startFor(t, { flags, env: { NOUGHTS_ALLOW_HOST: 'C.example, http://d_1.example:82/' } });
  const own = [hostname(), `${hostname().split('.')[0]}.local`];
  for (const name of [
    '192.0.2.1',
    '[2001:db8::1]',
    'localhost',
    ...own,
    ...['a', 'b', 'c', 'd_1'].map((each) => `${each}.example`),
  ]) {
    const host = `${name}:${server.port}`;
    assert.equal((await get(server.url, asking(host))).status, 200, name);
    await dial(server.url, { origin: `http://${host}`, ...asking(host) });
  }
  assert.equal((await get(server.url, asking(`${own[0]}.other.example`))).status, 421);
});

test('any name is answered from a trusted proxy, and over TLS', async (t) => {
  const proxied = await Server.startFor(t, { flags: ['--trusted-proxy', '127.0.0.2'] });
  assert.equal((await get(proxied.url, { ...asking('games.example'), localAddress: '127.0.0.2' })).status, 200);
  assert.equal((await get(proxied.url, asking('games.example'))).status, 421);

  const { cert, key, trust } = pair('DNS:games.example');
  const secure = await Server.startFor(t, { flags: ['--tls-cert', cert, '--tls-key', key] });
  assert.equal((await get(secure.url, { ...trust, ...asking('games.example') })).status, 200);
});

test("the container's health check passes with and without TLS, and fails once the server has gone", async (t) => {
  const { cert, key } = pair('DNS:games.example');
  for (const flags of [
    ['--public-url', 'https://games.example'],
    ['--tls-cert', cert, '--tls-key', key],
  ]) {
    const server = await Server.startFor(t, { flags });
    const check = () =>
      new Command(t, [join(root, 'docker/healthcheck')], { NOUGHTS_LISTEN: `0.0.0.0:${server.port}` }).ended;
    assert.equal((await check()).status, 0);
    await server.kill();
    assert.equal((await check()).status, 1);
  }
});

test('a target that is a whole address is served, and its host counts in place of Host', async (t) => {
  const server = await Server.startFor(t);
  for (const [lines, status] of [
    [[`GET ${server.url}/healthz HTTP/1.1`, 'Host: other.example'], 200],
    [[`GET ${server.url}/api/users/Nobody HTTP/1.1`, 'Host: localhost'], 404],
    [[`GET ${server.url}/ws HTTP/1.1`, 'Host: other.example', `Origin: ${server.url}`, ...UPGRADE], 101],
    [['GET http://other.example/healthz HTTP/1.1', 'Host: localhost'], 421],
    [['GET https://localhost/healthz HTTP/1.1', 'Host: localhost'], 421],
    [['GET healthz HTTP/1.1', 'Host: localhost'], 400],
    [['GET /healthz HTTP/1.1'], 400],
    [['GET /healthz HTTP/1.1', 'Host: localhost', 'Host: other.example'], 400],
    [['GET /healthz HTTP/1.0'], 200],
  ]) {
    assert.match(await headOf(server, ...lines), new RegExp(`^HTTP/1.1 ${status} `), lines.join());
  }
});

test('every kind of response has the date', async (t) => {
  const server = await Server.startFor(t);
  const full = await Server.startFor(t, { flags: ['--max-connections=1'] });
  await dial(full.url);
  const began = Math.floor(Date.now() / 1000) * 1000;
  const heads = [
    await headOf(server, 'GET / HTTP/1.1', 'Host: localhost'),
    await headOf(server, 'GET /ws HTTP/1.1', 'Host: localhost', ...UPGRADE),
    await headOf(server, 'GET /ws HTTP/1.1', 'Host: localhost', ...UPGRADE.slice(0, 2)),
    await headOf(server, 'nonsense'),
  ];
  heads.push((await connect(full.port, '127.0.0.1').setEncoding('latin1').toArray()).join(''));
  assert.deepEqual(
    heads.map((head) => head.split(' ')[1]),
    ['200', '101', '400', '400', '503'],
  );
  for (const head of heads) {
    const date = /^Date: (.*)$/m.exec(head)?.[1];
    assert.equal(new Date(date).toUTCString(), date, head);
    assert.ok(Date.parse(date) >= began && Date.parse(date) <= Date.now(), date);
  }
});
