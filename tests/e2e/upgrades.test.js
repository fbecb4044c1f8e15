// The data of each release opens whole, and gives the answers that it gave then.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { succeeds } from '../support/operator.js';
import { root, Server } from '../support/server.js';

const folder = join(root, 'tests/e2e/released');

/** `value` without the fields that `earlier` lacks, as later releases may add some. */
function trimmedTo(value, earlier) {
  if (Array.isArray(value)) return value.map((each, index) => trimmedTo(each, earlier?.[index]));
  if (value?.constructor !== Object || earlier?.constructor !== Object) return value;
  return Object.fromEntries(Object.keys(earlier).map((key) => [key, trimmedTo(value[key], earlier[key])]));
}

for (const file of readdirSync(folder).filter((name) => name.endsWith('.sql'))) {
  test(`${file} opens, answers as it did, plays on, and passes check`, async (t) => {
    const server = new Server();
    t.after(() => server.kill());
    server.sql(`.read "${join(folder, file)}"`);
    await server.start();
    const ada = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
    for (const line of readFileSync(join(folder, file.replace('.sql', '.jsonl')), 'utf8')
      .trim()
      .split('\n')) {
      const { type, fields, answer } = JSON.parse(line);
      assert.deepEqual(trimmedTo(await ada.ok(type, fields), answer), answer);
    }
    assert.ok(ada.games.length > 0);
    for (const { game } of ada.games) {
      await ada.ok('game.move', { game_id: game.id, ply: game.position.ply, move: game.position.legal[0] });
    }
    assert.equal((await ada.next('game.over')).result.winner, 'x');
    await succeeds(t, 'check', '--data', server.data);
  });
}

test("stored bans hold after an upgrade, and a bot's own outlasts its owner's", async (t) => {
  const server = new Server();
  t.after(() => server.kill());
  server.sql(`.read "${join(folder, 'format-8.sql')}"`);
  server.sql(`
    INSERT INTO accounts (id, kind, name, name_key, created_at, used_at, deleted, owner, banned) VALUES
      (901, 'person', 'Owner', 'owner', 0, 0, 0, NULL, 1),
      (902, 'bot', 'Rude', 'rude', 0, 0, 0, 901, 1),
      (903, 'bot', 'Kind', 'kind', 0, 0, 0, 901, 1);
    INSERT INTO acts (at, kind, player) VALUES (0, 'ban', 902), (0, 'ban', 903), (0, 'unban', 903), (0, 'ban', 901);`);
  await server.start();
  const admin = (...args) => succeeds(t, 'admin', ...args, '--data', server.data);
  const banned = async () => (await admin('players', '--only', 'banned')).match(/^(Owner|Rude|Kind)/gm);
  assert.deepEqual(await banned(), ['Kind', 'Owner', 'Rude']);
  await admin('unban', 'Owner');
  assert.deepEqual(await banned(), ['Rude']);
});
