// Whole tournaments of the example bot on the real server, each across a kill -9.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Client } from '../support/client.js';
import { Command } from '../support/command.js';
import { get } from '../support/http.js';
import { fails, succeeds } from '../support/operator.js';
import { root, Server } from '../support/server.js';

const BOTS = 31;
/** Fewer than the moves of the Swiss, whose 300 games have at least 5 each. */
const MESSAGES_BEFORE_THE_KILL = 1200;
const TERMS = { name: 'Bot cup', variant: 'classic', time: { initial_s: 600, increment_s: 0 }, break_s: 0 };

/** Runs the unchanged example once for each token. They share a process, as 31 would take long to start. */
function runExamples(t, server, code, tokens) {
  const example = pathToFileURL(join(root, 'client/examples/bot.mjs'));
  const script = `
    import { readFileSync } from 'node:fs';
    import WebSocket from ${JSON.stringify(pathToFileURL(join(root, 'node_modules/ws/wrapper.mjs')))};
    const source = readFileSync(new URL(${JSON.stringify(example)}), 'utf8').replace(/^import .*$/m, '');
    // The bots fall silent until the kill, which on a busy machine could otherwise come after the last round.
    let allowed = ${MESSAGES_BEFORE_THE_KILL};
    class Socket extends WebSocket {
      constructor(url) {
        super(url).on('close', () => (allowed = Infinity));
      }
      send(text) {
        if (allowed-- > 0) super.send(text);
      }
    }
    for (const NOUGHTS_TOKEN of ${JSON.stringify(tokens)}) {
      const own = { argv: [, , '${code}'], env: { ...process.env, NOUGHTS_TOKEN }, exit: process.exit };
      new Function('WebSocket', 'process', source)(Socket, own);
    }`;
  return new Command(t, [process.execPath, '--input-type=module', '-e', script], { NOUGHTS_URL: server.url });
}

async function watchUntil(client, code, wanted) {
  const { tournament } = await client.ok('tournament.watch', { code });
  if (!wanted(tournament)) await client.next((news) => news.type === 'tournament.changed' && wanted(news.tournament));
}

async function everyPage(client, type, fields, list) {
  const items = [];
  for (let cursor; cursor !== null; ) {
    const page = await client.ok(type, { ...fields, cursor });
    items.push(...page[list]);
    cursor = page.next;
  }
  return items;
}

/** Plays one to its end, or an arena until each has had 5 games, and holds the standings against the players' histories. */
async function played(t, format) {
  const server = await Server.startFor(t);
  let host = await Client.person(server, 'Ada');
  const owners = [host, await Client.person(server, 'Bea')];
  const tokens = [];
  for (let bot = 0; bot < BOTS; bot++) {
    tokens.push((await owners[bot % 2].ok('bot.create', { name: `Bot ${bot}` })).token);
  }
  const { code } = await host.ok('tournament.create', { ...TERMS, ...format });
  const bots = runExamples(t, server, code, tokens);
  await watchUntil(host, code, ({ players }) => players === BOTS);
  await host.ok('tournament.start', { code });
  await server.logs(/(?:game \S+ over[\s\S]*?){20}/);
  await server.restart();

  host = await Client.resume(server, host);
  assert.equal((await host.ok('tournament.get', { code })).tournament.state, 'running');
  if (format.minutes) {
    await watchUntil(host, code, ({ standings }) => standings.every(({ games }) => games >= 5));
    await host.ok('tournament.pause', { code });
    await watchUntil(host, code, ({ state, playing }) => state === 'paused' && playing === 0);
    await host.ok('tournament.end', { code });
  }
  await watchUntil(host, code, ({ state }) => state === 'over');
  await bots.kill();
  await succeeds(t, 'check', '--data', server.data);

  const { tournament } = await host.ok('tournament.get', { code });
  const games = new Map();
  assert.equal(tournament.standings.length, BOTS);
  for (const { name, score, games: count, byes, rank } of tournament.standings) {
    const history = await everyPage(host, 'user.games', { name, limit: 100 }, 'games');
    let [points, streak] = [2 * byes, 0];
    for (const game of history.reverse()) {
      games.set(game.id, game);
      const won = game.players[game.winner]?.name === name;
      streak = won ? streak + 1 : 0;
      points += won ? (format.minutes && streak > 2 ? 4 : 2) : Number(!game.winner);
    }
    assert.deepEqual([score, count], [points, history.length], name);
    assert.ok(rank > tournament.standings.filter((other) => other.score > score).length);
  }
  const pairings = await everyPage(host, 'tournament.games', { code }, 'pairings');
  assert.deepEqual(pairings.flatMap(({ game_id }) => game_id ?? []).sort(), [...games.keys()].sort());
  const download = await get(`${server.url}/api/tournaments/${code}/games.jsonl`);
  const lines = download.text.trimEnd().split('\n').map(JSON.parse);
  assert.deepEqual(lines.map(({ id }) => id).sort(), [...games.keys()].sort());
  for (const { id, moves, move_ms } of lines) {
    assert.deepEqual([moves, move_ms.length], [games.get(id).moves, moves.length]);
  }
  const pairs = [...games.values()].map(({ players }) => [players.x.name, players.o.name]);
  return { tournament, pairs };
}

describe('31 example bots finish, across a kill -9,', { concurrency: true, timeout: 120_000 }, () => {
  test('an arena', async (t) => {
    const { pairs } = await played(t, { format: 'arena', minutes: 30 });
    assert.ok(pairs.length >= (5 * BOTS) / 2);
  });

  test('a Swiss', async (t) => {
    const { tournament, pairs } = await played(t, { format: 'swiss', rounds: 20 });
    assert.equal(pairs.length, 20 * 15);
    assert.equal(new Set(pairs.map((pair) => pair.sort().join())).size, pairs.length);
    assert.equal(tournament.standings.filter(({ byes }) => byes === 1).length, 20);
  });

  test('a round robin', async (t) => {
    const { tournament, pairs } = await played(t, { format: 'round-robin' });
    assert.deepEqual([pairs.length, new Set(pairs.map(String)).size, tournament.round], [930, 930, 62]);
  });
});

test('results are read over HTTP, a spreadsheet runs no nickname, and check recounts them', async (t) => {
  const server = await Server.startFor(t);
  const [ada, guest] = [await Client.person(server, 'Ada'), await Client.signedIn(server)];
  const { code } = await ada.ok('tournament.create', { ...TERMS, format: 'swiss', rounds: 1, public: true });
  for (const player of [ada, guest]) await player.ok('tournament.join', { code, nickname: '-Zoë' });
  await ada.ok('tournament.start', { code });
  const game_id = (await guest.next('game.started')).game.id;
  for (const [ply, mover] of [ada, guest].entries()) await mover.ok('game.move', { game_id, ply, move: [ply, ply] });
  await guest.ok('game.resign', { game_id });
  await guest.next(({ state }) => state === 'over');

  const read = async (path) => JSON.parse((await get(`${server.url}/api/${path}`)).text);
  assert.deepEqual((await read('tournaments')).tournaments, []);
  assert.equal((await read('tournaments?over=true')).tournaments[0].code, code);
  assert.equal((await read(`tournaments/${code.toLowerCase()}?offset=1`)).tournament.standings[0].name, '-Zoë');
  assert.equal((await read(`tournaments/${code}/games?number=2`)).pairings[0].result, 'x');
  assert.equal((await read('users/Ada/tournaments')).tournaments[0].entry.rank, 1);
  assert.equal((await read('tournaments/BBBBBBBBB.csv')).code, 'not_found');
  const { headers, text } = await get(`${server.url}/api/tournaments/${code}.csv`);
  assert.equal(headers['content-type'], 'text/csv; charset=utf-8');
  assert.deepEqual(text.split('\r\n'), [
    '\ufeffrank,name,score,games,wins,draws,losses,byes,walkovers,bonus,buchholz,status,owner,strength,margin',
    '1,Ada,2,1,1,0,0,0,0,0,0,finished,,,',
    "2,'-Zoë,0,1,0,0,1,0,0,0,2,finished,,,",
    '',
  ]);

  await server.kill();
  for (const change of [
    'UPDATE entrants SET wins = 1 - wins',
    "UPDATE games SET winner = iif(winner = 'x', 'o', 'x')",
  ]) {
    server.sql(change);
    await fails(t, /tournament \w+: its standings do not add up/, 'check', '--data', server.data);
    server.sql(change);
  }
  await succeeds(t, 'check', '--data', server.data);
});
