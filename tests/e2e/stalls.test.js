// The real server, frozen or on a disk that does not answer.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { metricsOf } from '../support/http.js';
import { Server } from '../support/server.js';
import { SlowDisk } from '../support/slow-disk.js';

async function health(server) {
  const response = await fetch(`${server.url}/healthz`);
  return `${response.status} ${await response.text()}`;
}

/** Two guests with five seconds each, and X's clock running. */
async function underWay(server) {
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  const game_id = await seat(...players, { time: { initial_s: 5, increment_s: 0 } });
  await play(players, game_id, X_WINS.slice(0, 2));
  return [players, game_id];
}

async function finish(players, game_id, ply) {
  await play(players, game_id, X_WINS.slice(ply), ply);
  assert.equal((await players[1].next('game.over')).result.reason, 'line');
}

describe('stalls', { concurrency: true }, () => {
  test('a freeze that outlasts the limit on silence costs no game and no connection, and is reported', async (t) => {
    const server = await Server.startFor(t);
    const [players, game_id] = await underWay(server);
    process.kill(server.pid, 'SIGSTOP');
    await sleep(48_000); // The signal takes a moment to stop it.
    process.kill(server.pid, 'SIGCONT');

    await players[1].next(({ type, clock }) => type === 'game.presence' && clock.running);
    await finish(players, game_id, 2);
    await server.logs(/stall over: the server was frozen for \d+\.\d s/);
    assert.match(await health(server), /^200 ok\nThe server was frozen for/);
    assert.ok((await metricsOf(server))['noughts_stall_seconds_total{cause="frozen"}'] >= 47);
  });

  test('a sync that outlasts the clocks costs no game, and players and the host are told meanwhile', async (t) => {
    const disk = new SlowDisk();
    const server = await Server.startFor(t, { env: disk.env });
    const [players, game_id] = await underWay(server);
    const [bystanders, other] = await underWay(server);
    disk.stall();
    const moved = players[0].ok('game.move', { game_id, ply: 2, move: X_WINS[2] });
    for (let signs = 0; signs < 5; signs++) assert.equal((await bystanders[0].next('server.stalled')).stalled, true);
    await server.logs(/stalled: a commit is waiting for the disk/);
    assert.match(await health(server), /^503 The server has waited for the disk for \d+ s/);
    assert.equal((await metricsOf(server)).noughts_healthy, 0);

    disk.goOn();
    await moved;
    await bystanders[0].next(({ stalled }) => stalled === false);
    await Promise.all([finish(players, game_id, 3), finish(bystanders, other, 2)]);
    await server.logs(/stall over: the server waited for the disk for \d+\.\d s/);
    assert.match(await health(server), /^200/);
    assert.ok((await metricsOf(server))['noughts_stall_seconds_total{cause="disk"}'] >= 6);
  });
});
