// The server's own TLS.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { networkTest } from '../lan/network.js';
import { pair } from '../support/certificates.js';
import { play, seat, X_WINS } from '../support/client.js';
import { dial, get, guestAt, metricsOf } from '../support/http.js';
import { program, Server, scratchDir } from '../support/server.js';

const flagsFor = ({ cert, key }) => ['--tls-cert', cert, '--tls-key', key];

async function secureServer(t, ...flags) {
  const files = pair();
  return { ...files, server: await Server.startFor(t, { flags: [...flagsFor(files), ...flags] }) };
}

test('the page, a whole game and its picture come over TLS, and SIGTERM closes cleanly', async (t) => {
  const { server, trust } = await secureServer(t);
  assert.equal(server.scheme, 'https');
  assert.ok((await server.setupLink()).startsWith(`${server.url}/setup#`));
  const players = [await guestAt(server.url, trust), await guestAt(server.url, { ...trust, maxVersion: 'TLSv1.2' })];
  const id = await seat(...players);
  await play(players, id, X_WINS);
  assert.ok((await get(`${server.url}/game/${id}`, trust)).text.includes(`"${server.url}/api/games/${id}.png`));
  assert.equal((await get(`${server.url}/api/games/${id}.png`, trust)).bytes.toString('latin1', 1, 4), 'PNG');
  assert.ok(JSON.parse((await get(`${server.url}/api/schema`, trust)).text).$schema);
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.deepEqual([players[0].heard.at(-1).type, await players[0].closed], ['server.restarting', 1001]);
});

test('a client that reads late gets every reply, however the records were cut', async (t) => {
  const { server, trust } = await secureServer(t, '--no-rate-limits');
  const players = [await guestAt(server.url, trust), await guestAt(server.url, trust)];
  const game_id = await seat(...players, { variant: 'grid-20x20-20' });
  const [{ socket }, count] = [players[0], 3000];
  socket.pause();
  for (let id = 1; id <= count; id++) socket.send(JSON.stringify({ type: 'game.get', id: `get ${id}`, game_id }));
  // More than the kernel holds is waiting once the server has stopped reading, or has read all.
  for (let before = -1, now = 0; now !== before; ) {
    [before, now] = [now, (await metricsOf(server, trust)).noughts_requests_total];
  }
  socket.resume();
  const replies = () => players[0].heard.filter(({ id }) => String(id).startsWith('get '));
  while (players[0].heard.at(-1).id !== `get ${count}`) await once(socket, 'message');
  assert.equal(replies().filter(({ game }) => game.id === game_id).length, count);
});

test('SIGHUP takes up a new pair, keeps the old one if that is bad, and leaves connections alone', async (t) => {
  const { server, trust, cert, key } = await secureServer(t);
  const [client, next] = [await guestAt(server.url, trust), pair()];
  copyFileSync(next.cert, cert);
  process.kill(server.pid, 'SIGHUP');
  await server.logs(/error tls-key .* is not the key of .*; the old certificate stays/);
  await dial(server.url, trust);

  copyFileSync(next.key, key);
  process.kill(server.pid, 'SIGHUP');
  await server.logs(/read the certificate again/);
  await assert.rejects(dial(server.url, trust), /certificate/);
  const { noughts_certificate_expiry_timestamp_seconds: expiry } = await metricsOf(server, next.trust);
  assert.equal(expiry * 1000, Date.parse(new X509Certificate(next.trust.ca).validTo));
  await client.ok('ping');
});

test('SIGHUP does not end a server without TLS', async (t) => {
  const server = await Server.startFor(t);
  process.kill(server.pid, 'SIGHUP');
  await server.logs(/SIGHUP/);
  await guestAt(server.url);
});

test('closing its terminal stops a server, which tells its players', async (t) => {
  const command = `exec '${program('noughts-server')}' --listen 127.0.0.1:0 --data '${scratchDir()}'`;
  const terminal = spawn('script', ['--quiet', '--command', command, '/dev/null']);
  t.after(() => terminal.kill('SIGKILL'));
  const [line] = await once(createInterface(terminal.stdout), 'line');
  const client = await guestAt(line.replace('listening on ', ''));
  terminal.kill('SIGKILL');
  assert.equal((await client.next('server.restarting')).in_ms, 0);
  assert.equal(await client.closed, 1001);
});

test('a pair that cannot be used is refused in one line, before any data is made', () => {
  const [good, other, locked] = [pair(), pair(), pair('DNS:a', ['-passout', 'pass:secret'])];
  const data = join(scratchDir(), 'data');
  for (const [files, reason] of [
    [{ ...good, cert: '/no/such.pem' }, /tls-cert \/no\/such.pem: No such file/],
    [{ ...good, cert: good.key }, /tls-cert .*: it must hold certificates in PEM/],
    [{ ...good, key: good.cert }, /tls-key .*: it must hold a private key/],
    [{ ...good, key: other.key }, /tls-key .* is not the key of the first certificate/],
    [locked, /tls-key .*without a passphrase/],
  ]) {
    const flags = ['--listen=0', `--data=${data}`, ...flagsFor(files)];
    const { status, stderr } = spawnSync(program('noughts-server'), flags, { encoding: 'utf8', timeout: 20_000 });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^noughts-server: .*${reason.source}.*\n$`));
  }
  assert.equal(existsSync(data), false);
});

test('plain HTTP on the secure port sends a browser on, and tells a program', async (t) => {
  const { server } = await secureServer(t);
  const plain = `http://127.0.0.1:${server.port}`;
  const { status, headers } = await get(`${plain}/join/a?b=c`, { headers: { Accept: 'text/html,*/*' } });
  assert.deepEqual([status, headers.location], [307, `${server.url}/join/a?b=c`]);
  const health = await get(`${plain}/healthz`);
  assert.deepEqual([health.status, /only https/.test(health.text)], [400, true]);
  await assert.rejects(dial(plain), /400/);
});

test('a full server says so over TLS, and a broken handshake frees its place', async (t) => {
  const { server, trust } = await secureServer(t, '--max-connections=1');
  const socket = connect(server.port, '127.0.0.1');
  socket.write(Buffer.from([22, 3, 1, 0, 4]));
  await once(socket, 'connect');
  assert.match((await get(server.url, trust)).text, /The server is full/);
  socket.write('junk');
  await once(socket.resume(), 'close');
  let metrics = {};
  while (!metrics.noughts_healthy) metrics = await metricsOf(server, trust);
  assert.equal(metrics['noughts_connections_refused_total{reason="tls"}'], 1);
});

test("the setup link has the certificate's name, if that does not cover the address", async (t) => {
  const server = await Server.startFor(t, { flags: flagsFor(pair('DNS:*.games.example,DNS:games.example')) });
  assert.ok((await server.setupLink()).startsWith(`https://games.example:${server.port}/setup#`));
});

networkTest('on a network, the addresses and DNS-SD say https, under a name cut to fit', async (_, { home }) => {
  await home.startBus();
  await home.startAvahi();
  const server = home.server('--lan', '--name', `Club${'ж'.repeat(36)}`, ...flagsFor(pair()));
  await server.says(/open https:\/\/192\.0\.2\.1:8080\n.*open https:\/\/127\.0\.0\.1:8080\/setup#/s);
  await server.says(/announced to nearby desktops as "Clubж{29}"/);
  await home.run(['avahi-browse', '--resolve', '--parsable', '_noughts._tcp']).says(/;8080;"scheme=https"/);
  await home.run([program('bare-window'), 'nearby']).says(/https:\/\/192\.0\.2\.1:8080/);
});
