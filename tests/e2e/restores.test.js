// What was made or ended after a backup does not come back as something else.

import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD, seat } from '../support/client.js';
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

test('a restore brings back no sign-in that has ended and no used link, but a deleted guest', async (t) => {
  const { server, data, players } = await playedOn(t);
  const library = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
  const guest = await Client.signedIn(server);
  const { code } = await guest.ok('auth.link');
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', data, file);
  await library.ok('auth.logout');
  await Client.signedIn(server, 'auth.claim', { code });
  await succeeds(t, 'admin', 'delete', guest.user.name, '--yes', '--data', data);
  await server.kill();

  await succeeds(t, 'restore', '--data', data, '--replace', file);
  await server.start();
  const stranger = await Client.connect(server);
  assert.equal((await stranger.ask('auth.resume', { token: library.token })).code, 'bad_credentials');
  assert.equal((await stranger.ask('auth.claim', { code })).code, 'not_found');
  for (const kept of [...players, guest]) await Client.resume(server, kept);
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
