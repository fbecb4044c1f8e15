// A contest of bots, run from the terminal.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { Command, NOUGHTS, User } from '../support/command.js';
import { root, Server } from '../support/server.js';

const example = (name) => join(root, 'client/examples', name);
const CODINGAME = ['codingame', '--', NOUGHTS, 'engine', 'codingame', '--ms', '1'];

async function organiser(t) {
  const server = await Server.startFor(t);
  const ada = await User.signedUp(t, server, 'Ada');
  const client = await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
  const bot = async (name, command) => {
    const { token } = await client.ok('bot.create', { name });
    return new Command(t, command, { NOUGHTS_URL: server.url, NOUGHTS_TOKEN: token });
  };
  const create = async (...args) => (await ada.ok(['tournament', 'create', ...args])).trim();
  return { server, ada, client, bot, create };
}

test('bots play a knockout that the terminal has made, and end', { timeout: 120_000 }, async (t) => {
  const { ada, client, bot, create } = await organiser(t);
  const code = await create('Cup', '--format', 'knockout', '--variant', 'classic', '--break', '0', '--in', '2h');
  assert.match(await ada.ok(['tournament', 'show', code]), /knockout of .*: waiting, starts in /);
  await client.ok('tournament.watch', { code });
  const bots = await Promise.all([
    bot('Ours', [NOUGHTS, 'bot', '--ms', '1', '--tournament', code]),
    bot('Python', [process.env.PYTHON ?? '/usr/bin/python3', example('bot.py'), code]),
    bot('Node', [process.execPath, example('bot.mjs'), code]),
  ]);
  await client.next(({ type, tournament }) => type === 'tournament.changed' && tournament.players === 3);
  await ada.ok(['tournament', 'start', code]);
  for (const each of bots) assert.equal((await each.ended).status, 0, each.output);
  assert.match(await ada.ok(['tournament', 'show', code]), /Round 1: .*, won by \w+\nRound 2: .*, won by \w+\n/);
});

test('every kind of bot joins a tournament, plays it out and ends', { timeout: 120_000 }, async (t) => {
  const { server, ada, client, bot, create } = await organiser(t);
  const code = await create('Spring Cup', '--rounds', '2', '--variant', 'ultimate-count', '--break', '0');
  assert.match(await ada.ok(['tournament', 'list']), new RegExp(`^${code}  Spring Cup, swiss of .*: waiting`));
  await client.ok('tournament.watch', { code });
  const bots = await Promise.all([
    bot('Ours', [NOUGHTS, 'bot', '--ms', '1', '--tournament', `${server.url}/tournament/${code}`]),
    bot('Bridged', [NOUGHTS, 'bridge', '--tournament', code.toLowerCase(), ...CODINGAME]),
    bot('Python', [process.env.PYTHON ?? '/usr/bin/python3', example('bot.py'), code]),
    bot('Node', [process.execPath, example('bot.mjs'), code]),
  ]);
  await client.next(({ type, tournament }) => type === 'tournament.changed' && tournament.players === 4);
  assert.match(await ada.ok(['tournament', 'start', code]), /: running.* 4 players/);
  for (const each of bots) assert.equal((await each.ended).status, 0, each.output);

  const { standings } = (await client.ok('tournament.get', { code })).tournament;
  const shown = await new User(t, server).ok(['tournament', 'show', code]);
  assert.match(shown, /: over, round 2 of 2/);
  for (const { rank, name, score, games, wins, draws, losses, buchholz } of standings) {
    assert.equal(games, 2);
    assert.match(shown, new RegExp(` ${[rank, score, wins, draws, losses, buchholz, 'finished', name].join(' +')} `));
    const output = { Ours: bots[0], Bridged: bots[1] }[name]?.output;
    if (output) assert.match(output, new RegExp(`Spring Cup is over. Place ${rank} of 4, with a score of ${score}:`));
  }
});

test('a ladder is made in days, and shows strengths and owners', async (t) => {
  const { server, ada, client, bot, create } = await organiser(t);
  const terms = ['--variant', 'classic', '--admits', 'bots', '--opening-plies', '3'];
  const code = await create('Ladder', '--days', '7', ...terms);
  await client.ok('tournament.watch', { code });
  await client.ok('tournament.start', { code });
  const command = [NOUGHTS, 'bot', '--ms', '1', '--tournament', code];
  const [marvin] = [await bot('Marvin', command), await bot('Eddie', command)];
  await client.next(({ tournament }) => tournament?.standings?.[0]?.games === 1);
  const shown = await new User(t, server).ok(['tournament', 'show', code]);
  assert.match(shown, /ladder of classic.*: running, (7 days|6 days 23 hours) left, 2 players/);
  assert.match(shown, /Games start from 3 random moves/);
  assert.match(shown, /Strength +Margin +Status +Name\n.* 1\d{3} +\d{3} +\w+ +(Marvin|Eddie) \(bot of Ada\)/);

  const single = await create('Single', '--hours', '3', '--one-bot-per-owner');
  assert.match(await ada.ok(['tournament', 'show', single]), /3 hours left[\s\S]*Each owner may enter one bot/);
  await client.ok('tournament.end', { code });
  assert.match((await marvin.ended).output, /Ladder is over\. Place [12] of 2, with a strength of \d{3,4}:/);
  await ada.refused(['tournament', 'create', 'Cup', '--days', '32'], /from 1 to 31/);
});

test('an organiser pauses, resumes, removes and ends, and mistakes are explained', async (t) => {
  const { server, ada, bot, create } = await organiser(t);
  const code = await create('Open', '--minutes', '5', '--variant', 'classic', '--public');
  const direct = (verb, ...more) => ada.ok(['tournament', verb, code, ...more]);
  const marvin = await bot('Marvin', [NOUGHTS, 'bot', '--tournament', code]);
  await marvin.says(/Joined Open, which is waiting/);
  await direct('start');
  assert.match(await direct('pause'), /arena of classic, 3\+2: paused, \d:\d\d left, 1 player$/m);
  assert.match(await direct('resume'), /: running/);
  await direct('remove', 'Marvin');
  assert.equal((await marvin.ended).status, 1);
  assert.match(marvin.stderr, /was removed/);

  const misfit = await bot('Misfit', [NOUGHTS, 'bridge', '--tournament', code, ...CODINGAME]);
  assert.match((await misfit.ended).stderr, /plays classic, which this engine cannot/);
  const lost = await bot('Lost', [NOUGHTS, 'bot', '--tournament', 'BCD-FGH-JKM']);
  assert.match((await lost.ended).stderr, /no tournament BCDFGHJKM at 127\.0\.0\.1/);
  const visitor = new User(t, server);
  assert.match(await visitor.ok(['tournament', 'list']), /Open, arena .* 0 players/);
  await visitor.refused(['tournament', 'end', code], /not signed in/);
  await visitor.refused(['bot', '--tournament', 'K7PM-3XWD'], /nine letters and digits/);
  await visitor.refused(['play', '--join', code], /a tournament's code/);
  await ada.refused(['tournament', 'create', 'Cup', '--format', 'swiss'], /A Swiss needs --rounds/);
  assert.match(await direct('end'), /: over/);
});
