// What a host does: going to a cluster and back, the operator's commands, and PostgreSQL's credentials.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pair } from '../support/certificates.js';
import { Client, play, X_WINS } from '../support/client.js';
import { Cluster, eventually, startCluster } from '../support/cluster.js';
import { Command } from '../support/command.js';
import { databaseOf, sql } from '../support/database.js';
import { Nats, Postgres } from '../support/engines.js';
import { get } from '../support/http.js';
import { fails, playedOn, run, SERVER, succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';
import { SlowDisk } from '../support/slow-disk.js';

test('on one PostgreSQL', async (t) => {
  const tls = pair();
  const access = `hostssl all keeper all scram-sha-256
                  host all noughts all trust`;
  const postgres = await Postgres.startFor(t, { access, tls });

  await t.test('one server becomes a cluster, and then one server again', async (t) => {
    const { server, data, players, won, running } = await playedOn(t);
    await fails(t, /runs alone/, 'cluster', 'status', '--data', data);
    await server.kill('SIGTERM');
    await fails(t, /belongs to no cluster/, 'cluster', 'leave', '--data', data);
    const cluster = await startCluster(t, { postgres, nodes: 2, first: { data } });
    const [first, second] = cluster.nodes;
    const resumeOn = (...edges) => Promise.all(players.map((each, index) => Client.resume(edges.at(-index), each)));
    const backup = join(scratchDir(), 'backup.db');
    const refuses = (reason, directory) => fails(t, reason, '--listen', '0', '--data', directory, ...cluster.nodeFlags);

    await t.test('sign-ins and games go on', async () => {
      await play(await resumeOn(second, cluster.gateways[0]), running, X_WINS.slice(2, 4), 2);
    });

    await t.test('a node is added, and another is removed', async (t) => {
      const third = await cluster.addNode();
      await cluster.settled();
      const status = () => succeeds(t, 'cluster', 'status', '--data', third.data);
      const rolesIn = (text) => [...text.matchAll(/:(\d+) +(leader|standby|gateway)/g)].map(([, , role]) => role);
      await cluster.until(async () => rolesIn(await status()).join() === 'leader,standby,standby,gateway');
      t.diagnostic(await status());
      assert.equal(await cluster.nodes.pop().kill('SIGTERM'), 0);
      await cluster.until(async () => rolesIn(await succeeds(t, 'cluster', 'status', '--data', data)).length === 3);
      await fails(t, /no node runs on/, 'cluster', 'handover', '--data', third.data);
    });

    await t.test("the operator's commands and backups work on a standby", async (t) => {
      const onStandby = (...words) => succeeds(t, ...words, '--data', second.data);
      await onStandby('admin', 'rename', 'Bea', 'Beatrice');
      const imported = await new Command(t, [SERVER, 'import', '-', '--data', second.data]).finish('name\nCleo\n');
      assert.equal(imported.status, 0, imported.output);
      assert.match(await onStandby('export', 'players'), /Cleo/);
      await cluster.equalCopies();
      assert.match(await onStandby('export', 'leaderboard'), /Beatrice/);
      assert.match(await onStandby('check'), /is sound/);
      await onStandby('backup', backup);
      await second.logs(/backup made/);
      assert.match(readdirSync(join(second.data, 'backups')).join(), /scheduled-/);
      await fails(t, /in use/, 'restore', backup, '--replace', '--data', second.data);
    });

    await t.test("a node's backup runs alone, and does not join the cluster", async (t) => {
      const restored = join(scratchDir(), 'data');
      await succeeds(t, 'restore', backup, '--data', restored);
      await refuses(/has players of its own/, restored);
      assert.match(await succeeds(t, 'admin', 'players', '--data', restored), /Cleo/);
    });

    await t.test(
      "a stopped node's directory can be checked and backed up, but neither runs alone nor takes changes",
      async (t) => {
        await second.kill('SIGTERM');
        await fails(t, /belongs to a cluster/, '--listen', '0', '--data', second.data);
        await fails(t, /belongs to a cluster/, 'admin', 'ban', 'Ada', '--data', second.data);
        await fails(t, /cluster leave` first/, 'restore', backup, '--replace', '--data', second.data);
        await succeeds(t, 'check', '--data', second.data);
        await succeeds(t, 'backup', backup, '--replace', '--data', second.data);
        await fails(t, /no standby is ready/, 'cluster', 'handover', '--data', data);
      },
    );

    await t.test('a cluster of a newer format is refused', async () => {
      cluster.sql('UPDATE noughts.cluster SET format = format + 1');
      await refuses(/from a newer release \(format \d+, and this one reads up to \d+\)/, second.data);
      cluster.sql('UPDATE noughts.cluster SET format = format - 1');
    });

    await t.test('a node that is behind leaves with all the data, once the others have stopped', async (t) => {
      const leave = ['cluster', 'leave', '--data', second.data, '--postgres', cluster.postgresUrl];
      await fails(t, new RegExp(`still runs on \\S+:${first.port}`), ...leave);
      await play(await resumeOn(first), running, X_WINS.slice(4), 4);
      await first.kill('SIGTERM');
      assert.match(await succeeds(t, ...leave), /has all its data/);
      await refuses(/was ended by `cluster leave`/, data);

      const [ada] = await resumeOn(await Server.startFor(t, { data: second.data }));
      for (const game_id of [won, running])
        assert.equal((await ada.ok('game.get', { game_id })).game.result.winner, 'x');
    });

    await t.test('without PostgreSQL, a node leaves as it is', async (t) => {
      await fails(t, /--as-is/, 'cluster', 'leave', '--data', data);
      assert.match(await succeeds(t, 'cluster', 'leave', '--as-is', '--data', data), /up to entry \d+/);
      assert.match(await succeeds(t, 'admin', 'players', '--data', data), /Beatrice/);
    });

    await t.test('a node that has left takes a backup, and starts a new cluster from it', async (t) => {
      await succeeds(t, 'admin', 'ban', 'Cleo', '--data', data);
      assert.match(await succeeds(t, 'restore', backup, '--replace', '--data', data), /Banned: Cleo/);
      await cluster.gateways[0].kill('SIGTERM');
      const next = await startCluster(t, { postgres, nats: cluster.nats, nodes: 1, first: { data } });
      assert.equal((await get(`${next.gateways[0].url}/api/users/Beatrice`)).status, 200);
    });
  });

  await t.test('nodes that start at once on an empty database become one cluster', async (t) => {
    const cluster = new Cluster(t, await Nats.startFor(t), postgres);
    await Promise.all([cluster.addNode(), cluster.addNode(), cluster.addNode()]);
    await cluster.settled();
    await Promise.all(cluster.nodes.map((node) => Client.signedIn(node)));
    await cluster.equalCopies();
    assert.equal(cluster.nodes.filter(({ log }) => log.includes('started a cluster')).length, 1);
  });

  await t.test('a leader whose disk stalls gives way', async (t) => {
    const disk = new SlowDisk();
    const cluster = await startCluster(t, { postgres, nodes: 2, gateways: 0, first: { env: disk.env } });
    const [stalled, standby] = cluster.nodes;
    // A node syncs only around checkpoints, such as when it next writes to an empty log file.
    await cluster.until(() => sql(databaseOf(stalled), 'PRAGMA wal_checkpoint(TRUNCATE)') === '0|0|0');
    disk.stall();
    await assert.rejects(Client.signedIn(standby), /closed/);
    await stalled.logs(/leads no more: its disk has stalled/);
    await cluster.leader([standby]);
    await Client.signedIn(standby);
    disk.goOn();
    await cluster.equalCopies();
  });

  await t.test('a password and TLS are used, and the password is shown nowhere', async (t) => {
    const nats = await Nats.startFor(t);
    postgres.sql("CREATE ROLE keeper LOGIN PASSWORD 'hush@hush'");
    postgres.sql('CREATE DATABASE guarded OWNER keeper');
    const nodeWith = (password, ca) => {
      const url = `postgresql://keeper:${password}@127.0.0.1:${postgres.port}/guarded`;
      const flags = ['--nats', nats.url, '--postgres', `${url}?sslmode=verify-full&sslrootcert=${ca}`];
      return Server.startFor(t, { flags: [...flags, '--log-level', 'debug'] });
    };
    const nodes = await Promise.all([
      nodeWith('hush%40hush', tls.cert),
      nodeWith('hush', tls.cert),
      nodeWith('hush%40hush', pair().cert),
    ]);
    await nodes[0].logs(/this node leads/);
    await nodes[1].logs(/password authentication failed/);
    await nodes[2].logs(/certificate verify failed/);
    for (const node of nodes) {
      const shown = [
        readFileSync(`/proc/${node.pid}/cmdline`, 'utf8'),
        (await get(`${node.url}/metrics`)).text,
        (await get(`${node.url}/healthz`)).text,
        (await run(t, 'cluster', 'status', '--data', node.data)).output,
        node.log,
      ];
      assert.doesNotMatch(shown.join(), /hush/);
    }
  });
});

test('beyond loopback, PostgreSQL must show a trusted certificate, and ask for credentials', async (t) => {
  const host = '192.0.2.1';
  const setUp = `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && ip address add ${host} dev lo && echo up && exec cat`;
  if (process.getuid() !== 0) return t.skip('PostgreSQL needs a network namespace that root has made');
  const network = new Command(t, ['unshare', '--net', 'sh', '-c', setUp]);
  await network.says(/up/);
  const under = ['nsenter', `--target=${network.pid}`, '--net'];
  const access = `hostssl all "Server" all cert
                  host all keeper all scram-sha-256
                  host all noughts all trust`;
  const tls = pair(`IP:${host}`);
  const [postgres, nats] = await Promise.all([
    Postgres.startFor(t, { under, host, access, tls }),
    Nats.startFor(t, { under }),
  ]);
  postgres.sql(`CREATE ROLE keeper LOGIN SUPERUSER PASSWORD 'hush'; CREATE ROLE "Server" LOGIN SUPERUSER`);
  const verified = `sslmode=verify-full&sslrootcert=${tls.cert}`;
  const certificate = `${verified}&sslcert=${tls.cert}&sslkey=${tls.key}`;
  const cases = [
    ['noughts:unused', 'sslmode=disable', /without authentication/],
    ['noughts', certificate, /without authentication/],
    ['keeper:hush', 'sslmode=disable', /add \?sslmode=verify-full/],
    ['keeper:hush', '', /add \?sslmode=verify-full/],
    ['keeper:hush', verified, /has caught up/],
    ['Server', certificate, /has caught up/],
  ];
  const database = postgres.newDatabase();
  for (const [user, parameters, outcome] of cases) {
    const url = `postgresql://${user}@${host}:${postgres.port}/${database}?${parameters}`;
    const flags = ['--listen', '0', '--data', scratchDir(), '--nats', nats.url, '--postgres', url];
    const node = new Command(t, [...under, SERVER, ...flags]);
    await eventually(() => /is beyond loopback|has caught up|cannot lead/.test(node.output));
    assert.match(node.output, outcome);
  }
});
