// `noughts engine` and `noughts bridge`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertPlayedOut,
  botOwner,
  Command,
  challengeMarvin,
  NOUGHTS,
  playOut,
  shell,
  User,
} from '../support/command.js';
import { root, Server, scratchDir } from '../support/server.js';

const MOODY = [process.execPath, join(root, 'tests/support/moody-engine.js')];

async function bridged(t, protocol, engine, flags = []) {
  const { ada, env } = await botOwner(await Server.startFor(t));
  const bridge = new Command(
    t,
    [NOUGHTS, 'bridge', protocol, '--no-queue', '--at-once', '9', ...flags, '--', ...engine],
    env,
  );
  return { ada, bridge };
}

test('the codingame engine keeps to the moves offered, and names the line of bad input', async (t) => {
  const user = new User(t);
  const engine = ['engine', 'codingame', '--ms', '5'];
  assert.match(await user.ok(engine, '-1 -1\r\n1\r\n0 8\r\n1 7 2 3 3 5 5\n'), /^0 8\n(3 3|5 5)\n$/);
  await user.refused(engine, /Line 2: expected the number of legal moves.*"many"/, '4 4\nmany\n');
  await user.refused(engine, /Line 3: 0 0 is not a legal move/, '4 4\n1\n0 0\n');
  await user.refused(engine, /input ended/, '4 4\n8\n3 3\n');
});

test('the piskvork engine answers bad commands with an error, and goes on', async (t) => {
  const four = [0, 1, 2, 3].flatMap((x) => [`${x},6,1`, `${2 * x},0,2`]);
  const dialogue = [
    ['BEGIN', /^ERROR Send START/],
    ['START 3', /^ERROR.*5 to 20/],
    ['INFO rule 1\rINFO rule 0\rrectstart 9,7', /^OK/],
    ['DANCE', /^UNKNOWN/],
    ['TURN 3,8', /^ERROR 3,8 is off the board/],
    ['TURN here', /^ERROR Expected x,y/],
    ['BOARD\n1,1,7\n2,2,1\nDONE', /^ERROR.*"1,1,7"/],
    ['BOARD\n1,1,1\nDONE', /^ERROR.*not my turn/],
    [`INFO timeout_turn 0\nBOARD\n${four.join('\n')}\nDONE`, /^4,6$/],
    ['TURN 8,3', /^ERROR The game is over/],
    ['TAKEBACK 4,6', /^OK/],
    ['RESTART', /^OK/],
    ['TURN 8,3', /^\d,\d$/],
    ['TURN 8,3', /^ERROR 8,3 is taken/],
    ['ABOUT', /^name="Noughts"/],
  ];
  const input = `${dialogue.map(([command]) => command).join('\n')}\nEND\nABOUT\n`;
  const answers = (await new User(t).ok(['engine', 'piskvork', '--ms', '5'], input)).trimEnd().split('\n');
  assert.equal(answers.length, dialogue.length);
  for (const [index, [, expected]] of dialogue.entries()) assert.match(answers[index], expected);
});

test('an engine that crashes, stalls or plays badly loses that game only, and its owner is told why', async (t) => {
  const { ada, bridge } = await bridged(t, 'codingame', MOODY, ['--stall', '5']);
  const from = (move) => challengeMarvin(ada, { variant: 'ultimate-count', moves: [move] });
  const sound = await from([4, 4]);
  for (const [move, complaint] of [
    [[0, 0], /exited with status 3 without answering/],
    [[0, 1], /was killed by SIGKILL/],
    [[0, 2], /gave no answer in 5 s/],
    [[1, 0], /answered "1 0", which is not a legal move/],
    [[1, 1], /answered "\?\[2Jhello" where "row col" was due/],
  ]) {
    assert.deepEqual(await playOut(ada, await from(move)), {
      winner: 'x',
      reason: 'resign',
      line: [],
      worth: 'nothing',
    });
    await bridge.says(complaint);
  }
  assertPlayedOut(await playOut(ada, sound));
});

test('a codingame engine is led through an opening, unless it ignores the legal moves', async (t) => {
  const terms = {
    variant: 'ultimate-count',
    moves: [
      [4, 4],
      [3, 3],
      [0, 0],
      [2, 2],
      [8, 8],
    ],
  };
  const ours = await bridged(t, 'codingame', [NOUGHTS, 'engine', 'codingame', '--ms', '2']);
  for (const side of ['x', 'o'])
    assertPlayedOut(await playOut(ours.ada, await challengeMarvin(ours.ada, { ...terms, side })));

  const stubborn = await bridged(t, 'codingame', ['yes', '5 5']);
  assert.equal((await playOut(stubborn.ada, await challengeMarvin(stubborn.ada, terms))).reason, 'resign');
  await stubborn.bridge.says(/ignores its list of legal moves/);
});

test('a piskvork engine is given an opening as a BOARD, column first, and then each TURN', async (t) => {
  const heard = join(scratchDir(), 'heard');
  const engine = `echo MESSAGE hello; tee ${shell(heard)} | ${shell(NOUGHTS, 'engine', 'piskvork', '--ms', '20')}`;
  const { ada } = await bridged(t, 'piskvork', ['sh', '-c', engine]);
  const own = await challengeMarvin(ada, {
    variant: 'gomoku',
    moves: [
      [1, 12],
      [7, 8],
      [13, 2],
    ],
  });
  const { winner, reason } = await playOut(ada, own);
  assert.deepEqual({ winner, reason }, { winner: 'o', reason: 'line' });
  const commands = readFileSync(heard, 'utf8')
    .split('\r\n')
    .filter((line) => !line.startsWith('INFO'));
  assert.deepEqual(commands.slice(0, 7), ['START 15', 'BOARD', '12,1,2', '8,7,1', '2,13,2', 'DONE', 'TURN 0,0']);

  await ada.ok('challenge.create', { variant: 'classic', to: 'Marvin', time: { quick_s: 5 } });
  assert.equal((await ada.next('challenge.ended')).reason, 'declined');
});

test('a codingame engine need not flush, and is not tempted to print in colour', async (t) => {
  const program = join(scratchDir(), 'engine');
  const source = `#include <stdio.h>
    int main(void) {
      for (int row, col, count; scanf("%d%d%d", &row, &col, &count) == 3; printf("%d %d\\n", row, col))
        while (count--) scanf("%d%d", &row, &col);
    }`;
  execFileSync('c++', ['-w', '-x', 'c', '-o', program, '-'], { input: source });
  for (const engine of [[program], MOODY]) {
    const { ada } = await bridged(t, 'codingame', engine);
    assertPlayedOut(await playOut(ada, await challengeMarvin(ada, { variant: 'ultimate-count', moves: [[4, 4]] })));
  }
});

test('a piskvork engine may suggest its moves, end lines with CR, and make long remarks', async (t) => {
  const engine = `let x = 0;
    const say = (line) => process.stdout.write(line + '\\r');
    readline.createInterface(process.stdin).on('line', (line) => {
      const [command, cell] = line.split(' ');
      if (command === 'START') say('DEBUG ' + '1,1 '.repeat(20000) + '\\rok - ready');
      if (command === 'BEGIN' || command === 'TURN') say('MESSAGE thinking\\rSuggest ' + x + ',9');
      if (command === 'PLAY' && cell === x++ + ',9') say(cell);
    });`;
  const { ada, bridge } = await bridged(t, 'piskvork', [process.execPath, '-e', engine]);
  const { line } = await playOut(ada, await challengeMarvin(ada, { variant: 'gomoku', side: 'o' }));
  assert.deepEqual(
    line,
    [0, 1, 2, 3, 4].map((col) => [9, col]),
  );
  await bridge.says(/MESSAGE thinking/);
});

test('a bridge that cannot work says so before it connects', async (t) => {
  const user = new User(t);
  await user.refused(['bridge', 'codingame', '--', './no-such-engine'], /no program "\.\/no-such-engine"/);
  await user.refused(['bridge', 'piskvork', '--variant', 'super', '--', 'cat'], /five in a row/);
  await user.refused(['bridge', 'uci', '--', 'cat'], /codingame or piskvork/);
});
