// Start-up time and idle memory of the real server, by the number of games by days that are under way.

import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { databaseOf, MIB, sql } from '../support/database.js';
import { Server } from '../support/server.js';

const STARTS = 5;
const IDLE_MS = 3000;

/** The columns of a table, with `changes` in place of some. */
function columnsOf(server, table, changes) {
  const names = sql(databaseOf(server), `SELECT name FROM pragma_table_info('${table}')`).split('\n');
  return names.map((name) => changes[name] ?? name).join();
}

/** Plays the start of one game, and copies it and its players. Each game has two players of its own. */
async function populated(underWay, finished) {
  const server = new Server();
  await server.start();
  const players = [await Client.person(server, 'Ada'), await Client.person(server, 'Bea')];
  await play(players, await seat(...players, { time: { days: 3 } }), X_WINS.slice(0, 4));
  await server.kill('SIGTERM');

  const copies = underWay + finished - 1;
  const account = { id: '100 + value', name: "'Player ' || value", name_key: "'player ' || value" };
  const game = { number: '1 + value', x_account: '99 + 2 * value', o_account: '100 + 2 * value', code: 'NULL' };
  server.sql(`BEGIN;
    INSERT INTO accounts SELECT ${columnsOf(server, 'accounts', account)}
      FROM (SELECT * FROM accounts WHERE name = 'Ada'), generate_series(1, ${2 * copies});
    INSERT INTO games SELECT ${columnsOf(server, 'games', game)}
      FROM (SELECT * FROM games WHERE number = 1), generate_series(1, ${copies});
    UPDATE games SET winner = 'x', reason = 'resign', ended_at = moved_at WHERE number > ${underWay};
    INSERT INTO deadlines SELECT 1 + value, ends_ms - value * 1000, due_ms - value * 1000
      FROM (SELECT * FROM deadlines WHERE game = 1), generate_series(1, ${underWay - 1});
    COMMIT`);
  execFileSync('sync', [databaseOf(server)]);
  return { server, underWay, finished, times: [], memories: [] };
}

async function measure({ server, times, memories }) {
  const began = performance.now();
  await server.start();
  times.push(performance.now() - began);
  await sleep(IDLE_MS);
  memories.push(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024);
  await server.kill('SIGTERM');
}

const median = (values) => Number(values.toSorted((one, another) => one - another)[values.length >> 1].toFixed(1));

// The last two files are of one size, and too large to be checked at the start.
const cases = [
  await populated(10_000, 0),
  await populated(100_000, 0),
  await populated(10_000, 120_000),
  await populated(100_000, 30_000),
];
// Taking turns spreads any drift in the machine's speed over all of them.
for (let start = 0; start < STARTS; start++) for (const each of cases) await measure(each);
console.table(
  cases.map(({ server, underWay, finished, times, memories }) => ({
    'under way': underWay,
    finished,
    'database, MiB': Math.round(statSync(databaseOf(server)).size / MIB),
    'start-up, ms': median(times),
    'idle memory, MiB': median(memories),
  })),
);
