// noughts-server as its operator meets it: starting, refusing to start, logging and stopping.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { Command } from '../support/command.js';
import { program, Server, scratchDir } from '../support/server.js';

function assertRefuses(flags, reason) {
  const { status, stdout, stderr } = spawnSync(program('noughts-server'), ['--listen', '127.0.0.1:0', ...flags], {
    encoding: 'utf8',
    timeout: 20_000,
  });
  assert.ok(status > 0, `the status is ${status}`);
  assert.equal(stdout, '');
  assert.match(stderr, /^noughts-server: [^\n]+\n$/);
  assert.match(stderr, reason);
}

/** The data of a server that has had a player and has stopped. */
async function usedData(t) {
  const server = await Server.startFor(t);
  await Client.person(server, 'Grace');
  assert.equal(await server.kill('SIGTERM'), 0);
  return { data: server.data, file: join(server.data, 'noughts.db') };
}

function assertRefusesUntouched({ data, file }, reason) {
  const before = readFileSync(file);
  assertRefuses(['--data', data], reason);
  assert.ok(before.equals(readFileSync(file)), 'the database has changed');
}

test('a database from a newer release is refused in one line, untouched', async (t) => {
  const used = await usedData(t);
  execFileSync('sqlite3', [used.file, 'PRAGMA user_version = 9999']);
  assertRefusesUntouched(used, /newer release/);
});

test('a damaged database is refused in one line, untouched', async (t) => {
  const used = await usedData(t);
  writeFileSync(used.file, readFileSync(used.file).fill('Z', 3 * 4096, 5 * 4096));
  assertRefusesUntouched(used, /damaged/);
});

test('a copy of a live database without its log is refused in one line, untouched', async (t) => {
  const server = await Server.startFor(t);
  await Client.person(server, 'Grace');
  const data = scratchDir();
  const file = join(data, 'noughts.db');
  copyFileSync(join(server.data, 'noughts.db'), file);
  assertRefusesUntouched({ data, file }, /holds nothing.*without noughts\.db-wal/);
});

test('it prints the whole path of its data, and says when the database is new', async (t) => {
  const folder = realpathSync(scratchDir());
  for (const said of ['made a new, empty database in', 'the data is in']) {
    const server = new Command(t, ['env', '-C', folder, program('noughts-server'), '--listen', '127.0.0.1:0']);
    assert.equal((await server.says(/^listening on .*\n(.*)\n/))[1], `${said} ${folder}/data`);
    await server.kill();
  }
});

test('a database that another program is writing to is refused in one line, untouched', async (t) => {
  const used = await usedData(t);
  const shell = spawn('sqlite3', [used.file]);
  t.after(() => shell.kill());
  shell.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(shell.stdout, 'data');
  assertRefusesUntouched(used, /in use by another program/);
});

test('data or a port in use is refused in one line, and the first server goes on', async (t) => {
  const server = await Server.startFor(t);
  assertRefuses(['--data', server.data], /in use by another noughts-server/);
  const fresh = join(scratchDir(), 'new');
  assertRefuses(['--data', fresh, '--listen', `127.0.0.1:${server.port}`], /port is in use/);
  assert.equal(existsSync(fresh), false);
  await Client.signedIn(server);
});

test('a bad flag is named in one line', () => {
  assertRefuses(['--listen', 'localhost'], /--listen.*HOST:PORT/);
  assertRefuses(['--listen', '127.0.0.1:70000'], /--listen.*65535/);
  assertRefuses(['--allow-origin', 'games.example'], /--allow-origin.*https:/);
  assertRefuses(['--log-level', 'loud'], /--log-level/);
  assertRefuses(['--lisen', '80'], /--lisen/);
  assertRefuses(['--data', program('noughts-server')], /directory cannot be made/);
});

test('only its owner can read the database', async (t) => {
  assert.equal(statSync((await usedData(t)).file).mode & 0o077, 0);
});

for (const [level, moveLines] of [
  ['info', 0],
  ['debug', 5],
]) {
  test(`at level ${level} the log has a line for each sign-in, start and end, ${moveLines} moves and no secret`, async (t) => {
    const server = await Server.startFor(t, { flags: ['--log-level', level] });
    const players = [await Client.person(server, 'Ирина'), await Client.signedIn(server)];
    await play(players, await seat(...players), X_WINS);
    assert.equal(await server.kill('SIGTERM'), 0);
    assert.equal(await players[0].closed, 1001);

    const lines = (pattern) => server.log.split('\n').filter((line) => pattern.test(line)).length;
    assert.equal(lines(/ info signed in: /), 2);
    assert.equal(lines(/ info game \w{10} started: variant=classic .*x="Ирина"/), 1);
    assert.equal(lines(/ info game \w{10} over: winner=x reason=line/), 1);
    assert.equal(lines(/ debug game \w{10} move: /), moveLines);
    for (const secret of [PASSWORD, players[0].recovery_code, ...players.map(({ token }) => token)]) {
      assert.ok(!server.log.includes(secret));
    }
  });
}

test('noughts perft reaches the published count at depth 8, and names a bad variant', () => {
  assert.equal(execFileSync(program('noughts'), ['perft', 'super', '8'], { encoding: 'utf8' }), '281067408\n');
  const { status, stderr } = spawnSync(program('noughts'), ['perft', 'grid-2x2-3', '1'], { encoding: 'utf8' });
  assert.equal(status, 2);
  assert.match(stderr, /3 to 20 rows/);
});
