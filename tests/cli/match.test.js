// `noughts match`, with real bots as child processes.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { NOUGHTS, shell, User } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';

const RANDOM = shell(process.execPath, join(root, 'client/examples/bot.mjs'));
const HARD = shell(NOUGHTS, 'bot', '--ms', '5');

function start(t, ...args) {
  const temporary = scratchDir();
  return Object.assign(new User(t, null, { TMPDIR: temporary }).start(['match', ...args]), { temporary });
}

function descendants(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.flatMap((child) => [child, ...descendants(child)]);
}

/** A process whose parent has gone stays a zombie until init collects it. */
const isRunning = (pid) => existsSync(`/proc/${pid}/cmdline`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;

test('a match counts its games for the first bot, and gives the Elo difference', async (t) => {
  const match = await start(t, '--games', '40', '--variant', 'classic', '--opening-plies', '1', RANDOM, HARD).ended;
  assert.equal(match.status, 0, match.output);
  // No first move of classic loses, so perfect play never does.
  const [, draws, losses] = /40 games: 0 wins, (\d+) draws, (\d+) losses/.exec(match.stdout);
  assert.equal(Number(draws) + Number(losses), 40);
  assert.match(match.stdout, /Elo difference: -(\d+|infinity) .*\(95%: \S+ to -\d+\)/);
  assert.match(match.stderr, /20\/40 games/);
  assert.deepEqual(readdirSync(match.temporary), []);
});

test('each opening is played from both sides, and a seed repeats the openings', async (t) => {
  const openings = async (seed) => {
    const script = `import('${join(root, 'node_modules/ws/wrapper.mjs')}').then(({ WebSocket }) => {
      const emit = WebSocket.prototype.emit;
      WebSocket.prototype.emit = function (event, text) {
        const { type, game, you } = event === 'message' ? JSON.parse(text) : {};
        if (type === 'game.started') fs.appendFileSync(process.argv[1], you + ' ' + game.moves + '\\n');
        return emit.apply(this, arguments);
      };
      return import('${join(root, 'client/examples/bot.mjs')}');
    })`;
    const log = join(scratchDir(), 'games');
    const spy = shell(process.execPath, '-e', script, log);
    await start(t, '--games', '6', '--at-once', '1', '--opening-plies', '4', '--seed', seed, spy, RANDOM).ended;
    return readFileSync(log, 'utf8').trimEnd().split('\n');
  };
  const [games, again, others] = await Promise.all(['1', '1', '2'].map(openings));
  const distinct = [...new Set(games.map((game) => game.slice(2)))];
  assert.equal(distinct.length, 3);
  assert.deepEqual(
    games,
    distinct.flatMap((moves) => [`x ${moves}`, `o ${moves}`]),
  );
  assert.deepEqual(again, games);
  assert.notDeepEqual(others, games);
});

test('a bot that dies, never signs in or stalls is named, with its last output', async (t) => {
  const deaf = shell(NOUGHTS, 'bridge', 'codingame', '--variant', 'super', '--stall', '600', '--', 'sleep', '600');
  const faults = [
    [[HARD, 'echo out of cheese >&2; exit 7'], /out of cheese\n.*Bot B exited with status 7/],
    [['--stall', '1', 'sleep 600', HARD], /Bot A did not sign in within 1 s/],
    [['--stall', '6', HARD, deaf], /Bot B made no legal move for 6 s/],
    [['--games', '3', HARD, HARD], /even number/],
  ];
  await Promise.all(
    faults.map(async ([args, complaint]) => {
      const match = await start(t, ...args).ended;
      assert.match(match.stderr, complaint);
      assert.equal(match.status, 1);
      assert.deepEqual(readdirSync(match.temporary), []);
    }),
  );
});

test('a bot that resigns before its first move loses those games', async (t) => {
  const quitter = shell(NOUGHTS, 'bridge', 'codingame', '--variant', 'super', '--', 'true');
  const match = await start(t, '--games', '4', '--opening-plies', '0', HARD, quitter).ended;
  assert.equal(match.status, 0, match.output);
  assert.match(match.stdout, /4 games: 4 wins.*Bot B lost 4 by resigning/s);
});

test('Ctrl-C gives the result so far, and leaves no process or file', async (t) => {
  const match = start(t, '--games', '200', `(trap '' TERM; sleep 600) & ${RANDOM}`, RANDOM);
  await match.says(/20\/200 games/);
  const processes = descendants(match.pid);
  assert.ok(processes.filter(isRunning).length >= 4);
  await match.kill('SIGINT');
  assert.match(match.output, /\d+ games: \d+ wins.*Elo difference.*interrupted/s);
  // A killed process takes a moment to go.
  for (let look = 0; look < 500 && processes.some(isRunning); look++) await setTimeout(10);
  assert.deepEqual(processes.filter(isRunning), []);
  assert.deepEqual(readdirSync(match.temporary), []);
});
