// backup, restore and check, scheduled backups, and the copy before an upgrade.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, play, X_WINS } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { pad, sql } from '../support/database.js';
import { metricsOf } from '../support/http.js';
import { fails, playedOn, SERVER, succeeds, until } from '../support/operator.js';
import { root, Server, scratchDir } from '../support/server.js';

const listed = (directory) => fs.readdirSync(directory).sort();
const stamp = (hoursAgo) => new Date(Date.now() - hoursAgo * 3_600_000).toISOString().replace(/:|\.\d+/g, '');

async function backedUp(t) {
  const played = await playedOn(t);
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', played.data, file);
  return { ...played, file };
}

function changedCopy(file, change) {
  const copy = join(scratchDir(), 'changed.db');
  fs.copyFileSync(file, copy);
  if (typeof change === 'string') sql(copy, change);
  else fs.writeFileSync(copy, change(fs.readFileSync(copy)));
  return copy;
}

test('a backup of a running server is private, and its games go on after a restore', async (t) => {
  const { data, file, players, running } = await backedUp(t);
  assert.equal(fs.statSync(file).mode & 0o077, 0);
  assert.deepEqual(listed(join(file, '..')), ['copy.db']);
  assert.match(await succeeds(t, 'check', '--data', data), /is sound: 2 accounts and 2 games/);

  const fresh = join(scratchDir(), 'new/data');
  assert.match(await succeeds(t, 'restore', '--data', fresh, file), /Restored 2 accounts and 2 games/);
  const server = await Server.startFor(t, { data: fresh });
  const again = [await Client.resume(server, players[0]), await Client.resume(server, players[1])];
  await play(again, running, X_WINS.slice(2), 2);
  assert.equal((await again[0].ok('user.get')).stats.wins, 2);
});

test('backup replaces nothing unasked, never the database, and leaves nothing when it fails', async (t) => {
  const { data, file } = await backedUp(t);
  fs.writeFileSync(file, 'precious');
  await fails(t, /exists.*--replace/, 'backup', '--data', data, file);
  await fails(t, /server's own/, 'backup', '--data', data, '--replace', join(data, 'noughts.db'));
  const limited = ['prlimit', '--fsize=40000', SERVER, 'backup', '--data', data, '--replace', file];
  assert.equal((await new Command(t, limited).finish()).status, 1);
  assert.equal(fs.readFileSync(file, 'utf8'), 'precious');
  assert.deepEqual(listed(join(file, '..')), ['copy.db']);
  await succeeds(t, 'backup', '--data', data, '--replace', file);
  await succeeds(t, 'check', file);
  assert.match(await succeeds(t, 'backup', '--data', data, scratchDir()), /noughts-\d{4}-\d\d-\d\dT\d{6}Z\.db/);
});

test("the next backup removes what a killed one has left, but not a running one's file or another program's", async (t) => {
  const { server, data } = await playedOn(t);
  await server.kill();
  pad(server, 100);
  const folder = scratchDir();
  fs.writeFileSync(join(folder, '.film.abc123.partial'), 'not ours');
  const first = new Command(t, [SERVER, 'backup', '--data', data, join(folder, 'first.db')]);
  const draft = () => listed(folder).find((name) => /^\.first.*partial$/.test(name));
  await until(() => draft() && fs.statSync(join(folder, draft())).size > 0);
  first.kill('SIGSTOP');
  await succeeds(t, 'backup', '--data', data, join(folder, 'second.db'));
  assert.ok(draft());
  first.kill('SIGKILL');
  await first.ended;
  await succeeds(t, 'backup', '--data', data, join(folder, 'third.db'));
  assert.deepEqual(listed(folder), ['.film.abc123.partial', 'second.db', 'third.db']);
});

test("a backup leaves room on the database's disk", async (t) => {
  const [{ file }, disk] = [await backedUp(t), scratchDir()];
  const mount = shell('mount', '-t', 'tmpfs', '-o', 'size=32m', 'none', disk);
  const inOwnMounts = (script) =>
    new Command(t, ['unshare', '--map-root-user', '--mount', 'sh', '-c', script]).finish();
  if ((await inOwnMounts(mount)).status !== 0) return t.skip('this machine allows no mount namespace');
  const { stdout, stderr } = await inOwnMounts(
    [
      mount,
      shell(SERVER, 'restore', '--data', disk, file),
      shell(SERVER, 'backup', '--data', disk, disk),
      shell('ls', '-A', disk),
    ].join(';'),
  );
  assert.match(stderr, /no room .* needs 33 MiB free/);
  assert.match(stdout, /^Restored .*\nnoughts\.db\n$/);
});

test('restore refuses what is no backup, damaged or newer, and makes no directory for it', async (t) => {
  const { file, won, running } = await backedUp(t);
  const data = join(scratchDir(), 'new');
  for (const [change, reason] of [
    [() => '', /no Noughts backup/],
    [() => 'name,password\n'.repeat(99), /no Noughts backup/],
    ['PRAGMA application_id = 7', /not a Noughts database/],
    ['PRAGMA user_version = 9999', /newer release/],
    [(bytes) => bytes.subarray(0, bytes.length / 2), /damaged/],
    [(bytes) => bytes.fill('Z', 3 * 4096, 5 * 4096), /damaged/],
    ["DELETE FROM accounts WHERE name = 'Bea'", /games has rows that refer to missing ones of accounts/],
    ["UPDATE games SET moves = x'00000000' WHERE number = 1", new RegExp(`game ${won}: move 2 is illegal`)],
    ["UPDATE games SET winner = 'o' WHERE number = 1", /result is not that of its moves/],
    ['UPDATE journal SET row = 9 WHERE game = 2', new RegExp(`game ${running}: move 1 is illegal`)],
    ['DELETE FROM journal WHERE game = 2 AND ply = 0', /move 1 is missing/],
    ['UPDATE boards SET players = 3', /counts do not add up/],
    ['UPDATE score_counts SET score = score + 5000', /counts do not add up/],
  ]) {
    const bad = changedCopy(file, change);
    await Promise.all([fails(t, reason, 'check', bad), fails(t, reason, 'restore', '--data', data, bad)]);
    assert.equal(fs.existsSync(data), false);
  }
  await succeeds(t, 'restore', '--data', data, '--with-faults', changedCopy(file, 'UPDATE boards SET players = 3'));
});

test('restore needs a stopped server and --replace, and keeps the old database with its log', async (t) => {
  const { server, data, file } = await backedUp(t);
  await Client.person(server, 'Latecomer');
  await fails(t, /in use/, 'restore', '--data', data, '--replace', file);
  await server.kill();
  await fails(t, /add --replace/, 'restore', '--data', data, file);
  const replace = async () =>
    /kept in (.*)\.$/m.exec(await succeeds(t, 'restore', '--data', data, '--replace', file))[1];
  const kept = await replace();
  assert.deepEqual(listed(kept), ['noughts.db', 'noughts.db-wal']);
  assert.match(await succeeds(t, 'check', kept), /3 accounts/);
  assert.match(await succeeds(t, 'check', data), /2 accounts/);

  fs.writeFileSync(join(data, 'noughts.db'), 'ruined');
  await fails(t, /damaged/, 'check', data);
  assert.equal(fs.readFileSync(join(await replace(), 'noughts.db'), 'utf8'), 'ruined');
});

test('a restore that a crash has interrupted is finished by the next start', async (t) => {
  const { server, data, file } = await backedUp(t);
  await Client.person(server, 'Latecomer');
  await server.kill();
  const oldFiles = ['noughts.db', 'noughts.db-wal'];
  for (const moved of [0, 1, 2]) {
    const crashed = scratchDir();
    const kept = join(crashed, `replaced-${stamp(0)}`);
    fs.mkdirSync(kept);
    for (const [index, name] of oldFiles.entries()) {
      fs.copyFileSync(join(data, name), join(index < moved ? kept : crashed, name));
    }
    fs.copyFileSync(file, kept.replace('replaced-', 'restoring-'));
    await Server.startFor(t, { data: crashed });
    assert.match(await succeeds(t, 'check', crashed), /2 accounts/);
    assert.match(await succeeds(t, 'check', kept), /3 accounts/);
  }
});

test('scheduled backups go by the age of the newest, are retried, and prune only their own', async (t) => {
  const shelf = join(scratchDir(), 'shelf');
  const { server } = await playedOn(t, { flags: ['--backup-dir', shelf, '--backup-keep', '2'] });
  const made = () => server.log.match(/backup made/g)?.length ?? 0;
  await server.kill();
  fs.rmSync(shelf, { recursive: true, force: true });
  fs.writeFileSync(shelf, 'in the way');
  server.log = '';
  await server.start();
  await until(() => /error backup failed: cannot make/.test(server.log));
  const figures = () => succeeds(t, 'admin', 'figures', '--data', server.data);
  assert.match(await figures(), /Newest backup +none\nThe last scheduled backup failed: cannot make/);
  assert.equal((await metricsOf(server)).noughts_backup_failed, 1);
  fs.rmSync(shelf);
  await until(() => made() === 1);
  assert.match(await figures(), /Newest backup +\d minutes? old\n$/);
  assert.equal((await metricsOf(server)).noughts_backup_failed, 0);
  await server.kill();

  const [first] = listed(shelf);
  const prefix = /^scheduled-\w+-/.exec(first)[0];
  const own = (hoursAgo) => `${prefix}${stamp(hoursAgo)}.db`;
  const [newest, older, future] = [own(25), own(49), own(-999)];
  const others = ['notes.txt', `noughts-${stamp(99)}.db`, `scheduled-AnotherS-${stamp(99)}.db`, `${older}.gz`, future];
  fs.rmSync(join(shelf, first));
  for (const name of [newest, older, `.${older}.abc123.partial`, ...others]) fs.writeFileSync(join(shelf, name), '');
  await server.start();
  await until(() => made() === 2);
  const added = [...server.log.matchAll(/backup made: .*\/(.*)/g)][1][1];
  assert.deepEqual(listed(shelf), [added, newest, ...others].sort());

  const youngEnough = join(shelf, own(23));
  fs.renameSync(join(shelf, added), youngEnough);
  const before = listed(shelf);
  await server.restart();
  await succeeds(t, 'check', youngEnough);
  assert.deepEqual(listed(shelf), before);
  assert.equal(Math.floor((await metricsOf(server)).noughts_backup_age_seconds / 3600), 23);
  await server.kill();
  const stopped = new Command(t, [SERVER, 'admin', 'figures', '--data', server.data], { NOUGHTS_BACKUP_DIR: shelf });
  assert.match((await stopped.finish()).stdout, /Newest backup +23 hours old/);
});

test('an earlier format is backed up and checked as it is, and copied before it is upgraded', async (t) => {
  const server = new Server({ flags: ['--backup-every', '0'] });
  t.after(() => server.kill());
  server.sql(`.read "${join(root, 'tests/e2e/released/format-4.sql')}"`);
  const [database, backups, file] = ['noughts.db', 'backups', 'copy.db'].map((name) => join(server.data, name));
  const before = fs.readFileSync(database);
  await succeeds(t, 'backup', '--data', server.data, file);
  await succeeds(t, 'check', file);
  assert.equal(sql(file, 'PRAGMA user_version'), '4');

  fs.writeFileSync(backups, 'in the way');
  await fails(t, /copied before it is upgraded.*backups/, '--listen', '127.0.0.1:0', '--data', server.data);
  assert.ok(before.equals(fs.readFileSync(database)));
  fs.rmSync(backups);
  await server.start();
  await server.restart();
  assert.match(listed(backups).join(), /^before-upgrade-[^,]*-format-4\.db$/);
  assert.equal(sql(join(backups, listed(backups)[0]), '.dump'), sql(file, '.dump'));
});

test("an upgrade's copy goes to backup-dir, and keeps the two latest others, renamed ones and others'", async (t) => {
  const backups = scratchDir();
  const env = { NOUGHTS_BACKUP_DIR: backups };
  const [server, byCommand] = [new Server({ flags: ['--backup-every', '0'], env }), new Server()];
  t.after(() => server.kill());
  for (const each of [server, byCommand]) each.sql(`.read "${join(root, 'tests/e2e/released/format-4.sql')}"`);
  const { status, output } = await new Command(t, [SERVER, 'admin', 'log', '--data', byCommand.data], env).finish();
  assert.equal(status, 0, output);
  const tag = /^before-upgrade-(\w{8})-/.exec(listed(backups)[0])[1];
  const copyOf = (year, end = '.db', of = tag) => `before-upgrade-${of}-${year}-03-01T093000Z-format-3${end}`;
  const kept = [copyOf(2001, '-keep.db'), copyOf(2998), copyOf(2999), copyOf(2001, '.db', 'AnotherS')];
  fs.rmSync(join(backups, listed(backups)[0]));
  for (const name of [...kept, copyOf(2002), copyOf(2997)]) fs.writeFileSync(join(backups, name), '');
  await server.start();
  const made = listed(backups).filter((name) => name.endsWith('-format-4.db'));
  assert.equal(made.length, 1);
  assert.deepEqual(listed(backups), [...kept, ...made].sort());
  for (const { data } of [server, byCommand]) assert.ok(!listed(data).includes('backups'));
});

test("root's commands leave only files that the service's user owns", { skip: process.getuid() !== 0 }, async (t) => {
  const [old, list] = [join(scratchDir(), 'old.db'), join(scratchDir(), 'list.csv')];
  sql(old, `.read "${join(root, 'tests/e2e/released/format-4.sql')}"`);
  fs.writeFileSync(list, 'name\nCy\n');
  const data = scratchDir();
  fs.chownSync(data, 1234, 1235);
  for (const command of [
    ['import', list],
    ['backup', scratchDir()],
    ['restore', '--replace', old],
    ['admin', 'ban', 'Ada'],
    ['check'],
  ]) {
    await succeeds(t, ...command, '--data', data);
    const strays = execFileSync('find', [data, '!', '(', '-uid', '1234', '-gid', '1235', ')'], { encoding: 'utf8' });
    assert.equal(strays, '', command[0]);
  }
});
