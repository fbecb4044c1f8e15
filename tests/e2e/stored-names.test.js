// Accounts keep their names and sign-ins when the rules for names, or Unicode's data, change.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { succeeds } from '../support/operator.js';
import { root, Server } from '../support/server.js';

const signUp = async (server, name) =>
  (await (await Client.connect(server)).ask('auth.register', { name, password: PASSWORD })).code;

test('released accounts that are now alike, reserved or profane keep their names, and no more are made', async (t) => {
  const names = ['Paola', 'P\u0430ola', 'GUEST L\u0399O\u039d 3', 'Wetback'];
  const server = new Server();
  t.after(() => server.kill());
  server.sql(`.read "${join(root, 'tests/e2e/released/format-8.sql')}"`);
  for (const name of names) {
    server.sql(`INSERT INTO accounts (kind, name, name_key, password_hash, created_at, used_at, deleted)
                SELECT kind, '${name}', '${name.toLowerCase()}', password_hash, created_at, used_at, 0
                FROM accounts WHERE name = 'Ada'`);
  }
  await server.start();
  assert.equal(await signUp(server, 'Pa\u043ela'), 'name_taken');
  const { code } = await (await Client.signedIn(server)).ok('tournament.create', {
    name: 'Cup',
    format: 'round-robin',
    variant: 'classic',
    time: { quick_s: 60 },
  });
  const players = [];
  for (const name of names) {
    players.push(await Client.signedIn(server, 'auth.login', { name, password: PASSWORD }));
    await players.at(-1).ok('tournament.join', { code });
  }
  await server.restart();
  for (const [index, { token }] of players.entries()) {
    const again = await Client.signedIn(server, 'auth.resume', { token });
    assert.equal(again.user.name, names[index]);
    const { standings } = (await again.ok('tournament.get', { code })).tournament;
    assert.deepEqual(standings.map(({ name }) => name).sort(), [...names].sort());
  }
  await succeeds(t, 'admin', 'rename', 'Paola', 'PAOLA', '--data', server.data);
  await succeeds(t, 'check', '--data', server.data);
});

test('looks from another release of ICU are made anew', async (t) => {
  const server = await Server.startFor(t);
  await signUp(server, 'Paola');
  await server.kill();
  server.sql("UPDATE name_looks SET look = 'other'; UPDATE server SET looks_edition = 'recipe 1, ICU 1.0'");
  await server.start();
  assert.equal(await signUp(server, 'P\u0430ola'), 'name_taken');
});
