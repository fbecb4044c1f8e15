// Runs real nodes and gateways on loopback, over a real NATS and a PostgreSQL database of their own.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { databaseOf } from './database.js';
import { Nats, Postgres } from './engines.js';
import { get } from './http.js';
import { Server } from './server.js';

/** Resolves to the first truthy result of `find`. */
export async function eventually(find, describe = () => '') {
  for (const hungAt = Date.now() + 60_000; ; await new Promise((wake) => setTimeout(wake, 20))) {
    const found = await find();
    if (found) return found;
    assert.ok(Date.now() < hungAt, `it never came true: ${find}\n${describe()}`);
  }
}

/** What /healthz says. The role is null for a process that does not answer. */
export async function healthOf(server) {
  const { status, text = '' } = await get(`${server.url}/healthz`, { signal: AbortSignal.timeout(500) }).catch(
    () => ({}),
  );
  const [, role = null, lag] = /role=(\w+) lag_entries=(\d+)/.exec(text) ?? [];
  return { healthy: status === 200, role, lag: Number(lag) };
}

// By name, because a snapshot lists the same views and indexes in another order than the migrations made them.
const SCHEMA = 'SELECT name, sql FROM sqlite_schema ORDER BY name';

/** The schema and every row of a node's copy, whether it runs or not. */
export const dumpOf = (node) =>
  execFileSync('sqlite3', ['-readonly', '-cmd', '.timeout 5000', databaseOf(node), SCHEMA, '.dump --data-only'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

export class Cluster {
  nodes = [];
  gateways = [];
  #t;
  #flags;

  /** Its processes are killed when the test `t` ends. Each of them gets `flags`. */
  constructor(t, nats, postgres, flags = ['--no-rate-limits']) {
    this.#t = t;
    this.#flags = flags;
    this.nats = nats;
    this.postgres = postgres;
    this.database = postgres.newDatabase();
  }

  get postgresUrl() {
    return `${this.postgres.origin}/${this.database}`;
  }

  get nodeFlags() {
    return [...this.#flags, '--nats', this.nats.url, '--postgres', this.postgresUrl];
  }

  /** `options` are those of Server. */
  async addNode(options) {
    const node = await Server.startFor(this.#t, { flags: this.nodeFlags, ...options });
    this.nodes.push(node);
    return node;
  }

  async addGateway(options) {
    const flags = [...this.#flags, '--nats', this.nats.url];
    const gateway = await Server.startFor(this.#t, { flags, data: null, ...options });
    this.gateways.push(gateway);
    return gateway;
  }

  sql(script) {
    return this.postgres.sql(script, this.database);
  }

  /** As eventually(), and a failure shows the processes' logs. */
  until(find) {
    return eventually(find, () => [...this.nodes, ...this.gateways].map(({ url, log }) => `${url}\n${log}`).join('\n'));
  }

  /** Waits until one of these nodes leads. */
  leader(nodes = this.nodes) {
    return this.until(async () => {
      const all = await Promise.all(nodes.map(healthOf));
      return nodes[all.findIndex(({ healthy, role }) => healthy && role === 'leader')];
    });
  }

  /** Waits until every process serves and every node could lead. Resolves to the leader and then the standbys. */
  async settled() {
    const ready = `SELECT count(*) FROM noughts.nodes
                   WHERE problem = '' AND seen_at > now() - interval '1.5 seconds'`;
    await this.until(async () => {
      const all = await Promise.all([...this.nodes, ...this.gateways].map(healthOf));
      return all.every(({ healthy }) => healthy) && Number(this.sql(ready)) >= this.nodes.length;
    });
    const leader = await this.leader();
    return [leader, ...this.nodes.filter((node) => node !== leader)];
  }

  /** Waits until all nodes hold the same rows. */
  equalCopies() {
    return this.until(() => new Set(this.nodes.map(dumpOf)).size === 1);
  }
}

/**
 * A cluster that serves, and whose first node leads. It starts the engines that it is not given. `first` has further
 * options of Server for the first node.
 */
export async function startCluster(t, { nodes = 3, gateways = 1, nats, postgres, flags, first } = {}) {
  const engines = await Promise.all([nats ?? Nats.startFor(t), postgres ?? Postgres.startFor(t)]);
  const cluster = new Cluster(t, ...engines, flags);
  await cluster.addNode(first);
  await cluster.leader();
  await Promise.all([
    ...Array.from({ length: nodes - 1 }, () => cluster.addNode()),
    ...Array.from({ length: gateways }, () => cluster.addGateway()),
  ]);
  await cluster.settled();
  return cluster;
}
