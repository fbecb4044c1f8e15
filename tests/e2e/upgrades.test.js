// The data of each release opens whole, and gives the answers that it gave then.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { succeeds } from '../support/operator.js';
import { root, Server } from '../support/server.js';
import { selfPlay } from '../wasm/games.js';
import { Instance } from '../wasm/instance.js';

const folder = join(root, 'tests/e2e/released');

/** `value` without the fields that `earlier` lacks, as later releases may add some. */
function trimmedTo(value, earlier) {
  if (Array.isArray(value)) return value.map((each, index) => trimmedTo(each, earlier?.[index]));
  if (value?.constructor !== Object || earlier?.constructor !== Object) return value;
  return Object.fromEntries(Object.keys(earlier).map((key) => [key, trimmedTo(value[key], earlier[key])]));
}

/** The requests that were made of a release, with its answers. */
function recorded(file) {
  const lines = readFileSync(join(folder, file.replace('.sql', '.jsonl')), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

for (const file of readdirSync(folder).filter((name) => name.endsWith('.sql'))) {
  test(`${file} opens, answers as it did, plays on, and passes check`, async (t) => {
    const server = new Server();
    t.after(() => server.kill());
    server.sql(`.read "${join(folder, file)}"`);
    await server.start();
    const ada = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
    for (const { type, fields, answer } of recorded(file)) {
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

for (const file of ['format-4.sql', 'format-6.sql', 'format-8.sql']) {
  test(`the oldest games in ${file} keep their rematches and the times of their moves`, async (t) => {
    const server = new Server();
    t.after(() => server.kill());
    server.sql(`.read "${join(folder, file)}"`);
    // Games 1, 2 and 101 are as format 3 stored them. Formats 4 to 7 stored a link at both ends, as from 101 to 102.
    server.sql(`
      INSERT INTO games (number, variant, rated, scored, x_account, o_account, series_x, series_o, series_draws, x_ms,
                         o_ms, begun, moves, winner, reason, started_at, ended_at, moved_at, previous, swapped, rematch)
      VALUES (101, 'classic', 0, 1, 2, 1, 0, 1, 0, 0, 0, 1, x'00000101', 'x', 'resign', 60, 120, NULL, NULL, 0, 102),
             (102, 'classic', 0, 1, 1, 2, 1, 1, 0, 0, 0, 1, x'00000101', 'o', 'resign', 180, 300, 240, 101, 1, NULL);
      UPDATE games SET rematch = 101 WHERE number = 1;
      UPDATE games SET moved_at = NULL WHERE number IN (1, 2);
      UPDATE journal SET moved_at = 0 WHERE game IN (1, 2);`);
    await server.start();
    const ada = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
    const get = async (game_id) => (await ada.ok('game.get', { game_id })).game;

    const [finished, unfinished] = recorded(file)
      .filter(({ type }) => type === 'game.get')
      .map(({ answer }) => answer.game);
    for (const shown of [finished, unfinished]) assert.equal((await get(shown.id)).moved_at, shown.moved_at);
    const second = await get((await get(finished.id)).rematch_id);
    const third = await get(second.rematch_id);
    assert.equal(second.moved_at, '1970-01-01T00:02:00Z');
    assert.equal(third.moved_at, '1970-01-01T00:04:00Z');
    assert.equal(third.rematch_id, null);

    // Ada, who is X in the third game, won only the first.
    assert.deepEqual(third.series, { x: 1, o: 2, draws: 0 });
    const { rounds } = await ada.ok('game.series', { game_id: third.id });
    assert.deepEqual(
      rounds.map(({ winner }) => winner),
      ['x', 'o', 'o'],
    );
    await succeeds(t, 'check', '--data', server.data);
  });
}

for (const [file, ahead] of [
  ['format-8.sql', 0],
  ['format-17.sql', 2],
]) {
  test(`the progress in ${file} is kept on the ladder of super`, async (t) => {
    const server = new Server();
    t.after(() => server.kill());
    server.sql(`.read "${join(folder, file)}"`);
    server.sql(`UPDATE standings SET ladder = 3 ${ahead ? `, ladder_ahead = ${ahead}` : ''} WHERE account = 1`);
    await server.start();
    const ada = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
    assert.deepEqual((await ada.ok('user.get')).ladders, { super: 3 });
    assert.equal((await ada.ok('ladder.get')).climbed, 3);

    // Winning the open step also counts the steps that uploads had beaten ahead of it.
    const { account_key: owner } = await ada.ok('auth.resume', { token: ada.token });
    const { variant, moves, result } = selfPlay(new Instance(), 'super', { levels: ['hard', 'easy'], nodes: 200 });
    const won = { variant, moves, result: { winner: 'x', reason: result.reason }, age_s: 0, duration_s: 0 };
    await ada.ok('game.upload', { key: 'a-win-on-the-ladder', owner, ...won, x: {}, o: { computer: 'ladder-4' } });
    assert.equal((await ada.ok('ladder.get')).climbed, 4 + ahead);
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
