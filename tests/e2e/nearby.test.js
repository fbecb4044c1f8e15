// Play on a local network, between two network namespaces.

import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { networkTest } from '../lan/network.js';
import { photograph, readQrCode } from '../lan/qr-reader.js';
import { DesktopUser, serverOf } from '../lan/windows.js';
import { play, seat, X_WINS } from '../support/client.js';
import { program, Server, scratchDir } from '../support/server.js';

const lookFrom = (t, computer) => new DesktopUser(t, computer.run).open({}, 'nearby');

async function startDaemons(computer) {
  await computer.startBus();
  return computer.startAvahi();
}

describe('on a local network', { concurrency: true }, () => {
  networkTest('--lan prints a code that reads on any terminal, and serves without Avahi', async (_, { home, away }) => {
    await home.sh(`ip link add docker0 index 1000 type veth peer name inner; ip link set inner up
      ip address add 198.51.100.1/24 dev docker0; ip link set docker0 up; ip route add default dev docker0`);
    const server = home.server('--lan');
    await server.says(/until avahi-daemon runs/);
    const address = (from, ...to) => from.get(to[0], 8080, '/api/address', to[1]).then(JSON.parse);
    assert.deepEqual(await address(home, '127.0.0.1'), { address: 'http://192.0.2.1:8080/' });
    assert.deepEqual(await address(home, '127.0.0.1', 'home.local:8080'), { address: null });
    assert.deepEqual(await address(away, home.ip), { address: null });
    assert.deepEqual(await address(away, home.ip, 'localhost:8080'), { address: null });

    const { status, stdout } = await server.kill();
    assert.equal(status, 0);
    assert.match(
      stdout,
      /^listening on http:\/\/0\.0\.0\.0:8080\nplayers on your network open http:\/\/192\.0\.2\.1:8080\n/,
    );
    for (const background of [0, 255])
      assert.equal(readQrCode(photograph(stdout, background)), 'http://192.0.2.1:8080');
  });

  networkTest('nothing is opened unasked, and --lan says when it cannot help', async (_, { home, away }) => {
    await home.server().says(/listening on http:\/\/127\.0\.0\.1:8080\n/);
    await assert.rejects(away.dial(home.ip, 8080), /ECONNREFUSED/);
    assert.equal(await home.get('127.0.0.1', 8080, '/api/address'), '{"address":null}');

    const { status, stderr } = await home.server('--listen', '127.0.0.1:9000', '--lan').ended;
    assert.equal(status, 1);
    assert.match(stderr, /--lan needs an IPv4 address on a network/);
    await home.sh('ip link set eth0 down');
    await home.server('--listen', '9000', '--lan').says(/0\.0\.0\.0:9000\nthis computer is on no network/);
  });

  networkTest(
    'a server is listed while it runs, across late starts and restarts of Avahi',
    async (t, { home, away }) => {
      const listed = /nearby: \[Noughts on home http:\/\/192\.0\.2\.1:8080\]\n/;
      const [server, window] = [home.server('--lan'), lookFrom(t, away)];
      await Promise.all([server.says(/until avahi-daemon runs/), window.says(/Avahi is not running/)]);
      const daemons = await Promise.all([home, away].map(startDaemons));
      await Promise.all([server.says(/announced to nearby desktops as "Noughts on home"/), window.says(listed)]);

      await Promise.all(daemons.map((daemon) => daemon.kill()));
      await window.says(/Avahi is not running/);
      await Promise.all([home.startAvahi(), away.startAvahi()]);
      await window.says(listed);
      await server.kill('SIGKILL');
      await window.says(/nearby:\n/);
    },
  );

  networkTest('a server that an admin renames is announced by its new name', async (t, { home }) => {
    await startDaemons(home);
    const data = scratchDir();
    const server = home.run([program('noughts-server'), '--data', data, '--lan']);
    await server.says(/announced to nearby desktops as "Noughts on home"/);
    const commands = connect(join(data, 'admin.sock'));
    t.after(() => commands.destroy());
    commands.write(`${JSON.stringify({ type: 'admin.configure', id: 1, name: 'Otter Club' })}\n`);
    await server.says(/announced to nearby desktops as "Otter Club"/);
  });

  networkTest('servers with one name are told apart, and odd names are made harmless', async (t, { home, away }) => {
    await Promise.all([home, away].map(startDaemons));
    const publish = (name, port) => away.run(['avahi-publish', '--service', name, '_noughts._tcp', port]);
    publish('Zoë\u001b[2J\n\u202e\u009b <b>', '7001');
    await publish('Noughts on home', '7000').says(/Established/);
    home.server('--lan');
    home.server('--lan', '--listen', `${home.ip}:9000`);
    // Which of the three keeps the plain name is Avahi's choice.
    const rivals = ['192.0.2.2:7000', '192.0.2.1:8080 here', '192.0.2.1:9000 here'];
    const eachListed = rivals.map((rival) => `(?=.*\\[Noughts on home( #\\d)? http://${rival}\\])`).join('');
    const [line] = await lookFrom(t, home).says(new RegExp(`nearby:${eachListed}.*7001\\]\n`));
    assert.equal(new Set(line.match(/Noughts on home( #\d)?/g)).size, 3);
    assert.ok(line.endsWith(' [Zoë[2J <b> http://192.0.2.2:7001]\n'), line);
  });

  networkTest('a frozen Avahi holds up neither moves nor exits', async (t, { home, away }) => {
    const daemon = await startDaemons(home);
    process.kill(daemon.pid, 'SIGSTOP');
    try {
      const [server, window] = [home.server('--lan'), lookFrom(t, home)];
      await server.says(/listening on/);
      const players = [await home.guest('127.0.0.1', 8080), await away.guest(home.ip, 8080)];
      await play(players, await seat(...players), X_WINS);
      assert.equal((await server.kill()).status, 0);
      assert.equal((await window.finish()).status, 0);
      // Either would have said this on giving up its wait.
      assert.doesNotMatch(server.output + window.output, /avahi/i);
    } finally {
      await daemon.kill('SIGKILL');
    }
  });

  networkTest('a desktop hosts and stops, and its windows keep their game', async (t, { home, away }) => {
    const user = new DesktopUser(t, home.run);
    const [first, second, looking] = [user.open(), user.open(), lookFrom(t, away)];
    const { port } = await serverOf(first);
    const x = await home.guest('127.0.0.1', port);
    await assert.rejects(away.dial(home.ip, port), /ECONNREFUSED/);

    first.type('host\n');
    await second.says(/hosting http:\/\/192\.0\.2\.1:8080 \[\] .*Avahi is not running/);
    await Promise.all([home, away].map(startDaemons));
    await second.says(/hosting http:\/\/192\.0\.2\.1:8080 \[Noughts on home\] \n/);
    await looking.says(/\[Noughts on home http:\/\/192\.0\.2\.1:8080\]/);
    const o = await away.guest(home.ip, 8080);
    const game_id = await seat(x, o, { time: { initial_s: 600, increment_s: 0 } });
    await play([x, o], game_id, X_WINS.slice(0, 2));

    second.type('unhost\n');
    assert.equal(await o.closed, 1001);
    await assert.rejects(away.dial(home.ip, 8080), /ECONNREFUSED/);
    await looking.says(/nearby:\n/);
    await play([x], game_id, [X_WINS[2]], 2);
    const { players, clock } = (await x.ok('game.get', { game_id })).game;
    assert.equal(players.o.present, false);
    assert.deepEqual([clock.running, clock.waits_for, clock.starts_ms], [false, 'o', undefined]);

    await second.says(/closed/);
    second.type('host\n');
    await second.says(/hosting/);
    assert.ok((await x.ok('game.get', { game_id })).game.clock.starts_ms > 0);
    await away.guest(home.ip, 8080);
    user.signalServers('SIGKILL');
    await second.says(/starting\n[\s\S]*hosting http:\/\/192\.0\.2\.1:8080/);
    const late = await away.guest(home.ip, 8080);
    await Promise.all([first.kill('SIGKILL'), second.kill('SIGKILL')]);
    await late.closed;
    await assert.rejects(away.dial(home.ip, 8080), /ECONNREFUSED/);
  });

  test('QR codes are made only of short links to the server itself', async (t) => {
    const { url } = await Server.startFor(t);
    const ask = (link) => fetch(`${url}/api/qr.svg?${new URLSearchParams({ link })}`);
    assert.equal((await ask(`${url}/`.padEnd(200, 'a'))).headers.get('content-type'), 'image/svg+xml');
    for (const link of [`${url}/`.padEnd(201, 'a'), 'https://elsewhere.example/', `${url}@elsewhere.example/`, '']) {
      const response = await ask(link);
      assert.equal(response.status, 400, link);
      assert.match((await response.json()).message, /link to this server of at most 200 bytes/);
    }
  });
});
