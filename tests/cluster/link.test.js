// Gateways and their leader, through a real nats-server.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { pair } from '../support/certificates.js';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { Command } from '../support/command.js';
import { Nats, Postgres } from '../support/engines.js';
import { dial, get, metricsOf } from '../support/http.js';
import { run, SERVER } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

const gatewayOn = (t, url, options) =>
  Server.startFor(t, { data: null, flags: ['--no-rate-limits', '--nats', url], ...options });

async function healthBecomes(server, status) {
  while ((await get(`${server.url}/healthz`)).status !== status) await new Promise((wake) => setTimeout(wake, 20));
}

test('a gateway without a leader serves pages, stores nothing, hides its password and stops cleanly', async (t) => {
  const password = 'hush"\\@hush';
  const nats = await Nats.startFor(t, { flags: ['--user', 'ada', '--pass', password] });
  const urlWith = (secret) => nats.url.replace('//', `//ada:${encodeURIComponent(secret)}@`);
  const data = join(scratchDir(), 'data');
  const gateway = await gatewayOn(t, urlWith(password), { data });
  await gateway.logs(/connected to NATS/);

  const health = await get(`${gateway.url}/healthz`);
  assert.deepEqual(
    [health.status, health.text],
    [503, 'The cluster has no leader.\nrole=gateway lag_entries=0 lag_ms=0\n'],
  );
  assert.equal((await get(gateway.url)).status, 200);
  assert.equal(JSON.parse((await get(`${gateway.url}/api/users/Ada`)).text).code, 'unavailable');
  await assert.rejects(dial(gateway.url), /503/);
  const metrics = await metricsOf(gateway);
  assert.deepEqual([metrics['noughts_cluster_role{role="gateway"}'], metrics.noughts_cluster_nats_up], [1, 1]);

  assert.doesNotMatch(readFileSync(`/proc/${gateway.pid}/cmdline`, 'utf8'), /hush/);
  assert.equal(await gateway.kill('SIGTERM'), 0);
  assert.ok(!existsSync(data));
  const wrong = await run(t, '--listen', '0', `--nats=${urlWith('hush')}`);
  assert.match(wrong.stderr, /refuses the credentials/);
  const misplaced = await run(t, '--listen', urlWith('hush'));
  const alone = await run(t, '--postgres', 'postgresql://ada:hush@127.0.0.1/noughts');
  assert.match(alone.stderr, /postgres needs nats too/);
  assert.deepEqual([wrong.status, misplaced.status, alone.status], [1, 2, 2]);
  assert.doesNotMatch(gateway.log + wrong.output + misplaced.output + alone.output, /hush/);
});

test('tls:// needs a trusted certificate for that host, and can give one of its own', async (t) => {
  const [own, client] = [pair(), pair()];
  const flags = ['--tlsverify', '--tlscert', own.cert, '--tlskey', own.key, '--tlscacert', client.cert];
  const [secure, plain] = await Promise.all([Nats.startFor(t, { flags }), Nats.startFor(t)]);
  const identity = `cert=${client.cert}&key=${client.key}`;
  const cases = [
    [`tls://127.0.0.1:${secure.port}?ca=${own.cert}&${identity}`, /connected to NATS/],
    [`tls://127.0.0.1:${secure.port}?${identity}`, /cannot use NATS.*self-signed/],
    [`tls://localhost:${secure.port}?ca=${own.cert}&${identity}`, /cannot use NATS.*mismatch/],
    [`tls://127.0.0.1:${plain.port}`, /cannot use NATS.*secure connection/i],
  ];
  await Promise.all(
    cases.map(async ([url, line]) => {
      const gateway = new Command(t, [SERVER, '--listen', '0', '--nats', url]);
      assert.match((await gateway.says(/^.*NATS at.*\n/m))[0], line);
    }),
  );
});

test('beyond loopback, only a NATS that turns strangers away is used', async (t) => {
  const host = '192.0.2.1';
  const setUp = `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && ip address add ${host} dev lo && echo up && exec cat`;
  const network = new Command(t, ['unshare', '--map-root-user', '--net', 'sh', '-c', setUp]);
  await network.says(/up/);
  const under = ['nsenter', `--target=${network.pid}`, '--user', '--net', '--preserve-credentials'];
  const { cert, key } = pair(`IP:${host}`);
  const natsWith = (...flags) =>
    Nats.startFor(t, { under, host, flags: ['--tls', '--tlscert', cert, '--tlskey', key, ...flags] });
  const gatewayOf = ({ port }) =>
    new Command(t, [...under, SERVER, '--listen', '0', '--nats', `tls://token@${host}:${port}?ca=${cert}`]);

  const refusing = await gatewayOf(await natsWith()).ended;
  assert.equal(refusing.status, 1);
  assert.match(refusing.stderr, /lets in clients without credentials/);
  await gatewayOf(await natsWith('--auth', 'token')).says(/connected to NATS/);
});

test('a leader and two gateways', async (t) => {
  const config = join(scratchDir(), 'nats.conf');
  writeFileSync(config, 'max_payload: 1024\n');
  const [nats, postgres] = await Promise.all([Nats.startFor(t, { flags: ['-c', config] }), Postgres.startFor(t)]);
  const engines = ['--nats', nats.url, '--postgres', `${postgres.origin}/${postgres.newDatabase()}`];
  const limits = ['--rate-scale', '100', '--max-connections-per-address', '40'];
  const leader = await Server.startFor(t, { flags: [...engines, ...limits, '--name', 'Room 4'] });
  await healthBecomes(leader, 200);
  const [east, west] = await Promise.all([gatewayOn(t, nats.url), gatewayOn(t, nats.url)]);
  const all = [leader, east, west];
  const allAreHealthy = () => Promise.all(all.map((each) => healthBecomes(each, 200)));
  await allAreHealthy();
  let [ada, bea] = [await Client.person(east, 'Ada'), await Client.person(west, 'Bea')];

  await t.test("every edge gives the leader's name and the same answers, however large", async () => {
    assert.equal((await ada.next('hello')).server.name, 'Room 4');
    const id = await seat(ada, bea, { rated: true });
    await play([ada, bea], id, X_WINS);
    const { game_id: puzzle } = await ada.ok('game.create', { variant: 'missile', seed: 1 });
    const paths = ['users/Ada', 'users/Nobody', 'users/Ada/games.jsonl', 'leaderboard?limit=0', `games/${id}.gif`];
    for (const path of [...paths, `games/${puzzle}.png`]) {
      const [direct, relayed] = await Promise.all([leader, east].map(({ url }) => get(`${url}/api/${path}`)));
      assert.deepEqual([relayed.status, relayed.bytes], [direct.status, direct.bytes], path);
    }
    assert.match((await get(`${west.url}/game/${id}`)).text, /Ada against Bea/);
  });

  await t.test('requests that are sent ahead of a sign-in take effect in order', async () => {
    const client = await Client.connect(east);
    const asked = [client.ask('auth.login', { name: 'Bea', password: PASSWORD })];
    for (let count = 0; count < 40; count++) asked.push(client.ask('queue.leave'));
    await Promise.all(asked);
    const replies = client.heard.filter(({ id }) => id).map(({ type, id }) => [type, id]);
    assert.deepEqual(
      replies,
      client.sent.map(({ id }) => ['ok', id]),
    );
    await client.close();
  });

  await t.test('a move crosses NATS once for each edge, however many watch', async (t) => {
    const game_id = await seat(ada, bea);
    const watchers = await Promise.all(Array.from({ length: 30 }, (_, index) => Client.connect(all[index % 3])));
    await Promise.all(watchers.map((each) => each.ok('game.watch', { game_id })));
    let crossed = '';
    const listener = connect(nats.port, '127.0.0.1').on('data', (bytes) => {
      crossed += bytes.toString('latin1');
    });
    const roundTrip = async (commands = '') => {
      const from = crossed.length;
      listener.write(`${commands}PING\r\n`);
      while (!crossed.includes('PONG\r\n', from)) await once(listener, 'data');
    };
    await roundTrip('CONNECT {}\r\nSUB noughts.edge.* 1\r\n');
    await play([ada, bea], game_id, [[1, 1]]);
    await Promise.all(watchers.map((each) => each.next('game.moved')));
    await roundTrip();
    listener.destroy();
    assert.equal(crossed.split('"game.moved"').length - 1, 2);

    await t.test("an address's connections are counted over all edges", async () => {
      while (watchers.length < 38) watchers.push(await Client.resume(east, ada));
      assert.equal(await (await Client.connect(west)).closed, 1013);
      for (const { url } of [leader, west]) assert.equal((await get(`${url}/api/users/Ada`)).status, 429);
    });
    await Promise.all(watchers.map((each) => each.close()));
  });

  await t.test('an admin sees every process', async () => {
    await ada.ok('admin.claim', { code: await leader.setupCode() });
    const { processes } = await ada.ok('admin.figures');
    assert.deepEqual(
      processes.map(({ role }) => role),
      ['leader', 'gateway', 'gateway'],
    );
    assert.deepEqual(
      new Set(processes.map(({ name }) => Number(name.split(':')[1]))),
      new Set(all.map(({ port }) => port)),
    );
  });

  await t.test('a frozen gateway costs its player no game, and a real timeout still falls', async () => {
    const game_id = await seat(ada, bea, { time: { initial_s: 1, increment_s: 0 } });
    await play([ada, bea], game_id, X_WINS.slice(0, 2));
    process.kill(east.pid, 'SIGSTOP');
    await leader.logs(/has stalled/);
    assert.equal((await bea.ok('game.get', { game_id })).game.result, null);
    process.kill(east.pid, 'SIGCONT');
    await play([ada, bea], game_id, [X_WINS[2]], 2);
    const { result } = await bea.next((message) => message.type === 'game.over' && message.game_id === game_id);
    assert.deepEqual([result.winner, result.reason], ['x', 'timeout']);
  });

  await t.test('all recover unaided when NATS is back', async () => {
    await nats.kill();
    assert.deepEqual(await Promise.all([ada.closed, bea.closed]), [1013, 1013]);
    const refused = await Client.connect(west);
    assert.equal((await refused.ask('auth.guest')).code, 'unavailable');
    await nats.start();
    await allAreHealthy();
    [ada, bea] = [await Client.resume(east, ada), await Client.resume(west, bea)];
  });

  await t.test('a gateway or a leader that stops tells its players first', async () => {
    for (const [server, player, code] of [
      [east, ada, 1001],
      [leader, bea, 1013],
    ]) {
      assert.equal(await server.kill('SIGTERM'), 0);
      await player.next('server.restarting');
      assert.equal(await player.closed, code);
    }
    assert.match(leader.log, /info the session with .*: the edge is stopping/);
  });
});
