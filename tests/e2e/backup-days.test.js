// Scheduled backups from day to day: on a small disk, and with a wrong date.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { databaseOf, pad } from '../support/database.js';
import { dateOffBy } from '../support/dates.js';
import { metricsOf } from '../support/http.js';
import { Server, scratchDir } from '../support/server.js';

/** Runs a server on that day, counted from today, until it has tried a backup. */
async function runOnDay(t, day, options) {
  const server = await Server.startFor(t, { ...options, env: dateOffBy((day * 25) / 24) });
  await server.logs(/backup (made|failed).*\n/);
  const metrics = await metricsOf(server);
  await server.kill('SIGTERM');
  return { log: server.log, metrics, made: /backup made: .*\/(.*)/.exec(server.log)?.[1] };
}

async function withAPlayer(t) {
  const server = await Server.startFor(t, { flags: ['--backup-every', '0'] });
  await Client.person(server, 'Ada');
  await server.kill('SIGTERM');
  return server;
}

test('on a small disk old backups make way, but not the last one and no other file', async (t) => {
  const [first, data] = [await withAPlayer(t), scratchDir()];
  pad(first, 45);
  const mount = `${shell('mount', '-t', 'tmpfs', '-o', 'size=230m', 'none', data)} && echo mounted && exec cat`;
  const holder = new Command(t, ['unshare', '--map-root-user', '--mount', 'sh', '-c', mount]);
  if (!(await holder.says(/mounted/).catch(() => null))) return t.skip('this machine allows no mount namespace');
  const under = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const onDisk = (script) => execFileSync(under[0], [...under.slice(1), 'sh', '-ec', `cd ${shell(data)}; ${script}`]);
  const backups = () => String(onDisk('ls -A backups')).trim().split('\n');
  onDisk(`${shell('cp', databaseOf(first), '.')}; mkdir backups; touch backups/theirs.db`);

  const made = [];
  for (const day of [0, 1, 2, 3, 4]) made.push((await runOnDay(t, day, { data, under })).made);
  assert.deepEqual(backups(), [made[3], made[4], 'theirs.db']);

  onDisk('fallocate -l 40M backups/theirs.db');
  const tight = await runOnDay(t, 5, { data, under });
  assert.match(tight.log, /removed 1 old backup to make room.*backup made/s);
  assert.deepEqual(backups(), [tight.made, 'theirs.db']);

  onDisk('fallocate -l 100M backups/theirs.db');
  const full = await runOnDay(t, 6, { data, under });
  assert.match(full.log, /backup failed: there is no room/);
  assert.deepEqual(backups(), [tight.made, 'theirs.db']);
  assert.deepEqual([full.metrics.noughts_backup_failed, full.metrics.noughts_healthy], [1, 1]);
  assert.equal(Math.floor(full.metrics.noughts_backup_age_seconds / 3600), 25);
});

for (const [wrongDay, name] of [
  [365, 'ahead'],
  [-365, 'behind'],
]) {
  test(`a start with the date a year ${name} neither stops backups nor removes good ones`, async (t) => {
    const { data } = await withAPlayer(t);
    const madeOn = async (day) => (await runOnDay(t, day, { data, flags: ['--backup-keep', '2'] })).made;
    const backups = () => readdirSync(join(data, 'backups')).sort();
    const [first, second, wrong] = [await madeOn(0), await madeOn(1), await madeOn(wrongDay)];
    assert.deepEqual(backups(), [first, second, wrong].sort());
    const third = await madeOn(2);
    assert.deepEqual(backups(), [second, third, ...(wrongDay > 0 ? [wrong] : [])]);
  });
}
