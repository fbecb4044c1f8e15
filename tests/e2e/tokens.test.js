// What lets clients keep their tokens: the database's id, the guest's cookie, seats, and a new recovery code.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { get } from '../support/http.js';
import { succeeds } from '../support/operator.js';
import { program, Server, scratchDir } from '../support/server.js';

const databaseOf = async (server) => (await (await Client.connect(server)).next('hello')).server.database;

test('a database has an id of its own, which a restore elsewhere keeps', async (t) => {
  const [server, another] = await Promise.all([Server.startFor(t), Server.startFor(t)]);
  const id = await databaseOf(server);
  assert.match(id, /^[0-9a-f]{16}$/);
  assert.notEqual(await databaseOf(another), id);
  const [file, data] = [join(scratchDir(), 'copy.db'), scratchDir()];
  execFileSync(program('noughts-server'), ['backup', '--data', server.data, file]);
  execFileSync(program('noughts-server'), ['restore', '--data', data, file]);
  assert.equal(await databaseOf(await Server.startFor(t, { data })), id);
});

test('the guest cookie is for the server’s own page alone, and on https cannot be planted', async (t) => {
  const server = await Server.startFor(t, { flags: ['--public-url', 'https://games.example/play'] });
  const ask = (method, headers) => get(`${server.url}/play/api/guest/ab12/cookie`, { method, headers });
  const set = async (Origin) => (await ask('PUT', { Origin, 'Noughts-Token': 'Secret1' })).headers['set-cookie'];
  const read = async (Origin, Cookie) => (await ask('POST', { Origin, Cookie })).text.trim();

  const terms = 'Max-Age=34560000; HttpOnly; SameSite=Strict';
  assert.deepEqual(await set(server.url), [`noughts-guest=Secret1; ${terms}`]);
  assert.equal(await read(server.url, 'theme=dark; noughts-guest=Secret1'), 'Secret1');

  const Origin = 'https://games.example';
  const [token, sealing] = await set(Origin);
  assert.equal(token, `noughts-guest=Secret1; ${terms}; Secure`);
  assert.match(sealing, new RegExp(`^__Host-noughts-ab12=[0-9a-f]{16}; Path=/; ${terms}; Secure$`));
  const seal = sealing.split(';')[0];
  assert.equal(await read(Origin, 'noughts-guest=Planted'), '');
  assert.equal(await read(Origin, `noughts-guest=Planted; noughts-guest=Secret1; ${seal}`), 'Secret1');

  const Cookie = `noughts-guest=Secret1; ${seal}`;
  assert.equal((await ask('POST', { Origin, Cookie })).headers['cache-control'], 'no-store');
  const drop = async (which) => (await ask('DELETE', { Origin, Cookie, 'Noughts-Token': which })).headers['set-cookie'];
  assert.equal(await drop('Another'), undefined);
  assert.equal((await drop('Secret1')).filter((cookie) => cookie.includes('Max-Age=0;')).length, 2);

  for (const method of ['POST', 'PUT', 'DELETE']) {
    for (const from of [{}, { Origin: 'null' }, { Origin: 'http://127.0.0.1:1' }]) {
      const { status, headers } = await ask(method, { ...from, Cookie, 'Noughts-Token': 'Secret1' });
      assert.deepEqual([status, headers['set-cookie']], [403, undefined]);
    }
  }
  assert.equal((await ask('PUT', { Origin, 'Noughts-Token': 'a; Path=/' })).status, 400);
});

test('a seat that was taken once needs its own player’s token for each rematch, after a restart too', async (t) => {
  const server = await Server.startFor(t);
  const [first, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => Client.person(server, name)));
  const { game_id } = await first.ok('game.create', { variant: 'classic', x: {}, o: { token: bo.token, once: true } });
  await first.ok('game.abort', { game_id });
  await server.kill();
  await server.start();
  const ada = await Client.resume(server, first);
  const refusal = async (fields) => {
    const { code, seat } = await ada.ask('game.rematch', fields);
    return [code, seat];
  };
  assert.deepEqual(await refusal({ game_id }), ['bad_credentials', 'o']);
  assert.deepEqual(await refusal({ game_id, o_token: cy.token }), ['bad_credentials', 'o']);
  await ada.ok('game.rematch', { game_id, o_token: bo.token });
  const { game } = await ada.next('game.started');
  assert.equal(game.players.o.name, 'Bo');
  await ada.ok('game.abort', { game_id: game.id });
  assert.deepEqual(await refusal({ game_id: game.id }), ['bad_credentials', 'o']);
});

test('a new recovery code needs the password, replaces the old one, and signs nobody out', async (t) => {
  const server = await Server.startFor(t);
  const ada = await Client.connect(server);
  const { recovery_code: old } = await ada.ok('auth.register', { name: 'Ada', password: PASSWORD });
  const phone = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
  assert.equal((await ada.ask('account.new_recovery_code', { password: 'not hers' })).code, 'bad_credentials');
  const { recovery_code } = await ada.ok('account.new_recovery_code', { password: PASSWORD });
  await phone.ok('game.list');
  const recovery = { name: 'Ada', new_password: PASSWORD };
  assert.equal((await phone.ask('auth.recover', { ...recovery, recovery_code: old })).code, 'bad_credentials');
  await phone.ok('auth.recover', { ...recovery, recovery_code });
});

/** Each way to replace Ada's password without knowing it. It resolves to the new one. */
const TAKING_BACK = {
  "an admin's reset": async (t, server) =>
    /password: (\S+)/.exec(await succeeds(t, 'admin', 'reset-password', 'Ada', '--data', server.data))[1],
  'a recovery': async (_, server, recovery_code) => {
    await Client.signedIn(server, 'auth.recover', { name: 'Ada', recovery_code, new_password: 'another-password-9' });
    return 'another-password-9';
  },
};

for (const [way, takeBack] of Object.entries(TAKING_BACK)) {
  test(`${way} ends the tokens of the account's bots, and lifts a guesser's block`, async (t) => {
    const server = await Server.startFor(t, { flags: [] });
    const ask = async (type, fields) => (await Client.connect(server)).ask(type, fields);
    const ada = await Client.connect(server);
    const { recovery_code, token } = await ada.ok('auth.register', { name: 'Ada', password: PASSWORD });
    const [marvin, robby] = [
      await ada.ok('bot.create', { name: 'Marvin' }),
      await ada.ok('bot.create', { name: 'Robby' }),
    ];
    await server.restart();
    const connected = await Client.resume(server, marvin);
    for (let guess = 0; guess < 30; guess++) await ask('auth.login', { name: 'Ada', password: 'a wrong guess' });
    assert.equal((await ask('auth.login', { name: 'Ada', password: PASSWORD })).code, 'rate_limited');
    await Client.resume(server, { token });

    const password = await takeBack(t, server, recovery_code);
    const owner = await Client.signedIn(server, 'auth.login', { name: 'Ada', password });
    assert.equal((await connected.ask('game.list')).code, 'not_signed_in');
    for (const bot of [marvin, robby])
      assert.equal((await ask('auth.resume', { token: bot.token })).code, 'bad_credentials');
    await Client.resume(server, await owner.ok('bot.replace_token', { name: 'Robby' }));
  });
}
