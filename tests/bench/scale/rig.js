// The real server on one core, and its load on another.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { program, root, Server } from '../../support/server.js';

export const CROWD = 15_000;
export const PROBE = 200;

/** Not the temporary directory, which may be in memory. */
const HOME = join(root, 'build/scale');
const PREPARED = join(HOME, 'prepared');
const RUN = join(HOME, `run-${process.pid}`);

function allowedCores() {
  const list = /^Cpus_allowed_list:\s*(.*)$/m.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  });
}

const cores = allowedCores();
if (cores.length < 2) throw new Error('This benchmark needs two cores.');
export const [SERVER_CORE, LOAD_CORE] = [cores.at(-1), cores[0]];
execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', LOAD_CORE, String(process.pid)]);

const running = new Set();
process.on('exit', () => {
  for (const each of running) each.kill('SIGKILL');
  rmSync(RUN, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A process that makes load. An `idle` one runs only when nothing else on its core wants to. */
export class Load {
  stdout = '';
  stderr = '';
  #child;
  #ended;

  constructor(command, idle) {
    const [file, ...args] = idle ? ['chrt', '--idle', '0', ...command] : command;
    this.#child = spawn(file, args);
    running.add(this.#child);
    this.#ended = once(this.#child, 'close');
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
  }

  /** Waits until it says that it measures. */
  async ready() {
    while (!this.stderr.includes('Measuring')) {
      const more = await Promise.race([once(this.#child.stderr, 'data'), this.#ended.then(() => null)]);
      if (!more) throw new Error(`the load ended early:\n${this.stderr}`);
    }
    return this;
  }

  pause() {
    this.#child.kill('SIGSTOP');
  }

  resume() {
    this.#child.kill('SIGCONT');
  }

  async status() {
    return (await this.#ended)[0];
  }

  /** Its JSON, once it has ended. */
  async report() {
    await this.#ended;
    if (!this.stdout) throw new Error(`the load gave no report:\n${this.stderr}`);
    return JSON.parse(this.stdout);
  }

  stop() {
    this.resume();
    this.#child.kill('SIGINT');
    return this.report();
  }
}

export class Rig {
  constructor(dir) {
    this.dir = dir;
    const flags = ['--no-rate-limits', '--backup-every', '0'];
    this.server = new Server({ flags, data: join(dir, 'data'), under: ['taskset', '--cpu-list', SERVER_CORE] });
  }

  /** Calls `use` with a fresh server, whose database holds only the accounts. */
  static async with(use) {
    await prepare();
    rmSync(RUN, { recursive: true, force: true });
    cpSync(PREPARED, RUN, { recursive: true });
    execFileSync('sync', ['--file-system', RUN]);
    return new Rig(RUN).serve(use);
  }

  static withNoAccounts(use) {
    rmSync(RUN, { recursive: true, force: true });
    mkdirSync(RUN, { recursive: true });
    return new Rig(RUN).serve(use);
  }

  async serve(use) {
    running.add(this.server);
    await this.server.start();
    try {
      return await use(this);
    } finally {
      await this.server.kill('SIGTERM');
    }
  }

  /** Starts `noughts bench` with the accounts of that name. */
  bench(accounts, flags, { idle = false, metrics = false } = {}) {
    const all = { server: this.server.url, accounts: join(this.dir, accounts), ...flags };
    const words = Object.entries(all).flatMap(([name, value]) =>
      value === true ? `--${name}` : [`--${name}`, String(value)],
    );
    return new Load([program('noughts'), 'bench', '--json', ...words, ...(metrics ? [] : ['--no-metrics'])], idle);
  }

  async metric(name) {
    const text = await (await fetch(`${this.server.url}/metrics`)).text();
    return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1]);
  }
}

/** Makes the accounts, unless an earlier run has. */
export async function prepare() {
  if (existsSync(PREPARED)) return;
  console.error(`Making ${CROWD + PROBE} accounts, to be kept in ${HOME}.`);
  const draft = `${PREPARED}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  await new Rig(draft).serve(async (rig) => {
    for (const [accounts, players] of Object.entries({ crowd: CROWD, probe: PROBE })) {
      await rig.bench(accounts, { players, watchers: 0, think: 14_000, 'warm-up': 0, seconds: 1 }).report();
    }
  });
  renameSync(draft, PREPARED);
}
