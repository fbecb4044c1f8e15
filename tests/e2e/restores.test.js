// What was made or ended after a backup does not come back as something else.

import assert from 'node:assert/strict';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD, seat } from '../support/client.js';
import { sql } from '../support/database.js';
import { playedOn, succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

/** What a server gives to two new guests. */
async function newcomersOf(server) {
  const guests = [await Client.signedIn(server), await Client.signedIn(server)];
  return {
    name: guests[0].user.name,
    game_id: await seat(...guests),
    link: (await guests[0].ok('auth.link')).code,
    code: (await guests[0].ok('challenge.create', { variant: 'classic' })).code,
  };
}

test('no id, name or code is given twice, however often and in whichever way a backup is put back', async (t) => {
  const { server, data, won } = await playedOn(t);
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', data, file);
  const lost = [await newcomersOf(server)];
  const byCommand = (into) => succeeds(t, 'restore', '--data', into, file);
  for (const putBack of [byCommand, byCommand, (into) => copyFileSync(file, join(into, 'noughts.db'))]) {
    const into = scratchDir();
    await putBack(into);
    const restored = await Server.startFor(t, { data: into });
    await restored.restart();
    const given = await newcomersOf(restored);
    const visitor = await Client.signedIn(restored);
    await visitor.ok('game.get', { game_id: won });
    await visitor.ok('game.get', { game_id: given.game_id });
    for (const { name, game_id, link, code } of lost) {
      assert.equal((await visitor.ask('game.get', { game_id })).code, 'not_found');
      assert.equal((await visitor.ask('user.get', { name })).code, 'not_found');
      assert.equal((await visitor.ask('auth.claim', { code: link })).code, 'not_found');
      assert.equal((await visitor.ask('challenge.get', { code })).code, 'not_found');
    }
    assert.match(await succeeds(t, 'admin', 'figures', '--data', into), /Games ever +3\n/);
    lost.push(given);
  }
});

test('a restore brings back no sign-in that has ended and no used link', async (t) => {
  const { server, data, players } = await playedOn(t);
  const library = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
  const guest = await Client.signedIn(server);
  const { code } = await guest.ok('auth.link');
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', data, file);
  await library.ok('auth.logout');
  await Client.signedIn(server, 'auth.claim', { code });
  await server.kill();

  await succeeds(t, 'restore', '--data', data, '--replace', file);
  await server.start();
  const stranger = await Client.connect(server);
  assert.equal((await stranger.ask('auth.resume', { token: library.token })).code, 'bad_credentials');
  assert.equal((await stranger.ask('auth.claim', { code })).code, 'not_found');
  for (const kept of [...players, guest]) await Client.resume(server, kept);
});

const NEW_PASSWORD = 'another-password-9';
const outcome = async (server, type, fields) => (await (await Client.connect(server)).ask(type, fields)).code ?? 'ok';
const login = (server, name, password = PASSWORD) => outcome(server, 'auth.login', { name, password });

test('a restore carries over new passwords, bans, demotions and deletions, unless it is exact', async (t) => {
  const { server, data, players, running } = await playedOn(t);
  const admin = (...words) => succeeds(t, 'admin', ...words, '--data', data);
  const [cy, dee, guest] = [
    await Client.connect(server),
    await Client.person(server, 'Dee'),
    await Client.signedIn(server),
  ];
  const { recovery_code } = await cy.ok('auth.register', { name: 'Cy', password: PASSWORD });
  const bot = await dee.ok('bot.create', { name: 'Marvin' });
  await players[1].ok('bot.create', { name: 'Robby' });
  await Client.person(server, 'Eve');
  for (const name of ['Ada', 'Bea']) await admin('promote', name);
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', data, file);

  await players[0].ok('account.change_password', { password: PASSWORD, new_password: NEW_PASSWORD });
  await cy.ok('account.new_recovery_code', { password: PASSWORD });
  await players[1].ok('account.delete', { password: PASSWORD });
  await admin('delete', guest.user.name, '--yes');
  await admin('demote', 'Ada');
  await admin('ban', 'Dee');
  const temporary = /password: (\S+)/.exec(await admin('reset-password', 'Eve'))[1];
  await server.kill();

  const said = await succeeds(t, 'restore', '--data', data, '--replace', file);
  assert.match(said, new RegExp(`Deleted: Robby, ${guest.user.name}, Bea\n`));
  assert.match(said, /Banned: Dee\n.*admin: Bea, Ada\n.*recovery code: Eve, Cy, Ada\n.*\n.*--exact/);
  assert.deepEqual(
    readdirSync(data).filter((name) => name.startsWith('.')),
    [],
  );
  const accountsIn = (text) => /(\d+) accounts and/.exec(text)[1];
  assert.equal(accountsIn(said), accountsIn(await succeeds(t, 'check', data)));
  await server.start();
  for (const name of ['Ada', 'Bea', 'Dee', 'Eve']) assert.equal(await login(server, name), 'bad_credentials', name);
  for (const { token } of [guest, bot])
    assert.equal(await outcome(server, 'auth.resume', { token }), 'bad_credentials');
  const recovery = { name: 'Cy', recovery_code, new_password: NEW_PASSWORD };
  assert.equal(await outcome(server, 'auth.recover', recovery), 'bad_credentials');
  const visitor = await Client.connect(server);
  assert.equal((await visitor.ok('auth.login', { name: 'Eve', password: temporary })).temporary_password, true);
  await visitor.ok('auth.login', { name: 'Ada', password: NEW_PASSWORD });
  assert.equal((await visitor.ask('admin.figures')).code, 'forbidden');
  assert.equal((await visitor.ask('user.get', { name: 'Bea' })).code, 'not_found');
  assert.equal((await visitor.ok('game.get', { game_id: running })).game.result.reason, 'resign');
  await admin('unban', 'Dee');
  assert.equal(await outcome(server, 'auth.resume', { token: bot.token }), 'ok');
  await server.kill();

  const exact = await succeeds(t, 'restore', '--data', data, '--replace', '--exact', file);
  assert.match(exact, /Later games, new accounts .*\n.*bans and deleted accounts are as in the backup\.\n$/);
  await server.start();
  for (const name of ['Ada', 'Bea', 'Dee', 'Eve']) assert.equal(await login(server, name), 'ok', name);
  await Client.resume(server, guest);
});

test('a backup that is newer than the database takes no old password from it', async (t) => {
  const { server, data, players } = await playedOn(t);
  const [spare, file] = [scratchDir(), join(scratchDir(), 'copy.db')];
  await succeeds(t, 'backup', '--data', data, file);
  await succeeds(t, 'restore', '--data', spare, file);
  sql(join(spare, 'noughts.db'), 'UPDATE accounts SET used_at = used_at - 3600');
  await players[0].ok('account.change_password', { password: PASSWORD, new_password: NEW_PASSWORD });
  await succeeds(t, 'backup', '--data', data, '--replace', file);
  await server.kill();
  await succeeds(t, 'restore', '--data', spare, '--replace', file);
  assert.equal(await login(await Server.startFor(t, { data: spare }), 'Ada', NEW_PASSWORD), 'ok');
});

test('a copy of a live noughts.db says that it is one, and gives no id of the original again', async (t) => {
  const { server, data } = await playedOn(t);
  await server.restart();
  const lost = await newcomersOf(server);
  const into = scratchDir();
  copyFileSync(join(data, 'noughts.db'), join(into, 'noughts.db'));
  const copy = await Server.startFor(t, { data: into });
  await copy.logs(/has been copied/);
  const given = await newcomersOf(copy);
  assert.notEqual(given.game_id, lost.game_id);
  assert.notEqual(given.name, lost.name);
  assert.doesNotMatch(server.log, /has been copied/);
});
