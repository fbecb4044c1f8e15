// The commands for teachers and classes, and what a restore does to them.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { eventually } from '../support/cluster.js';
import { fails, succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

/** A server on which Elena teaches 5A and 5B, each with two pupils. */
async function school(t) {
  const server = await Server.startFor(t);
  const admin = (...args) => succeeds(t, 'admin', ...args, '--data', server.data);
  const teacher = await Client.person(server, 'Elena');
  await admin('appoint', 'Elena');
  const classes = [];
  for (const name of ['5A', '5B']) {
    const { class_id } = await teacher.ok('class.create', { name });
    const { pupils } = await teacher.ok('class.add', {
      class_id,
      pupils: [{ real_name: 'Maya' }, { real_name: 'Jo' }],
    });
    classes.push({ class_id, pupils });
  }
  return { server, admin, teacher, classes };
}

test('commands appoint and dismiss a teacher, and hand over or delete what is left', async (t) => {
  const { server, admin, classes } = await school(t);
  const omar = await Client.person(server, 'Omar');
  await admin('appoint', 'Omar');
  await fails(t, /has a teacher/, 'admin', 'hand-over', classes[0].class_id, 'Omar', '--data', server.data);
  await server.kill();
  await admin('dismiss', 'Elena');
  assert.match(await admin('classes'), /5A +2 +no teacher: real names are kept until \d{4}/);
  await admin('hand-over', classes[0].class_id, 'Omar');
  await admin('delete-class', classes[1].class_id, '--yes');
  assert.match(await admin('classes'), /^Class .*\n\d+ +5A +2 +Omar *\n$/);
  assert.match(await admin('players', '--only', 'teachers'), /^Name .*\nOmar .* teacher\n$/);
  assert.deepEqual((await admin('log')).match(/(?<=\(command\) +)\w+/g).slice(0, 3), [
    'delete_class',
    'hand_over',
    'dismiss',
  ]);
  await server.start();
  const { pupils } = await (await Client.resume(server, omar)).ok('class.get', { class_id: classes[0].class_id });
  assert.equal(pupils[0].real_name, 'Maya');
});

test('a restore brings back no lost card, dismissed teacher or deleted class, and undoes no release', async (t) => {
  const { server, admin, teacher, classes } = await school(t);
  const [{ class_id, pupils }, deleted] = classes;
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', server.data, file);
  const renewed = await teacher.ok('class.new_cards', { class_id, names: [pupils[0].name] });
  const { name, password } = await teacher.ok('class.release', { class_id, name: pupils[1].name });
  await teacher.ok('class.remove', { class_id: deleted.class_id, names: [deleted.pupils[0].name] });
  await teacher.ok('class.delete', { class_id: deleted.class_id });
  await admin('dismiss', 'Elena');
  await server.kill();

  await succeeds(t, 'restore', '--data', server.data, '--replace', file);
  await server.start();
  const visitor = await Client.connect(server);
  for (const { card } of [...pupils, ...deleted.pupils]) {
    assert.equal((await visitor.ask('auth.card', { card })).code, 'bad_credentials');
  }
  await visitor.ok('auth.card', { card: renewed.pupils[0].card });
  assert.equal((await visitor.ok('auth.login', { name, password })).managed, undefined);
  assert.deepEqual((await (await Client.resume(server, teacher)).ok('class.list')).classes, []);
});

test('a restore after the end of a year deletes a full class again, and no pupil who had moved on', async (t) => {
  const { server, teacher, classes } = await school(t);
  const [left, full] = classes;
  const more = Array.from({ length: 28 }, (_, number) => ({ real_name: `Pupil ${number}` }));
  await teacher.ok('class.add', { class_id: full.class_id, pupils: more });
  const file = join(scratchDir(), 'copy.db');
  await succeeds(t, 'backup', '--data', server.data, file);
  const [moved, gone] = left.pupils;
  const next = await teacher.ok('class.create', { name: '6A' });
  await teacher.ok('class.move', { class_id: left.class_id, names: [moved.name], to: next.class_id });
  for (const { class_id } of classes) await teacher.ok('class.delete', { class_id });
  await eventually(async () => /^(.*\n){3}$/.test(await succeeds(t, 'admin', 'players', '--data', server.data)));
  await server.kill();

  await succeeds(t, 'restore', '--data', server.data, '--replace', file);
  await server.start();
  const visitor = await Client.connect(server);
  for (const { card } of [gone, ...full.pupils]) {
    assert.equal((await visitor.ask('auth.card', { card })).code, 'bad_credentials');
  }
  await visitor.ok('auth.card', { card: moved.card });
  const back = await (await Client.resume(server, teacher)).ok('class.list');
  assert.deepEqual(
    back.classes.map(({ name, pupil_count }) => [name, pupil_count]),
    [['5A', 1]],
  );
});
