// A class's life from its first pupil to its deletion, with everything that anyone but its teacher is told written down.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { get } from '../support/http.js';
import { succeeds } from '../support/operator.js';
import { Server } from '../support/server.js';

const REAL_NAMES = /Quintanilla|Vandersloot|Wolstenholme|Zubizarreta|Featherstonhaugh/i;
const ARENA = {
  name: 'Cup',
  format: 'arena',
  minutes: 30,
  variant: 'classic',
  time: { initial_s: 600, increment_s: 0 },
};

test('no real name reaches anyone but the teachers of its class', { timeout: 120_000 }, async (t) => {
  const server = await Server.startFor(t, { flags: ['--no-rate-limits', '--log-level', 'debug'] });
  const code = await server.setupCode();
  const admin = await Client.signedIn(server, 'auth.register', { name: 'Ada', password: PASSWORD, code });
  const [teacher, otherTeacher, outsider, joiner] = await Promise.all(
    ['Elena', 'Omar', 'Otto', 'Jules'].map((name) => Client.person(server, name)),
  );
  for (const name of ['Elena', 'Omar']) await admin.ok('admin.appoint', { name, teacher: true });
  await otherTeacher.ok('class.create', { name: '4C' });
  const { class_id } = await teacher.ok('class.create', { name: '5A' });
  const teach = (type, fields) => teacher.ok(type, { class_id, ...fields });
  const others = [admin, otherTeacher, outsider, joiner, await Client.connect(server)];
  for (const each of others) await each.ok('lobby.watch');

  const { pupils } = await teach('class.add', {
    pupils: [
      { real_name: 'Alejandra Quintanilla', given_name: 'Alejandra' },
      { real_name: 'Kees Vandersloot' },
      { real_name: 'Perpetua Wolstenholme' },
    ],
  });
  const children = await Promise.all(pupils.map(({ card }) => Client.signedIn(server, 'auth.card', { card })));
  const [pupil, classmate] = children;
  const names = pupils.map(({ name }) => name);
  others.push(...children);
  await joiner.ok('class.join', { code: (await teach('class.edit', { joining: 'on' })).class.join_code });
  await teach('class.edit_pupil', { name: 'Jules', real_name: 'Julius Zubizarreta' });
  for (const each of [joiner, ...children]) await each.ok('class.watch', { class_id });

  const cup = { code: (await teach('tournament.create', ARENA)).code };
  for (const each of [pupil, classmate]) await each.ok('tournament.join', cup);
  await teacher.ok('tournament.start', cup);
  await pupil.ok('game.resign', { game_id: (await pupil.next('game.started')).game.id });
  await teacher.ok('tournament.end', cup);
  const game_id = await seat(pupil, classmate, { rated: true });
  await play([pupil, classmate], game_id, X_WINS);
  const invitation = await pupil.ok('challenge.create', { variant: 'classic' });

  const user = `/api/users/${encodeURIComponent(names[0])}`;
  const paths = [
    ...['', '/games.jsonl', '/tournaments'].map((part) => user + part),
    ...['', '.csv', '/games', '/games.jsonl'].map((part) => `/api/tournaments/${cup.code}${part}`),
    '/api/admin/players.csv',
    '/api/admin/games.csv',
    `/api/games/${game_id}`,
    `/game/${game_id}`,
    `/join/${invitation.code}`,
    '/metrics',
  ];
  const requests = [
    ...['class.get', 'class.progress', 'class.tournaments'].map((type) => [type, { class_id }]),
    ['class.new_cards', { class_id, names }],
    ['leaderboard.get', { board: 'points', class_id }],
    ['leaderboard.get', { board: 'points' }],
    ...['class.list', 'account.export', 'friend.list'].map((type) => [type]),
    ...['players', 'games', 'running', 'classes', 'log'].map((list) => [`admin.${list}`]),
  ];
  const told = [];
  async function everyoneLooks() {
    for (const client of others) {
      const headers = client.token ? { Authorization: `Bearer ${client.token}` } : {};
      for (const [type, fields] of requests) await client.ask(type, fields);
      for (const path of paths) told.push(JSON.stringify(await get(server.url + path, { headers })));
    }
    for (const what of ['players', 'games']) told.push(await succeeds(t, 'export', what, '--data', server.data));
  }

  await everyoneLooks();
  assert.match(JSON.stringify(await teach('class.progress')), /Zubizarreta/);

  // The teacher's errors may be shown on a projector.
  for (const [type, fields] of [
    ['class.add', { pupils: [{ real_name: 'Ann Featherstonhaugh', name: 'Otto' }] }],
    ['class.add', { pupils: [{ real_name: 'Featherstonhaugh '.repeat(10) }] }],
    ['class.add', { pupils: [{ real_name: ['Featherstonhaugh'] }] }],
    ['class.new_cards', { names: ['Jules'] }],
  ]) {
    const answer = await teacher.ask(type, { class_id, ...fields });
    assert.equal(answer.type, 'error');
    told.push(answer.message);
  }

  await teach('class.edit', { sheltered: false });
  await teach('class.edit_pupil', { name: names[0], real_name: 'Sandra Quintanilla' });
  await teach('class.move', { names: [names[1]], to: (await teacher.ok('class.create', { name: '5B' })).class_id });
  await admin.ok('admin.rename', { name: names[2], new_name: 'Renamed' });
  await everyoneLooks();

  await teach('class.archive_pupil', { names: ['Renamed'], archived: true });
  await teach('class.new_cards', { names: [names[0]] });
  await teach('class.release', { name: names[0] });
  await teach('class.remove', { names: ['Renamed'] });
  await teach('class.delete');
  await admin.ok('admin.appoint', { name: 'Elena', teacher: false });
  await everyoneLooks();
  await server.kill('SIGTERM');

  assert.match(server.log, /class deleted/);
  assert.ok(told.some((text) => text.includes(names[0])));
  const events = teacher.heard.filter(({ type }) => type !== 'ok');
  for (const text of [
    ...told,
    server.log,
    ...[...events, ...others.flatMap(({ heard }) => heard)].map((each) => JSON.stringify(each)),
  ]) {
    assert.doesNotMatch(text, REAL_NAMES);
  }
});
