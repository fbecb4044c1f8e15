// The commands of docs/hosts/hosting.md, taken from it and typed into bash on a throwaway copy of this system.
// sudo, apt, Caddy, nginx and SSH are Debian's. systemd and certbot are played by the scripts in stand-ins/.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { shell } from '../support/command.js';
import { root } from '../support/server.js';
import { block, inline, Machine, untried } from './manual.js';
import { pack } from './packing.js';
import { noOverlay } from './system.js';

const LOCAL = 'http://localhost:8080/';
const INSTALL = inline('sudo apt install ./noughts-server_*.deb');
const COMMANDS = {
  laptop: block('On a laptop'),
  vps: block('On a VPS'),
  service: block('On a VPS', { number: 1 }),
  certbot: block('TLS'),
  nginx: block('Behind a proxy'),
  tunnels: block('Playing with a friend far away'),
  backup: block('Back up'),
};

const packages = {};

/** A test on a machine that has been handed the .deb (DEB) or the tarball (TGZ). */
function machineTest(name, generator, steps) {
  test(name, { skip: noOverlay, timeout: 400_000 }, async (t) => {
    packages[generator] ??= pack(generator, generator === 'DEB' ? 'noughts-server' : 'tarball');
    await steps(await Machine.boot(t, await packages[generator]));
  });
}

async function startTheService(machine) {
  await machine.type(`${INSTALL}; sudo systemctl start noughts`);
  await machine.serves(LOCAL);
}

test("every block of commands but Docker's is run here", () => {
  assert.deepEqual(
    [...untried].filter((commands) => !/\bdocker (compose|build)\b/.test(commands)),
    [],
  );
});

machineTest('on a laptop, the tarball serves the network under the name of the machine', 'TGZ', async (machine) => {
  await machine.system.sh(`ip link add eth0 type veth peer name eth1
    ip address add 192.0.2.1/24 dev eth0; ip link set eth1 up; ip link set eth0 up
    until ip link show eth0 | grep -q "state UP"; do sleep 0.05; done`);
  await machine.start(COMMANDS.laptop).says(/players on your network open http:\/\/192\.0\.2\.1:8080/);
  await machine.serves('http://192.0.2.1:8080/');
  await machine.playsAt(`http://${(await machine.type('uname -n')).split(/[.\n]/)[0]}.local:8080/`);
  await machine.type('test -s noughts/data/noughts.db');
});

machineTest('the tarball becomes a service whose files are owned by root', 'TGZ', async (machine) => {
  await machine.type(`tar xf noughts-server_*.tar.gz && tar czf noughts-server_*.tar.gz noughts # As a user packs it.
    ${COMMANDS.service}`);
  await machine.playsAt(LOCAL);
  assert.match(await machine.type('sudo noughtsctl admin players'), /Grace/);
  assert.equal(await machine.type('find /opt/noughts ! -user root'), '');
});

machineTest('a VPS is set up behind Caddy, backed up, restored and upgraded', 'DEB', async (machine) => {
  // For localhost, Caddy is its own authority.
  await machine.type(COMMANDS.vps.replace('name=games.example.org', 'name=localhost'));
  await machine.playsAt('https://localhost/');
  assert.match(await machine.type(inline('sudo journalctl -u noughts')), /open https:\/\/localhost\/setup#/);

  const [backUp, restore] = COMMANDS.backup.split('\n');
  await machine.type(`${backUp}\nsudo noughtsctl admin rename Grace Hopper\n${restore}`);
  await machine.serves('https://localhost/');
  assert.match(await machine.type('sudo noughtsctl admin players'), /Grace/);

  const newer = await pack('DEB', 'noughts-server', '99');
  await machine.system.start('rm /home/you/*.deb; cat > /home/you/noughts-server_99.deb').finish(readFileSync(newer));
  await machine.type(`${inline('sudo noughtsctl admin announce 1m')}\n${INSTALL}`);
  assert.equal(await machine.type('dpkg-query --show noughts-server'), 'noughts-server\t99\n');
  await machine.type('sudo grep -x "public-url = https://localhost" /etc/noughts/noughts.conf');
});

machineTest("certbot's hook gives the service its first certificate, and each later one", 'DEB', async (machine) => {
  const site = 'https://games.example.org/';
  const servesTheNewest = () =>
    machine.system.sh(`curl -fsS --retry 60 --retry-delay 1 --retry-all-errors ${site}healthz \
      --cacert /etc/letsencrypt/live/games.example.org/fullchain.pem`);
  await startTheService(machine);
  await machine.type(COMMANDS.certbot);
  await machine.system.sh(`sed -i '/^listen/d' /etc/noughts/noughts.conf
    echo ${shell(block('TLS', { language: 'ini' }))} >> /etc/noughts/noughts.conf`);
  await machine.type('sudo systemctl restart noughts');
  await servesTheNewest();

  await machine.type(COMMANDS.certbot);
  await servesTheNewest();
  await machine.playsAt(site);
});

machineTest("one worker of Debian's nginx carries more players than its defaults allow", 'DEB', async (machine) => {
  await machine.type(`${INSTALL} nginx; sudo certbot -d games.example.org
    sudo sed -i 's/worker_processes auto/worker_processes 1/' /etc/nginx/nginx.conf`);
  // In a container, not even root may go past the hard limit.
  const files = Math.min(65_536, await machine.type('ulimit -Hn'));
  await machine.type(COMMANDS.nginx.replace('nofile 65536', `nofile ${files}`));
  // 768 connections would end at 384 players, and 1024 open files at about 510.
  await machine.playsAt('https://games.example.org/noughts/', 600);

  const inRecipe = readFileSync(join(root, 'docker/nginx.conf'), 'utf8').match(/(?<=^# {3}).*sudo.*$/gm);
  assert.deepEqual(inRecipe, COMMANDS.nginx.match(/^.*worker_.*$/gm));
});

machineTest('each SSH tunnel brings the server to another computer', 'DEB', async (machine) => {
  const away = 'nsenter --net=/run/netns/away';
  await startTheService(machine);
  await machine.system.sh(`apt-get install openssh-server; mkdir -p /run/sshd
    ip netns add away; ip link add eth0 type veth peer name eth0 netns away
    ip address add 192.0.2.1/24 dev eth0; ip link set eth0 up
    ${away} sh -ec 'ip address add 192.0.2.2/24 dev eth0; ip link set eth0 up; ip link set lo up'
    printf '192.0.2.1 your-computer\\n192.0.2.2 third-computer\\n' >> /etc/hosts
    /usr/sbin/sshd; ${away} /usr/sbin/sshd`);
  await machine.type(`mkdir -m 700 .ssh; ssh-keygen -t ed25519 -N '' -f ~/.ssh/id_ed25519; cp .ssh/id_ed25519.pub .ssh/authorized_keys
    printf 'StrictHostKeyChecking accept-new\\nConnectionAttempts 20\\n' > .ssh/config
    sudo useradd --create-home --password '*' friend; sudo cp -r .ssh ~friend; sudo chown -R friend: ~friend`);

  const [fromFriend, toThird] = COMMANDS.tunnels.split('\n');
  for (const [line, under] of [
    [fromFriend, `sudo ${away} sudo -u friend`],
    [toThird, ''],
  ]) {
    const tunnel = machine.start(`${under} bash -c ${shell(`echo "pid $$"; exec ${line}`)}`);
    const [, pid] = await tunnel.says(/pid (\d+)/);
    await machine.serves(LOCAL, away);
    await machine.system.sh(`kill ${pid}`);
    await tunnel.ended;
  }
});
