// wss, through a proxy on loopback whose certificates the test makes.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { createServer } from 'node:tls';
import { pair } from '../support/certificates.js';
import { User } from '../support/command.js';
import { Server } from '../support/server.js';

/** A certificate for these names that is its own authority. */
function certify(names) {
  const { cert: file, key: keyFile } = pair(names);
  return { file, cert: readFileSync(file), key: readFileSync(keyFile) };
}

/** Serves `server` below /noughts. Gives the port, and the host names that clients have asked for. */
async function proxy(t, server, { cert, key }) {
  const asked = [];
  const listener = createServer({ cert, key }, (outer) => {
    asked.push(outer.servername);
    const inner = connect(server.port, '127.0.0.1');
    for (const socket of [inner, outer])
      socket.on('error', () => {}).on('close', () => [inner, outer].map((each) => each.end()));
    outer.once('data', (head) => {
      inner.write(String(head).replace(/^GET (\/noughts)?/, (_, prefix) => (prefix ? 'GET ' : 'GET /api/nothing')));
      outer.pipe(inner).pipe(outer);
    });
  });
  t.after(() => listener.close());
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return { port: listener.address().port, asked };
}

test('the load generator reads the metrics over TLS below a path prefix', async (t) => {
  const certificate = certify('DNS:localhost');
  const { port } = await proxy(t, await Server.startFor(t), certificate);
  const server = ['--server', `https://localhost:${port}/noughts/`, '--ca-file', certificate.file];
  const crowd = ['--players', '2', '--think', '5', '--warm-up', '0', '--seconds', '1'];
  assert.match(await new User(t).ok(['bench', ...server, ...crowd]), /^Server CPU: [1-9]\d* µs a move/m);
});

test('a game is played over TLS below a path prefix, by name and by IP address', async (t) => {
  const certificate = certify('DNS:localhost,IP:127.0.0.1');
  const { port, asked } = await proxy(t, await Server.startFor(t), certificate);
  const user = new User(t, { url: `https://localhost:${port}/noughts/` }, { NOUGHTS_CA_FILE: certificate.file });
  assert.match(
    await user.ok(['play', '--variant', 'classic', '--local', 'Ada', 'Grace'], 'a1\na2\nb1\nb2\nc1\n'),
    /Ada wins/,
  );
  await user.ok(['leaderboard', '--server', `wss://127.0.0.1:${port}/noughts/ws`]);
  // `play` signs in on one connection, and plays on another.
  assert.deepEqual(asked, ['localhost', 'localhost', false]);
  await user.refused(['leaderboard', '--server', `https://localhost:${port}`], /HTTP 404/);
});

test('a certificate is refused unless it is trusted and is for that host', async (t) => {
  const server = await Server.startFor(t);
  const [own, strangers] = [certify('DNS:localhost'), certify('DNS:games.example')];
  const [good, misnamed] = await Promise.all([own, strangers].map((each) => proxy(t, server, each)));
  const user = new User(t);
  const refused = (url, flags, complaint) =>
    user.refused(['leaderboard', '--server', `${url}/noughts`, ...flags], complaint);

  await refused(`https://localhost:${good.port}`, [], /not trusted \(self.signed/);
  await refused(`https://localhost:${good.port}`, ['--ca-file', strangers.file], /not trusted/);
  await refused(`https://127.0.0.1:${good.port}`, ['--ca-file', own.file], /IP address mismatch/);
  await refused(`https://localhost:${misnamed.port}`, ['--ca-file', strangers.file], /hostname mismatch/);
  await refused(`https://localhost:${good.port}`, ['--ca-file', `${own.file}.missing`], /no certificate.*missing/);
  await refused(`https://127.0.0.1:${server.port}`, [], /TLS failed/);
});
