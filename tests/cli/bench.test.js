// `noughts bench`, with small crowds on the real server.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Client } from '../support/client.js';
import { Command, NOUGHTS, shell, User } from '../support/command.js';
import { Server, scratchDir } from '../support/server.js';

/** The command for a brisk crowd. */
function bench(server, flags) {
  const all = { server: server.url, players: 4, think: 10, 'warm-up': 0, seconds: 1, ...flags };
  return ['bench', ...Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)])];
}

async function metric(server, name) {
  const text = await (await fetch(`${server.url}/metrics`)).text();
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1]);
}

/** The report of a run that is interrupted once `enough` says so, however slow the machine is. */
async function reportOnce(t, args, enough) {
  const run = new User(t).start([...args, '--json']);
  await run.says(/Measuring/);
  let ended = false;
  run.ended.then(() => {
    ended = true;
  });
  while (!ended && !(await enough())) await setTimeout(100);
  assert.equal((await run.kill('SIGINT')).status, 0, run.output);
  return JSON.parse(run.stdout);
}

describe('noughts bench', { concurrency: true }, () => {
  test('a crowd plays rated games, watches, signs in and reads, and the report agrees with the server', async (t) => {
    const server = await Server.startFor(t);
    const trace = join(scratchDir(), 'moves.csv');
    const flags = { players: 22, watchers: 3, 'sign-ins': 300, reads: 1200, seconds: 150, trace };
    const report = await reportOnce(
      t,
      bench(server, flags),
      async () => server.log.includes('signed out') && (await metric(server, 'noughts_games_finished_total')) > 200,
    );

    assert.deepEqual(report.errors, {});
    assert.deepEqual(Object.keys(report.latency_ms), ['move', 'watcher', 'sign_in', 'read']);
    assert.ok(report.games > 0 && report.rated_games === report.games, JSON.stringify(report));
    // At either end of the measured time, each of the 11 games may have a move or two under way.
    assert.ok(Math.abs((await metric(server, 'noughts_moves_total')) - report.moves) <= 44 + report.moves / 10);
    assert.ok(report.server.cpu_us_per_move > 0);
    assert.equal(readFileSync(trace, 'utf8').match(/^\d{13}\.\d+,\d+\.\d+$/gm).length, report.latency_ms.move.count);
    assert.equal(await metric(server, 'noughts_games_running'), 0);
    const visitor = await Client.connect(server);
    const board = await visitor.ok('leaderboard.get', { board: 'rating', variant: 'classic', kind: 'bot' });
    assert.equal(board.entries.filter(({ name }) => name.startsWith('bench-')).length, 22);
  });

  test("with no --server it has a private one, which takes none of the user's settings and leaves nothing", async (t) => {
    const [TMPDIR, server] = [scratchDir(), await Server.startFor(t)];
    const user = new User(t, server, { TMPDIR, NOUGHTS_REGISTRATION: 'closed', NOUGHTS_CONFIG: '/no/such.conf' });
    const run = user.start(['bench', '--players', '4', '--think', '10', '--warm-up', '0', '--seconds', '600']);
    await run.says(/Measuring/);
    assert.equal(readdirSync(TMPDIR).length, 1);
    const child = readFileSync(`/proc/${run.pid}/task/${run.pid}/children`, 'utf8').trim();
    assert.match(readFileSync(`/proc/${child}/cmdline`, 'utf8'), /noughts-server/);

    assert.equal((await run.kill('SIGINT')).status, 0, run.output);
    assert.ok(!existsSync(`/proc/${child}`));
    assert.deepEqual([readdirSync(TMPDIR), readdirSync(user.env.XDG_STATE_HOME)], [[], []]);
    assert.doesNotMatch(server.log, /signed in/);
    await user.refused(['bench', '--accounts', join(TMPDIR, 'kept')], /--accounts requires --server/);
  });

  test('an arena pairs the crowd, tells its watchers, and is ended with the run', async (t) => {
    const server = await Server.startFor(t);
    const flags = { players: 8, watchers: 2, seconds: 150 };
    const report = await reportOnce(
      t,
      [...bench(server, flags), '--arena'],
      // Standings come once a second. Each game takes its bots at least five waits to think, of 10 ms on average.
      async () => (await metric(server, 'noughts_games_finished_total')) > 160,
    );
    assert.ok(report.rated_games > 0 && report.standings > 0, JSON.stringify(report));
    assert.equal(await metric(server, 'noughts_games_running'), 0);
  });

  test('a later run takes the same accounts, and makes only those that it lacks', async (t) => {
    const server = await Server.startFor(t);
    const accounts = join(scratchDir(), 'accounts');
    const first = await new User(t).start(bench(server, { accounts })).ended;
    assert.match(first.stderr, /leaves accounts named bench-.* and their games.*\nMaking 4 bots/);
    assert.match(first.stdout, /^A move reaches the opponent( +[\d.]+){6}$/m);
    assert.match(first.stdout, /^Errors: none$/m);
    assert.equal(statSync(accounts).mode & 0o777, 0o600);
    const second = await new User(t).start(bench(server, { accounts, players: 5, 'against-computer': 1 })).ended;
    assert.equal(second.status, 0, second.output);
    assert.equal(server.log.match(/bot made/g).length, 5);

    await new User(t).refused(bench(await Server.startFor(t), { accounts }), /does not know the accounts.*Delete/);
  });

  test('two who have had their 50 games of the day play on unrated', async (t) => {
    const server = await Server.startFor(t);
    const user = new User(t);
    const total = { games: 0, rated: 0 };
    while (total.games <= 55) {
      const report = JSON.parse(await user.ok([...bench(server, { players: 2, think: 0 }), '--json']));
      total.games += report.games;
      total.rated += report.rated_games;
    }
    assert.ok(total.rated > 0 && total.rated <= 50, JSON.stringify(total));
  });

  test('Ctrl-C gives the report so far and leaves no game running, and a second run cannot share accounts', async (t) => {
    const server = await Server.startFor(t);
    const user = new User(t);
    const run = user.start(bench(server, { seconds: 600 }));
    await run.says(/Measuring/);
    await user.refused(bench(server), /Another run is using/);
    assert.equal((await run.kill('SIGINT')).status, 0, run.output);
    assert.match(run.stdout, /^4 players and 0 watchers for \d{1,2}\.\d s/);
    assert.equal(await metric(server, 'noughts_games_running'), 0);
  });

  test('a server that goes away is counted as errors, and the status is 1', async (t) => {
    const server = await Server.startFor(t);
    const run = new User(t).start(bench(server, { seconds: 2 }));
    await run.says(/Measuring/);
    await server.kill();
    assert.equal((await run.ended).status, 1);
    assert.match(run.stdout, /^ +\d+ {2}no connection \(Lost the connection/m);
    await new User(t).refused(bench(server), /^noughts: Cannot connect to /);
  });

  test('each limit that stops it is named, with what to do', async (t) => {
    const user = new User(t);
    const limited = await Server.startFor(t, { flags: [] });
    await user.refused(bench(limited, { players: 200 }), /of 200 bots made.*--no-rate-limits/);
    const narrow = await Server.startFor(t, { flags: ['--max-connections-per-address', '10'] });
    await user.refused(bench(narrow, { players: 20 }), /of 21 connected.*max-connections-per-address/);
    const full = await Server.startFor(t, { flags: ['--max-connections', '10'] });
    await user.refused(bench(full, { players: 20 }), /of 21 connected.*The server is full/);
    const cramped = `ulimit -n 64; exec ${shell(NOUGHTS, ...bench(full, { players: 60 }))}`;
    const { stderr } = await new Command(t, ['sh', '-c', cramped], user.env).ended;
    assert.match(stderr, /needs 95 open files, and the limit is 64.*ulimit -n 95/);
  });

  test('a plan that cannot work is refused, and a file of something else is left alone', async (t) => {
    const server = await Server.startFor(t);
    const user = new User(t);
    await user.refused(bench(server, { players: 1 }), /no opponent/);
    await user.refused(bench(server, { 'against-computer': 5 }), /more than --players/);
    await user.refused(bench(server, { variant: 'chess' }), /classic/);
    await user.refused(bench(server, { seconds: 0 }), /from 1 to 86400/);
    const accounts = join(scratchDir(), 'notes');
    writeFileSync(accounts, 'Buy milk\n');
    await user.refused(bench(server, { accounts }), /Line 1 of .* is no account/);
    assert.equal(readFileSync(accounts, 'utf8'), 'Buy milk\n');
    assert.doesNotMatch(await user.ok(['bench', '--help']), /NOUGHTS_URL/);
  });
});
