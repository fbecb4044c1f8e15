// A host's slips that must neither lose nor show players' data.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { Cluster, healthOf, startCluster } from '../support/cluster.js';
import { Nats, Postgres } from '../support/engines.js';
import { get, metricsOf } from '../support/http.js';
import { fails, run, succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

test('no error of the command line or the config file shows a misplaced password', async (t) => {
  const config = join(scratchDir(), 'noughts.conf');
  for (const secret of ['postgresql://ada:a@b hush@db/x', 'ada:hush@db', "host=db password='a hush'"]) {
    writeFileSync(config, `listen = ${secret}\n`);
    const slips = [
      ['cluster', 'status', secret],
      ['admin', 'log', '--limit', secret],
      ['check', secret],
      [`--no-guests=${secret}`],
      ['--config', secret],
      ['--config', config],
    ];
    for (const { status, output } of await Promise.all(slips.map((words) => run(t, ...words)))) {
      assert.notEqual(status, 0);
      assert.doesNotMatch(output, /hush/);
    }
  }
});

test('on one PostgreSQL', async (t) => {
  const postgres = await Postgres.startFor(t);

  await t.test('a restored copy stays off the NATS account of the live cluster, even during a failover', async (t) => {
    const live = await startCluster(t, { postgres, nodes: 2 });
    const [[leader, standby], [gateway]] = [live.nodes, live.gateways];
    const [backup, data] = [join(scratchDir(), 'backup.db'), scratchDir()];
    await succeeds(t, 'backup', backup, '--data', leader.data);
    await succeeds(t, 'restore', backup, '--data', data);
    const copy = new Cluster(t, await Nats.startFor(t), postgres);
    const onLiveNats = ['--listen', '0', '--data', data, '--nats', live.nats.url, '--postgres', copy.postgresUrl];
    const isRefused = () => fails(t, /another cluster uses this NATS account/, ...onLiveNats);
    const isSeeded = () => copy.sql("SELECT to_regclass('noughts.cluster') IS NOT NULL") === 't';

    await isRefused();
    await copy.nats.kill();
    const rehearsal = await copy.addNode({ data });
    assert.ok(!isSeeded());
    await copy.nats.start();
    await copy.leader();
    assert.ok(isSeeded());
    await rehearsal.kill('SIGTERM');

    await leader.kill();
    await isRefused();
    await live.leader([standby]);
    await live.until(async () => (await healthOf(gateway)).healthy);
    await Client.person(gateway, 'Ada');
    assert.equal((await get(`${standby.url}/api/users/Ada`)).status, 200);
  });

  await t.test('a failover never opens a private server, and its host still can', async (t) => {
    const cluster = new Cluster(t, await Nats.startFor(t), postgres);
    const nodeWith = (flags, data) => cluster.addNode({ flags: [...cluster.nodeFlags, ...flags], data });
    const withCode = (code) => ['--private', '--invitation-code', code];
    const first = await nodeWith(withCode('otter'));
    await cluster.leader();
    const looser = [
      ['private', []],
      ['guests', [...withCode('otter'), '--guests']],
      ['registration', ['--private', '--registration', 'open']],
      ['invitation-code', withCode('beaver')],
    ];
    const [open, ...others] = await Promise.all(
      looser.map(async ([setting, flags]) => {
        const node = await nodeWith(flags);
        await node.logs(new RegExp(`cannot lead: its setting \`${setting}\``));
        return node;
      }),
    );
    await Promise.all(others.map((node) => node.kill('SIGTERM')));
    assert.match(await succeeds(t, 'cluster', 'status', '--data', open.data), /cannot lead: its setting `private`/);
    assert.doesNotMatch(cluster.sql('SELECT * FROM noughts.cluster'), /otter/);

    // The last leader is gone, and a node with the strictest settings takes its place.
    await first.kill('SIGTERM');
    const strict = await nodeWith(['--private'], others[0].data);
    await cluster.leader([strict]);
    assert.doesNotMatch(open.log, /this node leads/);

    await strict.kill('SIGTERM');
    await cluster.leader([await nodeWith([], strict.data)]);
    await open.logs(/allow it to lead again/);
  });

  await t.test("an admin's settings reach every process, and no failover undoes them", async (t) => {
    const cluster = await startCluster(t, { postgres, nodes: 2 });
    const [first, second] = cluster.nodes;
    const [gateway] = cluster.gateways;
    const admin = await Client.person(gateway, 'Ada');
    await admin.ok('admin.claim', { code: await first.setupCode() });
    const visitors = await Promise.all([first, second, gateway].map((each) => Client.connect(each)));
    await admin.ok('admin.configure', { name: 'Club', private: true });
    for (const visitor of visitors) assert.equal((await visitor.next('server.changed')).server.name, 'Club');
    assert.match((await admin.ask('admin.backup', { password: PASSWORD })).message, /backup` on one of its nodes/);
    const headers = { Authorization: `Bearer ${admin.token}` };
    assert.match((await get(`${gateway.url}/api/admin/players.csv`, { headers })).text, /\r\nAda,person,/);

    const looser = await cluster.addNode({ flags: [...cluster.nodeFlags, '--guests'] });
    await looser.logs(/cannot lead: its setting `guests`/);
    await first.kill('SIGTERM');
    await cluster.leader([second]);
    const { server } = await (await Client.connect(second)).next('hello');
    assert.deepEqual([server.name, server.private, server.guests], ['Club', true, false]);
  });

  await t.test('a node that cannot use PostgreSQL is no ready standby', async (t) => {
    const cluster = await startCluster(t, { postgres, nodes: 2, gateways: 0 });
    const [leader, standby] = cluster.nodes;
    const flags = cluster.nodeFlags.map((each) => each.replace('noughts@', 'nobody@'));
    const shutOut = await Server.startFor(t, { flags });
    for (const [node, ready] of [
      [standby, 1],
      [shutOut, 0],
    ]) {
      assert.match((await get(`${node.url}/healthz`)).text, new RegExp(`role=standby .* ready=${ready}`));
      assert.equal((await metricsOf(node)).noughts_cluster_standby_ready, ready);
    }
    const problem = new RegExp(`:${shutOut.port} cannot lead: cannot connect`);
    await cluster.until(async () => problem.test(await succeeds(t, 'cluster', 'status', '--data', leader.data)));
  });
});
