// The example bots, the installed SDK and `noughts bot`, against the real server.

import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { Client } from '../support/client.js';
import { assertPlayedOut, botOwner, Command, challengeMarvin, NOUGHTS, playOut, User } from '../support/command.js';
import { root, Server, scratchDir } from '../support/server.js';

const example = (name) => join(root, 'client/examples', name);
const noHouseBots = { flags: ['--no-rate-limits', '--no-house-bots'] };
const queued = (watcher) => watcher.next(({ type, lobby }) => type === 'lobby.changed' && lobby.waiting.length > 0);

async function installedExample(t) {
  const [prefix, build] = [scratchDir(), scratchDir()];
  for (const args of [
    ['--install', dirname(dirname(NOUGHTS)), '--prefix', prefix, '--component', 'sdk'],
    ['-S', example('cpp'), '-B', build, '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_CXX_FLAGS='],
    ['--build', build],
  ]) {
    const { status, output } = await new Command(t, ['cmake', ...args]).finish();
    assert.equal(status, 0, output);
  }
  return [join(build, 'my-bot')];
}

const BOTS = {
  'the Python example': () => [process.env.PYTHON ?? '/usr/bin/python3', example('bot.py')],
  'the JavaScript example': () => [process.execPath, example('bot.mjs')],
  'the C++ example, built against an installed SDK,': installedExample,
  'noughts bot': () => [NOUGHTS, 'bot', '--ms', '2'],
};

describe('a bot', { concurrency: true, timeout: 240_000 }, () => {
  for (const [name, commandOf] of Object.entries(BOTS)) {
    test(`${name} plays the games it has, a challenge, and one rated game after another`, async (t) => {
      const command = await commandOf(t);
      const server = await Server.startFor(t, noHouseBots);
      const { ada, token, env } = await botOwner(server);
      const earlier = await Client.resume(server, { token });
      const waiting = [];
      for (const [variant, side] of [
        ['classic', 'x'],
        ['grid-5x5-4-2', 'o'],
        ['super', 'o'],
      ]) {
        const { code } = await ada.ok('challenge.create', { variant, side });
        await earlier.ok('challenge.accept', { code });
        waiting.push(await ada.next('game.started'));
      }
      await earlier.close();

      new Command(t, command, env);
      for (const result of await Promise.all(waiting.map((own) => playOut(ada, own)))) assertPlayedOut(result);
      // Taking up a challenge without a clock would keep it out of the queue for ever.
      await ada.ok('challenge.create', { variant: 'classic', to: 'Marvin' });
      assertPlayedOut(await playOut(ada, await challengeMarvin(ada, { variant: 'classic' })));
      const rival = await Client.resume(server, await ada.ok('bot.create', { name: 'Rival' }));
      for (let round = 0; round < 2; round++) {
        await rival.ok('queue.join', { variant: 'super', rated: true });
        assertPlayedOut(await playOut(rival, await rival.next('game.started')));
      }
      assert.notEqual((await new Command(t, command, { ...env, NOUGHTS_TOKEN: 'wrong' }).ended).status, 0);
    });
  }

  for (const name of ['the Python example', 'the JavaScript example']) {
    test(`${name} plays on after the server is killed`, async (t) => {
      const server = await Server.startFor(t, noHouseBots);
      const { ada, env } = await botOwner(server);
      // From version 15, Python's websockets would use this proxy even for loopback.
      const bot = new Command(t, BOTS[name](), { ...env, http_proxy: server.url, no_proxy: '' });
      await ada.ok('lobby.watch').then(({ lobby }) => lobby.waiting.length || queued(ada));
      const { game } = await challengeMarvin(ada, { variant: 'super' });
      await ada.ok('game.move', { game_id: game.id, ply: 0, move: [4, 4] });
      await server.kill();
      await bot.says(/No connection to ws:/);
      await server.start();
      const again = await Client.resume(server, ada);
      assertPlayedOut(await playOut(again, again.games[0]));
    });
  }

  test('that waits alone gets a rated game against a house bot', async (t) => {
    const { env } = await botOwner(await Server.startFor(t));
    const bot = new Command(t, [NOUGHTS, 'bot', '--variant', 'classic', '--ms', '2'], env);
    await bot.says(/rated classic as [XO] against House Bot.*\n.*Rating \d+/);
  });
});

test('noughts bot plays on after the server is killed', async (t) => {
  const server = await Server.startFor(t, noHouseBots);
  const { ada, env } = await botOwner(server);
  const bot = new Command(t, [NOUGHTS, 'bot', '--ms', '20'], env);
  const { game } = await challengeMarvin(ada, { variant: 'super' });
  await ada.ok('game.move', { game_id: game.id, ply: 0, move: [4, 4] });
  await server.restart();
  const again = await Client.resume(server, ada);
  assertPlayedOut(await playOut(again, again.games[0]));
  assert.equal((await bot.kill('SIGINT')).status, 0);
  assert.match(bot.output, /Lost the connection.*Signed in as Marvin/s);
});

test('noughts bot thinks less than it is told when its clock is short', async (t) => {
  const { ada, env } = await botOwner(await Server.startFor(t));
  new Command(t, [NOUGHTS, 'bot', '--no-queue', '--ms', '600000'], env);
  const own = await challengeMarvin(ada, { variant: 'gomoku', time: { initial_s: 15, increment_s: 0 } });
  assertPlayedOut(await playOut(ada, own));
});

test('noughts bot lets a challenge wait for room, and declines a draw and a game with no clock', async (t) => {
  const server = await Server.startFor(t);
  const { ada, env } = await botOwner(server);
  new Command(t, [NOUGHTS, 'bot', '--no-queue', '--at-once', '2', '--ms', '2'], env);
  const first = await challengeMarvin(ada, { variant: 'classic' });
  await challengeMarvin(await Client.person(server, 'Grace'), { variant: 'classic' });
  const bob = await Client.person(server, 'Bob');
  await bob.ok('challenge.create', { variant: 'classic', to: 'Marvin', time: { quick_s: 60 } });
  await ada.ok('challenge.create', { variant: 'classic', to: 'Marvin' });
  assert.equal((await ada.next('challenge.ended')).reason, 'declined');
  assert.deepEqual((await bob.ok('game.list')).games, []);
  await ada.ok('game.draw', { game_id: first.game.id });
  await ada.next(({ type, offer }) => type === 'game.offered' && offer === null);
  await playOut(ada, first);
  await bob.next('game.started');
});

test("noughts bot will not play on a person's account", async (t) => {
  const server = await Server.startFor(t);
  const { token } = await Client.person(server, 'Ada');
  await new User(t, server, { NOUGHTS_TOKEN: token }).refused(['bot'], /not the token of a bot/);
});
