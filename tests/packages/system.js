// A throwaway copy of this system, which has no checkout and no service manager.

import { Command, shell } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';
import { notDebian, PATH, run, unless } from './packing.js';

/** Makes a root whose changes go to memory, and runs `last` in it. It goes with its last process. */
function overlay(last, files = [], namespaces = []) {
  const script = `cd ${shell(scratchDir())} && mount -t tmpfs none . && cd "$PWD" && mkdir upper work root
    mount -t overlay none -o lowerdir=/,upperdir=upper,workdir=work root
    mkdir -p root${shell(root)} && mount -t tmpfs none root${shell(root)}
    mount -t tmpfs none root/run && mount -t proc none root/proc && mount --rbind /dev root/dev
    ${files.map((file) => `cp -rL ${shell(file)} root/run/`).join('\n')}
    exec chroot root sh -ec ${shell(last)}`;
  return ['unshare', '--mount', '--pid', ...namespaces, '--fork', '--kill-child', 'sh', '-ec', script];
}

/** False, or the reason why there can be no such system here. */
export const noOverlay =
  notDebian ||
  unless('root and an overlay file system', overlay('dpkg --version')) ||
  unless('a machine without the service', ['test', '!', '-e', '/var/lib/noughts']);

export class System {
  #t;
  #enter;

  /** A system with these files in /run. If it is `offline`, it has a network of its own, with only loopback. */
  static async boot(t, files, { offline = false } = {}) {
    const namespaces = offline ? ['--net'] : [];
    // This comes before the signal that ends each Command, which unshare ignores.
    t.after(() => holder.finish());
    // The shell stays, to reap the daemons that end.
    const holder = new Command(t, overlay('echo up; cat; exit', files, namespaces), { PATH });
    const { pid } = holder;
    await holder.says(/^up\n/);
    const first = (await run(['cat', `/proc/${pid}/task/${pid}/children`])).trim();
    return new System(t, first, namespaces);
  }

  constructor(t, pid, namespaces) {
    this.#t = t;
    this.pid = pid;
    const environment = ['env', '-i', 'PATH=/usr/sbin:/usr/bin:/sbin:/bin', 'HOME=/run'];
    this.#enter = ['nsenter', '--target', pid, '--mount', '--pid', ...namespaces, '--root', '--wd', ...environment];
  }

  sh = (line) => run([...this.#enter, 'sh', '-ec', line]);
  start = (line) => new Command(this.#t, [...this.#enter, 'sh', '-ec', line]);
  dpkg = (words) => this.sh(`dpkg --no-triggers ${words}`);
}
