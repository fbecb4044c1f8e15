// Keeps all of the server's threads busy at once, in a build with ThreadSanitizer.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Crowd } from '../e2e/crashes/crowd.js';
import { Ledger } from '../e2e/crashes/ledger.js';
import { pair } from '../support/certificates.js';
import { Client, play, X_WINS } from '../support/client.js';
import { Command } from '../support/command.js';
import { get } from '../support/http.js';
import { SERVER, succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

const MOVES_OF_A_PHASE = 1000;
const TURNS_OF_A_CHORE = 3;

/** What goes on beside the crowd's games. Each is given a guest of its own, and is done again and again. */
function choresAt(t, server) {
  const fetched = async (route) => assert.equal((await get(server.url + route, server.trust)).status, 200, route);
  const operate = (...words) => succeeds(t, ...words, '--data', server.data);
  const finished = async (guest) => {
    const { game_id } = await guest.ok('game.create', { variant: 'classic', x: {}, o: {} });
    await play([guest, guest], game_id, X_WINS);
    return game_id;
  };
  const followHint = async (guest, terms) => {
    const { game_id } = await guest.ok('game.create', terms);
    const { ply, move } = await guest.ok('game.hint', { game_id });
    await guest.ok('game.move', { game_id, ply, move });
    return game_id;
  };
  return [
    async (guest) => {
      const game_id = await followHint(guest, { variant: 'super', x: {}, o: { computer: 'hard' } });
      await guest.next((event) => event.game_id === game_id && event.by === 'o');
      await guest.ok('game.resign', { game_id });
    },
    async (guest) => guest.ok('game.resign', { game_id: await followHint(guest, { variant: 'missile', seed: 1 }) }),
    async (guest) => guest.ok('game.review', { game_id: await finished(guest) }),
    async (guest) => {
      const game_id = await finished(guest);
      await Promise.all(['gif', 'png'].map((format) => fetched(`/api/games/${game_id}.${format}`)));
    },
    async (guest) => {
      await guest.ok('account.export');
      for (const route of ['/api/leaderboard?board=points', '/api/users/Ada/games.jsonl', '/metrics'])
        await fetched(route);
    },
    async () => {
      await operate('admin', 'reset-password', 'Ada');
      await operate('export', 'players');
      await operate('backup', scratchDir());
      process.kill(server.pid, 'SIGHUP');
    },
  ];
}

/** Resolves once the crowd and every chore have done their share. They go on until the server sends them away. */
async function keepBusy(t, server, crowd) {
  const shares = [];
  const countTo = (left) => {
    let reached;
    shares.push(new Promise((resolve) => (reached = resolve)));
    return () => --left === 0 && reached();
  };
  crowd.onMove = countTo(MOVES_OF_A_PHASE);
  const chores = choresAt(t, server).map(async (chore) => {
    const done = countTo(TURNS_OF_A_CHORE);
    for (const guest = await Client.signedIn(server); ; done()) {
      await chore(guest);
      await guest.ok('ping');
      guest.heard.length = 0;
    }
  });
  const loops = [...crowd.start(), ...chores];
  await Promise.race([Promise.all(shares), ...loops]);
  return { ended: Promise.allSettled(loops).then(() => crowd.takeStock()) };
}

/** By name, whether such a thread has worked and then waited more often than its start explains. */
function threadsAtWork({ pid }) {
  const atWork = {};
  for (const task of readdirSync(`/proc/${pid}/task`)) {
    const status = readFileSync(`/proc/${pid}/task/${task}/status`, 'utf8');
    const [, name, waits] = /^Name:\s*([^\n]*).*^voluntary_ctxt_switches:\s*(\d+)/ms.exec(status);
    atWork[name] ||= Number(waits) > TURNS_OF_A_CHORE;
  }
  return atWork;
}

test('the server is built with ThreadSanitizer', async (t) => {
  const { output } = await new Command(t, [SERVER, '--version'], { TSAN_OPTIONS: 'help=1' }).finish();
  assert.match(output, /ThreadSanitizer/);
});

test('no thread races, under load, through a refused write and its recovery, or in a stop', async (t) => {
  const { cert, key, trust } = pair();
  const backups = join(scratchDir(), 'backups');
  const flags = ['--no-rate-limits', '--log-level', 'debug', '--tls-cert', cert, '--tls-key', key];
  const server = Object.assign(new Server({ flags: [...flags, '--backup-dir', backups] }), { trust });
  t.after(async () => {
    await server.kill();
    const reports = server.log.match(/^(WARNING|FATAL|ERROR): ThreadSanitizer[\s\S]*?(^SUMMARY.*|$(?![\s\S]))/gm);
    if (reports) console.error(reports.join('\n\n'));
  });
  const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const ledger = new Ledger();
  const crowd = new Crowd(server, ledger);

  // A backup is due at a start with players. A file in its way puts it off until the server is busy.
  const list = join(scratchDir(), 'list.csv');
  writeFileSync(list, 'Ada\n');
  await succeeds(t, 'import', list, '--data', server.data);
  writeFileSync(backups, '');
  await server.start();
  await server.logs(/backup failed/);
  rmSync(backups);

  const first = await keepBusy(t, server, crowd);
  await server.logs(/backup made/);
  limitFileSize(1);
  await first.ended;
  limitFileSize('unlimited');
  await server.logs(/the disk takes writes again; play goes on/);

  const second = await keepBusy(t, server, crowd);
  await server.logs(/read the certificate again/);
  // Two threads have one job each, and this test has waited for both: the backup, and printing the address.
  for (const [name, hasWorked] of Object.entries(threadsAtWork(server))) {
    assert.ok(hasWorked || name === 'backup' || name === 'print', `nothing has kept the thread ${name} busy`);
  }
  assert.equal(await server.kill('SIGTERM'), 0);
  await second.ended;

  await server.start();
  assert.deepEqual(await ledger.checkAll(server), []);
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.ok(!server.log.includes('ThreadSanitizer'), 'ThreadSanitizer has made the reports above');
});
