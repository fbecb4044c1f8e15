// A server that is frozen, waits for its disk, or stays away.

import assert from 'node:assert/strict';
import { play, seat } from '../../support/client.js';
import { SlowDisk } from '../../support/slow-disk.js';
import { journey } from '../support/journey.js';
import { fakeClock, recordRequests } from '../support/probes.js';
import { cells } from '../support/visitor.js';

/** Ada's page, on her turn in a game whose clock runs. */
async function onTheClock(site) {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob, { time: { initial_s: 300, increment_s: 0 } });
  await play([ada, bob], game_id, cells('0,0 1,1'));
  const requests = recordRequests();
  const prepare = (context) => Promise.all([fakeClock(context), requests.prepare(context)]);
  const x = await site.visitor({ as: ada, at: `game/${game_id}`, prepare });
  await x.page.locator('.clock[data-running=true]').waitFor();
  return { x, ada, bob, game_id, requests };
}

async function assertClockStands(visitor) {
  const clock = visitor.seat('X').getByRole('timer');
  await visitor.page.clock.runFor(200);
  const before = await clock.textContent();
  await visitor.page.clock.runFor(1500);
  assert.equal(await clock.textContent(), before);
}

journey('a frozen server keeps its connection, however long it is silent', async (site) => {
  const { x, bob, requests } = await onTheClock(site);
  process.kill(site.server.pid, 'SIGSTOP');
  await x.sees('No answer');
  await x.page.clock.fastForward(60_000);
  await assertClockStands(x);
  await x.move(0, 1);
  process.kill(site.server.pid, 'SIGCONT');
  await bob.next(({ position }) => position?.ply === 3);
  await x.stopsSeeing('No answer');
  assert.deepEqual(
    requests.sent.map(({ type }) => type).filter((type) => /resume|move/.test(type)),
    ['auth.resume', 'game.move'],
  );
  assert.deepEqual(requests.sent[0], { type: 'game.look', id: 1, game_id: null, visible: true });
});

const disk = new SlowDisk();

journey(
  'a server that waits for its disk says so, and the clocks stand',
  async (site) => {
    const { x, bob, game_id } = await onTheClock(site);
    disk.stall();
    const offered = bob.ok('game.draw', { game_id });
    await x.sees('Server is busy');
    await assertClockStands(x);
    assert.equal(await x.page.getByText('A clock may still be running').count(), 0);
    disk.goOn();
    await offered;
    await x.sees('Bob offers a draw');
    await x.stopsSeeing('Server is busy');
    const clock = x.seat('X').getByRole('timer');
    await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
  },
  { env: disk.env },
);

journey('a server that stays away is probed without sockets, which the browser would come to delay', async (site) => {
  const { x } = await onTheClock(site);
  let sockets = 0;
  x.page.on('websocket', () => {
    sockets += 1;
  });
  await site.crash();
  await x.sees('Reconnecting');
  for (let probe = 0; probe < 20; probe += 1) {
    await Promise.all([x.page.waitForEvent('requestfailed'), x.page.clock.fastForward(1000)]);
  }
  await site.server.start();
  await x.stopsSeeing('Reconnecting');
  assert.equal(sockets, 1);
});

journey('an unsent move is not played into a position that has moved on', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob);
  const x = await site.distantVisitor({ as: ada, at: `game/${game_id}` });
  await x.sees('Your turn');
  x.line.stall();
  await x.move(0, 0);
  await play([ada, bob], game_id, cells('2,2 1,1'));
  x.line.drop();
  x.line.goOn();
  await x.sees('Your move came too late');
  assert.deepEqual((await bob.ok('game.get', { game_id })).game.moves, cells('2,2 1,1'));
});

journey('a player who is cut off from an online game is told that a clock may be running', async (site) => {
  const { x } = await onTheClock(site);
  process.kill(site.server.pid, 'SIGSTOP');
  await x.sees('No answer');
  await x.sees('A clock may still be running');
  await site.crash();
  await x.sees('Connection lost');
  await x.sees('A clock may still be running');
  await x.goHome();
  await x.answer(/^Leave$/);
  await x.press('Play online');
  await x.sees('The server is out of reach');
  await x.sees('A clock may still be running');
});

journey('a draw and a resignation show as unsent until the server has them', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob);
  await play([ada, bob], game_id, cells('0,0 1,1'));
  const x = await site.distantVisitor({ as: ada, at: `game/${game_id}` });
  await x.sees('Your turn');
  x.line.stall();
  await x.press('Offer draw');
  await x.sees('Draw not sent yet');
  x.line.goOn();
  await x.sees('You offered a draw');
  await x.stopsSeeing('not sent yet');

  await x.press('Resign');
  x.line.drop();
  x.line.stall();
  await x.sees('Connection lost');
  assert.equal(await x.page.getByText('A clock may still be running').count(), 0);
  await x.answer('Resign');
  await x.sees('Resignation not sent yet');
  x.line.goOn();
  await x.sees('You resigned');
});
