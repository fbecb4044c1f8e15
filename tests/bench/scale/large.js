// Long work on a large database, and what it does to the moves of those who play meanwhile.

import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../support/client.js';
import { program } from '../../support/server.js';
import { Probe } from './probe.js';
import { Load, Rig } from './rig.js';
import { judge, judgeErrors, note } from './verdicts.js';

const VETERANS_GAMES = 100_000;
const SLOWEST_MOVE_MS = 100;
const LARGEST_LOG_MIB = 64;

/**
 * Finished games of classic, which X wins in five moves, among a thirtieth as many people. The veteran's are spread over
 * the whole table: half are rated, and half were played at one device against a typed name.
 */
function population(games) {
  const [people, step] = [games / 30, games / VETERANS_GAMES];
  return `
    PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
    CREATE TEMP TABLE veteran AS SELECT id FROM accounts WHERE name = 'Veteran';
    INSERT INTO accounts (id, kind, name, name_key, created_at, used_at, deleted)
    SELECT 1000 + value, 'person', 'Player ' || value, 'player ' || value, unixepoch(), unixepoch(), 0
    FROM generate_series(0, ${people});

    INSERT INTO games (number, variant, rated, scored, x_account, o_account, o_typed_name, host, series_x, series_o,
                       series_draws, started_at, moves, x_ms, o_ms, begun, winner, reason, ended_at, moved_at)
    SELECT value, 'classic', 0, 0, x, iif(alone, x, 1001 + value % ${people}), iif(alone, 'Friend', NULL),
           iif(alone, x, NULL), 0, 0, 0, at, x'00000100000101010002', 0, 0, 1, 'x', 'line', at, at
    FROM (SELECT value, iif(value % ${step} = 0, (SELECT id FROM veteran), 1000 + value % ${people}) AS x,
                 value % ${2 * step} = 0 AS alone, unixepoch() - ${games} + value AS at
          FROM generate_series(1, ${games}));

    INSERT INTO played SELECT x_account, ended_at, number FROM games UNION SELECT o_account, ended_at, number FROM games;
    INSERT INTO rating_history SELECT x_account, 'classic', ended_at, number, 1500 FROM games
    WHERE x_account IN veteran AND host IS NULL;
    INSERT INTO head_to_head SELECT x_account, o_account, count(*), 0, 0 FROM games
    WHERE x_account IN veteran AND host IS NULL GROUP BY o_account;
    COMMIT`;
}

async function command(rig, ...args) {
  const load = new Load([program('noughts-server'), ...args, '--data', rig.server.data], true);
  if ((await load.status()) !== 0) throw new Error(`${args[0]} failed: ${load.stdout}${load.stderr}`);
}

async function deleteVeteran(rig) {
  await command(rig, 'admin', 'delete', 'Veteran', '--yes');
  const left = 'SELECT EXISTS (SELECT 1 FROM erasures) OR EXISTS (SELECT 1 FROM game_removals WHERE due = 0)';
  while (Number(execFileSync('sqlite3', ['-readonly', join(rig.server.data, 'noughts.db'), left]))) await sleep(500);
}

async function toFile(rig, ...args) {
  const file = join(rig.dir, 'written');
  await command(rig, ...args, file);
  rmSync(file);
}

const WORK = {
  'nothing else': () => sleep(20_000),
  check: (rig) => command(rig, 'check'),
  backup: (rig) => toFile(rig, 'backup'),
  'export games': (rig) => toFile(rig, 'export', 'games'),
  'delete an account': deleteVeteran,
};

const mebibytes = (file) => statSync(file).size / 2 ** 20;

async function measure(rig, name, work) {
  const probe = await Probe.start(rig);
  const began = Date.now();
  let log = 0;
  const watching = setInterval(() => {
    log = Math.max(log, mebibytes(join(rig.server.data, 'noughts.db-wal')));
  }, 100);
  await probe.during('disturbed', () => work(rig));
  clearInterval(watching);
  const seconds = Math.round((Date.now() - began) / 1000);
  judgeErrors([await probe.stop()]);
  const { count, p99, worst } = probe.figures('disturbed');
  judge(
    `${name}, ${seconds} s: slowest of ${count} moves ${worst} ms, 99th percentile ${p99} ms, WAL ${log.toFixed(0)} MiB`,
    worst < SLOWEST_MOVE_MS && log <= LARGEST_LOG_MIB,
  );
}

export const withGames = (games) => () =>
  Rig.withNoAccounts(async (rig) => {
    await Client.person(rig.server, 'Veteran');
    await rig.server.kill('SIGTERM');
    rig.server.sql(population(games));
    execFileSync('sync', ['--file-system', rig.dir]);
    note(`the database has ${mebibytes(join(rig.server.data, 'noughts.db')).toFixed(0)} MiB`);
    await rig.server.start();
    for (const [name, work] of Object.entries(WORK)) await measure(rig, name, work);
  });
