// `noughts match`, with real bots as child processes.

import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { NOUGHTS, shell, User } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';

const RANDOM = shell(process.execPath, join(root, 'client/examples/bot.mjs'));
const HARD = shell(NOUGHTS, 'bot', '--ms', '5');
const faulty = (fault) => shell(process.execPath, join(root, 'tests/support/faulty-bot.js'), fault);
const FROM_THE_START = ['--variant', 'classic', '--opening-plies', '0', '--at-once', '1'];

const gamesIn = (file) => readFileSync(file, 'utf8').trimEnd().split('\n').map(JSON.parse);

function start(t, ...args) {
  const temporary = scratchDir();
  return Object.assign(new User(t, null, { TMPDIR: temporary }).start(['match', ...args]), { temporary });
}

function descendants(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.flatMap((child) => [child, ...descendants(child)]);
}

/** Plays a match to a good end, and gives it with its `games`. */
async function play(t, ...args) {
  const out = join(scratchDir(), 'games.jsonl');
  const match = await start(t, '--out', out, ...args).ended;
  assert.equal(match.status, 0, match.output);
  return Object.assign(match, { out, games: gamesIn(out) });
}

/** A process whose parent has gone stays a zombie until init collects it. */
const isRunning = (pid) => existsSync(`/proc/${pid}/cmdline`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;

test('a match counts its games for the first bot, and gives the Elo difference', async (t) => {
  const match = await start(t, '--games', '40', '--variant', 'classic', '--opening-plies', '1', RANDOM, HARD).ended;
  assert.equal(match.status, 0, match.output);
  // No first move of classic loses, so perfect play never does.
  const [, draws, losses] = /40 games: 0 wins, (\d+) draws, (\d+) losses/.exec(match.stdout);
  assert.equal(Number(draws) + Number(losses), 40);
  assert.match(match.stdout, /Elo difference: -\d+ .*\(95%: \S+ to -\d+\)/);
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

test('a crash, a stall or an illegal move loses that game with its cause, and the bot plays on', async (t) => {
  const faults = [
    ['throw', [], 'crashing', 'abandoned', /^It exited with status 1\. It printed: Error: out of \?\[2Jcheese$/],
    ['taken', [], 'an illegal move', 'resign', /^As X it sent \[0,1\] for move 3, after a1 b1\. That cell is taken/],
    ['nothing', [], 'an illegal move', 'resign', /^As X it sent null for move 3/],
    ['hang', ['--stall', '5'], 'stalling', 'timeout', /^It did not make move 3 within 5 s/],
    ['hang', ['--time', '2/move'], 'timeout', 'timeout', /^Its time \(2000ms\/move\) ran out at move 3/],
  ];
  for (const [fault, flags, words, reason, cause] of faults) {
    const match = await play(t, '--games', '2', ...FROM_THE_START, ...flags, faulty(fault), faulty('none'));
    const [lost, next] = match.games;
    assert.deepEqual([lost.result, lost.moves.length], [{ winner: 'o', reason, line: [] }, 2]);
    assert.match(lost.cause, cause);
    assert.deepEqual([next.result.reason, next.cause], ['line', undefined]);
    assert.ok(match.stdout.includes(`game 1 (${lost.id}) against Bot B. ${lost.cause}`), match.stdout);
    const [, log] = new RegExp(`Bot A lost 1 by ${words}\\. Its log is (.*)`).exec(match.stdout);
    const logged = readFileSync(log, 'utf8');
    assert.equal(logged.match(/^\[match\] Started/gm).length, 2);
    assert.ok(!(match.output + logged).includes('\x1b'));
    if (fault === 'throw') assert.match(logged, /^ +at .*faulty-bot/m);
    if (fault === 'taken') assert.match(match.stderr, /1 +X +\[O\] +\./);
  }
});

test('a crash costs one game, and the others that it interrupts are played again', async (t) => {
  const mark = shell(join(scratchDir(), 'has-run'));
  const once = `if test -e ${mark}; then ${faulty('none')}; else touch ${mark}; ${faulty('throw')}; fi`;
  const flags = ['--games', '4', '--variant', 'classic', '--opening-plies', '0', '--at-once', '4'];
  const { games } = await play(t, ...flags, once, faulty('none'));
  assert.deepEqual(games.map(({ result }) => result.reason).sort(), ['abandoned', 'line', 'line', 'line']);
  assert.deepEqual(games.map(({ players, tournament }) => `${tournament.round} ${players.x.name}`).sort(), [
    '1 Bot A',
    '1 Bot B',
    '2 Bot A',
    '2 Bot B',
  ]);
});

test('a folder of entries plays a round robin, in which those that never start forfeit', async (t) => {
  const entries = scratchDir();
  mkdirSync(join(entries, 'Zoë'));
  writeFileSync(join(entries, 'Zoë/level'), 'hard');
  writeFileSync(join(entries, 'Zoë/run.sh'), `${HARD} --level $(cat level)`);
  writeFileSync(join(entries, 'ada.sh'), RANDOM);
  writeFileSync(join(entries, 'bo.js'), 'let = = 1;');
  writeFileSync(join(entries, 'cy.sh'), 'echo out of cheese; exit 7');
  const match = await play(t, '--games', '4', '--variant', 'classic', '--opening-plies', '1', entries);
  const met = match.games.map(({ players }) => [players.x.name, players.o.name].sort().join());
  assert.deepEqual(
    met,
    ['Zoë,ada', 'Zoë,bo', 'Zoë,cy', 'ada,bo', 'ada,cy'].flatMap((pair) => Array(4).fill(pair)),
  );
  assert.match(match.stdout, /^1 {2}Zoë +\+\d+ +\S+ to \+\d+ +1\d\.\d\/12 /m);
  assert.match(match.stdout, /^bo lost 8 by not starting.*\n.*SyntaxError/m);
  assert.match(match.stdout, /^cy lost 8 by not starting.*\n.*status 7 before it signed in.*out of cheese/m);
  for (const { moves, move_ms, tournament, variant } of match.games) {
    assert.deepEqual([move_ms.length, move_ms[0], variant], [moves.length, 0, 'classic']);
    assert.ok([1, 2].includes(tournament.round));
  }

  const kept = readFileSync(match.out, 'utf8');
  await new User(t).refused(['match', '--out', match.out, entries], /exists already/);
  assert.equal(readFileSync(match.out, 'utf8'), kept);
});

test('in a gauntlet only the first bot meets the others', async (t) => {
  const { games } = await play(t, '--gauntlet', '--games', '2', ...FROM_THE_START, HARD, HARD, HARD);
  assert.deepEqual(
    games.map(({ players }) => players.x.name + players.o.name),
    ['Bot ABot B', 'Bot BBot A', 'Bot ABot C', 'Bot CBot A'],
  );
});

test('a Python entry cannot shadow the modules of the others, and a script can be named by itself', async (t) => {
  const [entries, script] = [scratchDir(), join(scratchDir(), 'my bot.sh')];
  const source = `import os, random, sys\nassert __name__ == '__main__' and len(sys.argv) == 1\nos.system(${JSON.stringify(HARD)})`;
  writeFileSync(join(entries, 'ada.py'), source);
  writeFileSync(join(entries, 'random.py'), 'raise SystemExit(7)');
  writeFileSync(script, HARD);
  const { games } = await play(t, '--games', '2', ...FROM_THE_START, entries, script);
  const played = games.filter(({ cause }) => !cause).map(({ players }) => `${players.x.name}, ${players.o.name}`);
  assert.deepEqual(played.sort(), ['Bot A, ada', 'ada, Bot A']);
});

test('an SPRT stops at its verdict', async (t) => {
  const { stdout, games } = await play(t, '--sprt', '--sprt-elo', '-100,0', ...FROM_THE_START, faulty('none'), HARD);
  assert.match(stdout, /H0 accepted: the Elo of Bot A against Bot B is below \+0/);
  assert.ok(games.length < 100);
});

test('a match that cannot be played says why, and fails', async (t) => {
  const faults = [
    [['--sprt', HARD, 'echo out of cheese >&2; exit 7'], /Too few bots.*Bot B.*status 7.*out of cheese/],
    [['--stall', '1', 'sleep 600', 'sleep 600'], /Too few bots.*Bot A.*did not sign in within 1 s/],
    [['--games', '3', HARD, HARD], /even number/],
    [['no-entries/'], /no-entries\/: There is no such folder/],
    [[HARD], /2 to 200 bots, and got 1/],
    [['--sprt', '0,10', HARD, HARD], /bounds go after --sprt-elo/],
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
  assert.match(match.stdout, /4 games: 4 wins.*Bot B lost 4 by resigning.*The engine exited with status 0/s);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`${signal} leaves the games so far, and no process or temporary file`, async (t) => {
    const out = join(scratchDir(), 'games.jsonl');
    const parent = `(trap '' TERM; sleep 600) & (setsid sleep 600 &); ${RANDOM}`;
    const match = start(t, '--games', '400', '--variant', 'classic', '--out', out, parent, RANDOM);
    await match.says(/40\/400 games/);
    const processes = descendants(match.pid);
    assert.equal(processes.filter((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8') === 'sleep\n').length, 2);
    await match.kill(signal);
    if (signal === 'SIGINT') assert.match(match.output, /\d+ games: \d+ wins.*Elo difference.*interrupted/s);
    // A killed process takes a moment to go.
    for (let look = 0; look < 2000 && processes.some(isRunning); look++) await setTimeout(10);
    assert.deepEqual(processes.filter(isRunning), []);
    assert.deepEqual(readdirSync(match.temporary), []);
    assert.ok(gamesIn(out).length >= 39);
  });
}
