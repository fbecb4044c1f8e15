// Two computers on a cable: network namespaces, each with a /run, D-Bus and Avahi of its own.
// Nothing that runs in them can reach this machine's network or its daemons.

import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { Client } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { program, root, scratchDir } from '../support/server.js';

const unpacked = join(root, 'build/avahi/usr');
const PATH = `${unpacked}/sbin:${unpacked}/bin:${process.env.PATH}:/usr/sbin:/sbin`;
const ENV = { PATH, DBUS_SYSTEM_BUS_ADDRESS: 'unix:path=/run/bus' };

const OWN_USER = ['unshare', '--map-root-user'];
const APART = ['--net', '--mount', '--uts'];

const FILES = {
  // avahi-daemon insists on a user of its name.
  passwd: 'root:x:0:0::/:/bin/sh\navahi:x:0:0::/:/bin/sh\n',
  group: 'root:x:0:\navahi:x:0:\n',
  'avahi.conf': '[server]\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n',
  'bus.conf': `<busconfig><listen>unix:path=/run/bus</listen><policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`,
};
const files = scratchDir();
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(files, name), text);

const SET_UP = `mount -t tmpfs none /run && ip link set lo up &&
  mount --bind ${shell(files)}/passwd /etc/passwd && mount --bind ${shell(files)}/group /etc/group`;

/** Connects inside a namespace, and hands the socket out. */
const DIAL = `const socket = require('net').connect(+process.argv[2], process.argv[1]);
  socket.on('connect', () => process.send('', socket, () => process.disconnect()));
  socket.on('error', ({ code }) => process.send(code, () => process.disconnect()));`;

class Computer {
  #t;

  /** It lasts as long as its `cat`, which ends with the test or with this process. */
  static async boot(t, unshare, ip) {
    const holder = new Command(t, [...unshare, ...APART, 'sh', '-c', `${SET_UP} && echo up && exec cat`], ENV);
    await holder.says(/^up\n/);
    return new Computer(t, holder.pid, ip);
  }

  constructor(t, pid, ip) {
    this.#t = t;
    this.pid = pid;
    this.ip = ip;
    this.enter = ['nsenter', '--target', `${pid}`, '--user', '--preserve-credentials', ...APART];
  }

  run = (words, env = {}) => new Command(this.#t, [...this.enter, ...words], { ...ENV, ...env });

  /** Runs a line of shell to a good end, and gives its output. */
  async sh(line) {
    const [file, ...words] = [...this.enter, 'sh', '-ec', line];
    return (await promisify(execFile)(file, words, { env: { ...process.env, ...ENV } })).stdout;
  }

  /** The path of a script that runs this program here. */
  script(name) {
    const path = join(scratchDir(), 'run');
    writeFileSync(path, `#!/bin/sh\nexec ${shell(...this.enter, name)} "$@"\n`, { mode: 0o700 });
    return path;
  }

  server(...flags) {
    return this.run([program('noughts-server'), '--data', scratchDir(), ...flags]);
  }

  async startBus() {
    await this.run(['dbus-daemon', `--config-file=${files}/bus.conf`, '--print-address']).says(/unix:/);
  }

  async startAvahi() {
    const flags = ['--no-drop-root', '--no-chroot', '--no-rlimits', `--file=${files}/avahi.conf`];
    const daemon = this.run(['avahi-daemon', ...flags]);
    await daemon.says(/Server startup complete/);
    return daemon;
  }

  /** A TCP connection from this computer. */
  async dial(host, port) {
    const [file, ...words] = [...this.enter, process.execPath, '-e', DIAL, host, `${port}`];
    const [code, socket] = await once(spawn(file, words, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] }), 'message');
    if (!socket) throw new Error(code);
    return socket;
  }

  /** The body of the answer to a GET, which may name another host than it goes to. */
  async get(host, port, path, hostHeader = `${host}:${port}`) {
    const socket = await this.dial(host, port);
    socket.write(`GET ${path} HTTP/1.0\r\nHost: ${hostHeader}\r\n\r\n`);
    return (await socket.setEncoding('utf8').toArray()).join('').split('\r\n\r\n')[1];
  }

  async guest(host, port) {
    const socket = await this.dial(host, port);
    const client = new Client(new WebSocket(`ws://${host}:${port}/ws`, { createConnection: () => socket }));
    await client.next('hello');
    await client.ok('auth.guest');
    return client;
  }
}

function whyNot() {
  const [file, ...words] = [
    ...OWN_USER,
    ...APART,
    'sh',
    '-c',
    `${SET_UP} && ip link add eth0 type veth peer name eth1`,
  ];
  const { status, stderr, error } = spawnSync(file, words, { env: { ...process.env, PATH }, encoding: 'utf8' });
  return status !== 0 && `network namespaces cannot be made here: ${(error?.message ?? stderr).trim()}`;
}
const skip = whyNot();

/** A test that is given the computers `home` (192.0.2.1) and `away` (192.0.2.2), with no daemon running yet. */
export function networkTest(name, steps) {
  test(name, { skip, timeout: 170_000 }, async (t) => {
    const home = await Computer.boot(t, OWN_USER, '192.0.2.1');
    const away = await Computer.boot(t, [...home.enter, 'unshare'], '192.0.2.2');
    await home.sh(`ip link add eth0 type veth peer name eth0 netns ${away.pid}`);
    for (const [hostname, computer] of Object.entries({ home, away })) {
      // An IPv6 address would appear a moment later, and Chromium then drops what it is loading.
      await computer.sh('ip link set eth0 addrgenmode none');
      await computer.sh(`hostname ${hostname}; ip address add ${computer.ip}/24 dev eth0; ip link set eth0 up`);
    }
    for (const computer of [home, away])
      await computer.sh('until ip link show eth0 | grep -q "state UP"; do sleep 0.05; done');
    await steps(t, { home, away });
  });
}
