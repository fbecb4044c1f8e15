// However long a backup, a check or an export takes, the database's log stays short and play goes on.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, play, seat, X_WINS } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { databaseOf, MIB, pad } from '../support/database.js';
import { metricsOf } from '../support/http.js';
import { SERVER, succeeds, until } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';
import { SlowDisk } from '../support/slow-disk.js';

const logOf = (server) => `${databaseOf(server)}-wal`;
const logSize = (server) => fs.statSync(logOf(server)).size;

/** The log's header counts how often it has started afresh. */
function logRestarts(server) {
  const [header, file] = [Buffer.alloc(16), fs.openSync(logOf(server))];
  fs.readSync(file, header);
  fs.closeSync(file);
  return header.readUInt32BE(12);
}

async function playOneGame(server) {
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  await play(players, await seat(...players), X_WINS);
  for (const player of players) player.close();
}

async function paddedServer(t) {
  const server = await Server.startFor(t, { flags: ['--no-rate-limits', '--backup-every', '0'] });
  await server.kill('SIGTERM');
  pad(server, 8);
  await server.start();
  return server;
}

/** Starts a command on a disk that stalls, and waits until it is in the middle of its copy in `directory`. */
async function stalledCommand(t, directory, ...args) {
  const disk = new SlowDisk();
  disk.stall();
  const command = new Command(t, [SERVER, ...args], { ...disk.env, TMPDIR: directory });
  await until(() => fs.readdirSync(directory).some((name) => fs.statSync(join(directory, name)).size >= 2 * MIB));
  return { disk, command };
}

test('the log is reused during a backup and a check, which end with all that was played meanwhile', async (t) => {
  const server = await paddedServer(t);
  const [shelf, scratch] = [scratchDir(), scratchDir()];
  const backup = await stalledCommand(t, shelf, 'backup', '--data', server.data, join(shelf, 'copy.db'));
  const check = await stalledCommand(t, scratch, 'check', databaseOf(server));
  await playOneGame(server);
  let games = 1;
  for (const before = logRestarts(server); logRestarts(server) === before; games += 1) {
    await playOneGame(server);
    assert.ok(logSize(server) < 16 * MIB);
  }
  for (const { disk, command } of [backup, check]) {
    disk.goOn();
    assert.equal((await command.ended).status, 0, command.output);
  }
  const whole = new RegExp(`is sound: \\d+ accounts and ${games} games`);
  assert.match(check.command.stdout, whole);
  assert.match(await succeeds(t, 'check', join(shelf, 'copy.db')), whole);
  assert.deepEqual([fs.readdirSync(shelf), fs.readdirSync(scratch)], [['copy.db'], []]);
});

test('a backup leaves nothing when the server stops under it, and a killed one leaves the server well', async (t) => {
  const server = await paddedServer(t);
  const [abandoned, shelf] = [scratchDir(), scratchDir()];
  await (await stalledCommand(t, abandoned, 'backup', '--data', server.data, abandoned)).command.kill('SIGKILL');
  await playOneGame(server);
  const { disk, command } = await stalledCommand(t, shelf, 'backup', '--data', server.data, shelf);
  assert.equal(await server.kill('SIGTERM'), 0);
  disk.goOn();
  assert.equal((await command.ended).status, 1);
  assert.match(command.stderr, /the server stopped/);
  assert.deepEqual(fs.readdirSync(shelf), []);
});

test('check says what to do when there is no room for its copy', async (t) => {
  const [server, disk] = [await paddedServer(t), scratchDir()];
  const mount = shell('mount', '-t', 'tmpfs', '-o', 'size=4m', 'none', disk);
  const script = `${mount} && echo mounted && ${shell(SERVER, 'check', '--data', server.data)}`;
  const inOwnMounts = ['unshare', '--map-root-user', '--mount', 'sh', '-c', script];
  const { stdout, stderr } = await new Command(t, inOwnMounts, { TMPDIR: disk }).finish();
  if (!stdout.includes('mounted')) return t.skip('this machine allows no mount namespace');
  assert.match(stderr, /no room in .* needs 9 MiB free; set TMPDIR/);
});

/** Restarts the server with a log of over 64 MiB, which the returned sqlite3 shell keeps from being reused. */
async function holdLongLog(t, server) {
  await server.kill('SIGTERM');
  const reader = new Command(t, ['sqlite3', databaseOf(server)]);
  reader.type("BEGIN; SELECT 'reading' FROM server;\n");
  await reader.says(/reading/);
  server.sql(`INSERT INTO padding VALUES (zeroblob(${64 * MIB}))`);
  await server.start();
  return reader;
}

test("another program's read that makes the log grow is reported, and the log shrinks once it ends", async (t) => {
  const server = await paddedServer(t);
  const reader = await holdLongLog(t, server);
  await playOneGame(server);
  await server.logs(/warn.* Another program.* is in the middle of reading/);
  assert.match(await succeeds(t, 'admin', 'figures', '--data', server.data), /Another program/);
  assert.ok((await metricsOf(server)).noughts_wal_bytes > 64 * MIB);
  await reader.finish();
  await playOneGame(server);
  assert.ok(logSize(server) <= 32 * MIB);
  assert.doesNotMatch(await succeeds(t, 'admin', 'figures', '--data', server.data), /Another program/);
});

test('a long log is reused even while slow reads follow each other with no gap', async (t) => {
  const server = await paddedServer(t);
  const { token } = await Client.person(server, 'Ada');
  await succeeds(t, 'admin', 'promote', 'Ada', '--data', server.data);
  await server.kill('SIGTERM');
  server.sql(`INSERT INTO accounts (kind, name, name_key, created_at, used_at, deleted)
    SELECT 'person', value, value, 0, 0, 0 FROM generate_series(1, 200000)`);
  const reader = await holdLongLog(t, server);
  const admins = await Promise.all([1, 2, 3].map(() => Client.resume(server, { token })));
  let answers = 0;
  let going = true;
  const keepUp = async (act) => {
    while (going) await act();
  };
  const busy = [
    ...admins.map((admin) => keepUp(() => admin.ok('admin.figures').then(() => answers++))),
    ...[1, 2, 3].map(() => keepUp(() => playOneGame(server))),
  ];
  await until(() => answers > 3);
  const before = logRestarts(server);
  await reader.finish();
  const enough = answers + 10;
  await until(() => answers >= enough);
  const after = logRestarts(server);
  going = false;
  await Promise.all(busy);
  assert.notEqual(after, before);
});
