// Clients that watch busy games on the largest board and send requests, and never read. One that is dropped comes again.
// Usage: node deaf.js URL. It is ready once the first has been dropped. SIGINT ends it, with a line of JSON.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Client } from '../../support/client.js';

const CLIENTS = 100;
const GAMES = 5;
const MOVE_MS = 40;
const REQUEST_MS = 500;
const BETWEEN_CLIENTS_MS = 100;

const { port } = new URL(process.argv[2]);
const report = { moves: 0, dropped: 0, errors: {} };
const games = new Set();
const sockets = new Set();

const watch = (socket, game_id) => socket.send(JSON.stringify({ type: 'game.watch', id: 1, game_id }));

async function play() {
  const player = await Client.signedIn({ port });
  for (;;) {
    const { game_id } = await player.ok('game.create', { variant: 'grid-20x20-10', x: {}, o: {} });
    games.add(game_id);
    for (const socket of sockets) watch(socket, game_id);
    let { position } = (await player.ok('game.get', { game_id })).game;
    while (position.turn) {
      await sleep(Math.random() * 2 * MOVE_MS);
      const move = position.legal[Math.floor(Math.random() * position.legal.length)];
      await player.ok('game.move', { game_id, ply: position.ply, move });
      ({ position } = await player.next('game.moved'));
      player.heard.length = 0;
      report.moves++;
    }
    games.delete(game_id);
  }
}

async function neverRead() {
  for (;;) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
    await once(socket, 'open');
    socket.on('error', () => {}).pause();
    sockets.add(socket);
    for (const game of games) watch(socket, game);
    // Only a failed write shows that the server has hung up.
    for (let failed = false; !failed; await sleep(Math.random() * 2 * REQUEST_MS)) {
      const request = JSON.stringify({ type: 'leaderboard.get', id: 1, board: 'points', kind: 'bot' });
      failed = await new Promise((done) => socket.send(request, done));
    }
    sockets.delete(socket);
    socket.terminate();
    if (report.dropped++ === 0) console.error('Measuring');
  }
}

process.on('SIGINT', () => process.stdout.write(JSON.stringify(report), () => process.exit()));
for (let game = 0; game < GAMES; game++) play();
// They come one by one, so that they are not all dropped at once.
for (let client = 0; client < CLIENTS; client++) setTimeout(neverRead, client * BETWEEN_CLIENTS_MS);
setTimeout(() => {
  if (report.dropped === 0) throw new Error('Nobody was dropped in two minutes.');
}, 120_000);
