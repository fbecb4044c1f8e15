// The .deb files, installed by dpkg on a throwaway copy of this system that has no checkout and no service manager.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shell } from '../support/command.js';
import { root } from '../support/server.js';
import { pack } from './packing.js';
import { noOverlay, System } from './system.js';
import { Visitor } from './visit.js';

/** The installed unit's command as its user, on a free port. */
async function startService(system) {
  const unit = await system.sh('cat /usr/lib/systemd/system/noughts.service');
  const field = (name) => new RegExp(`^${name}=(.*)$`, 'm').exec(unit)[1];
  const command = system.start(`echo "pid $$"; cd ${field('WorkingDirectory')}; export NOUGHTS_LISTEN=127.0.0.1:0
    exec setpriv --reuid ${field('User')} --regid ${field('Group')} --clear-groups ${field('ExecStart')}`);
  const [, pid] = await command.says(/pid (\d+)\n/);
  return {
    visitor: await Visitor.of(command),
    reload: () => system.sh(`export MAINPID=${pid}; ${field('ExecReload')}`),
    stop: async () => {
      await system.sh(`kill ${pid}`);
      assert.equal((await command.ended).status, 0, command.output);
    },
  };
}

function systemTest(name, components, steps) {
  test(name, { skip: noOverlay, timeout: 170_000 }, async (t) => {
    const system = await System.boot(t, await Promise.all(components.map((component) => pack('DEB', component))));
    assert.equal(await system.sh(`ls -A ${shell(root)}`), '');
    await system.dpkg('--install /run/*.deb');
    await steps(system);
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

    let service = await startService(system);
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
    await system.dpkg('--install /run/*.deb');
    service = await startService(system);
    assert.match((await service.visitor.get('')).text, /<title>Room 12/);
    await service.stop();

    assert.match(await system.dpkg('--purge noughts-server'), /kept in \/var\/lib\/noughts/);
    await system.sh('test ! -e /etc/noughts && test ! -L /etc/systemd/system/multi-user.target.wants/noughts.service');
    await system.dpkg('--install /run/*.deb');
    service = await startService(system);
    await service.visitor.findsTheGame(game);

    // Each example in the shipped settings is one that the server takes.
    await service.stop();
    await system.sh(`sed -i -E '/^#(tls|public-url)/! s/^#([a-z])/\\1/' ${settings}`);
    await (await startService(system)).stop();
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
