// What the admin page asks of a real server: settings beside flags, tables, and a backup.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD, play, wonOnADevice, X_WINS } from '../support/client.js';
import { eventually } from '../support/cluster.js';
import { shell } from '../support/command.js';
import { pad } from '../support/database.js';
import { get } from '../support/http.js';
import { playedOn, succeeds, until } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

const BOUNDED = { timeout: 120_000 };

async function runByAda(t, options) {
  const played = await playedOn(t, options);
  const [ada] = played.players;
  await ada.ok('admin.claim', { code: await played.server.setupCode() });
  return { ...played, ada };
}

/** The last answer about a new backup: that it is ready, or why it is not. */
async function backupFor(admin) {
  const { ticket } = await admin.ok('admin.backup', { password: PASSWORD });
  return eventually(
    async () => {
      const state = await admin.ask('admin.backup_state', { ticket });
      return state.bytes !== null && state;
    },
    () => 'the backup was never made',
  );
}

const copiesIn = (data) => fs.readdirSync(data).filter((name) => name.includes('download'));

/** Those that the server holds open, whether or not they still have a name. */
function openCopiesOf({ pid }) {
  const targetOf = (descriptor) => {
    try {
      return fs.readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      return 'closed meanwhile';
    }
  };
  return fs.readdirSync(`/proc/${pid}/fd`).filter((each) => targetOf(each).includes('noughts-download'));
}

test('a change of settings shows at once, and outlasts a crash and a restore', BOUNDED, async (t) => {
  const { server, data, ada, won } = await runByAda(t);
  const earlier = join(scratchDir(), 'earlier.db');
  await succeeds(t, 'backup', '--data', data, earlier);
  const visitor = await Client.connect(server);
  await ada.ok('admin.configure', { name: 'Q&A <Club>', private: true });
  const { server: told } = await visitor.next('server.changed');
  assert.deepEqual([told.name, told.private, told.guests, told.registration], ['Q&A <Club>', true, false, 'closed']);

  async function assertInEffect() {
    const later = await Client.connect(server);
    assert.deepEqual((await later.next('hello')).server, told);
    const page = (await get(`${server.url}/game/${won}`)).text;
    assert.match(page, /<title>Q&#38;A &#60;Club&#62;<\/title>/);
    assert.doesNotMatch(page, /Ada/);
    assert.equal(JSON.parse((await get(`${server.url}/manifest.webmanifest`)).text).name, 'Q&A <Club>');
    assert.equal((await get(`${server.url}/api/users/Ada`)).status, 401);
  }
  await assertInEffect();
  await server.restart();
  await assertInEffect();
  await server.kill();
  assert.match(await succeeds(t, 'restore', '--data', data, '--replace', earlier), /settings of the admin page/);
  await server.start();
  await assertInEffect();
});

test('a flag, a variable or a config line fixes a setting and what it implies', BOUNDED, async (t) => {
  const { server, ada } = await runByAda(t);
  await ada.ok('admin.configure', { name: 'Club', guests: true, invitation_code: 'otter' });
  const config = join(scratchDir(), 'noughts.conf');
  fs.writeFileSync(config, '# School\nname = School\n');
  const free = { name: null, private: null, guests: null, registration: null };
  for (const [options, values, fixed] of [
    [
      { flags: ['--private'] },
      ['Club', true, false, 'closed', null],
      { private: '--private', guests: '--private', registration: '--private' },
    ],
    [
      { flags: ['--config', config], env: { NOUGHTS_PRIVATE: 'off', NOUGHTS_INVITATION_CODE: 'beaver' } },
      ['School', false, true, 'code', null],
      { name: `${config}, line 2: name`, private: 'NOUGHTS_PRIVATE', registration: 'NOUGHTS_INVITATION_CODE' },
    ],
    [{}, ['Club', false, true, 'code', 'otter'], {}],
  ]) {
    await server.onceWith(options, async (other) => {
      const admin = await Client.resume(other, ada);
      const now = await admin.ok('admin.settings');
      assert.deepEqual([now.name, now.private, now.guests, now.registration, now.invitation_code], values);
      assert.deepEqual(now.fixed, { ...free, ...fixed });
      for (const [key, source] of Object.entries(fixed)) {
        const { message } = await admin.ask('admin.configure', { [key]: now[key] });
        assert.ok(message.includes(source), message);
      }
    });
  }
});

test('the downloaded tables are the files that export writes', BOUNDED, async (t) => {
  const { server, data, ada } = await runByAda(t);
  await ada.ok('game.upload', wonOnADevice(ada));
  // More than a page.
  for (let count = 0; count < 205; count++) await (await Client.signedIn(server)).close();
  const headers = { Authorization: `Bearer ${ada.token}` };
  const linesOf = {};
  for (const [table, query, ...flags] of [
    ['players', '?semicolons=true', '--semicolons'],
    ['games', ''],
  ]) {
    const file = join(scratchDir(), 'table.csv');
    await succeeds(t, 'export', table, '--data', data, file, ...flags);
    const { text } = await get(`${server.url}/api/admin/${table}.csv${query}`, { headers });
    assert.equal(text, fs.readFileSync(file, 'utf8'));
    linesOf[table] = text.trimEnd().split('\r\n');
  }
  assert.equal(linesOf.players.filter((line) => line.includes(';guest;')).length, 205);
  assert.deepEqual(
    linesOf.games.map((line) => line.split(',').at(-1)),
    ['from_device', 'yes', 'no'],
  );
});

test('a backup is downloaded once under a path prefix, and restore takes it', BOUNDED, async (t) => {
  const flags = ['--no-rate-limits', '--path-prefix', '/club'];
  const { server, data, ada, players, running } = await runByAda(t, { flags });
  const { ticket, bytes } = await backupFor(ada);
  const link = `${server.url}/club/api/admin/backups/${ticket}`;
  assert.equal((await get(link, { method: 'HEAD' })).status, 405);
  const download = await get(link);
  assert.equal(download.bytes.length, bytes);
  assert.equal(download.headers['cache-control'], 'no-store');
  assert.match(download.headers['content-disposition'], /^attachment; filename="noughts-[\dTZ-]+\.db"$/);
  assert.equal((await get(link)).status, 404);
  assert.deepEqual(copiesIn(data), []);
  assert.ok(!server.log.includes(ticket));

  const [file, fresh] = [join(scratchDir(), 'downloaded.db'), join(scratchDir(), 'data')];
  fs.writeFileSync(file, download.bytes);
  assert.match(await succeeds(t, 'restore', '--data', fresh, file), /Restored 2 accounts and 2 games/);
  const restored = await Server.startFor(t, { data: fresh });
  const again = await Promise.all(players.map((each) => Client.resume(restored, each)));
  await play(again, running, X_WINS.slice(2), 2);
  assert.equal((await again[0].ok('user.get')).stats.wins, 2);
});

test('a stalled download holds up only the next backup, and a dropped one leaves nothing', BOUNDED, async (t) => {
  const { server, data, players, running } = await runByAda(t);
  await server.kill('SIGTERM');
  pad(server, 40);
  await server.start();
  const again = await Promise.all(players.map((each) => Client.resume(server, each)));
  const [ada] = again;
  const replaced = await backupFor(ada);
  const { ticket } = await backupFor(ada);
  assert.equal((await get(`${server.url}/api/admin/backups/${replaced.ticket}`)).status, 404);

  const [unread] = await once(http.get(`${server.url}/api/admin/backups/${ticket}`, { agent: false }), 'response');
  await play(again, running, X_WINS.slice(2), 2);
  assert.equal((await ada.ask('admin.backup', { password: PASSWORD })).code, 'too_many');
  assert.equal(openCopiesOf(server).length, 1);
  unread.destroy();
  await until(() => openCopiesOf(server).length === 0);
  assert.deepEqual(copiesIn(data), []);
  await ada.ok('admin.backup', { password: PASSWORD });
});

test('a backup for which the disk has no room says so, and play goes on', BOUNDED, async (t) => {
  const data = scratchDir();
  const mount = shell('mount', '-t', 'tmpfs', '-o', 'size=32m', 'none', data);
  const under = ['unshare', '--map-root-user', '--mount', 'sh', '-c', `${mount} && exec "$@"`, 'sh'];
  const { server, ada, players, running } = await runByAda(t, { data, under });
  assert.match((await backupFor(ada)).message, /^The backup could not be made: there is no room .* needs 33 MiB free/);
  assert.deepEqual(copiesIn(`/proc/${server.pid}/root${data}`), []);
  await play(players, running, X_WINS.slice(2), 2);
});
