// The terminal, matches, the load test and the bridge on grids with gravity, and with a shorter first turn.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { NOUGHTS, shell, User } from '../support/command.js';
import { root, Server } from '../support/server.js';

const example = (name) => join(root, 'client/examples', name);
const OURS = shell(NOUGHTS, 'bot', '--ms', '1');

test('in drop a column is a move', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const output = await user.ok(['play', '--local', 'Ada', 'Bo', '--variant', 'drop'], 'a\nb1\n2\na\nb\na\nb\na\n');
  assert.match(output, /Ada played a6.*cannot float at b1.*Bo played b6.*Ada wins with a line/s);
});

test('in connect6 the prompt counts the marks that are left', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const output = await user.ok(['play', '--local', 'Ada', 'Bo', '--variant', 'connect6'], 'a1\nb1\nc1\n');
  const prompts = ['Ada (X), 1 mark', 'Bo (O), 2 marks', 'Bo (O), 1 mark', 'Ada (X), 2 marks'];
  assert.deepEqual(output.match(/^.*(?= left:$)/gm), prompts);
  assert.match(output, / X \[O\]\[O\]/);
});

for (const variant of ['drop', 'connect6']) {
  test(`our bot and the examples play a match of ${variant} from openings`, async (t) => {
    const python = shell(process.env.PYTHON ?? '/usr/bin/python3', example('bot.py'));
    for (const rival of [python, shell(process.execPath, example('bot.mjs'))]) {
      const output = await new User(t).ok(['match', '--games', '2', '--variant', variant, OURS, rival]);
      assert.match(output, /2 games: \d wins/);
      assert.doesNotMatch(output, /lost \d by/);
    }
  });

  test(`the load test plays ${variant}`, async (t) => {
    const flags = ['--variant', variant, '--players', '2', '--think', '0', '--warm-up', '0', '--seconds', '2'];
    const report = JSON.parse(await new User(t).ok(['bench', '--json', ...flags]));
    assert.ok(report.moves > 3);
    assert.deepEqual(report.errors, {});
  });

  test(`a bridge says why it cannot play ${variant}`, async (t) => {
    for (const protocol of ['codingame', 'piskvork']) {
      await new User(t).refused(['bridge', protocol, '--variant', variant, '--', 'cat'], /protocol is only for/);
    }
  });
}
