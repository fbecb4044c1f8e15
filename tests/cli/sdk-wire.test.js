// What the SDK sends of its own accord, as a scripted server sees it. `noughts` is its user here.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { WebSocketServer } from 'ws';
import { Command, NOUGHTS, User } from '../support/command.js';

const GAME = {
  id: 'g1',
  variant: 'classic',
  players: { x: { name: 'Ada' }, o: { name: 'Ben' } },
  position: { ply: 0, turn: 'x', board: ['...', '...', '...'], legal: [[1, 1]] },
};

/** Agrees to everything. Each socket has the `requests` that came on it, and tells of each by its type. */
async function agreeableServer(t, fields) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => server.close());
  await once(server, 'listening');
  server.on('connection', (socket) => {
    socket.requests = [];
    socket.send(JSON.stringify({ type: 'hello', protocol: 1 }));
    socket.on('message', (text) => {
      const { type, id, ...request } = JSON.parse(text);
      socket.requests.push([type, request.game_id ?? null]);
      socket.send(JSON.stringify({ type: 'ok', id, token: 't', ...fields }));
      socket.emit(type);
    });
  });
  server.url = `http://127.0.0.1:${server.address().port}`;
  return server;
}

test('a server that does not know its name is reported with the setting', async (t) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, verifyClient: (_, done) => done(false, 421) });
  t.after(() => server.close());
  await once(server, 'listening');
  await new User(t, { url: `http://127.0.0.1:${server.address().port}` }).refused(['leaderboard'], /allow-host/);
});

test('the terminal says what it looks at before it signs in, on every connection', async (t) => {
  const variants = [{ name: 'classic' }];
  const server = await agreeableServer(t, { user: { name: 'Ada' }, variants, game_id: 'g1', game: GAME, you: ['x'] });
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket));
  await new User(t, server).start(['play', '--local']).says(/Your move/);
  assert.deepEqual(
    sockets.map(({ requests }) => requests.slice(0, 3).map(([type, game]) => game ?? type)),
    [
      ['game.look', 'variant.list', 'auth.guest'],
      ['game.look', 'auth.resume', 'game.create'],
    ],
  );
  sockets[1].terminate();
  const [second] = await once(server, 'connection');
  await once(second, 'game.get');
  assert.deepEqual(second.requests.slice(0, 2), [
    ['game.look', 'g1'],
    ['auth.resume', null],
  ]);
});

test('a bot never says what it looks at, and answers a ping while it thinks', async (t) => {
  const position = { ply: 0, turn: 'x', board: Array(9).fill('.'.repeat(9)), legal: [[4, 4]] };
  const games = [{ game: { ...GAME, variant: 'ultimate-count', position }, you: ['x'] }];
  const server = await agreeableServer(t, { user: { name: 'Marvin', kind: 'bot' }, games });
  const engine = ['sh', '-c', 'read first; echo thinking >&2; exec sleep 600'];
  const bridge = [NOUGHTS, 'bridge', 'codingame', '--no-queue', '--stall', '600', '--', ...engine];
  const bot = new Command(t, bridge, { NOUGHTS_URL: server.url, NOUGHTS_TOKEN: 't' });
  const [socket] = await once(server, 'connection');
  await bot.says(/thinking/);
  socket.ping();
  await once(socket, 'pong');
  assert.deepEqual(
    socket.requests.filter(([type]) => type.startsWith('game.')),
    [],
  );
});
