// The admin and export commands, through a running server and without one.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { fails, playedOn, run, SERVER, succeeds, until } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

const rowsOf = (csv) =>
  csv
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));

for (const serving of [true, false]) {
  test(`each act takes effect and is logged, with ${serving ? 'a running' : 'a killed'} server`, async (t) => {
    // The path is longer than a socket's address can be.
    const { server, data, players, running } = await playedOn(t, { data: join(scratchDir(), 'long'.repeat(40)) });
    await players[0].ok('activity.report', { what: 'rate', stars: 4 });
    if (!serving) await server.kill();
    const admin = (...args) => succeeds(t, 'admin', ...args, '--data', data);

    assert.match(await admin('figures'), serving ? /Online +2\n.*People +2\n/s : /not running\nPeople +2\n/);
    assert.match(await admin('ratings'), /4\.0 of 5, from 1 player\n.*\nAda +4\n/s);
    if (serving) assert.match(await admin('games'), new RegExp(`${running} +classic +Ada +Bea +2 `));
    await admin('end-game', running);
    await admin('rename', 'bea', 'ban');
    await admin('ban', 'ban');
    assert.match(await admin('players', '--only', 'banned'), /^Name .*\nban +person +1 .* banned\n$/);
    await admin('unban', 'ban');
    await admin('clear-mark', 'ban');
    await admin('promote', 'Ada');
    await fails(t, /Demote them first/, 'admin', 'delete', 'Ada', '--yes', '--data', data);
    await admin('demote', 'Ada');
    await admin('delete', 'Ada', '--yes');
    assert.equal(await admin('find', 'ad'), 'No player was found.\n');
    const password = /password: (\S+)/.exec(await admin('reset-password', 'ban'))[1];
    assert.deepEqual(
      (await admin('log')).match(/(?<=\(command\) +)\w+/g).reverse(),
      'end_game rename ban unban clear_mark promote demote delete reset_password'.split(' '),
    );
    await succeeds(t, 'check', data);

    if (!serving) {
      await fails(t, /no server is running/, 'admin', 'announce', '--data', data);
      await server.start();
    }
    const bea = await Client.signedIn(server, 'auth.login', { name: 'ban', password });
    assert.deepEqual(bea.games, []);
    await admin('announce', '5m');
    assert.equal((await bea.next('server.restarting')).in_ms, 300_000);
  });
}

test('delete asks at a terminal, and without one needs --yes', async (t) => {
  const { data } = await playedOn(t);
  const args = ['admin', 'delete', 'Bea', '--data', data];
  await fails(t, /add --yes/, ...args);
  for (const [answer, status] of [
    ['\n', 1],
    ['Yes\n', 0],
  ]) {
    const asking = new Command(t, ['script', '-qec', shell(SERVER, ...args), '/dev/null']);
    await until(() => asking.output.includes('[y/N]'));
    asking.type(answer);
    assert.equal((await asking.ended).status, status);
  }
});

test('no command makes a database in a mistyped directory', async (t) => {
  const parent = scratchDir();
  for (const data of [parent, join(parent, 'typo')]) {
    for (const command of [['admin', 'figures'], ['export', 'games'], ['check'], ['backup', join(parent, 'copy')]]) {
      await fails(t, /there is no database in/, ...command, '--data', data);
    }
  }
  assert.deepEqual(fs.readdirSync(parent), []);
});

test('commands find the data as the server does, and a wrong command line is named', async (t) => {
  const { data } = await playedOn(t);
  const config = join(scratchDir(), 'noughts.conf');
  fs.writeFileSync(config, `data = ${data}\n`);
  await succeeds(t, '--config', config, 'admin', 'figures');
  assert.equal((await new Command(t, [SERVER, 'check'], { NOUGHTS_DATA: data }).finish()).status, 0);
  assert.match(await succeeds(t, 'admin', 'rename', '--help'), /NAME NEW_NAME.*--data DIR/s);
  for (const [args, reason] of [
    [['bakup'], /bakup.*backup, restore/],
    [['admin'], /figures, players/],
    [['admin', 'ban'], /NAME is required.*admin ban --help/],
    [['export', 'leaderboard', '--period', 'year'], /all,month,week/],
  ]) {
    const { status, stderr } = await run(t, ...args);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});

test("the socket is its owner's, has limits, and goes with the server", async (t) => {
  const server = await Server.startFor(t);
  const path = join(server.data, 'admin.sock');
  assert.equal(fs.statSync(path).mode & 0o777, 0o600);
  const answerTo = async (text) => {
    const socket = connect(path).on('error', () => {});
    if (text) socket.write(text);
    return JSON.parse((await once(socket, 'data'))[0]);
  };
  assert.equal((await answerTo('{"type":"auth.guest"}\n')).code, 'forbidden');
  assert.equal((await answerTo('hello\n')).code, 'bad_request');
  assert.equal((await answerTo('x'.repeat(2 * 1024 * 1024))).code, 'too_many');

  const idle = Array.from({ length: 8 }, () => connect(path).on('error', () => {}));
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  assert.match((await answerTo('')).message, /busy with other commands/);
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.equal(fs.existsSync(path), false);
});

test('exports have every page, and no text in them or in a table can run', async (t) => {
  const { server, data, won } = await playedOn(t);
  await Client.signedIn(server, 'auth.register', { name: '-Zoë', password: PASSWORD });
  await server.kill();
  server.sql(`WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 549)
              INSERT INTO accounts (id, kind, name, name_key, created_at, used_at, deleted)
              SELECT i, 'guest', 'Guest ' || i, 'guest ' || i, unixepoch(), unixepoch(), 0 FROM n;
              UPDATE accounts SET name = '=1+1;"' || char(27) || '[2J' WHERE id = 100`);
  await server.start();
  const exported = (...args) => succeeds(t, 'export', ...args, '--data', data);

  const file = join(scratchDir(), 'players.csv');
  assert.match(await exported('players', file), /Wrote 453 rows/);
  await fails(t, /exists/, 'export', 'players', file, '--data', data);
  const csv = fs.readFileSync(file, 'utf8');
  assert.equal(csv, await exported('players'));
  const names = rowsOf(csv).map(([name]) => name);
  assert.deepEqual(names.slice(0, 5), ['\ufeffname', "'-Zoë", 'Ada', 'Bea', `"'=1+1;""\ufffd[2J"`]);
  assert.equal(new Set(names).size, 454);
  const table = await succeeds(t, 'admin', 'players', '--limit', '4', '--data', data);
  assert.match(table, /\n=1\+1;"\ufffd\[2J +guest.*\n$/);
  assert.match(await succeeds(t, 'import', file, '--dry-run', '--data', scratchDir()), /\n-Zoë .*\nAda .*\nBea .*\n3 /);

  assert.equal(
    await exported('leaderboard', '--kind', 'bot', '--semicolons'),
    '\ufeffrank;name;points;wins;draws;losses;provisional\r\n',
  );
  assert.deepEqual(rowsOf(await exported('leaderboard', '--period', 'week'))[1], ['1', 'Ada', '2', '1', '0', '0', '']);
  assert.match(
    await exported('leaderboard', '--board', 'rating', '--variant', 'classic'),
    /\n2,Bea,1[0-4]\d\d,0,0,1,yes/,
  );
  assert.match(
    rowsOf(await exported('games'))[1].join(),
    new RegExp(`^${won},[-\\d]+ [:\\d]+,classic,yes,,Ada,Bea,x,line,5,1500,(\\d+),1500,-\\1,\\[0 0] \\[1 0] `),
  );
});
