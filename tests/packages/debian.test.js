// The .deb files, installed by dpkg on a throwaway copy of this system that has no checkout and no service manager.

import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';
import { Command, shell } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';
import { notDebian, PATH, pack, run, unless } from './packing.js';
import { Visitor } from './visit.js';

/** Makes a root whose changes go to memory, and runs `last` in it. It goes with its last process. */
function overlay(last, files = []) {
  const script = `cd ${shell(scratchDir())} && mount -t tmpfs none . && cd "$PWD" && mkdir upper work root
    mount -t overlay none -o lowerdir=/,upperdir=upper,workdir=work root
    mkdir -p root${shell(root)} && mount -t tmpfs none root${shell(root)}
    mount -t tmpfs none root/run && mount -t proc none root/proc && mount --rbind /dev root/dev
    ${files.map((file) => `cp ${shell(file)} root/run/`).join('\n')}
    exec chroot root sh -ec ${shell(last)}`;
  return ['unshare', '--mount', '--pid', '--fork', '--kill-child', 'sh', '-ec', script];
}

const skip =
  notDebian ||
  unless('root and an overlay file system', overlay('dpkg --version')) ||
  unless('a machine without the service', ['test', '!', '-e', '/var/lib/noughts']);

class System {
  #t;
  #enter;

  /** A system with the packages of these components in /run. */
  static async boot(t, ...components) {
    const files = await Promise.all(components.map((component) => pack('DEB', component)));
    const holder = new Command(t, overlay('echo up && exec cat', files), { PATH });
    const { pid } = holder;
    await holder.says(/^up\n/);
    const first = (await run(['cat', `/proc/${pid}/task/${pid}/children`])).trim();
    return Object.assign(new System(t, first), {
      holder,
      debs: files.map((file) => `/run/${basename(file)}`).join(' '),
    });
  }

  constructor(t, pid) {
    this.#t = t;
    const environment = ['env', '-i', 'PATH=/usr/sbin:/usr/bin:/sbin:/bin', 'HOME=/run'];
    this.#enter = ['nsenter', '--target', pid, '--mount', '--pid', '--root', '--wd', ...environment];
  }

  sh = (line) => run([...this.#enter, 'sh', '-ec', line]);
  start = (line) => new Command(this.#t, [...this.#enter, 'sh', '-ec', line]);
  dpkg = (words) => this.sh(`dpkg --no-triggers ${words}`);

  /** The installed unit's command as its user, on a free port. */
  async startService() {
    const unit = await this.sh('cat /usr/lib/systemd/system/noughts.service');
    const field = (name) => new RegExp(`^${name}=(.*)$`, 'm').exec(unit)[1];
    const command = this.start(`echo "pid $$"; cd ${field('WorkingDirectory')}; export NOUGHTS_LISTEN=127.0.0.1:0
      exec setpriv --reuid ${field('User')} --regid ${field('Group')} --clear-groups ${field('ExecStart')}`);
    const [, pid] = await command.says(/pid (\d+)\n/);
    return {
      visitor: await Visitor.of(command),
      reload: () => this.sh(`export MAINPID=${pid}; ${field('ExecReload')}`),
      stop: async () => {
        await this.sh(`kill ${pid}`);
        assert.equal((await command.ended).status, 0, command.output);
      },
    };
  }
}

function systemTest(name, components, steps) {
  test(name, { skip, timeout: 170_000 }, async (t) => {
    const system = await System.boot(t, ...components);
    try {
      assert.equal(await system.sh(`ls -A ${shell(root)}`), '');
      await system.dpkg(`--install ${system.debs}`);
      await steps(system);
    } finally {
      await system.holder.finish();
    }
  });
}

systemTest(
  'the service plays a game, and keeps it through a restore, an upgrade and a purge',
  ['noughts-server'],
  async (system) => {
    const settings = '/etc/noughts/noughts.conf';
    assert.match(await system.sh(`grep ^listen ${settings}`), /^listen = 127\.0\.0\.1:8080\n$/);
    assert.equal(
      await system.sh('stat -c "%U:%G %a" /var/lib/noughts /etc/noughts'),
      'noughts:noughts 700\nroot:noughts 750\n',
    );
    await system.sh('test -e /etc/systemd/system/multi-user.target.wants/noughts.service');

    let service = await system.startService();
    await service.visitor.loadsThePage();
    await service.reload();
    const game = await service.visitor.playsAGame();
    await system.sh('mkdir -m 700 /run/home && cd /run/home && noughtsctl backup copy.db');
    await service.stop();

    await system.sh(
      'rm /var/lib/noughts/noughts.db* && cd /run/home && noughtsctl restore copy.db && noughtsctl check',
    );
    assert.equal(await system.sh('find /var/lib/noughts ! -user noughts'), '');
    await assert.rejects(system.sh('setpriv --reuid nobody noughtsctl check'), /Run: sudo noughtsctl check/);

    await system.sh(`echo 'name = Room 12' >> ${settings}`);
    await system.dpkg(`--install ${system.debs}`);
    service = await system.startService();
    assert.match((await service.visitor.get('')).text, /<title>Room 12/);
    await service.stop();

    assert.match(await system.dpkg('--purge noughts-server'), /kept in \/var\/lib\/noughts/);
    await system.sh('test ! -e /etc/noughts && test ! -L /etc/systemd/system/multi-user.target.wants/noughts.service');
    await system.dpkg(`--install ${system.debs}`);
    service = await system.startService();
    await service.visitor.findsTheGame(game);

    // Each example in the shipped settings is one that the server takes.
    await service.stop();
    await system.sh(`sed -i -E '/^#(tls|public-url)/! s/^#([a-z])/\\1/' ${settings}`);
    await (await system.startService()).stop();
  },
);

systemTest(
  'the desktop starts its own server with no service, and the terminal plays on it',
  ['noughts-cli', 'noughts-desktop'],
  async (system) => {
    await assert.rejects(system.sh('getent passwd noughts'));
    const entry = await system.sh('cat /usr/share/applications/noughts-desktop.desktop');
    await system.sh(`test -s /usr/share/icons/hicolor/scalable/apps/${/^Icon=(.*)$/m.exec(entry)[1]}.svg`);

    const address = '/run/.local/share/noughts/server/address';
    const desktop = system.start(`SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ${/^Exec=(.*)$/m.exec(entry)[1]} &
    until test -s ${address}; do kill -0 $!; sleep 0.05; done; echo "listening on $(cat ${address})"; wait`);
    const visitor = await Visitor.of(desktop);
    await visitor.loadsThePage();
    const game = `printf '%s\\n' a1 a2 b1 b2 c1 | noughts play --server ${visitor.url} --local Ada Grace`;
    assert.match(await system.sh(game), /Ada wins/);
  },
);
