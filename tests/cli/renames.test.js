// A player at the terminal whom an admin renames.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PASSWORD } from '../support/client.js';
import { User } from '../support/command.js';
import { succeeds } from '../support/operator.js';
import { Server } from '../support/server.js';

test('a rename is told once: by the next command, at a login, or during play', async (t) => {
  const server = await Server.startFor(t);
  const rename = (...names) => succeeds(t, 'admin', 'rename', ...names, '--data', server.data);
  const ada = await User.signedUp(t, server, 'Ada');
  const remarks = async (args, input) => (await ada.start(args).finish(input)).stderr;

  await rename('Ada', 'Bea');
  assert.match(await remarks(['games']), /changed your name from Ada to Bea/);
  assert.equal(await remarks(['games']), '');

  await rename('Bea', 'Cy');
  await ada.refused(['login', 'Bea'], /changed your name to "Cy"/, `${PASSWORD}\n`);
  assert.match(await remarks(['login', 'Cy'], `${PASSWORD}\n`), /from Bea to Cy/);

  await rename('Cy', 'Di');
  const playing = ada.start(['play']);
  await playing.says(/from Cy to Di/);
  await rename('Di', 'Eve');
  await playing.says(/to Eve/);
});
