// The commands of docs/hosts/hosting.md, and a machine on which someone types them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shell } from '../support/command.js';
import { root } from '../support/server.js';
import { run } from './packing.js';
import { System } from './system.js';

const manual = readFileSync(join(root, 'docs/hosts/hosting.md'), 'utf8');
const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map(([, block]) => block);

/** The blocks of shell that no test has asked for. */
export const untried = new Set(blocksIn(manual, 'sh'));

/** A block of code below a heading. */
export function block(heading, { number = 0, language = 'sh' } = {}) {
  const section = manual.split(/^#{2,} /m).find((each) => each.startsWith(`${heading}\n`));
  const found = blocksIn(section ?? '', language)[number];
  assert.ok(found, `the manual has no such block below "${heading}"`);
  untried.delete(found);
  return found;
}

/** A command that the manual gives inside a sentence. */
export function inline(command) {
  assert.ok(manual.includes(`\`${command}\``), `the manual does not say ${command}`);
  return command;
}

/** apt knows only the packages in build/debs, and starts no daemon. */
const SET_UP = `ip link set lo up
  echo "127.0.0.1 localhost games.example.org $(uname -n) $(uname -n | cut -d. -f1).local" > /etc/hosts
  rm -rf /etc/apt/sources.list.d/* /var/lib/apt/lists/* /usr/local/bin/noughts*
  (cd /run/debs && dpkg-scanpackages . > Packages)
  echo 'deb [trusted=yes] file:/run/debs ./' > /etc/apt/sources.list
  echo 'APT::Get::Assume-Yes "true"; DPkg::NoTriggers "true"; DPkg::TriggersPending "false";' > /etc/apt/apt.conf.d/99tests
  printf '#!/bin/sh\\nexit 101\\n' > /usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d
  apt-get update && apt-get install sudo
  install /run/stand-ins/* /usr/local/bin
  useradd --create-home --shell /bin/bash --password '*' you && install -o you -m 644 /run/noughts-server_* /home/you
  echo 'you ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/you`;

/** Debian with no network, whose user `you` has sudo, and one of the server's packages in their home. */
export class Machine {
  static async boot(t, file) {
    const files = [file, join(root, 'build/debs'), join(root, 'tests/packages/stand-ins')];
    const system = await System.boot(t, files, { offline: true });
    await system.sh(SET_UP);
    return new Machine(system);
  }

  constructor(system) {
    this.system = system;
  }

  #typed = (lines) => `cd /home/you && exec setpriv --reuid you --regid you --init-groups \
    env HOME=/home/you PATH=/usr/local/bin:/usr/bin:/bin bash -e -o pipefail -c ${shell(lines)}`;

  /** Runs lines in that user's bash to a good end, and gives their output. */
  type = (lines) => this.system.sh(this.#typed(lines));
  start = (lines) => this.system.start(this.#typed(lines));

  /** Waits until the site at `url` is healthy. `under` is a command that becomes curl. */
  serves(url, under = '') {
    return this.system.sh(`${under} curl -fsSk --retry 60 --retry-delay 1 --retry-all-errors ${url}healthz`);
  }

  /** Ada and Grace sign up and play a game there, while so many guests are connected. */
  async playsAt(url, bystanders = 0) {
    await this.serves(url);
    const visit = [process.execPath, join(root, 'tests/packages/visit-from-inside.js'), url, `${bystanders}`];
    await run(['nsenter', '--target', this.system.pid, '--net', ...visit]);
  }
}
