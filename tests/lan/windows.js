// Windows without a screen, and the private servers that they start.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from '../support/command.js';
import { program, scratchDir } from '../support/server.js';

export async function until(holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(25)) {
    if (Date.now() > deadline) throw new Error(`it never came true: ${holds}`);
  }
}

function wordsOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
  } catch {
    return [];
  }
}

/** Someone with a data directory of their own. `run` starts their programs. */
export class DesktopUser {
  #run;

  constructor(t, run = (words, env) => new Command(t, words, env)) {
    this.#run = run;
    // Longer than the address of a Unix socket can be.
    this.home = join(scratchDir(), 'Zoë’s long name '.repeat(8));
    this.data = join(this.home, 'noughts/server');
    process.once('exit', () => this.signalServers('SIGKILL'));
  }

  open(env = {}, mode = 'private') {
    return this.#run([program('bare-window'), mode], { XDG_DATA_HOME: this.home, ...env });
  }

  /** The process ids of the servers on this user's data. */
  servers() {
    return readdirSync('/proc')
      .filter((pid) => /^\d+$/.test(pid) && wordsOf(pid).includes(this.data))
      .map(Number);
  }

  signalServers(signal) {
    for (const pid of this.servers()) process.kill(pid, signal);
  }
}

/** Waits until the window next says that its server runs. */
export async function serverOf(window) {
  const [, port] = await window.says(/running http:\/\/127\.0\.0\.1:(\d+) /);
  return { port: Number(port) };
}
