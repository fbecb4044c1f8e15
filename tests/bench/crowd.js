// What 200 people who play the hard computer do to its answers, and to moves between people.
// Usage: node tests/bench/crowd.js [SECONDS of each phase]

import { setTimeout as sleep } from 'node:timers/promises';
import { Client, seat } from '../support/client.js';
import { Server } from '../support/server.js';

const SECONDS = Number(process.argv[2] ?? 10);
const VARIANTS = ['super', 'gomoku', 'grid-20x20-5', 'ultimate'];
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** The next position of the game that `fits`, or that ends it. */
async function positionAfter(client, game_id, fits) {
  const { position } = await client.next(
    (message) => message.game_id === game_id && message.position && (!message.position.turn || fits(message.position)),
  );
  client.heard.length = 0;
  return position;
}

async function playEachOther(players, phase, times) {
  while (phase.running) {
    const game_id = await seat(...players, { variant: 'super' });
    let { position } = (await players[0].ok('game.get', { game_id })).game;
    while (phase.running && position.turn) {
      const { ply, legal } = position;
      const start = performance.now();
      players[ply % 2].ask('game.move', { game_id, ply, move: pick(legal) }).catch(() => {});
      position = await positionAfter(players[(ply + 1) % 2], game_id, (next) => next.ply > ply);
      times.push(performance.now() - start);
      await sleep(20 + Math.random() * 20);
    }
  }
}

async function playTheComputer(client, variant, phase, times) {
  while (phase.running) {
    const { game_id } = await client.ok('game.create', { variant, x: {}, o: { computer: 'hard' } });
    let { position } = (await client.ok('game.get', { game_id })).game;
    while (phase.running && position.turn) {
      await sleep(Math.random() * 2000);
      const { ply, legal } = position;
      const start = performance.now();
      await client.ok('game.move', { game_id, ply, move: pick(legal) });
      position = await positionAfter(client, game_id, (next) => next.ply > ply + 1);
      times.push(performance.now() - start);
    }
  }
}

function summary(times) {
  if (times.length === 0) return '';
  times.sort((one, another) => one - another);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)}, 99th ${at(0.99)}, worst ${at(1)} ms of ${times.length}`;
}

const server = new Server();
await server.start();
try {
  const guests = (count) => Promise.all(Array.from({ length: count }, () => Client.signedIn(server)));
  const pairs = await Promise.all(Array.from({ length: 10 }, () => guests(2)));
  const crowd = await guests(200);
  const results = new Map([0, 1, 200].map((size) => [size, { people: [], computer: [] }]));
  // Taking turns spreads any drift in the machine's speed over all sizes.
  for (let round = 0; round < 3; round++) {
    for (const [size, times] of results) {
      const phase = { running: true };
      const playing = [
        ...pairs.map((pair) => playEachOther(pair, phase, times.people)),
        ...crowd
          .slice(0, size)
          .map((client, index) => playTheComputer(client, VARIANTS[(index + round) % 4], phase, times.computer)),
      ];
      await sleep(SECONDS * 1000);
      phase.running = false;
      await Promise.all(playing);
    }
  }
  for (const [size, { people, computer }] of results) {
    console.log(`${size} against the computer\n  a move between people: ${summary(people)}`);
    if (size > 0) console.log(`  the computer's answer: ${summary(computer)}`);
  }
} finally {
  await server.kill();
}
