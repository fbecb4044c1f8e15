// Two desktops on a network that the test makes.

import assert from 'node:assert/strict';
import { networkTest } from '../lan/network.js';
import { readQrCode } from '../lan/qr-reader.js';
import { Desktop } from './support/desktop.js';

const folder = process.env.NOUGHTS_SCREENSHOTS;

networkTest('one desktop hosts, and another finds it and joins a game', async (t, { home, away }) => {
  const [host, guest] = await Promise.all(
    [home, away].map(async (computer) => {
      await computer.startBus();
      await computer.startAvahi();
      return Desktop.start(t, { prefix: computer.enter, env: { DBUS_SYSTEM_BUS_ADDRESS: 'unix:path=/run/bus' } });
    }),
  );
  await guest.click('Server');
  await host.click('Server', 'Host on this network');
  const address = await host.sees(/^http:\/\/192\.0\.2\.1:/);
  await host.sees(/Noughts on home/);
  assert.equal(readQrCode(host.picture()), address);
  await guest.sees('Noughts on home');
  if (folder) await Promise.all([host.photograph(folder, 'hosting'), guest.photograph(folder, 'nearby')]);
  await guest.click('Noughts on home');

  await host.click('Back');
  await host.newGame('A friend', 'Classic', 'Get an invitation');
  const link = await host.sees(/\/join\//);
  assert.equal(readQrCode(host.picture()), link);
  if (folder) await host.photograph(folder, 'invitation');
  await guest.newGame('A friend');
  await guest.fill({ 'Got a code from a friend?': link });
  await guest.click('Join', 'Accept');
  await host.move(1, 1);
  await guest.shows(guest.cell(1, 1), 'x');
});
