// The life of the desktop's private server, with real processes.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { DesktopUser, serverOf, until } from '../lan/windows.js';
import { Client } from '../support/client.js';
import { Command } from '../support/command.js';
import { program, scratchDir } from '../support/server.js';

const SILENT_CLIENT = `const socket = require('net').connect(+process.argv[1], '127.0.0.1');
  socket.write(['GET /ws HTTP/1.1', 'Host: localhost', 'Connection: Upgrade', 'Upgrade: websocket',
    'Sec-WebSocket-Version: 13', 'Sec-WebSocket-Key: ' + btoa('sixteen bytes...'), '', ''].join('\\r\\n'));
  socket.pipe(process.stdout);`;

describe('the private server', { concurrency: true }, () => {
  test('is shared by windows that start at once, and leaves after the last is killed', async (t) => {
    const user = new DesktopUser(t);
    const [last, ...others] = [user.open(), user.open(), user.open(), user.open()];
    const server = await serverOf(last);
    for (const window of others) assert.deepEqual(await serverOf(window), server);
    assert.equal(readFileSync(join(user.data, 'address'), 'utf8'), `http://127.0.0.1:${server.port}\n`);
    const pids = user.servers();
    assert.equal(pids.length, 1);

    // Another user's server, deserted later than these windows close, measures the time that this one must outlast.
    await Promise.all(others.map((window) => window.finish()));
    const witness = new Command(t, [program('noughts-server'), '--for-desktop', '--data', scratchDir()]);
    assert.equal((await witness.ended).status, 0);
    assert.deepEqual(user.servers(), pids);
    const player = await Client.signedIn(server);

    await last.kill('SIGKILL');
    assert.equal(await player.closed, 1001);
    await until(() => user.servers().length === 0);
    assert.deepEqual(
      readdirSync(user.data).filter((name) => !name.startsWith('noughts.db')),
      [],
    );
  });

  test('is started again after kill -9, with its sign-ins, until it has died five times', async (t) => {
    const user = new DesktopUser(t);
    const windows = [user.open(), user.open()];
    const [first] = await Promise.all(windows.map(serverOf));
    const ada = await Client.person(first, 'Ada');
    for (let crashes = 1; crashes < 5; crashes++) {
      user.signalServers('SIGKILL');
      const [server, same] = await Promise.all(windows.map(serverOf));
      assert.deepEqual(same, server);
      assert.equal((await Client.resume(server, ada)).user.name, 'Ada');
    }
    user.signalServers('SIGKILL');
    for (const window of windows) await window.says(/failed: The server keeps stopping\. .*server\.log/);
    assert.ok(existsSync(join(user.data, 'address')), 'the next start meets a stale address');
    windows[0].type('retry\n');
    await Client.resume(await serverOf(windows[0]), ada);
  });

  test('is replaced for a window that arrives while it leaves', async (t) => {
    const user = new DesktopUser(t);
    const first = user.open();
    const server = await serverOf(first);
    const [leaving] = user.servers();
    // A client that does not answer the closing handshake keeps it, and its lock on the data, for two more seconds.
    const slow = new Command(t, [process.execPath, '-e', SILENT_CLIENT, `${server.port}`]);
    await slow.says(/101/);
    await first.finish();
    await until(() => !existsSync(join(user.data, 'address')));

    const second = user.open();
    await Client.signedIn(await serverOf(second));
    assert.equal(user.servers().length, 1);
    assert.notEqual(user.servers()[0], leaving);
    assert.doesNotMatch(second.output, /failed/);
  });

  test('inherits no descriptor, and outlives the group of the window that started it', async (t) => {
    const held = join(scratchDir(), 'held');
    const user = new DesktopUser(t, (words, env) => {
      return new Command(t, ['setsid', 'sh', '-c', 'exec "$@" 7>"$0"', held, ...words], env);
    });
    const starter = user.open();
    const server = await serverOf(starter);
    const second = user.open();
    await serverOf(second);
    const descriptors = `/proc/${user.servers()[0]}/fd`;
    assert.ok(readdirSync(descriptors).every((number) => readlinkSync(join(descriptors, number)) !== held));
    process.kill(-starter.pid, 'SIGKILL');
    await starter.ended;
    await Client.signedIn(server);
  });

  test('is found on PATH, and a window says why there is none', async (t) => {
    const alone = join(scratchDir(), 'bare-window');
    copyFileSync(program('bare-window'), alone);
    const user = new DesktopUser(t, ([, ...words], env) => new Command(t, [alone, ...words], env));
    await user.open({ PATH: '/nowhere' }).says(/failed: There is no noughts-server beside this program or on PATH/);
    await user.open({ NOUGHTS_SERVER: '/no/such' }).says(/failed: Cannot run \/no\/such: No such file/);
    await user.open({ NOUGHTS_SERVER: 'false' }).says(/failed: The server could not start: it exited with 1\./);
    await user.open({ XDG_DATA_HOME: 'relative', HOME: '' }).says(/failed: Set HOME or XDG_DATA_HOME/);
    await user.open({ XDG_DATA_HOME: alone }).says(/failed: Cannot make the folder .*: Not a directory/);
    await serverOf(user.open({ PATH: dirname(program('noughts-server')) }));
  });

  test('leaves damaged data alone, and the window has its reason', async (t) => {
    const user = new DesktopUser(t);
    const database = join(user.data, 'noughts.db');
    const text = 'This is no database. '.repeat(100);
    mkdirSync(user.data, { recursive: true });
    writeFileSync(database, text);
    await user.open().says(/failed: The server could not start: cannot use .*(damaged|not a database)/);
    assert.equal(readFileSync(database, 'utf8'), text);
  });

  test('cannot be given an address', async (t) => {
    const words = [program('noughts-server'), '--for-desktop', '--listen', '127.0.0.1:0', '--data', scratchDir()];
    const { status, stderr } = await new Command(t, words).ended;
    assert.equal(status, 2);
    assert.match(stderr, /excludes/);
  });
});
