// The Python and JavaScript libraries, installed from a running server, against the C++ rules and the real server.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { libraries } from '../../../client/web/libraries.mjs';
import { Client } from '../../support/client.js';
import { assertPlayedOut, botOwner, Command, challengeMarvin, playOut } from '../../support/command.js';
import { LIBRARIES } from '../../support/libraries.js';
import { program, root, Server, scratchDir } from '../../support/server.js';
import { conformanceGames } from './conformance.js';
import { goBetween } from './go-between.js';

const noHouseBots = { flags: ['--no-rate-limits', '--no-house-bots'] };

// The packages come from a private server under a path prefix.
const shop = new Server({ flags: ['--private', '--public-url', 'http://localhost/games'] });
await shop.start();
after(() => shop.kill());
const site = `${shop.url}/games`;
const download = async (name) => Buffer.from(await (await fetch(`${site}/api/libraries/${name}`)).arrayBuffer());
const installed = await Promise.all(
  Object.entries(LIBRARIES).map(async ([name, install]) => [name, await install(site)]),
);

test('building the packages again gives the bytes that the server has', async () => {
  const built = await libraries(readFileSync(program('noughts-rules.wasm')));
  for (const [name, bytes] of Object.entries(built)) assert.ok(bytes.equals(await download(name)), name);
});

test('the conformance games hold every way to end', () => {
  const endings = conformanceGames.map(({ positions }) => {
    const [{ turn }, { variant, result }] = positions.slice(-2);
    return `${variant} ${result.reason}${result.winner && result.winner !== turn ? ' for the other side' : ''}`;
  });
  for (const ending of ['super line for the other side', 'ultimate full', 'ultimate-count count', 'classic full']) {
    assert.ok(endings.includes(ending), ending);
  }
});

for (const [language, { folder, runner, extension }] of installed) {
  const path = (name) => join(folder, `${name}.${extension}`);
  for (const name of ['rules', 'moody']) copyFileSync(new URL(`${name}.${extension}`, import.meta.url), path(name));

  const start = (t, name, env, ...args) => new Command(t, [runner, path(name), ...args], env);

  async function answers(t, questions) {
    const { status, stdout, stderr } = await start(t, 'rules', {}).finish(JSON.stringify(questions));
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  }

  describe(`the ${language} library`, { concurrency: 3, timeout: 240_000 }, () => {
    before(async () => {
      for (const name of ['random_bot', 'search_bot'])
        writeFileSync(path(name), await download(`${name}.${extension}`));
    });

    test('has every position of the conformance games as the C++ rules have it', async (t) => {
      const replays = await answers(
        t,
        conformanceGames.map(({ variant, moves }) => ['replay', variant, moves]),
      );
      for (const [at, { positions }] of conformanceGames.entries()) assert.deepEqual(replays[at], positions);
    });

    test('counts the published numbers of move sequences and positions', async (t) => {
      const questions = [
        ['perft', 'classic', 7],
        ['perft', 'super', 5],
        ['perft', 'drop', 7],
        ['positions', 'classic', 9],
      ];
      assert.deepEqual(await answers(t, questions), [148_176, 473_256, 823_536, 5478]);
    });

    test('refuses names and moves that are none, with the reason', async (t) => {
      const names = {
        chess: /^Choose classic, connect6, drop/,
        'grid-2x9-3': /3 to 20 rows/,
        'grid-4x4-5': /longer side/,
      };
      names['grid-4x4-3-3'] = /fewer than the line length/;
      const moves = [[4, 4], [0, 0], [9, 0], [-1, 3], [3.5, 3], ['3', '3'], [3], [3, 3, 3], [2 ** 32 + 3, 3], 30, null];
      const said = await answers(t, [
        ...Object.keys(names).map((name) => ['replay', name, []]),
        ...moves.map((move) => ['replay', 'super', [[4, 4], move]]),
      ]);
      const expected = [...Object.values(names), ...moves.map(() => /is not a legal move at ply 1 of super/)];
      for (const [at, pattern] of expected.entries()) assert.match(said[at], pattern);
    });

    test('has a searching example that beats the easy computer across a kill -9', async (t) => {
      const server = await Server.startFor(t);
      const { ada, env } = await botOwner(server);
      // The server dies while the bot is frozen, so the bot cannot finish its games first.
      const bot = start(t, 'search_bot', env, '--computer', 'easy', '--variant', 'drop', '--games', '6');
      await bot.says(/drop as X against/);
      process.kill(bot.pid, 'SIGSTOP');
      await server.kill();
      process.kill(bot.pid, 'SIGCONT');
      await bot.says(/No connection to ws:.*Trying again/);
      await server.start();
      assert.equal((await bot.ended).status, 0, bot.output);
      const { games } = await (await Client.resume(server, ada)).ok('user.games', { name: 'Marvin' });
      const wins = games.filter(({ sides, winner }) => sides.includes(winner));
      assert.equal(games.length, 6);
      games.forEach(assertPlayedOut);
      // Luck may give the computer one game.
      assert.ok(wins.length >= 5, bot.output);
    });

    test('plays a rated game from the queue, with a token from a file and a proxy that it must not use', async (t) => {
      const server = await Server.startFor(t, noHouseBots);
      const { ada, token } = await botOwner(server);
      const file = join(scratchDir(), 'token');
      writeFileSync(file, `\ufeff${token}\r\n`, 'utf16le');
      const env = { NOUGHTS_URL: `${server.url}/`, http_proxy: shop.url, no_proxy: '' };
      const bot = start(t, 'random_bot', env, '--token-file', file, '--games', '1', '--time', '90s+1');
      const rival = await Client.resume(server, await ada.ok('bot.create', { name: 'Rival' }));
      await rival.ok('queue.join', { variant: 'super', rated: true, time: { initial_s: 90, increment_s: 1 } });
      assertPlayedOut(await playOut(rival, await rival.next('game.started')));
      assert.equal((await bot.ended).status, 0, bot.output);
    });

    test('plays several games at once, and resigns only those in which the function fails', async (t) => {
      const { ada, env } = await botOwner(await Server.startFor(t));
      await ada.ok('challenge.create', { variant: 'classic', to: 'Marvin' });
      const bot = start(t, 'moody', env, '--at-once', '3');
      await bot.says(/Declined a game of classic against Ada, which has no clock/);
      const fine = await challengeMarvin(ada, { variant: 'grid-5x5-4-2', moves: [[2, 2]] });
      const throws = await challengeMarvin(ada, { variant: 'drop' });
      const illegal = await challengeMarvin(ada, { variant: 'gomoku' });
      await ada.ok('challenge.create', { variant: 'super', to: 'Marvin', time: { quick_s: 60 } });
      await bot.says(/Declined a game of super/);

      for (const own of [throws, illegal]) assert.equal((await playOut(ada, own)).reason, 'resign');
      assertPlayedOut(await playOut(ada, fine));
      await bot.says(new RegExp(`Ended ${fine.game.id}`));
      for (const report of [
        `${throws.game.id}: resigning, because the function .*0, 0.*\n(\\.{7}\n){5}x\\.{6}\n.*'drop', ..5, ?0..[^]*moody`,
        `${illegal.game.id}: resigning, because .*15, 15.* is not a legal move at ply 1 of gomoku`,
      ]) {
        assert.match(bot.stderr, new RegExp(report));
      }
      const { left_ms, budget_ms, ...given } = JSON.parse(/Given (.*"grid.*)/.exec(bot.stdout)[1]);
      const { id, variant, time } = fine.game;
      const moves = [fine.game.moves[0], [0, 0]];
      assert.deepEqual(given, { id, variant, time, side: 'o', opponent: 'Ada', rated: false, moves, ply: 2 });
      assert.ok(left_ms > 300_000 && left_ms <= 600_000 && budget_ms === 10_000, `${left_ms} and ${budget_ms}`);
    });

    test('keeps the budget in a slow game within the limit of a quicker one', async (t) => {
      const { ada, env } = await botOwner(await Server.startFor(t));
      const bot = start(t, 'moody', env);
      await challengeMarvin(ada, { variant: 'classic', time: { quick_s: 19 } });
      await challengeMarvin(ada, { variant: 'super', side: 'o' });
      const [, given] = await bot.says(/Given (.*"super".*)\n/);
      assert.equal(JSON.parse(given).budget_ms, 9500);
    });

    test('answers pings while it thinks, and learns of a result that it missed', async (t) => {
      const server = await Server.startFor(t);
      const { ada, env } = await botOwner(server);
      const front = await goBetween(t, server, (text) => (text.includes('"game.over"') ? '{"type":"new"}' : text));
      const bot = start(t, 'moody', { ...env, NOUGHTS_URL: front.url }, '--games', '1');
      const { game } = await challengeMarvin(ada, { variant: 'connect6', side: 'o' });
      await bot.says(/Given/);
      front.bot.ping();
      await once(front.bot, 'pong');
      await ada.ok('game.resign', { game_id: game.id });
      front.bot.terminate();
      assert.equal((await bot.finish('\n')).status, 0, bot.output);
      assert.match(bot.stdout, new RegExp(`Ended ${game.id} resign`));
    });

    test('plays a game and a time control that it does not know', async (t) => {
      const server = await Server.startFor(t);
      const { ada, token, env } = await botOwner(server);
      const { code } = await ada.ok('challenge.create', { variant: 'ultimate', time: { quick_s: 60 } });
      await (await Client.resume(server, { token })).ok('challenge.accept', { code });
      const renamed = (text) => text.replaceAll('"ultimate"', '"hexagons"').replaceAll('"quick_s"', '"sand_s"');
      const bot = start(t, 'moody', { ...env, NOUGHTS_URL: (await goBetween(t, server, renamed)).url });
      assertPlayedOut(await playOut(ada, await ada.next('game.started')));
      assert.match(bot.stdout, /"hexagons".*"sand_s"/);
    });

    test('joins a tournament by its link, is still in it after a restart, and ends with it', async (t) => {
      const server = await Server.startFor(t);
      const { ada, env } = await botOwner(server);
      const terms = { name: 'Cup', format: 'swiss', rounds: 1, variant: 'classic', time: { quick_s: 60 }, break_s: 0 };
      const { code } = await ada.ok('tournament.create', terms);
      const bot = start(t, 'random_bot', env, '--tournament', `${server.url}/tournament/${code.toLowerCase()}/games`);
      await bot.says(/Joined Cup, which is waiting/);
      await server.restart();
      await bot.says(/Joined Cup/);
      const again = await Client.resume(server, ada);
      for (const type of ['tournament.join', 'tournament.start']) await again.ok(type, { code });
      assertPlayedOut(await playOut(again, await again.next('game.started')));
      assert.equal((await bot.ended).status, 0, bot.output);
      assert.match(bot.output, /Cup is over\. Place [12] of 2, with a score of [012]\./);
    });

    test('gives its strength at the end of a ladder', async (t) => {
      const { ada, env } = await botOwner(await Server.startFor(t));
      const terms = { name: 'Cup', format: 'arena', minutes: 44_000, variant: 'classic', time: { quick_s: 60 } };
      const { code } = await ada.ok('tournament.create', terms);
      const bot = start(t, 'random_bot', env, '--tournament', code);
      await bot.says(/Joined Cup/);
      for (const type of ['tournament.join', 'tournament.start']) await ada.ok(type, { code });
      await playOut(ada, await ada.next('game.started'));
      await ada.ok('tournament.end', { code });
      const { standings } = (await ada.ok('tournament.get', { code })).tournament;
      const { strength } = standings.find(({ name }) => name === 'Marvin');
      assert.match((await bot.ended).output, new RegExp(`with a strength of ${strength}\\.`));
    });

    test('ends once it is out of a knockout', async (t) => {
      const server = await Server.startFor(t);
      const { ada, env } = await botOwner(server);
      const terms = { name: 'Cup', format: 'knockout', variant: 'classic', time: { quick_s: 60 }, break_s: 600 };
      const { code } = await ada.ok('tournament.create', { ...terms, starts_in_s: 600 });
      const first = start(t, 'random_bot', env, '--tournament', code);
      await first.says(/Joined Cup/);
      await first.kill();
      // After a restart, nobody counts as having only just gone, so the bot is left out of the draw.
      await server.restart();
      const again = await Client.resume(server, ada);
      for (const player of [again, await Client.signedIn(server)]) await player.ok('tournament.join', { code });
      await again.ok('tournament.start', { code });
      const bot = start(t, 'random_bot', env, '--tournament', code);
      assert.equal((await bot.ended).status, 0, bot.output);
      assert.match(bot.output, /The bot is out of Cup/);
    });

    test('stops with the reason when trying again cannot help', async (t) => {
      const server = await Server.startFor(t);
      const { ada, env } = await botOwner(server);
      for (const [change, args, reason] of [
        [{ NOUGHTS_TOKEN: '' }, [], /^Set NOUGHTS_TOKEN/],
        [{ NOUGHTS_TOKEN: 'wrong' }, [], /^The server refused the token.*get a new one under Your bots/],
        [{ NOUGHTS_TOKEN: ada.token }, [], /^That is not the token of a bot/],
        [{ NOUGHTS_URL: `localhost:${server.port}` }, [], /^Give the server's address in full/],
        [{ NOUGHTS_URL: `${server.url}/elsewhere` }, [], /^No connection to .*elsewhere\/ws: .*404/],
        [{}, ['--variant', 'chess'], /^Choose classic/m],
        [{}, ['--tournament', 'BCD-FGH-JKM'], /tournament/],
      ]) {
        const { status, stderr } = await start(t, 'random_bot', { ...env, ...change }, ...args).ended;
        assert.match(stderr, reason);
        assert.doesNotMatch(stderr, /Traceback|\n +at /);
        assert.equal(status, 1);
      }
      const bot = start(t, 'moody', env);
      await bot.says(/Signed in/);
      await ada.ok('bot.replace_token', { name: 'Marvin' });
      assert.equal((await bot.ended).status, 1);
      assert.match(bot.stderr, /its token may have been replaced/);
    });

    if (language !== 'JavaScript') return;
    test('ships types that catch a wrong move', async (t) => {
      const source = "import { run } from 'noughts';\nrun((position) => position.legal[0]);\nrun(() => 'a1');\n";
      writeFileSync(join(folder, 'typed.mts'), source);
      const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', '--typeRoots', scratchDir()];
      const tsc = [join(root, 'node_modules/.bin/tsc'), ...flags, join(folder, 'typed.mts')];
      const { stdout } = await new Command(t, tsc).ended;
      assert.deepEqual(stdout.match(/\(\d+,/g), ['(3,'], stdout);
    });
  });
}
